//! What we know about a built-in type holds for the loaded type with the same token.
//!
//! The schema still decides which fields there are, what kind of value each takes, and which are required.

use plumbline_file::Registry;
use plumbline_schema::shape::{Fallback, Field, Link, Shape, Type};

pub(super) fn shapes(registry: &Registry) -> Vec<&'static Shape> {
    registry.models.iter().flat_map(|model| model.shapes()).collect()
}

pub(super) fn inherit(shape: &mut Shape, known: &'static Shape) {
    shape.shorthand = known.shorthand;
    let std::borrow::Cow::Owned(fields) = &mut shape.fields else { return };
    // The built-in order comes first, because a computed default reads the fields before it.
    let mut placed = 0;
    for known in known.fields.iter() {
        if let Some(index) = fields.iter().position(|field| field.name == known.name) {
            (placed..index).rev().for_each(|earlier| fields.swap(earlier, earlier + 1));
            inherit_field(&mut fields[placed], known);
            placed += 1;
        }
    }
}

fn inherit_field(field: &mut Field, known: &'static Field) {
    let Some(is_narrower) = compare(&field.ty, &known.ty) else { return };
    if is_narrower {
        field.ty = Link::Static(&known.ty);
    }
    if matches!(field.default, Fallback::None) {
        field.default = known.default.clone();
    }
    field.deprecated = field.deprecated.take().or(known.deprecated.as_deref().map(Into::into));
    field.zero = known.zero && field.required;
    field.constraints = Link::Static(&known.constraints);
    (field.form, field.storage, field.tools) = (known.form, known.storage, known.tools);
}

/// Whether the built-in type says more than the schema's, as a time does beside a string. `None` if they disagree,
/// as they do when another version of the provider has changed the field.
fn compare(loaded: &Type, known: &Type) -> Option<bool> {
    match (loaded, known) {
        (Type::List(loaded), Type::List(known)) | (Type::Map(loaded), Type::Map(known)) => compare(loaded, known),
        (Type::String, Type::Parsed(_) | Type::Enum(_)) | (Type::Integer(_), Type::Integer(_)) => Some(true),
        (Type::Enum(_), Type::String) => Some(false),
        _ => (std::mem::discriminant(loaded) == std::mem::discriminant(known)).then_some(false),
    }
}
