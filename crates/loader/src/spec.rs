//! Reading and building the JSON of Pulumi's schema language, where a member that is null counts as absent.

use plumbline_syntax::tree::{Entry, Json, Value};

pub(crate) fn member<'s>(spec: &'s Json, key: &str) -> Option<&'s Json> {
    spec.get(key).filter(|value| !value.is_null())
}

pub(crate) fn string<'s>(spec: &'s Json, key: &str) -> Option<&'s str> {
    spec.get(key)?.as_str()
}

pub(crate) fn object(members: impl IntoIterator<Item = (&'static str, Json)>) -> Json {
    Value::map(members.into_iter().map(|(key, value)| Entry::new(key, value)).collect())
}

/// An object with only these of the members of `spec`.
pub(crate) fn pick(spec: &Json, keys: &[&'static str]) -> Json {
    object(keys.iter().filter_map(|&key| Some((key, spec.get(key)?.clone()))))
}

pub(crate) fn text(text: &str) -> Json {
    Value::string(text.to_owned())
}
