//! Builds a value from the controls of a form, each converted by the type at its pointer.

use super::expected::Expected;
use crate::limits;
use crate::problem::{Findings, Place, Refusal, codes};
use crate::shape::{Model, Type};
use crate::syntax::json;
use crate::tree::{Data, Json, Number, Value, pointer};

/// A list is filled up to an index with nulls, so a stray large index must not be believed.
const LARGEST_INDEX: usize = 10_000;

/// What one control, or one selected option, holds.
pub struct Control {
    /// A pointer. Each control that names a list adds an item to it.
    pub name: String,
    pub text: String,
    /// For a checkbox, whether it is checked.
    pub checked: Option<bool>,
}

/// Text that does not fit its type stays text, for `validate` to report. Items keep the indices that their controls
/// have, so that problems find their way back.
pub fn read_form(model: &Model, controls: &[Control]) -> Result<Json, Refusal> {
    let (mut value, mut findings) = (Value::map(Vec::new()), Findings::default());
    for control in controls {
        if place(model, &mut value, control).is_none() {
            let place = Place { pointer: control.name.clone(), ..Place::ROOT };
            findings
                .add(&codes::ARGUMENT, place, "this control's name fits neither the type nor the other names")
                .help("Name each control by the JSON pointer of one value.");
        }
    }
    findings.finish(None).admit(value)
}

fn place(model: &Model, mut slot: &mut Json, control: &Control) -> Option<()> {
    let mut steps = pointer::split(&control.name);
    if Expected::at(model, None, &steps).is_list() {
        steps.push("-".to_owned());
    }
    let leaf = Expected::at(model, None, &steps);
    let is_switch = matches!(leaf.types[..], [Type::Boolean]);
    let value = match control.checked {
        Some(checked) if is_switch => Value::bool(checked != (control.text == "false")),
        Some(false) => return Some(()),
        _ => convert(&control.text, &leaf),
    };
    let mut expected = Expected::root(model);
    for step in Some(&steps).filter(|steps| steps.len() < limits::DEPTH)? {
        if slot.is_null() {
            *slot = if expected.is_list() { Value::list(Vec::new()) } else { Value::map(Vec::new()) };
        }
        slot = member(slot, step)?;
        expected = expected.child(step, None);
    }
    (!slot.is_list() && !slot.is_map()).then(|| *slot = value)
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
    let literal = literal(text.trim_ascii());
    let takes_any_text =
        expected.types.iter().any(|ty| matches!(ty, Type::String | Type::Parsed(_) | Type::Any | Type::Unchecked));
    let fits = |literal: &Json| !takes_any_text && expected.types.iter().any(|ty| ty.fits_kind(literal));
    literal.filter(fits).unwrap_or_else(|| Value::string(text.to_owned()))
}

/// A boolean, or a number as a number input may give it: `007` and `.5` too.
fn literal(text: &str) -> Option<Json> {
    if matches!(text, "true" | "false") {
        return Some(Value::bool(text == "true"));
    }
    let digits = text.strip_prefix('-').unwrap_or(text);
    let is_number = matches!(digits.as_bytes(), [b'0'..=b'9' | b'.', ..]) && json::is_number(&format!("1{digits}"));
    is_number.then(|| Value::of(Data::Number(Number::new(text).to_string().into())))
}
