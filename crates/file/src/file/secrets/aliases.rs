//! A YAML alias copies a value. If either end is secret, so is the other, and every further copy.

use plumbline_syntax::text::Span;
use plumbline_syntax::tree::{Data, Path, Value};
use std::collections::BTreeSet;

/// Marks the copies of the document's secrets, and gives their pointers.
pub(super) fn mark_copies(document: &mut Value, text: &str) -> Vec<String> {
    let (mut known, mut copies) = (Known { text, ..Known::default() }, Vec::new());
    if document.span.of(text).contains('*') {
        known.gather(document, false);
        known.mark(document, &Path::ROOT, &mut copies);
    }
    copies
}

/// The keys and scalars of all secrets. What an aliased list or map holds has the spans of the original. An aliased
/// scalar has the span of `*name`, so it is known by its text.
#[derive(Default)]
struct Known<'t> {
    text: &'t str,
    spans: BTreeSet<(u32, u32)>,
    words: BTreeSet<String>,
    /// The words that a secret takes from an anchor.
    borrowed: BTreeSet<String>,
}

impl Known<'_> {
    fn gather(&mut self, value: &Value, in_secret: bool) {
        let in_secret = in_secret || value.secret;
        if let Some(word) = word_of(value).filter(|_| in_secret) {
            self.note(word, value.span);
        }
        value.items().iter().for_each(|item| self.gather(item, in_secret));
        for entry in value.entries() {
            if in_secret {
                self.note(&entry.key, entry.key_span);
            }
            self.gather(&entry.value, in_secret);
        }
    }

    fn note(&mut self, word: &str, span: Span) {
        self.spans.insert((span.start, span.end));
        self.words.insert(word.to_owned());
        if self.is_alias(span) {
            self.borrowed.insert(word.to_owned());
        }
    }

    fn is_alias(&self, span: Span) -> bool {
        span.of(self.text).starts_with('*')
    }

    fn is_copy(&self, word: &str, span: Span) -> bool {
        self.spans.contains(&(span.start, span.end))
            || self.borrowed.contains(word)
            || (self.is_alias(span) && self.words.contains(word))
    }

    fn mark(&self, value: &mut Value, path: &Path, copies: &mut Vec<String>) {
        if value.secret {
            return;
        }
        let is_copy = word_of(value).is_some_and(|word| self.is_copy(word, value.span))
            || value.entries().iter().any(|entry| self.is_copy(&entry.key, entry.key_span));
        if is_copy {
            // It is wrapped on its way out, since nothing else would tell `emit` of it.
            value.secret = true;
            return copies.push(path.pointer());
        }
        value.for_each_member_at(path, |member, path| self.mark(member, path, copies));
    }
}

fn word_of<'v>(value: &'v Value) -> Option<&'v str> {
    match &value.data {
        Data::String(word) | Data::Number(word) => Some(word),
        _ => None,
    }
}
