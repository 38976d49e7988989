//! Finds the place in a document that an offset in its text stands for, however unfinished the text is.

use plumbline_syntax::edit::RawText;
use plumbline_syntax::problem::Findings;
use plumbline_syntax::text::{Lines, Range, Span};
use plumbline_syntax::tree::{Json, KeyOrigin, Value};
use plumbline_syntax::{self as syntax, Dialect, ReadOptions, Syntax};

/// Stands in for the word being typed. A private-use character keeps it apart from anything that users write.
const PROBE: &str = "\u{f8f0}?";
const WORD_ENDS: &[u8] = b": \t\r\n,[]{}\"'#";
const VALUE_ENDS: &[u8] = WORD_ENDS.split_at(1).1;

/// A place in a text. A caller picks a model by `document` and `steps`, then asks for completions or a hover.
pub struct Caret {
    pub document: Json,
    /// The unescaped steps from the document to the place. Where a key is being typed, the last is the word so far.
    pub steps: Vec<String>,
    pub(super) range: Range,
    pub(super) on_key: bool,
    pub(super) is_json: bool,
    pub(super) is_quoted: bool,
    pub(super) has_colon: bool,
    /// What the text lacks before the word: the space after a colon, or the dash of an item.
    pub(super) prefix: &'static str,
}

impl Caret {
    /// The key or value being typed at a UTF-16 offset. The word there is swapped for a whole key or value, which
    /// the reader then places as it would any other.
    pub fn typing(text: &str, offset: u32, dialect: Dialect) -> Option<Self> {
        let (raw, lines) = (RawText { text, is_json: false }, Lines::new(text));
        let at = lines.byte_at(offset).max(raw.start());
        let before = |at: usize| raw.byte(at.wrapping_sub(1));
        // A value may hold colons, as a Pulumi token does.
        let value_start = raw.back(at, VALUE_ENDS, false);
        let opening = value_start - usize::from(matches!(before(value_start), b'"' | b'\''));
        let ends = if before(raw.before_blanks(opening)) == b':' { VALUE_ENDS } else { WORD_ENDS };
        let (mut start, mut end) = (raw.back(at, ends, false), raw.forward(at, ends, false));
        let word = raw.slice(start, end);
        let quote = before(start);
        let is_quoted = matches!(quote, b'"' | b'\'');
        if is_quoted {
            (start, end) = (start - 1, end + usize::from(raw.byte(end) == quote));
        }
        if matches!(word, "-" | "--" | "---") {
            return None;
        }
        let has_colon = raw.byte(raw.after_blanks(end)) == b':';
        let is_value = before(raw.before_blanks(start)) == b':';
        let suffix = if is_value || has_colon { "" } else { ": 0" };
        let prefixes: &[&str] = match (is_value, before(start)) {
            (true, b':') => &[" "],
            (false, _) if raw.starts_line(start) => &["", "- "],
            _ => &[""],
        };
        for &prefix in prefixes {
            let mut probed = String::new();
            for part in [raw.slice(0, start), prefix, "\"", PROBE, "\"", suffix, raw.slice(end, text.len())] {
                probed.push_str(part);
            }
            let Some(mut caret) = Self::find(&probed, start + prefix.len() + 1, dialect) else { continue };
            let found = match caret.on_key {
                true => caret.steps.last().map(String::as_str),
                false => caret.value(caret.steps.len()).and_then(Value::as_str),
            };
            if found == Some(PROBE) {
                caret.range = lines.range(Span::new(start, end))?;
                caret.prefix = if caret.is_json { "" } else { prefix };
                (caret.is_quoted, caret.has_colon) = (is_quoted, has_colon);
                if let (true, Some(step)) = (caret.on_key, caret.steps.last_mut()) {
                    *step = word.to_owned();
                }
                return Some(caret);
            }
        }
        None
    }

    /// The key or scalar at a UTF-16 offset. It may be a key that has no colon yet.
    pub fn resting(text: &str, offset: u32, dialect: Dialect) -> Option<Self> {
        Self::find(text, Lines::new(text).byte_at(offset), dialect)
            .or_else(|| Self::typing(text, offset, dialect).filter(|caret| caret.on_key))
    }

    fn find(text: &str, at: usize, dialect: Dialect) -> Option<Self> {
        let parsed = syntax::read(text, ReadOptions { dialect, ..ReadOptions::default() }, &mut Findings::default());
        for document in &parsed.documents {
            let mut steps = Vec::new();
            if let Some((span, on_key)) = search(document, at as u32, &mut steps) {
                let (range, is_json) = (Lines::new(text).range(span)?, parsed.syntax == Syntax::Json);
                let document = document.to_json();
                return Some(Self {
                    document,
                    steps,
                    range,
                    on_key,
                    is_json,
                    is_quoted: false,
                    has_colon: true,
                    prefix: "",
                });
            }
        }
        None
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
        if holds(item.span) {
            steps.push(index.to_string());
            return search(item, at, steps);
        }
    }
    for entry in value.entries() {
        if entry.origin != KeyOrigin::Merged && (holds(entry.key_span) || holds(entry.value.span)) {
            steps.push(entry.key.to_string());
            return if holds(entry.key_span) { Some((entry.key_span, true)) } else { search(&entry.value, at, steps) };
        }
    }
    None
}
