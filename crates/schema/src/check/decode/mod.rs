//! The first pass: whether each value is of its field's type, and whether each key is a field.

mod home;
mod number;
mod relocate;
mod secret_fields;
mod union;
mod unknown_field;
mod wrong_type;

pub(super) use union::UnionChoices;

use super::Checker;
use super::subject::Subject;
use crate::shape::{Constraints, Decoding, Field, Shape, Type};
use plumbline_syntax::problem::{Place, codes};
use plumbline_syntax::text::Span;
use plumbline_syntax::tree::{Data, Entry, Path, Step, Style, Value};
use plumbline_syntax::yaml;

/// A plain value in a field that the table marks secret.
pub struct SecretField {
    pub pointer: String,
    pub span: Span,
}

impl Checker<'_> {
    pub fn decode(&mut self, value: &mut Value, path: &Path) {
        if self.schema.holds_secrets() {
            self.secrets.append(&mut self.schema.conceal(value, path));
        }
        self.decode_as(value, &Type::Object(self.schema.root), &Constraints::NONE, path);
    }

    /// Most of what gets here is a plain object, which goes straight to its fields.
    #[inline(always)]
    pub(super) fn decode_as(&mut self, value: &mut Value, ty: &Type, constraints: &Constraints, path: &Path) {
        match ty {
            Type::Object(shape) if value.is_map() && !value.secret => {
                self.decode_object(value, self.schema.shape(*shape), path);
            }
            _ => self.decode_any(value, ty, constraints, path),
        }
    }

    fn decode_any(&mut self, value: &mut Value, ty: &Type, constraints: &Constraints, path: &Path) {
        let path = if value.secret { &path.hiding(true) } else { path };
        let is_sound = match (ty, &value.data) {
            (_, Data::Broken) => false,
            (_, Data::Unknown(_)) | (Type::Unchecked, _) => {
                self.findings.leave_unchecked(path.pointer());
                true
            }
            (Type::Union(union), _) => self.union(value, union, constraints, path),
            _ if !ty.fits_kind(value) => self.wrong_type(value, ty, path),
            (Type::Object(shape), _) => {
                self.decode_object(value, self.schema.shape(*shape), path);
                true
            }
            (Type::List(item) | Type::Map(item), _) => {
                self.constrain_early(value, ty, constraints, path);
                self.decode_members(value, item, constraints, path);
                true
            }
            (Type::Any, _) => {
                self.decode_members(value, ty, constraints, path);
                true
            }
            _ => self.decode_scalar(value, ty, constraints, path),
        };
        if !is_sound {
            self.faults.mark(path);
        }
    }

    #[inline(never)]
    fn decode_object(&mut self, object: &mut Value, shape: &Shape, path: &Path) {
        if let Some(help) = &shape.deprecated {
            let place = Place { span: Place::heading(path.key_span, object), ..Place::value(path, object) };
            self.findings.add(&codes::DEPRECATED, place, format_args!("{} is deprecated", shape.name)).help(help);
        }
        let mut unknown = Vec::new();
        for (index, Entry { key, key_span, value, .. }) in object.entries_mut().iter_mut().enumerate() {
            match shape.find(key) {
                Some(_) if value.is_null() => {}
                Some(field) if field.deprecated.is_none() && self.is_plainly_of_type(value, &field.ty) => {}
                Some(field) => self.decode_field(value, field, &path.field(key, *key_span)),
                None if shape.is_open => {
                    self.decode_as(value, &Type::Any, &Constraints::NONE, &path.key(key, *key_span))
                }
                None => unknown.push(index),
            }
        }
        if !unknown.is_empty() {
            self.unknown_fields(object, &unknown, shape, path);
        }
    }

    fn decode_field(&mut self, value: &mut Value, field: &Field, path: &Path) {
        let is_unknown = matches!(value.data, Data::Unknown(_));
        if let Some(help) = &field.deprecated
            && !value.is_zero()
            && !is_unknown
        {
            self.findings
                .add(&codes::DEPRECATED, Place::key(path), format_args!("{} is deprecated", field.name))
                .help(help);
        }
        self.decode_as(value, &field.ty, &field.constraints, path);
    }

    fn decode_members(&mut self, container: &mut Value, ty: &Type, constraints: &Constraints, path: &Path) {
        // Go reads a null item or map value as the zero value, which validation then judges.
        let takes_null = self.schema.decoding == Decoding::Go;
        container.for_each_member_at(path, |member, path| {
            let is_settled = self.is_plainly_of_type(member, ty) || (takes_null && member.is_null());
            if !is_settled {
                self.decode_as(member, ty, constraints, path);
            }
        });
    }

    /// Whether decoding has nothing to say of a value. That holds for most scalars, and saves a call each.
    #[inline(always)]
    fn is_plainly_of_type(&self, value: &Value, ty: &Type) -> bool {
        let fits = match (ty, &value.data) {
            (Type::String | Type::Enum(_), Data::String(_)) | (Type::Boolean, Data::Bool(_)) => true,
            (Type::Integer(width), Data::Number(text)) => number::is_plainly_within(text, *width),
            _ => false,
        };
        fits && value.style != Style::Ambiguous && self.schema.decoding == Decoding::Go
    }

    /// Tells whether the value is sound.
    fn decode_scalar(&mut self, value: &mut Value, ty: &Type, constraints: &Constraints, path: &Path) -> bool {
        if value.style == Style::Ambiguous && !matches!(value.data, Data::Bool(_)) {
            self.ambiguous(value, path);
        }
        match ty {
            Type::Integer(width) => self.integer(value, *width, constraints, path),
            Type::Number => self.double(value, constraints, path),
            Type::Parsed(format) => self.format(value, format, path),
            _ => self.constrain_early(value, ty, constraints, path),
        }
    }

    /// A provider holds a value to its constraints as it reads it, so no default is worked out from a bad one.
    fn constrain_early(&mut self, value: &Value, ty: &Type, constraints: &Constraints, path: &Path) -> bool {
        self.schema.decoding == Decoding::Go || self.constrain(value, ty, constraints, path)
    }

    /// Names a value by its key as that was typed: kubectl reads the key `n` as `false`.
    #[cold]
    fn subject(&self, path: &Path) -> String {
        let typed = path.key_span.of(self.settings.text);
        match path.step {
            Step::Key(key) if yaml::respelt_key(typed).is_some_and(|read| read == key) => {
                Subject(&Path { step: Step::Key(typed), ..*path }).to_string()
            }
            _ => Subject(path).to_string(),
        }
    }

    #[cold]
    fn ambiguous(&mut self, value: &Value, path: &Path) {
        let (place, subject) = (Place::value(path, value), self.subject(path));
        if let Some(text) = value.as_str() {
            self.findings
                .add(
                    &codes::AMBIGUOUS,
                    place,
                    format_args!("{subject} is unquoted text that YAML 1.1 readers take for a boolean"),
                )
                .help("Put it in quotes.")
                .fix_text(text)
                .safe();
            return;
        }
        self.at(value, path, |at, findings| {
            findings
                .add(
                    &codes::AMBIGUOUS,
                    place,
                    format_args!("{subject} has a leading zero, so it is read as octal, giving {at}"),
                )
                .help(format_args!(
                    "Write {at} to keep that number, as for a file mode. Without the zero it is decimal."
                ));
        });
    }
}
