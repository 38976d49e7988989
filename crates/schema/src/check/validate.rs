//! The last pass: constraints, required fields and rules, from the bottom up, and then the server's own validation.

use super::constraints::{choices_help, is_plainly_allowed};
use super::subject::Subject;
use super::{Checker, Settings, Stored};
use crate::shape::{Case, Constraints, Decoding, Field, Shape, Type};
use plumbline_syntax::problem::{Findings, Place, codes};
use plumbline_syntax::text::Span;
use plumbline_syntax::tree::{Data, Path, Value};

impl Checker<'_> {
    pub(super) fn validate(&mut self, value: &Value, path: &Path, stored: Option<Stored>) {
        self.validate_as(value, &Type::Object(self.schema.root), &Constraints::NONE, path);
        self.ask_server(value, path, stored, |server, request, findings| server.validate(request, findings));
    }

    /// Most of what gets here is a sound object. That has no constraints of its own, and goes straight to its fields.
    #[inline(always)]
    pub(super) fn validate_as(&mut self, value: &Value, ty: &Type, constraints: &Constraints, path: &Path) {
        match ty {
            Type::Object(shape) if value.is_map() && !value.secret && self.faults.is_empty() => {
                self.validate_object(value, self.schema.shape(*shape), path);
            }
            _ => self.validate_any(value, ty, constraints, path),
        }
    }

    fn validate_any(&mut self, value: &Value, ty: &Type, constraints: &Constraints, path: &Path) {
        if matches!(value.data, Data::Unknown(_) | Data::Broken) || self.faults.is_marked(path) {
            return;
        }
        let path = if value.secret { &path.hiding(true) } else { path };
        // A provider's constraints were seen to by decoding.
        if self.schema.decoding == Decoding::Go && !self.constrain(value, ty, constraints, path) {
            return self.faults.mark(path);
        }
        match ty {
            Type::Object(shape) => self.validate_object(value, self.schema.shape(*shape), path),
            Type::Union(union) => self.validate_as(value, &self.member_of(union, value, path), constraints, path),
            Type::List(item) | Type::Map(item) if self.has_work_in(item) => {
                for (index, member) in value.items().iter().enumerate() {
                    self.validate_member(member, item, constraints, &path.index(index));
                }
                for entry in value.entries() {
                    self.validate_member(&entry.value, item, constraints, &path.key(&entry.key, entry.key_span));
                }
            }
            _ => {}
        }
    }

    fn has_work_in(&self, ty: &Type) -> bool {
        match ty {
            Type::Object(shape) => self.has_work_in_object(self.schema.shape(*shape)),
            _ => true,
        }
    }

    fn has_work_in_object(&self, shape: &Shape) -> bool {
        shape.needs.constraints || self.schema.decoding == Decoding::Pulumi || !self.schema.rules.is_empty()
    }

    #[inline(never)]
    fn validate_object(&mut self, object: &Value, shape: &Shape, path: &Path) {
        if !self.has_work_in_object(shape) {
            return;
        }
        // A default is sound, or else it is the copy of a value that is reported where it was written.
        let is_judged = |value: &Value| !value.is_null() && (!value.filled || value.is_map() || value.is_list());
        for entry in object.entries().iter().filter(|entry| is_judged(&entry.value)) {
            if let Some(field) = shape.find(&entry.key)
                && !is_plainly_sound(&entry.value, &field.ty, &field.constraints)
            {
                let path = path.field(&entry.key, entry.key_span);
                self.validate_as(&entry.value, &field.ty, &field.constraints, &path);
            }
        }
        // What an incomplete object lacks may be in the part that could not be read.
        for field in shape.required_fields().filter(|_| !object.incomplete) {
            if self.schema.requires(field) && object.find(&field.name).is_none_or(|entry| entry.value.is_null()) {
                self.missing_field(object, field, path);
            }
        }
        if !self.schema.rules.is_empty() {
            self.run_rules(object, shape, path);
        }
    }

    #[inline(never)]
    fn run_rules(&mut self, object: &Value, shape: &Shape, path: &Path) {
        for rule in self.schema.rules.iter().copied().flatten().filter(|rule| rule.token == shape.token) {
            self.at(object, path, rule.check);
        }
    }

    #[cold]
    fn missing_field(&mut self, object: &Value, field: &Field, path: &Path) {
        let field_path = path.field(&field.name, Span::NONE);
        if self.faults.is_marked(&field_path) {
            return;
        }
        self.faults.mark(&field_path);
        let place = match object.entry(&field.name) {
            Some(null) => Place::value(&path.field(&null.key, null.key_span), &null.value),
            None => Place::missing(path, object, &field.name),
        };
        let mut draft = self.findings.add(&codes::MISSING_FIELD, place, format_args!("{} is required", field.name));
        match &*field.ty {
            Type::Enum(choices) => draft.help(choices_help(choices)),
            _ => draft.help(format_args!("Add it. {}", field.help)),
        };
    }

    #[inline(always)]
    fn validate_member(&mut self, member: &Value, ty: &Type, constraints: &Constraints, path: &Path) {
        if member.is_null() {
            self.validate_null(member, ty, constraints, path);
        } else if !is_plainly_sound(member, ty, constraints) {
            self.validate_as(member, ty, constraints, path);
        }
    }

    /// A null field is absent, but a null item or map value is there: Go reads it as the zero value.
    #[cold]
    fn validate_null(&mut self, member: &Value, ty: &Type, constraints: &Constraints, path: &Path) {
        let (zero, mut lacks) = (ty.zero(), Findings::default());
        if self.schema.decoding == Decoding::Go && !zero.is_null() {
            Checker::new(self.schema, Settings::default(), &mut lacks).validate_as(&zero, ty, constraints, path);
        }
        // Whatever the zero value lacks is one problem: somebody left a line unfinished.
        if lacks.errors() > 0 {
            self.faults.mark(path);
            self.findings
                .add(&codes::EMPTY_VALUE, Place::value(path, member), format_args!("{} is empty", Subject(path)))
                .help("Fill it in, or remove it.")
                .fix_remove("Remove it");
        }
    }
}

/// Whether validation has nothing to say of a value. That holds for most scalars, and saves three calls each.
#[inline(always)]
fn is_plainly_sound(value: &Value, ty: &Type, constraints: &Constraints) -> bool {
    match (ty, &value.data) {
        (Type::String, Data::String(text)) => {
            !text.is_empty() && constraints.format.is_none_or(|format| format.accepts(text))
        }
        (Type::Integer(_), Data::Number(_)) => is_plainly_allowed(value, constraints),
        (Type::Enum(choices), Data::String(_)) if choices.case == Case::Exact => {
            choices.position(value).is_some_and(|index| choices.list[index].deprecated.is_none())
        }
        _ => matches!(ty, Type::Boolean),
    }
}
