//! Decides what in a file is secret. Too much is safer than too little.
//!
//! Before anything is judged, the documents as they were written get [`Value::secret`] wherever a secret stands, so
//! the checks, which show no such value, need not know why. Afterwards [`Screen`] goes over the finished problems.

mod aliases;
mod damage;
mod manifests;
mod marks;
mod redact;
mod resources;
mod screen;
mod slips;

pub use redact::{GAP, Gap, GapReason, RedactOptions, Redaction, UncheckedPart};
pub(super) use screen::Screen;

use super::results::SecretPointer;
use super::{File, Models, is_list};
use crate::Model;
use crate::packages::Packages;
use memchr::memmem;
use plumbline_syntax::Parsed;
use plumbline_syntax::text::Span;
use plumbline_syntax::tree::{Entry, Path, Value, pulumi};
use slips::is_about;
use std::collections::BTreeSet;
use std::sync::LazyLock;

/// Where a file's secrets are written.
#[derive(Default)]
pub(super) struct Secrets {
    /// What no message may quote.
    values: Vec<Span>,
    /// What no shown line may hold besides, such as a comment with a secret in it.
    surroundings: Vec<Span>,
    /// The inputs of resources and calls whose token has a slip, which may be meant for a type with secret fields.
    untyped: Vec<Span>,
    /// Each document with a syntax error, and whether it shows signs of secrets.
    damaged: Vec<(Span, bool)>,
    /// Whether a secret may have a copy anywhere, with no mark on it.
    pub is_everywhere: bool,
    /// The secrets that the text does not spell as such: those in secret fields and in a Kubernetes Secret, and the
    /// copies that aliases make.
    pub plain: Vec<SecretPointer>,
}

impl Secrets {
    pub fn add(&mut self, span: Span) {
        self.values.push(span);
    }

    /// Whether all of a span lies in one secret.
    pub fn covers(&self, span: Span) -> bool {
        !span.is_none() && self.values.iter().any(|secret| secret.start <= span.start && span.end <= secret.end)
    }

    pub fn overlaps(&self, span: Span) -> bool {
        self.values.iter().chain(&self.surroundings).any(|secret| secret.start < span.end && span.start < secret.end)
    }

    /// Takes [`Self::plain`], with each place once. A table and the text may both tell of one.
    pub fn take_plain(&mut self) -> Vec<SecretPointer> {
        let (mut plain, mut seen) = (std::mem::take(&mut self.plain), BTreeSet::new());
        plain.retain(|one| seen.insert((one.document, one.pointer.clone())));
        plain
    }

    /// Adds the outermost secrets in a value.
    pub fn add_all_in(&mut self, value: &Value) {
        if value.secret {
            return self.add(value.span);
        }
        value.items().iter().for_each(|item| self.add_all_in(item));
        for entry in value.entries() {
            // A secret that starts with # or ! leaves its key with no value, and is still on that line.
            if entry.value.secret && entry.value.span.is_empty() {
                self.surroundings.push(entry.key_span);
            } else {
                self.add_all_in(&entry.value);
            }
        }
    }
}

/// What the walks over one file share.
struct Marker<'m> {
    text: &'m str,
    is_hcl: bool,
    packages: Option<Packages<'m>>,
    /// Whether a value that is found to be secret comes out in Pulumi's wrapper, so that `emit` hides it too. Under
    /// one model the caller gets back just what the text says.
    wraps: bool,
    /// Whether the text spells a mark anywhere, so that its strings are worth searching.
    has_marks: bool,
    /// Whether a secret was marked in the document at hand.
    has_marked: bool,
    /// The pointers of the document's plain secrets.
    plain: Vec<String>,
    secrets: Secrets,
}

