//! Builds a value from the controls of a form, each converted by the type at its pointer.

use super::expected::Expected;
use crate::shape::{Schema, Type};
use plumbline_syntax::json;
use plumbline_syntax::limits;
use plumbline_syntax::tree::{Data, Json, Number, Value, pointer};

/// A list is filled up to an index with nulls, so a stray large index must not be believed.
const LARGEST_INDEX: usize = 10_000;

/// What one control, or one selected option, holds.
pub struct Control<'c> {
    /// A pointer. Each control that names a list adds an item to it.
    pub name: &'c str,
    pub text: &'c str,
    /// For a checkbox, whether it is checked.
    pub checked: Option<bool>,
}

impl Control<'_> {
    /// Puts its value into the form's, or gives `None` if its name leads nowhere. Text that does not fit its type
    /// stays text, for `validate` to report. An item keeps the index in the name, so problems find their way back.
    pub fn write(&self, schema: &Schema, mut slot: &mut Json) -> Option<()> {
        let mut steps = pointer::split(self.name);
        let mut leaf = Expected::at(schema, None, &steps);
        if leaf.is_list() {
            steps.push("-".to_owned());
            leaf = leaf.child("-", None);
        }
        let value = match (self.checked, &leaf.types[..]) {
            _ if steps.len() > limits::DEPTH => return None,
            (Some(checked), [Type::Boolean]) => Value::bool(checked != (self.text == "false")),
            (Some(false), _) => return Some(()),
            _ => convert(self.text, &leaf),
        };
        for (depth, step) in steps.iter().enumerate() {
            if slot.is_null() {
                let is_list = Expected::at(schema, None, &steps[..depth]).is_list();
                slot.data = if is_list { Data::List(Vec::new()) } else { Data::Map(Vec::new()) };
            }
            slot = member(slot, step)?;
        }
        (!slot.is_list() && !slot.is_map()).then(|| *slot = value)
    }
}

/// The member at `step`, added as null if it is not there.
fn member<'v>(container: &'v mut Json, step: &str) -> Option<&'v mut Json> {
    if container.is_map() && container.get(step).is_none() {
        container.set(step, Value::of(Data::Null));
    }
    if container.is_map() {
        return container.get_mut(step);
    }
    let Data::List(items) = &mut container.data else { return None };
    let index = if step == "-" { items.len() } else { pointer::index(step).filter(|&index| index <= LARGEST_INDEX)? };
    while items.len() <= index {
        items.push(Value::of(Data::Null));
    }
    items.get_mut(index)
}

fn convert(text: &str, expected: &Expected) -> Json {
    let word = text.trim_ascii();
    let digits = word.strip_prefix('-').unwrap_or(word);
    let literal = match digits.as_bytes() {
        // A number input may give `007` or `.5`.
        [b'0'..=b'9', ..] | [b'.', _, ..] if json::is_number(&("1".to_owned() + digits)) => {
            Value::of(Data::Number(Number::new(word).to_string().into()))
        }
        _ if matches!(word, "true" | "false") => Value::bool(word == "true"),
        _ => Value::of(Data::Null),
    };
    let (text, mut fits) = (Value::string(text.to_owned()), false);
    for ty in &expected.types {
        if ty.fits_kind(&text) && !matches!(ty, Type::Enum(_)) {
            return text;
        }
        fits |= ty.fits_kind(&literal);
    }
    if fits { literal } else { text }
}
