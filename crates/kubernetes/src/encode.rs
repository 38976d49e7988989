//! An object as the API server gives it back.

use crate::types::Quantity;
use plumbline_schema::formats::GO_TIME;
use plumbline_schema::formats::quantity::{MILLI, NANO};
use plumbline_schema::formats::time::Instant;
use plumbline_schema::shape::{Scalar, Schema, Type};
use plumbline_syntax::tree::{Data, Entry, Value};

/// The fields of `metadata` that the server erases or invents.
const SERVERS_OWN: [&str; 7] = [
    "uid",
    "resourceVersion",
    "selfLink",
    "creationTimestamp",
    "deletionTimestamp",
    "deletionGracePeriodSeconds",
    "managedFields",
];

/// Takes an object that has been through every pass, and is valid.
pub fn encode(schema: &Schema, object: &mut Value) {
    erase_servers_own(object);
    marshal(object, &Type::Object(schema.root), schema);
}

pub fn erase_servers_own(object: &mut Value) {
    if let Some(metadata) = object.get_mut("metadata") {
        for name in SERVERS_OWN {
            metadata.remove(name);
        }
    }
}

/// For a custom resource, of which only the metadata goes through a Go type.
pub fn encode_metadata(metadata: &mut Value, schema: &Schema) {
    if let Some(field) = schema.root_shape().field("metadata") {
        marshal(metadata, &field.ty, schema);
    }
}

/// What a round trip through the server's Go types does.
fn marshal(value: &mut Value, ty: &Type, schema: &Schema) {
    if value.is_null() {
        value.data = ty.zero().data;
    }
    match (ty, &mut value.data) {
        (Type::Parsed(format), Data::Null) if format.takes_numbers => value.data = Data::String("0".into()),
        (Type::Parsed(format), _) if format.takes_numbers => respell_amount(value, NANO),
        // The only union is of a number and a name.
        (Type::Union(_), Data::Null) => value.data = Value::integer(0).data,
        (Type::Parsed(format), Data::String(text)) if format.code.name == GO_TIME.code.name => {
            let instant = Instant::parse(text, true).ok().filter(|instant| !instant.is_zero());
            value.data = instant.map_or(Data::Null, |instant| Data::String(instant.to_string().into()));
        }
        (Type::List(item), Data::List(items)) => items.iter_mut().for_each(|value| marshal(value, item, schema)),
        (Type::Map(item), Data::Map(entries)) => {
            for Entry { value, .. } in entries {
                // A map of amounts is a list of resources.
                if matches!(**item, Type::Parsed(format) if format.takes_numbers) {
                    respell_amount(value, MILLI);
                }
                marshal(value, item, schema);
            }
        }
        (Type::Object(shape), Data::Map(_)) => {
            let mut entries = Vec::new();
            for field in schema.shape(*shape).fields.iter() {
                let given = value.remove(&field.name).filter(|given| !given.is_null());
                let is_kept = given.as_ref().is_some_and(|given| {
                    field.storage.keeps_zero || !given.is_zero() || matches!(*field.ty, Type::Parsed(_))
                });
                if is_kept || field.required || field.storage.always_stored {
                    // A pointer that is not set is written as null.
                    let is_null = given.is_none() && field.storage.keeps_zero;
                    let mut stored = given.unwrap_or(Value::of(Data::Null));
                    if !is_null {
                        marshal(&mut stored, &field.ty, schema);
                    }
                    if (stored.is_list() || matches!(*field.ty, Type::Map(_))) && stored.is_zero() {
                        stored.data = Data::Null;
                    }
                    entries.push(Entry::new(field.name.clone(), stored));
                }
            }
            value.data = Data::Map(entries);
        }
        _ => {}
    }
}

fn respell_amount(value: &mut Value, places: i64) {
    if let Some(amount) = Quantity::read(value) {
        value.data = Data::String(amount.canonical_at(places).into());
    }
}
