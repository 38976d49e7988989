//! Takes the secrets out of a text that is about to be stored or shared.

use super::draft::{Node, count, is_merged, member};
use super::raw_text::RawText;
use super::secrets_unread;
use super::splicer::{Slot, Splicer};
use plumbline_macros::wire;
use plumbline_syntax::ReadOptions;
use plumbline_syntax::problem::Findings;
use plumbline_syntax::tree::{Data, Value, pulumi};
use std::borrow::Cow;

static UNKNOWN: Value = Value::of(Data::String(Cow::Borrowed(pulumi::UNKNOWN)));

/// How a Pulumi YAML program marks a secret.
pub(super) const SECRET_FUNCTION: &str = "fn::secret";
/// The keys under which a secret keeps what it hides.
pub(super) const CONTENT_KEYS: [&str; 4] = ["value", "plaintext", "ciphertext", SECRET_FUNCTION];

#[wire]
pub struct Redacted {
    pub text: String,
    /// How many secrets became unknowns.
    pub removed: u32,
}

/// Replaces each secret by an unknown. Where the text is broken it errs towards removing too much.
pub fn remove_secrets(text: &str) -> Redacted {
    let parsed = plumbline_syntax::parse(text, ReadOptions::default(), &mut Findings::default());
    let mut remover =
        Remover { splicer: Splicer::new(text, &parsed), aliases: Vec::new(), readable: parsed.readable, removed: 0 };
    for document in &parsed.documents {
        remover.splicer.habits.json = remover.splicer.raw.is_json;
        remover.aliases.clear();
        remover.visit(document, None, false);
    }
    let (text, _) = remover.splicer.finish();
    let mut rest = Splicer::new(&text, &parsed);
    let removed = remover.removed + secrets_unread::remove(&mut rest, parsed.readable);
    Redacted { text: rest.finish().0, removed }
}

struct Remover<'t> {
    splicer: Splicer<'t>,
    /// The names of the anchors that secrets copy from.
    aliases: Vec<&'t str>,
    readable: bool,
    removed: u32,
}

impl Remover<'_> {
    /// Goes from the end to the start, so that it meets each alias before its anchor.
    fn visit(&mut self, value: &Value, slot: Slot, mut in_secret: bool) {
        let raw = self.splicer.raw;
        if value.aliased {
            self.aliases.extend(value.span.of(raw.text).strip_prefix('*').filter(|_| in_secret));
            return;
        }
        if !in_secret && (is_secret(value) || self.is_copied(raw, value)) {
            in_secret = true;
            // In broken text its content may lie outside its span. That is left to the pass over the raw text.
            let has_content = CONTENT_KEYS.iter().any(|key| value.get(key).is_some_and(|content| !content.is_null()));
            if self.readable || !is_secret(value) || (has_content && !value.incomplete) {
                self.splicer.value(value, &mut Node::new(&UNKNOWN), slot);
                self.removed += 1;
            }
        }
        for index in (0..count(value)).rev().filter(|&index| !is_merged(value, index)) {
            self.visit(member(value, index).1, Some((value, index)), in_secret);
        }
    }

    fn is_copied(&self, raw: RawText, value: &Value) -> bool {
        if self.aliases.is_empty() {
            return false;
        }
        let end = raw.before_space(value.span.start as usize);
        let start = raw.back(end, b"& \t\r\n,", false);
        raw.slice(0, start).ends_with('&') && self.aliases.contains(&raw.slice(start, end))
    }
}

fn is_secret(value: &Value) -> bool {
    match value.str_at(pulumi::SIGNATURE) {
        pulumi::SECRET => true,
        pulumi::OUTPUT => value.get("secret").and_then(Value::as_bool) == Some(true),
        _ => value.get(SECRET_FUNCTION).is_some(),
    }
}
