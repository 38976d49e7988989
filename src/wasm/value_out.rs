//! Turns a tree into a JavaScript value. One `JSON.parse` does nearly all of it: that is faster than a call for each
//! property, and it takes `__proto__` for an ordinary key. What JSON cannot carry is put in afterwards.

use super::value_in::live;
use crate::syntax::json;
use crate::tree::{Data, Number, Style, Value, pulumi};
use js_sys::{JSON, Reflect};
use serde::{Serialize, Serializer};
use wasm_bindgen::prelude::*;

impl Serialize for Value<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serde_wasm_bindgen::preserve::serialize(&value_out(self), serializer)
    }
}

#[inline(never)]
fn value_out(value: &Value) -> JsValue {
    restore(value, JSON::parse(&json::compact(value)).unwrap_or_default())
}

fn big_integer<'v>(value: &'v Value) -> Option<&'v str> {
    let Data::Number(text) = &value.data else { return None };
    let is_exact = value.style != Style::Double
        && text.len() > 15
        && text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-');
    (is_exact && Number::new(text).is_unsafe_integer()).then_some(text)
}

/// Puts the bigints and live `Output`s of `value` into `parsed`, which is its JSON.
fn restore(value: &Value, parsed: JsValue) -> JsValue {
    if !value.any(&|part| part.style == Style::Live || big_integer(part).is_some()) {
        return parsed;
    }
    if value.secret
        && let Some(wrapper) = pulumi::encode(value)
    {
        return restore(&wrapper, parsed);
    }
    if let Some(special) = live(value).or_else(|| big_integer(value).map(JsValue::bigint_from_str)) {
        return special;
    }
    let restore_member = |key: JsValue, member: &Value| {
        let restored = restore(member, Reflect::get(&parsed, &key).unwrap_or_default());
        let _ = Reflect::set(&parsed, &key, &restored);
    };
    (0u32..).zip(value.items()).for_each(|(index, item)| restore_member(index.into(), item));
    value.entries().iter().for_each(|entry| restore_member((&*entry.key).into(), &entry.value));
    parsed
}
