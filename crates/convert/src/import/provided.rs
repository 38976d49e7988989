//! Explains a problem that comes from a value which the user never wrote, and the provider fills in.

use super::Conventions;
use plumbline_schema::shape::{Field, Schema, Type};
use plumbline_syntax::problem::Problem;
use plumbline_syntax::tree::{Value, pointer};

/// Adds to the message each of the problem's places in `value` that has the provider's default.
pub fn note_provider_defaults(problem: &mut Problem, schema: &Schema, conventions: &Conventions, value: &Value) {
    let provided = |pointer: &String| {
        value.at(pointer).filter(|value| value.filled && conventions.is_sent)?;
        let field = field_at(schema, pointer)?;
        Some(format!("{} as {}", conventions.naming.key(field)?, field.tools.provider_default?))
    };
    let places = [&problem.pointer].into_iter().chain(problem.related.iter().map(|related| &related.pointer));
    let filled: Vec<String> = places.filter_map(provided).collect();
    if !filled.is_empty() {
        problem.message += &format!("; the provider fills in {}", filled.join(" and "));
    }
}

/// The field that a pointer ends at.
pub(super) fn field_at<'s>(schema: &'s Schema, path: &str) -> Option<&'s Field> {
    let (mut ty, mut field) = (&Type::Object(schema.root), None);
    for step in pointer::steps(path) {
        (ty, field) = match ty {
            Type::Object(shape) => schema.shape(*shape).field(&step).map(|field| (&*field.ty, Some(field)))?,
            Type::List(item) | Type::Map(item) => (&**item, None),
            _ => return None,
        };
    }
    field
}
