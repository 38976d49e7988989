//! An object as the API server gives it back.

use crate::types::Quantity;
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
    if let Some(metadata) = object.get_mut("metadata") {
        for name in SERVERS_OWN {
            metadata.remove(name);
        }
    }
    marshal(object, &Type::Object(schema.root), schema);
}

/// What a round trip through the server's Go types does.
fn marshal(value: &mut Value, ty: &Type, schema: &Schema) {
    if value.is_null() {
        value.data = ty.zero().data;
    }
    match (ty, &mut value.data) {
        (Type::Parsed(format), Data::Null) if format.takes_numbers => value.data = Data::String("0".into()),
        (Type::Parsed(format), _) if format.takes_numbers => {
            if let Some(amount) = Quantity::read(value) {
                value.data = Data::String(amount.canonical().into());
            }
        }
        (Type::Parsed(_), Data::String(text)) => {
            let instant = Instant::parse(text, true).ok().filter(|instant| !instant.is_zero());
            value.data = instant.map_or(Data::Null, |instant| Data::String(instant.to_string().into()));
        }
        (Type::List(item), Data::List(items)) => items.iter_mut().for_each(|value| marshal(value, item, schema)),
        (Type::Map(item), Data::Map(entries)) => {
            entries.iter_mut().for_each(|entry| marshal(&mut entry.value, item, schema))
        }
        (Type::Object(shape), Data::Map(_)) => {
            let mut entries = Vec::new();
            for field in schema.shape(*shape).fields.iter() {
                let given = value.remove(&field.name).filter(|given| !given.is_null());
                let is_kept = given.as_ref().is_some_and(|given| {
                    field.storage.keeps_zero || !given.is_zero() || matches!(*field.ty, Type::Parsed(_))
                });
                if is_kept || field.required || field.storage.always_stored {
                    let mut stored = given.unwrap_or(Value::of(Data::Null));
                    marshal(&mut stored, &field.ty, schema);
                    if stored.is_list() && stored.is_zero() {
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
