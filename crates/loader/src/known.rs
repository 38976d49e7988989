//! What we know about a built-in type holds for the loaded type with the same token.
//!
//! The schema still decides which fields there are, what kind of value each takes, and which are required.

use plumbline_file::{Model, Registry};
use plumbline_schema::shape::{Fallback, Field, Link, Schema, Shape, Type};
use std::mem::discriminant;

pub(super) fn shapes(registry: &Registry) -> Vec<&'static Shape> {
    registry.models.iter().flat_map(|model| model.shapes()).collect()
}

/// The model for the inputs of a built-in kind's resource, under its token. Here the schema decides nothing, since the
/// kind's rules need the kind's own table.
pub(super) fn kind(token: &str, registry: &Registry) -> Option<Model> {
    let is_of_token = |model: &&&Model| model.occurrences.iter().any(|occurrence| occurrence.pulumi.contains(&token));
    let model = *registry.kinds.iter().find(is_of_token)?;
    let schema = Schema { name: token.to_owned().into(), ..model.judged_by(model.server()?) };
    Some(Model { schema, ..*model })
}

pub(super) fn inherit(shape: &mut Shape, known: &'static Shape) {
    shape.shorthand = known.shorthand;
    let fields = shape.fields.to_mut();
    for field in fields.iter_mut() {
        if let Some(known) = known.field(&field.name) {
            inherit_field(field, known);
        }
    }
    // A computed default reads the fields before it, so the built-in order holds. The schema's other fields follow.
    let position = |field: &Field| known.fields.iter().position(|known| known.name == field.name);
    fields.sort_by_cached_key(|field| position(field).map_or(u32::MAX, |index| index as u32));
}

fn inherit_field(field: &mut Field, known: &'static Field) {
    match compare(&field.ty, &known.ty) {
        Comparison::Differs => return,
        Comparison::SaysMore => field.ty = Link::Static(&known.ty),
        Comparison::Agrees => {}
    }
    if matches!(field.default, Fallback::None) {
        field.default = known.default.clone();
    }
    field.deprecated = field.deprecated.take().or(known.deprecated.as_deref().map(Into::into));
    field.zero = known.zero && field.required;
    field.constraints = Link::Static(&known.constraints);
    (field.form, field.storage, field.tools) = (known.form, known.storage, known.tools);
}

/// How a built-in field's type stands to the schema's.
enum Comparison {
    Agrees,
    /// As a time does beside a string.
    SaysMore,
    /// As when another version of the provider has changed the field.
    Differs,
}

fn compare(loaded: &Type, known: &Type) -> Comparison {
    match (loaded, known) {
        (Type::List(loaded), Type::List(known)) | (Type::Map(loaded), Type::Map(known)) => compare(loaded, known),
        (Type::String, Type::Parsed(_) | Type::Enum(_)) | (Type::Integer(_), Type::Integer(_)) => Comparison::SaysMore,
        (Type::Enum(_), Type::String) => Comparison::Agrees,
        _ if discriminant(loaded) == discriminant(known) => Comparison::Agrees,
        _ => Comparison::Differs,
    }
}
