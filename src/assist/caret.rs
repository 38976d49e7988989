//! Finds the place in a document that an offset in its text stands for, however unfinished the text is.

use crate::edit::Source;
use crate::problem::Findings;
use crate::syntax::{self, Dialect, ReadOptions, Syntax};
use crate::text::{Lines, Range, Span};
use crate::tree::{Json, KeyOrigin, Value};

/// Stands in for the word being typed. A private-use character keeps it apart from anything that users write.
const PROBE: &str = "\u{f8f0}?";
const WORD_ENDS: &[u8] = b": \t\r\n,[]{}\"'#";
const VALUE_ENDS: &[u8] = WORD_ENDS.split_at(1).1;

/// A place in a text. A caller picks a model by `document` and `steps`, then asks for completions or a hover.
pub struct Caret {
    pub document: Json,
    /// The unescaped steps from the document to the place. The last is a stand-in where a key is being typed.
    pub steps: Vec<String>,
    pub(super) range: Range,
    pub(super) on_key: bool,
    pub(super) is_json: bool,
    /// The word as typed, without quotes.
    pub(super) word: String,
    /// The quote that opens the word, or 0.
    pub(super) quote: u8,
    pub(super) has_colon: bool,
    /// What the text lacks before the word: the space after a colon, or the dash of an item.
    pub(super) prefix: &'static str,
}

impl Caret {
    /// The key or value being typed at a UTF-16 offset. The word there is swapped for a whole key or value, which
    /// the reader then places as it would any other.
    pub fn typing(text: &str, offset: u32, dialect: Dialect) -> Option<Self> {
        let (source, lines) = (Source { text, is_json: false }, Lines::new(text));
        let at = lines.byte_at(offset).max(source.start());
        let before = |at: usize| source.byte(at.wrapping_sub(1));
        // A value may hold colons, as a Pulumi token does.
        let value_start = source.back(at, VALUE_ENDS, false);
        let opening = value_start - usize::from(matches!(before(value_start), b'"' | b'\''));
        let ends = if before(source.before_blanks(opening)) == b':' { VALUE_ENDS } else { WORD_ENDS };
        let (mut start, mut end) = (source.back(at, ends, false), source.forward(at, ends, false));
        let word = source.slice(start, end);
        let mut quote = 0;
        if matches!(before(start), b'"' | b'\'') {
            (quote, start) = (before(start), start - 1);
            end += usize::from(source.byte(end) == quote);
        }
        if word.bytes().all(|byte| byte == b'-') && !word.is_empty() {
            return None;
        }
        let has_colon = source.byte(source.after_blanks(end)) == b':';
        let is_value = before(source.before_blanks(start)) == b':';
        let suffix = if is_value || has_colon { "" } else { ": 0" };
        let prefixes: &[&str] = match (is_value, before(start)) {
            (true, b':') => &[" "],
            (false, _) if source.starts_line(start) => &["", "- "],
            _ => &[""],
        };
        prefixes.iter().find_map(|&prefix| {
            let probed =
                format!("{}{prefix}\"{PROBE}\"{suffix}{}", source.slice(0, start), source.slice(end, text.len()));
            let found = Self::find(&probed, start + prefix.len() + 1, dialect)?.0;
            let is_probe = match found.on_key {
                true => found.steps.last()? == PROBE,
                false => found.value(found.steps.len())?.as_str() == Some(PROBE),
            };
            let range = lines.range(Span::new(start, end))?;
            let prefix = if found.is_json { "" } else { prefix };
            is_probe.then(|| Self { range, word: word.to_owned(), quote, has_colon, prefix, ..found })
        })
    }

    /// The key or scalar at a UTF-16 offset. It may be a key that has no colon yet.
    pub fn resting(text: &str, offset: u32, dialect: Dialect) -> Option<Self> {
        let lines = Lines::new(text);
        if let Some((found, span)) = Self::find(text, lines.byte_at(offset), dialect) {
            return Some(Self { range: lines.range(span)?, ..found });
        }
        let mut typing = Self::typing(text, offset, dialect).filter(|caret| caret.on_key && !caret.word.is_empty())?;
        *typing.steps.last_mut()? = typing.word.clone();
        Some(typing)
    }

    fn find(text: &str, at: usize, dialect: Dialect) -> Option<(Self, Span)> {
        let parsed = syntax::read(text, ReadOptions { dialect, ..ReadOptions::default() }, &mut Findings::default());
        parsed.documents.iter().find_map(|document| {
            let mut steps = Vec::new();
            let (span, on_key) = search(document, at as u32, &mut steps)?;
            let caret = Self {
                document: document.to_json(),
                steps,
                range: Range::default(),
                on_key,
                is_json: parsed.syntax == Syntax::Json,
                word: String::new(),
                quote: 0,
                has_colon: true,
                prefix: "",
            };
            Some((caret, span))
        })
    }

    /// The value that the first `depth` steps lead to.
    pub fn value(&self, depth: usize) -> Option<&Json> {
        self.steps.get(..depth)?.iter().try_fold(&self.document, |value, step| value.child(step))
    }
}

/// The span of the key or scalar at `at`, and whether it is a key. It leaves the way there in `steps`.
fn search(value: &Value, at: u32, steps: &mut Vec<String>) -> Option<(Span, bool)> {
    let holds = |span: Span| span.start <= at && at <= span.end && !span.is_empty();
    if !holds(value.span) {
        return None;
    } else if value.aliased || !(value.is_list() || value.is_map()) {
        return Some((value.span, false));
    }
    for (index, item) in value.items().iter().enumerate() {
        if let Some(found) = search(item, at, steps) {
            steps.insert(0, index.to_string());
            return Some(found);
        }
    }
    for entry in value.entries().iter().filter(|entry| entry.origin != KeyOrigin::Merged) {
        if let Some(found) =
            holds(entry.key_span).then_some((entry.key_span, true)).or_else(|| search(&entry.value, at, steps))
        {
            steps.insert(0, entry.key.to_string());
            return Some(found);
        }
    }
    None
}
