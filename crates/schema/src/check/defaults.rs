//! Fills in absent fields.

use super::Checker;
use crate::shape::{Fallback, Field, Fill};
use plumbline_macros::wire;
use plumbline_syntax::json;
use plumbline_syntax::text::Span;
use plumbline_syntax::tree::{Data, Entry, Json, Path, Value, pointer, pulumi};

/// A value that defaulting filled in.
#[wire]
pub struct Applied {
    pub pointer: String,
    pub value: Json,
    pub reason: &'static str,
}

impl Checker<'_> {
    /// Tells whether the field now has a value, or would have one if everything were known.
    pub(super) fn fill(&mut self, object: &mut Value, field: &Field, path: &Path) -> bool {
        let fill = match &field.default {
            Fallback::None => Fill::Nothing,
            Fallback::Literal { json, reason } => {
                json::parse_strict(json).map_or(Fill::Nothing, |value| Fill::With(value.to_json(), reason))
            }
            Fallback::Computed(compute) => self.at(object, path, |object, _| compute(object)),
        };
        let (mut value, reason) = match fill {
            Fill::With(value, reason) => (value, reason),
            Fill::Nothing if field.zero => (field.ty.zero(), "A lookup result gives an unset field its zero value."),
            Fill::Nothing => return false,
            Fill::CannotTell => {
                if field.required {
                    placeholder(object, field, pulumi::unknown());
                }
                return true;
            }
        };
        (value.filled, value.span) = (true, Span::NONE);
        // Inside a secret, a default can give away what it was derived from.
        let shown = Value { secret: value.secret || path.secret, ..value.clone() };
        self.applied.push(Applied { pointer: pointer::child(&path.pointer(), &field.name), value: shown, reason });
        object.set(&field.name, value);
        true
    }
}

/// Makes a field opaque to rules. The entry comes last, so it shadows a null that the user wrote.
pub(super) fn placeholder(object: &mut Value, field: &Field, value: Json) {
    if let Data::Map(entries) = &mut object.data {
        entries.push(Entry::new(field.name.clone(), Value { filled: true, faulty: true, ..value }));
    }
}

/// Takes out what a check stood in for absent fields. With `keep_unknowns`, a required field whose default depends
/// on an unknown stays, as an unknown, so that the value is complete.
pub fn remove_placeholders(value: &mut Value, keep_unknowns: bool) {
    let mut index = 0;
    while let Data::Map(entries) = &mut value.data
        && let Some(entry) = entries.get(index)
    {
        if !(entry.value.filled && entry.value.faulty) {
            index += 1;
            continue;
        }
        let Entry { key, value: stand_in, .. } = entries.remove(index);
        if keep_unknowns && matches!(stand_in.data, Data::Unknown(_)) {
            value.set(&key, Value { faulty: false, ..stand_in });
        }
    }
    value.items_mut().iter_mut().for_each(|item| remove_placeholders(item, keep_unknowns));
    value.entries_mut().iter_mut().for_each(|entry| remove_placeholders(&mut entry.value, keep_unknowns));
}
