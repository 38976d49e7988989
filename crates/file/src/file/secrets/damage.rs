//! After a syntax error, nothing tells how far a secret reaches, or whether its mark was lost. So a broken document
//! that shows any sign of secrets is secret as a whole.

use super::Marker;
use crate::packages::Lookup;
use plumbline_schema::shape::Origin;
use plumbline_syntax::problem::Findings;
use plumbline_syntax::text::Span;
use plumbline_syntax::tree::{Value, pulumi};

const TELLING_WORDS: [&str; 4] = ["stringData", "SecretList", pulumi::SIGNATURE, pulumi::SECRET];

/// Words that follow each other, with only punctuation between them.
const TELLING_PAIRS: [(&str, &str); 12] = [
    ("fn", "secret"),
    ("secret", "true"),
    ("sensitive", "true"),
    ("kind", "Secret"),
    ("v1", "Secret"),
    ("v1", "SecretPatch"),
    // How kubectl starts to print a Secret.
    ("v1", "data"),
    ("kubernetes", "secret"),
    // A Terraform plan or state has its marks after the values, so they are the first to be cut off.
    ("format", "version"),
    ("terraform", "version"),
    ("sensitive", "values"),
    ("sensitive", "attributes"),
];

impl Marker<'_> {
    /// `findings` are those of parsing. With `model_has_secrets`, every document may hold some.
    pub(super) fn damaged_documents(&mut self, documents: &mut [Value], findings: &Findings, model_has_secrets: bool) {
        // What pasting did to a text is undone before it is read, and leaves a sound tree.
        let errors =
            findings.problems.iter().filter(|problem| problem.is_error() && !problem.code.starts_with("paste/"));
        let faults: Vec<usize> = errors.map(|error| error.span.start as usize).collect();
        for index in 0..documents.len().max(1) {
            // What the reader passed over between two documents may belong to either.
            let start = index.checked_sub(1).map_or(0, |before| documents[before].span.end as usize);
            let end = documents.get(index + 1).map_or(self.text.len(), |next| next.span.start as usize);
            // YAML takes much that is broken in another syntax for one long string.
            let is_text = documents.get(index).is_some_and(|document| document.as_str().is_some());
            if !(is_text || findings.is_full() || faults.iter().any(|fault| (start..=end).contains(fault))) {
                continue;
            }
            let (region, document) = (Span::new(start, end.max(start)), documents.get_mut(index));
            let is_marked = document.as_deref().is_some_and(Value::holds_secret);
            let has_signs = model_has_secrets || is_marked || self.has_signs(region.of(self.text));
            self.secrets.damaged.push((region, has_signs));
            if has_signs {
                self.secrets.add(region);
                document.into_iter().for_each(|document| self.hide_every_part(document));
            }
        }
    }

    /// The search for values starts its paths deep in a document, so a mark on the whole would not reach it.
    pub(super) fn hide_every_part(&mut self, value: &mut Value) {
        if !value.is_null() {
            self.hide(value);
            value.for_each_member(&mut |member| self.hide_every_part(member));
        }
    }

    fn has_signs(&self, text: &str) -> bool {
        let mut before = "";
        for word in text.split(|character: char| !character.is_ascii_alphanumeric()).filter(|word| !word.is_empty()) {
            let is_pair = |&(first, second): &(&str, &str)| {
                before.eq_ignore_ascii_case(first) && word.eq_ignore_ascii_case(second)
            };
            if TELLING_WORDS.contains(&word) || TELLING_PAIRS.iter().any(is_pair) {
                return true;
            }
            before = word;
        }
        let is_in_token = |character: char| character.is_ascii_alphanumeric() || ":/.-_".contains(character);
        let words = text.split(|character| !is_in_token(character)).map(|word| word.trim_matches(':'));
        words.filter(|word| word.contains(':')).any(|token| self.may_have_secret_fields(token))
    }

    fn may_have_secret_fields(&self, token: &str) -> bool {
        let token = token.strip_prefix("fn::").unwrap_or(token);
        match (self.lookup(token, Origin::Resource), self.lookup(token, Origin::Function)) {
            (Lookup::Found(model), _) | (_, Lookup::Found(model)) => model.holds_secrets(),
            (lookup, _) => matches!(lookup, Lookup::Failed(..)),
        }
    }
}
