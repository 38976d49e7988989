//! Turns a tree into a JavaScript value. One `JSON.parse` does nearly all of it: that is faster than a call for each
//! property, and it takes `__proto__` for an ordinary key. What JSON cannot carry is put in afterwards.

use crate::json;
use crate::tree::{Data, Number, Style, Value, pulumi};
use js_sys::{JSON, Reflect};
use serde::{Serialize, Serializer};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

thread_local! {
    static LIVE: RefCell<Vec<JsValue>> = const { RefCell::new(Vec::new()) };
}

/// Keeps the live Pulumi `Output`s of a call in progress, so that its result can hold them again.
pub struct LiveOutputs {
    /// How many belong to the calls around this one.
    before: usize,
}

impl LiveOutputs {
    /// Outputs that are met from now on are kept until this is dropped.
    pub fn keep() -> Self {
        Self { before: LIVE.with_borrow(Vec::len) }
    }

    /// The unknown that stands for `output`, and turns back into it.
    pub fn unknown_for(output: &JsValue) -> Value<'static> {
        let index = LIVE.with_borrow_mut(|live| {
            live.push(output.clone());
            live.len() - 1
        });
        Value { style: Style::Live, ..Value::of(Data::Unknown(Box::new(Value::integer(index as i64)))) }
    }
}

impl Drop for LiveOutputs {
    fn drop(&mut self) {
        LIVE.with_borrow_mut(|live| live.truncate(self.before));
    }
}

/// The `Output` that a [`Style::Live`] unknown stands for.
fn live(unknown: &Value) -> Option<JsValue> {
    let Data::Unknown(index) = &unknown.data else { return None };
    let index = index.as_number().filter(|_| unknown.style == Style::Live)?.whole()?;
    LIVE.with_borrow(|live| live.get(index as usize).cloned())
}

impl Serialize for Value<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serde_wasm_bindgen::preserve::serialize(&value_out(self), serializer)
    }
}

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
    if value.is_wrapped()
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
