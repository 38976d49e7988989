//! The second pass: fills in absent fields, from the top down. A parent's default is there before its children are
//! looked at, and what was filled in gets defaults of its own.

use super::Checker;
use crate::shape::{Fallback, Field, Fill, Shape, Text, Type};
use plumbline_macros::wire;
use plumbline_syntax::json;
use plumbline_syntax::text::Span;
use plumbline_syntax::tree::{Data, Entry, Json, Path, Value, pulumi};

/// Whose defaults to fill in.
#[derive(Clone, Copy, PartialEq)]
pub enum Defaults {
    /// Those that are offered to the user, where they can be told.
    Known,
    /// Those, and an unknown in a required field whose default depends on one, so that the value is complete.
    Complete,
    /// Those, and an unknown in any field whose default depends on one, so that no rule takes the field for absent.
    Cautious,
    /// The server's own. It cannot tell `""` or `0` from absence, so it replaces those too.
    Server,
}

/// A value that defaulting filled in.
#[wire]
pub struct Applied {
    pub pointer: String,
    pub value: Json,
    pub reason: &'static str,
}

impl Checker<'_> {
    /// The value must have been decoded.
    pub fn default(&mut self, value: &mut Value, path: &Path, defaults: Defaults) {
        self.default_as(value, &Type::Object(self.schema.root), path, defaults);
    }

    /// Most of what gets here is a sound object, which goes straight to its fields.
    #[inline(always)]
    pub(super) fn default_as(&mut self, value: &mut Value, ty: &Type, path: &Path, defaults: Defaults) {
        match ty {
            Type::Object(shape) if value.is_map() && !value.secret && self.faults.is_empty() => {
                self.default_object(value, self.schema.shape(*shape), path, defaults);
            }
            _ => self.default_any(value, ty, path, defaults),
        }
    }

    fn default_any(&mut self, value: &mut Value, ty: &Type, path: &Path, defaults: Defaults) {
        if !(value.is_map() || value.is_list()) || self.faults.is_marked(path) {
            return;
        }
        let path = if value.secret { &path.hiding(true) } else { path };
        match ty {
            Type::Object(shape) => self.default_object(value, self.schema.shape(*shape), path, defaults),
            Type::Union(union) => self.default_as(value, &self.member_of(union, value, path), path, defaults),
            Type::List(item) | Type::Map(item) => {
                value.for_each_member_at(path, |member, path| self.default_as(member, item, path, defaults));
            }
            _ => {}
        }
    }

    #[inline]
    fn may_have_defaults(&self, ty: &Type) -> bool {
        match ty {
            Type::Object(shape) => self.schema.shape(*shape).needs.defaults,
            Type::List(item) | Type::Map(item) => self.may_have_defaults(item),
            _ => matches!(ty, Type::Union(_)),
        }
    }

    #[inline(never)]
    fn default_object(&mut self, object: &mut Value, shape: &Shape, path: &Path, defaults: Defaults) {
        if !shape.needs.defaults {
            return;
        }
        // What an incomplete object lacks may be in the part that could not be read.
        if !object.incomplete {
            for field in shape.fields_with_defaults() {
                let is_unset = |value: &Value| {
                    value.is_null() || (defaults == Defaults::Server && value.is_zero() && !field.storage.keeps_zero)
                };
                let written = object.find(&field.name).map(|entry| &entry.value);
                if written.is_some_and(|value| !is_unset(value)) {
                    continue;
                }
                let is_routine = written.is_none() && defaults == Defaults::Server && self.faults.is_empty();
                if !(is_routine && add_plain(object, field)) {
                    self.fill(object, field, path, defaults);
                }
            }
        }
        for Entry { key, key_span, value, .. } in object.entries_mut() {
            if (value.is_map() || value.is_list())
                && let Some(field) = shape.find(key)
                && self.may_have_defaults(&field.ty)
            {
                self.default_as(value, &field.ty, &path.field(key, *key_span), defaults);
            }
        }
    }

    #[inline(never)]
    fn fill(&mut self, object: &mut Value, field: &Field, path: &Path, defaults: Defaults) {
        let field_path = path.field(&field.name, Span::NONE);
        if self.faults.is_marked(&field_path) {
            return;
        }
        let (value, reason) = match self.default_of(object, field, path) {
            Fill::With(value, reason) => (value, Some(reason)),
            Fill::Unoffered(value) if defaults == Defaults::Server => (value, None),
            Fill::CannotTell if defaults == Defaults::Cautious => (pulumi::unknown(), None),
            Fill::CannotTell if field.required && defaults == Defaults::Complete => (pulumi::unknown(), None),
            // A later default must not take the field for absent.
            Fill::CannotTell if field.required || defaults == Defaults::Server => return self.faults.mark(&field_path),
            Fill::Nothing if field.zero => {
                (field.ty.zero(), Some("A lookup result gives an unset field its zero value."))
            }
            Fill::Unoffered(_) | Fill::CannotTell | Fill::Nothing => return,
        };
        let value = Value { filled: true, span: Span::NONE, ..value };
        if let Some(reason) = reason.filter(|_| defaults != Defaults::Server && !path.has_secret_key()) {
            // Inside a secret, a default can give away what it was derived from.
            let shown = Value { secret: value.secret || path.secret, bare: false, ..value.clone() };
            self.applied.push(Applied { pointer: field_path.pointer(), value: shown, reason });
        }
        object.set_entry(field.name.clone(), value);
    }

    fn default_of(&mut self, object: &Value, field: &Field, path: &Path) -> Fill {
        match &field.default {
            Fallback::None => Fill::Nothing,
            Fallback::Literal { json, reason } => {
                literal(json).map_or(Fill::Nothing, |value| Fill::With(value, reason))
            }
            Fallback::Computed(compute) => self.at(object, path, |object, _| compute(object)),
        }
    }
}

/// Adds a field that is absent, if its default is a word or a number in the binary, and tells whether it is.
/// A Pod gets some twenty of those.
#[inline(always)]
fn add_plain(object: &mut Value, field: &Field) -> bool {
    let (Fallback::Literal { json: Text::Borrowed(json), .. }, Text::Borrowed(name), Data::Map(entries)) =
        (&field.default, &field.name, &mut object.data)
    else {
        return false;
    };
    let Some(value) = json::plain_scalar(json) else { return false };
    entries.push(Entry::new(*name, Value { filled: true, ..value }));
    true
}

/// A word, a number or an empty object in the binary is neither copied nor given to the reader.
fn literal(json: &Text) -> Option<Json> {
    let plain = match json {
        Text::Borrowed("{}") => Some(Value::map(Vec::new())),
        Text::Borrowed(json) => json::plain_scalar(json),
        Text::Owned(_) => None,
    };
    plain.or_else(|| Some(json::parse_strict(json)?.to_json()))
}
