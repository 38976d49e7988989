//! Reads any JavaScript value into a tree. Cycles, proxies and getters that throw all occur, so every call that can
//! run a user's code catches what it throws.

use super::tape::Tape;
use super::text_in::encode;
use crate::api::Input;
use crate::limits;
use crate::problem::{Code, Findings, Place, codes};
use crate::text::Quoted;
use crate::tree::{Data, Entry, Json, LiveOutputs, Style, Value};
use js_sys::{Array, Function, JSON, JsString, Object, Reflect};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = Object, js_name = keys)]
    fn own_keys(object: &JsValue) -> Result<Array, JsValue>;
    #[wasm_bindgen(catch, js_name = String)]
    fn to_text(value: &JsValue) -> Result<String, JsValue>;
}

/// An argument that is a value. Keep it until the result has been converted.
pub struct JsInput {
    value: JsValue,
    tape: Option<Tape>,
    _outputs: LiveOutputs,
}

impl JsInput {
    pub fn new(argument: JsValue) -> Self {
        let (value, tape) = Tape::unpack(argument);
        Self { value, tape, _outputs: LiveOutputs::keep() }
    }

    pub fn read(&self) -> Input<'_> {
        self.tape.as_ref().and_then(Tape::read).unwrap_or_else(|| walk(&self.value))
    }
}

fn walk(value: &JsValue) -> Input<'static> {
    let tag_of = Reflect::get(&Object::new(), &"toString".into()).unwrap_or_default().unchecked_into();
    let mut walk =
        Walk { tag_of, output_mark: "__pulumiOutput".into(), ancestors: Vec::new(), values: 0, bytes: 0, passed: None };
    let tree = walk.value(Ok(value.clone()));
    let Some((code, what, limit)) = walk.passed else { return Input::new(tree) };
    let mut findings = Findings::default();
    findings.past_limit(code, Place::ROOT, what, limit);
    Input { value: Value::of(Data::Broken), findings }
}

struct Walk {
    /// `Object.prototype.toString`.
    tag_of: Function,
    output_mark: JsValue,
    ancestors: Vec<JsValue>,
    values: usize,
    bytes: usize,
    /// The limit that ended the walk.
    passed: Option<(&'static Code, &'static str, usize)>,
}

fn unreadable(what: &str) -> Json {
    Value::of(Data::Unreadable(format!("this is {what}, which JSON cannot hold").into()))
}

impl Walk {
    fn value(&mut self, read: Result<JsValue, JsValue>) -> Json {
        self.values += 1;
        if self.values > limits::WALKED_VALUES {
            self.passed = Some((&codes::TOO_LARGE, "values", limits::WALKED_VALUES));
        }
        read.and_then(|value| self.convert(&value)).unwrap_or_else(|thrown| {
            let thrown = to_text(&thrown).unwrap_or_default();
            Value::of(Data::Unreadable(format!("a getter or proxy threw {}", Quoted(&thrown)).into()))
        })
    }

    fn convert(&mut self, value: &JsValue) -> Result<Json, JsValue> {
        let number = |style| Ok::<_, JsValue>(Value { style, ..Value::of(Data::Number(to_text(value)?.into())) });
        if let Some(text) = value.dyn_ref::<JsString>() {
            return Ok(self.string(text).map_or_else(|| unreadable("text with half a surrogate pair"), Value::string));
        } else if let Some(double) = value.as_f64() {
            return if double.is_finite() { number(Style::Double) } else { Ok(unreadable(&to_text(value)?)) };
        } else if let Some(truth) = value.as_bool() {
            return Ok(Value::bool(truth));
        } else if value.is_null() {
            return Ok(Value::of(Data::Null));
        } else if value.is_bigint() {
            let integer = number(Style::Plain)?;
            if matches!(&integer.data, Data::Number(digits) if digits.len() > limits::NUMBER_LENGTH) {
                self.passed = Some((&codes::NUMBER_TOO_LONG, "characters in one number", limits::NUMBER_LENGTH));
            }
            return Ok(integer);
        } else if value.is_undefined() {
            return Ok(unreadable("undefined"));
        } else if !value.is_object() {
            return Ok(unreadable(if value.is_function() { "a function" } else { "a symbol" }));
        }
        self.object(value)
    }

    fn string(&mut self, text: &JsString) -> Option<String> {
        self.bytes += text.length() as usize;
        if self.bytes > limits::TEXT_BYTES {
            self.passed = Some((&codes::TOO_LARGE, "MiB of text", limits::TEXT_BYTES >> 20));
            return None;
        }
        let copy = if text.length() > 256 { String::from_utf8(encode(text)?).ok()? } else { text.as_string()? };
        // Encoding turns half a pair into the replacement character.
        (!copy.contains('\u{fffd}') || JsValue::from_str(&copy) == ***text).then_some(copy)
    }

    fn object(&mut self, object: &JsValue) -> Result<Json, JsValue> {
        // An Output is a proxy that answers every other question with one more Output.
        if Reflect::get(object, &self.output_mark)?.as_bool() == Some(true) {
            return Ok(LiveOutputs::unknown_for(object));
        }
        if self.ancestors.contains(object) {
            return Ok(unreadable("a cycle: a reference to an object that contains it"));
        }
        if self.ancestors.len() == limits::DEPTH {
            self.passed = Some((&codes::TOO_DEEP, "levels of nesting", limits::DEPTH));
        }
        self.ancestors.push(object.clone());
        let tag = self.tag_of.call0(object).map(|tag| tag.as_string().unwrap_or_default());
        let converted = tag.and_then(|tag| match tag.get("[object ".len()..tag.len() - 1).unwrap_or("") {
            "Object" | "Module" => self.entries(object),
            "Array" => self.items(object),
            // Kubernetes' JavaScript client and most YAML readers give times as dates.
            "Date" => {
                let json = JSON::stringify(object)?.as_string().unwrap_or_default();
                Ok(crate::syntax::json::parse_strict(&json)
                    .filter(|time| !time.is_null())
                    .map_or_else(|| unreadable("an invalid Date"), |time| time.to_json()))
            }
            other => Ok(unreadable(&format!("an object of the class {}", Quoted(other)))),
        });
        self.ancestors.pop();
        converted
    }

    fn items(&mut self, array: &JsValue) -> Result<Json, JsValue> {
        let length = Reflect::get(array, &"length".into())?.as_f64().unwrap_or(0.0) as u32;
        let mut items = Vec::new();
        while (items.len() as u32) < length && self.passed.is_none() {
            items.push(self.value(Reflect::get_u32(array, items.len() as u32)));
        }
        Ok(Value::list(items))
    }

    fn entries(&mut self, object: &JsValue) -> Result<Json, JsValue> {
        let mut entries = Vec::new();
        for key in own_keys(object)?.iter() {
            let read = Reflect::get(object, &key);
            if self.passed.is_some() {
                break;
            } else if !read.as_ref().is_ok_and(JsValue::is_undefined) {
                let Some(key) = self.string(key.unchecked_ref()) else {
                    return Ok(unreadable("a key with half a surrogate pair"));
                };
                entries.push(Entry::new(key, self.value(read)));
            }
        }
        Ok(Value::map(entries))
    }
}
