//! Results and refusals, as JavaScript gets them.

use crate::problem::Refusal;
use js_sys::{Error, Reflect};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Plain objects and arrays. A result that the serialiser refuses is a bug of ours, so that panics.
#[track_caller]
pub fn to_js<T: Serialize + ?Sized>(result: &T) -> JsValue {
    result.serialize(&Serializer::new().serialize_maps_as_objects(true)).expect("the result has no JavaScript form")
}

/// The same, under the result's own TypeScript name.
#[track_caller]
pub fn typed<T: Serialize + Tsify>(result: &T) -> Ts<T>
where
    T::JsType: Clone,
{
    Ts::new_unchecked(to_js(result))
}

/// The exception for a call that cannot do its job.
pub fn refuse(refusal: impl Into<Refusal>) -> JsValue {
    let refusal: Refusal = refusal.into();
    let error = Error::new(&refusal.to_string());
    error.set_name("ValidationError");
    Reflect::set(&error, &"problems".into(), &to_js(&refusal.problems)).expect("a new error takes any property");
    error.into()
}
