//! What a form shows of a resource.

use super::mirror::Mirror;
use super::{ResourceId, Subject};
use crate::file::File;
use crate::file::inspect::{Spelling, collect_spellings};
use crate::file::secrets::{Secrets, may_be_in};
use crate::packages::Packages;
use plumbline_convert::import::Purpose;
use plumbline_macros::wire;
use plumbline_schema::check::{Applied, Checker, Defaults, Settings};
use plumbline_schema::shape::Faults;
use plumbline_syntax::problem::Findings;
use plumbline_syntax::tree::{Json, Path, Value, pointer, pulumi};

/// One resource in the documented shape of its model. Every pointer starts at its value.
#[wire]
#[derive(Default)]
pub struct ResourceInspection {
    /// As written, valid or not, with an unknown for each expression. A resource that is not checked is as the file
    /// has it, and in Terraform source it is absent.
    #[tsify(optional, type = "Json")]
    pub value: Option<Json>,
    /// What its provider or server would fill in.
    pub defaults: Vec<Applied>,
    /// The numbers and booleans that are typed otherwise than JSON prints them.
    pub spellings: Vec<Spelling>,
    /// The pointers of the secrets that the text does not spell as such.
    pub secrets: Vec<String>,
    pub expressions: Vec<Expression>,
}

/// What a program computes: a whole value, or more members for a list or a map, as a `dynamic` block does.
#[wire]
pub struct Expression {
    pub pointer: String,
    /// Its source, or `[secret]` if that holds one.
    pub text: String,
}

impl File<'_, '_> {
    pub fn inspect_resource(&self, id: &ResourceId, packages: Option<Packages>) -> ResourceInspection {
        let subject = self.subject(id, packages);
        let mut secrets = match &subject {
            Some(subject) if !may_be_in(self.text, &subject.part.model) => Secrets::default(),
            _ => self.secrets_of_document(id.document as usize, packages),
        };
        let mut inspection = ResourceInspection::default();
        if let Some(subject) = subject {
            secrets.add_all_in(&subject.part.written);
            subject.add_value(&secrets, &mut inspection);
            subject.add_defaults(&mut secrets, &mut inspection);
        } else if !self.parsed.is_hcl {
            let document = self.normalised(id.document as usize);
            inspection.value = document.and_then(|document| document.at(&id.pointer).map(Value::to_json));
        }
        if let Some(value) = &inspection.value {
            collect_spellings(value, &Path::ROOT, self.text, &mut inspection.spellings);
            collect_secrets(value, &Path::ROOT, &secrets, &mut inspection.secrets);
        }
        inspection
    }
}

impl Subject<'_> {
    /// The documented value. A resource that writes none has an empty one.
    pub(super) fn value(&self) -> Json {
        let value = match self.spelling().is_plain() {
            true => self.written().map(|written| written.value.to_json()),
            false => self.with_mirror(|root| root.value()),
        };
        value.unwrap_or_else(|| Value::map(Vec::new()))
    }

    fn add_value(&self, secrets: &Secrets, inspection: &mut ResourceInspection) {
        inspection.value = Some(self.value());
        if !self.spelling().is_plain() {
            self.with_mirror(|root| collect_expressions(root, "", self.text, secrets, &mut inspection.expressions));
        }
    }

    /// The model also knows which fields are secret.
    fn add_defaults(mut self, secrets: &mut Secrets, inspection: &mut ResourceInspection) {
        let (mut ignored, mut faults) = (Findings::default(), Faults::default());
        let mut value = self.part.documented_value(self.text, &mut ignored, &mut faults);
        let (model, conventions) = (&self.part.model, &self.part.conventions);
        if conventions.is_sent {
            collect_provided(&value, &Path::ROOT, &mut inspection.defaults);
        }
        let settings = Settings { text: self.text, defaults: true, ..Settings::default() };
        let mut checker = Checker::new(model, settings, &mut ignored).knowing(faults);
        checker.decode(&mut value, &Path::ROOT);
        if conventions.purpose != Purpose::Record || model.server().is_some() {
            checker.default(&mut value, &Path::ROOT, Defaults::Known);
        }
        inspection.defaults.append(&mut checker.applied);
        checker.secrets.iter().for_each(|field| secrets.add(field.span));
    }
}

fn collect_expressions(mirror: &Mirror, path: &str, text: &str, secrets: &Secrets, found: &mut Vec<Expression>) {
    if let Some(span) = mirror.computed {
        // A reference gives nothing away, even in a secret field.
        let is_hidden = secrets.overlaps(span) && !pulumi::stands_for_another(mirror.written);
        let source = if is_hidden { "[secret]" } else { span.of(text).trim_end() };
        found.push(Expression { pointer: path.to_owned(), text: source.replace('\r', "") });
    }
    for member in &mirror.members {
        collect_expressions(member, &pointer::child(path, &member.step), text, secrets, found);
    }
}

fn collect_provided(value: &Value, path: &Path, defaults: &mut Vec<Applied>) {
    for (index, item) in value.items().iter().enumerate() {
        collect_provided(item, &path.index(index), defaults);
    }
    for entry in value.entries() {
        let path = &path.key(&entry.key, entry.key_span);
        if entry.value.filled {
            let reason = "The provider sends this when it is left out.";
            defaults.push(Applied { pointer: path.pointer(), value: entry.value.to_json(), reason });
        } else {
            collect_provided(&entry.value, path, defaults);
        }
    }
}

fn collect_secrets(value: &Value, path: &Path, secrets: &Secrets, pointers: &mut Vec<String>) {
    if value.secret {
        return;
    }
    if secrets.covers(value.span) {
        return pointers.push(path.pointer());
    }
    for (index, item) in value.items().iter().enumerate() {
        collect_secrets(item, &path.index(index), secrets, pointers);
    }
    for entry in value.entries() {
        collect_secrets(&entry.value, &path.key(&entry.key, entry.key_span), secrets, pointers);
    }
}
