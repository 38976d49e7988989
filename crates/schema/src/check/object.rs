//! An object: its fields, then what it lacks, then its rules.

use super::Checker;
use super::defaults::placeholder;
use super::scalar::choices_help;
use crate::shape::{Field, Shape, Type};
use plumbline_syntax::problem::{Place, codes};
use plumbline_syntax::text::scan;
use plumbline_syntax::tree::{Data, Entry, Path, Value, text};

impl Checker<'_> {
    pub(super) fn object(&mut self, object: &mut Value, shape: &Shape, path: &Path) -> bool {
        if let Some(help) = &shape.deprecated {
            let place = Place { span: Place::heading(path.key_span, object), ..Place::value(path, object) };
            self.findings.add(&codes::DEPRECATED, place, format_args!("{} is deprecated", shape.name)).help(help);
        }
        let mut unknown = Vec::new();
        for (index, Entry { key, key_span, value, .. }) in object.entries_mut().iter_mut().enumerate() {
            let key = text(key);
            match shape.field(key) {
                Some(_) if value.is_null() => {}
                Some(field) => self.field(value, field, &path.key(key, *key_span)),
                None => unknown.push(index),
            }
        }
        if !unknown.is_empty() {
            self.unknown_fields(object, &unknown, shape, path);
        }
        // What an incomplete object lacks may be in the part that could not be read.
        let expected: &[Field] = if object.incomplete { &[] } else { &shape.fields };
        for field in expected {
            let fills = self.defaults && field.has_default();
            if (fills || self.schema.requires(field)) && object.get(&field.name).is_none_or(Value::is_null) {
                self.absent_field(object, field, fills, path);
            }
        }
        let token = text(&shape.token);
        for rules in self.schema.rules {
            for rule in *rules {
                if scan::same(rule.token, token) {
                    self.at(object, path, rule.check);
                }
            }
        }
        true
    }

    fn field(&mut self, value: &mut Value, field: &Field, path: &Path) {
        if let Some(help) = &field.deprecated
            && !value.is_zero()
            && !matches!(value.data, Data::Unknown(_))
        {
            self.findings
                .add(&codes::DEPRECATED, Place::key(path), format_args!("{} is deprecated", field.name))
                .help(help);
        }
        if field.secret && !value.secret && !path.secret && !matches!(value.data, Data::Unknown(_)) {
            self.secrets.push(path.pointer());
        }
        self.value(value, &field.ty, &field.constraints, &path.hiding(field.secret));
    }

    fn absent_field(&mut self, object: &mut Value, field: &Field, fills: bool, path: &Path) {
        if (fills && self.fill(object, field, path)) || !self.schema.requires(field) {
            return;
        }
        let place = match object.entry(&field.name) {
            Some(null) => Place::value(&path.key(&null.key, null.key_span), &null.value),
            None => Place::missing(path, object, &field.name),
        };
        let mut draft = self.findings.add(&codes::MISSING_FIELD, place, format_args!("{} is required", field.name));
        match &*field.ty {
            Type::Enum(choices) => draft.help(choices_help(choices)),
            _ => draft.help(format_args!("Add it. {}", field.help)),
        };
        placeholder(object, field, Value::of(Data::Broken));
    }
}
