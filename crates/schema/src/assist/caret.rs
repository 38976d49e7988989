//! Finds the place in a document that an offset in its text stands for, however unfinished the text is.

use plumbline_edit::RawText;
use plumbline_syntax::problem::Findings;
use plumbline_syntax::text::{Lines, Range, Span};
use plumbline_syntax::tree::{Data, Json, KeyOrigin, Path, Value};
use plumbline_syntax::{Parsed, ReadOptions, Syntax, hcl, normalise, parse};

/// Stands in for the word being typed. A private-use character keeps it apart from anything that users write.
const PROBE: &str = "\u{f8f0}?";
const WORD_ENDS: &[u8] = b": \t\r\n,[]{}\"'#";
const VALUE_ENDS: &[u8] = WORD_ENDS.split_at(1).1;

/// A place in a text. A caller picks a model by `document` and `steps`, then asks for completions or a hover.
pub struct Caret {
    pub document: Json,
    /// The unescaped steps from the document to the place. Where a key is being typed, the last is the word so far.
    pub steps: Vec<String>,
    /// The byte of the place, in the text that `document` was read from.
    pub(super) at: usize,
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
    pub fn typing(text: &str, offset: u32, reading: ReadOptions) -> Option<Self> {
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
            let probed = [raw.slice(0, start), prefix, "\"", PROBE, "\"", suffix, raw.slice(end, text.len())].concat();
            let parsed = parse(&probed, reading, &mut Findings::default());
            let Some(mut caret) = Self::find(&parsed, &probed, start + prefix.len() + 1) else { continue };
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

    /// The key or scalar at a UTF-16 offset of a text that has been parsed. It may be a key that has no colon yet.
    pub fn resting(parsed: &Parsed, text: &str, offset: u32, reading: ReadOptions) -> Option<Self> {
        Self::find(parsed, text, Lines::new(text).byte_at(offset))
            .or_else(|| Self::typing(text, offset, reading).filter(|caret| caret.on_key))
    }

    fn find(parsed: &Parsed, text: &str, at: usize) -> Option<Self> {
        parsed.documents.iter().filter(|document| document.span.touches(at)).find_map(|document| {
            let mut document = document.to_json();
            normalise(&mut document, &Path::ROOT, text, false, &mut Findings::default());
            Some(Self { is_json: parsed.syntax == Syntax::Json, ..Self::in_value(document, text, at)? })
        })
    }

    /// The key or scalar at a byte of the text, in a value whose parts have their spans there.
    pub fn in_value(document: Json, text: &str, at: usize) -> Option<Self> {
        let mut steps = Vec::new();
        let (span, on_key) = search(&document, at, &mut steps)?;
        let range = Lines::new(text).range(span)?;
        Some(Self { document, steps, at, range, on_key, is_json: false, is_quoted: false, has_colon: true, prefix: "" })
    }

    /// The same place in another form of a part of the document, which has kept its spans.
    pub fn within(&self, document: Json) -> Option<Self> {
        let mut steps = Vec::new();
        search(&document, self.at, &mut steps)?;
        Some(Self { document, steps, ..*self })
    }

    pub fn is_on_key(&self) -> bool {
        self.on_key
    }

    /// Whether the place lies in a span of `document`.
    pub fn is_in(&self, span: Span) -> bool {
        span.touches(self.at)
    }

    /// The value that the first `depth` steps lead to.
    pub fn value(&self, depth: usize) -> Option<&Json> {
        self.steps.get(..depth)?.iter().try_fold(&self.document, |value, step| value.child(step))
    }

    /// The document without a key that is still being typed, which says nothing about what the document is.
    pub fn finished_part(&self) -> Json {
        let mut document = self.document.clone();
        if let Some((_, way)) = self.steps.split_last()
            && let Some(map) = way.iter().try_fold(&mut document, |value, step| value.child_mut(step))
        {
            map.remove(PROBE);
        }
        document
    }
}

/// The span of the key or scalar at `at`, and whether it is a key. It leaves the way there in `steps`.
/// It goes by the leaves, because a list that was gathered from several blocks has no span that holds them all.
fn search(value: &Value, at: usize, steps: &mut Vec<String>) -> Option<(Span, bool)> {
    // The content of a dynamic block lies inside an unknown.
    if let Data::Unknown(written) = &value.data
        && hcl::is_dynamic(value)
    {
        return search(written.items().first()?, at, steps);
    }
    if value.aliased || !(value.is_list() || value.is_map()) {
        return (value.span.touches(at) && !value.filled).then_some((value.span, false));
    }
    let items = value.items().iter().enumerate().map(|(index, item)| (index.to_string(), Span::NONE, item));
    let entries = value.entries().iter().filter(|entry| entry.origin != KeyOrigin::Merged);
    for (step, key_span, member) in
        items.chain(entries.map(|entry| (entry.key.to_string(), entry.key_span, &entry.value)))
    {
        steps.push(step);
        let found = if key_span.touches(at) { Some((key_span, true)) } else { search(member, at, steps) };
        if found.is_some() {
            return found;
        }
        steps.pop();
    }
    None
}
