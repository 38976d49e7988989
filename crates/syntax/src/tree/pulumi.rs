//! How Pulumi writes unknowns and secrets in JSON.

use super::{Data, Entry, Json, Style, Value};

/// The key that marks an object as a special value. Its value says which kind.
pub const SIGNATURE: &str = "4dabf18193072939515e22adb298388d";
pub const SECRET: &str = "1b47061264138c4ac30d75fd1eb44270";
pub const OUTPUT: &str = "d0e6a833031e9bbcd3f4e8bde6ca49a4";
pub const RESOURCE: &str = "5cf8f73096256a8f31e491e813e4eb8e";

/// Stands for an unknown of any type.
pub const UNKNOWN: &str = "04da6b54-80e4-46f7-96ec-b56ff0331ba9";
/// The unknowns of RPC traffic: boolean, number, array, object, asset and archive.
pub const TYPED_UNKNOWNS: [&str; 6] = [
    "1c4a061d-8072-4f0a-a4cb-0ff528b18fe7",
    "3eeb2bf0-c639-47a8-9e75-3b44932eb421",
    "6a19a0b0-7e62-4c92-b797-7f8e31da9cc2",
    "dd056dcd-154b-4c76-9bd3-c8f88648b5ff",
    "030794c1-ac77-496b-92df-f27374a8bd58",
    "e48ece36-62e2-4504-bad9-02848725956a",
];

#[inline]
pub fn is_unknown(text: &str) -> bool {
    text.len() == UNKNOWN.len() && (text == UNKNOWN || TYPED_UNKNOWNS.contains(&text))
}

/// An unknown, or a program's reference such as `${db.password}`. Neither tells what it stands for.
pub fn stands_for_another(value: &Value) -> bool {
    match &value.data {
        Data::Unknown(_) => true,
        Data::String(text) => {
            let name = text.strip_prefix("${").and_then(|rest| rest.strip_suffix('}'));
            is_unknown(text) || name.is_some_and(|name| !name.contains('}'))
        }
        _ => false,
    }
}

pub fn unknown() -> Json {
    Value::of(Data::Unknown(Box::new(Value::string(UNKNOWN))))
}

/// The plain JSON that stands for a secret or an unknown, or `None` for a value that is neither.
/// Writers call this at every value.
pub fn encode<'t>(value: &Value<'t>) -> Option<Value<'t>> {
    match &value.data {
        // A wrapper with ciphertext is its own encoding.
        Data::Unknown(written) if written.is_map() => Some((**written).clone()),
        _ if value.is_wrapped() => Some(Value::map(vec![
            Entry::new(SIGNATURE, Value::string(SECRET)),
            Entry::new("value", Value { secret: false, ..value.clone() }),
        ])),
        Data::Unknown(_) if matches!(value.style, Style::Expression | Style::Live) => Some(Value::string(UNKNOWN)),
        Data::Unknown(written) => Some((**written).clone()),
        _ => None,
    }
}
