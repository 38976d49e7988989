//! The type and help of the field under the pointer.

use super::Caret;
use super::expected::Expected;
use crate::shape::{Schema, Type};
use plumbline_macros::wire;
use plumbline_syntax::text::Range;
use plumbline_syntax::tree::pointer;

#[wire]
pub struct Hover {
    /// Inside a secret, the pointer of the secret.
    pub pointer: String,
    /// The key or value that is described.
    pub range: Range,
    pub r#type: String,
    pub help: String,
}

impl Caret {
    /// `schema` describes the value `depth` steps down.
    pub fn hover(&self, schema: &Schema, depth: usize) -> Option<Hover> {
        let (mut expected, mut value, mut end) = (Expected::root(schema), Some(self.value(depth)?), depth);
        // The keys and the choices in a secret are part of it.
        let mut is_secret = (0..=depth).any(|depth| self.value(depth).is_some_and(|value| value.secret));
        while !is_secret && let Some(step) = self.steps.get(end) {
            value = value.and_then(|value| value.child(step));
            expected = expected.child(step, value);
            is_secret = value.is_some_and(|value| value.secret) || expected.field.is_some_and(|field| field.secret);
            end += 1;
        }
        let (name, mut help) = (expected.name(), expected.help());
        for ty in &expected.types {
            if let (Type::Enum(choices), Some(value), false) = (ty, value, self.on_key || is_secret)
                && let Some(choice) = choices.position(value).map(|index| &choices.list[index])
                && !choice.help.is_empty()
            {
                help = help + " " + &choice.value + ": " + &choice.help;
            }
        }
        let pointer = pointer::join(self.steps.get(..end)?);
        (end > depth && !name.is_empty()).then_some(Hover { pointer, range: self.range, r#type: name, help })
    }
}