impl Marker<'_> {
    fn hide(&mut self, value: &mut Value) {
        value.conceal();
        value.bare &= !self.wraps;
        self.has_marked = true;
    }

    fn walk(&mut self, value: &mut Value, path: &Path) {
        if !(value.is_map() || value.is_list()) {
            return self.marked_scalar(value);
        }
        let has_marked_scalars = self.has_marks || self.is_hcl;
        value.for_each_member_at(path, |member, path| {
            if has_marked_scalars || member.is_map() || member.is_list() {
                self.walk(member, path);
            }
        });
        if value.is_map() && (has_marked_scalars || has_sign(value)) {
            self.marked_map(value);
            self.secret_manifest(value, path);
            self.resource(value);
        }
    }

    fn by_model(&mut self, document: &mut Value, model: &Model) {
        self.has_marked = true;
        let values = if is_list(document, model) { document.items_at("items") } else { std::slice::from_mut(document) };
        for value in values {
            model.conceal(value, &Path::ROOT);
        }
    }
}

impl File<'_, '_> {
    /// Where the secrets of one document are. In broken text, that depends on the others too.
    pub(super) fn secrets_of_document(&self, index: usize, packages: Option<Packages>) -> Secrets {
        let Some(document) = self.parsed.documents.get(index).filter(|_| self.parsed.readable) else {
            return self.clone().mark_secrets(packages);
        };
        let mut alone = File {
            parsed: Parsed { documents: vec![document.clone()], ..self.parsed },
            findings: Default::default(),
            definitions: Default::default(),
            placeholders: Default::default(),
            ..*self
        };
        alone.mark_secrets(packages)
    }

    /// Marks the secrets in the documents, and tells where they are.
    pub(super) fn mark_secrets(&mut self, packages: Option<Packages>) -> Secrets {
        let Self { text, name, parsed, findings, .. } = self;
        let model = if let Models::One(model) = self.models { Some(model) } else { None };
        let surroundings = marks::in_text(text);
        let mut marker = Marker {
            text,
            is_hcl: parsed.is_hcl,
            packages,
            wraps: model.is_none(),
            has_marks: !surroundings.is_empty(),
            has_marked: false,
            plain: Vec::new(),
            secrets: Secrets { surroundings, is_everywhere: marks::holds_variables(name), ..Secrets::default() },
        };
        let secret_holder = model.filter(|model| model.holds_secrets());
        for index in 0..parsed.documents.len() {
            let (number, document) = (parsed.number(index), &mut parsed.documents[index]);
            marker.has_marked = false;
            marker.terraform_record(document);
            if marker.has_marks || marker.is_hcl || holds_sign(document) {
                marker.walk(document, &Path::ROOT);
            }
            if let Some(model) = secret_holder {
                marker.by_model(document, model);
            }
            if marker.has_marked {
                let plain = marker.plain.drain(..).chain(aliases::mark_copies(document, text));
                marker.secrets.plain.extend(plain.map(|pointer| SecretPointer { pointer, document: number }));
                marker.secrets.add_all_in(document);
            }
        }
        marker.damaged_documents(&mut parsed.documents, findings, secret_holder.is_some());
        marker.secrets
    }
}

/// A quick test that is false for most maps, and true for each that is a secret or the holder of one.
fn has_sign(map: &Value) -> bool {
    map.entries().iter().any(may_be_sign) || manifests::has_data_and_no_kind(map)
}

/// Whether any map in a value has a sign. Most documents have none, and this finds that out without keeping a path.
fn holds_sign(value: &Value) -> bool {
    for entry @ Entry { value: member, .. } in value.entries() {
        if may_be_sign(entry) || ((member.is_map() || member.is_list()) && holds_sign(member)) {
            return true;
        }
    }
    manifests::has_data_and_no_kind(value) || value.items().iter().any(holds_sign)
}

#[inline(always)]
fn may_be_sign(entry: &Entry) -> bool {
    marks::may_be_mark(entry) || manifests::may_tell_of_secret(entry) || resources::may_name_type(entry)
}

/// Whether marking could find anything under one model. It lets a check of plain text skip that.
pub(super) fn may_be_in(text: &str, model: &Model) -> bool {
    const WORDS: [&str; 5] = ["ecret", "stringData", "sensitive", pulumi::SIGNATURE, pulumi::SECRET];
    static SEARCHES: LazyLock<[memmem::Finder; 5]> = LazyLock::new(|| WORDS.map(memmem::Finder::new));
    model.holds_secrets() || SEARCHES.iter().any(|search| search.find(text.as_bytes()).is_some())
}
