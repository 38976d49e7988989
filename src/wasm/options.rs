//! Options objects. Any struct that derives `Default`, `Deserialize` and `Tsify` can be one.

use super::arguments::bad_argument;
use crate::problem::Report;
use crate::syntax::Progress;
use js_sys::{Function, Object};
use serde::de::value::MapDeserializer;
use serde::de::{DeserializeOwned, Error as _, Visitor};
use serde::{Deserialize, Deserializer};
use serde_wasm_bindgen::Error;
use std::cell::RefCell;
use std::collections::BTreeMap;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Most members are absent, and as an `Option` such a one needs no handle and no second call to tell.
    #[wasm_bindgen(js_namespace = Reflect, js_name = get, catch)]
    fn member_of(object: &JsValue, name: &JsValue) -> Result<Option<Object>, JsValue>;
}

/// Anything but an object counts as no options, so that `texts.map(Node.check)` works.
pub fn options<T: Default + DeserializeOwned + Tsify>(given: Option<Ts<T>>) -> Result<T, Report> {
    match given.map(JsValue::from).filter(JsValue::is_object) {
        // Keeping the path takes as long as all the rest, so only faulty options are read with it.
        Some(object) => T::deserialize(Members(&object))
            .or_else(|_| serde_path_to_error::deserialize(Members(&object)).map_err(wrong_type)),
        None => Ok(T::default()),
    }
}

/// Says what was expected. The rest of serde's message quotes the value, which may be long or secret.
fn wrong_type(error: serde_path_to_error::Error<Error>) -> Report {
    let requirement = match error.inner().to_string().rsplit_once("expected ") {
        Some((_, "a boolean")) => "must be true or false".to_owned(),
        Some((_, "u32" | "usize")) => "must be a whole number from 0".to_owned(),
        Some((_, "a sequence")) => "must be a list".to_owned(),
        Some((_, expected)) => format!("must be {expected}"),
        None => "has the wrong type".to_owned(),
    };
    bad_argument(format!("the option {} {requirement}", error.path()), "Correct it, or leave it out.")
}

/// Hands serde-wasm-bindgen the members that a struct declares. One that is null, or whose getter throws, is absent.
/// Given the object itself, the library would let that exception unwind through Rust, which ruins the instance.
struct Members<'o>(&'o JsValue);

impl<'de> Deserializer<'de> for Members<'_> {
    type Error = Error;

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let members = fields.iter().filter_map(|&name| {
            let member = member_of(self.0, member_name(name)).ok()??;
            Some((name, serde_wasm_bindgen::Deserializer::from(JsValue::from(member))))
        });
        visitor.visit_map(MapDeserializer::new(members))
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        serde_wasm_bindgen::Deserializer::from(self.0.clone()).deserialize_any(visitor)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct
        newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}

/// Reads an option that is a function: `#[serde(default, deserialize_with = "function")]`.
pub fn function<'de, D: Deserializer<'de>>(member: D) -> Result<Option<Function>, D::Error> {
    let member: JsValue = serde_wasm_bindgen::preserve::deserialize(member)?;
    member.dyn_into().map(Some).map_err(|_| D::Error::custom("expected a function"))
}

#[derive(Default, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Options {
    /// Judge the input as `create` would, so that a field which would be filled in is not missing.
    #[tsify(optional)]
    pub defaults: Option<bool>,
    /// Hears how far the check of a large text has come, from 0 to 1.
    #[serde(default, deserialize_with = "function")]
    #[tsify(optional, type = "(fraction: number) => void")]
    pub on_progress: Option<Function>,
}

impl Options {
    pub fn judging(&self) -> crate::api::Options {
        crate::api::Options { defaults: self.defaults == Some(true) }
    }
}

#[derive(Default, Deserialize, Tsify)]
pub struct DocumentOptions {
    /// Which document of the text, from 0. Empty ones are not counted.
    #[tsify(optional)]
    pub document: Option<u32>,
}

impl DocumentOptions {
    pub fn index(&self) -> usize {
        self.document.unwrap_or(0) as usize
    }
}

/// Runs `job` with its progress going to `listener`. What the listener throws is ignored.
pub fn with_progress<R>(listener: &Option<Function>, job: impl FnOnce(Progress) -> R) -> R {
    let report = |fraction: f64| {
        if let Some(listener) = listener {
            let _ = listener.call1(&JsValue::UNDEFINED, &fraction.into());
        }
    };
    job(Progress::new(&report))
}

/// The name as a JavaScript string. Making one takes as long as checking several fields, so each is kept.
pub fn member_name(name: &'static str) -> &'static JsValue {
    thread_local! {
        static NAMES: RefCell<BTreeMap<*const str, &'static JsValue>> = RefCell::default();
    }
    // By its address, which is quicker to compare than its letters.
    NAMES.with_borrow_mut(|names| *names.entry(name).or_insert_with(|| Box::leak(Box::new(name.into()))))
}
