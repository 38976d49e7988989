//! Results and refusals, as JavaScript gets them.

use crate::problem::Refusal;
use js_sys::{Error, Reflect};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Plain objects and arrays. Our types hold nothing that the serialiser refuses.
pub fn to_js<T: Serialize + ?Sized>(result: &T) -> JsValue {
    result.serialize(&Serializer::new().serialize_maps_as_objects(true)).unwrap_or_default()
}

/// The same, under the result's own TypeScript name.
pub fn typed<T: Serialize + Tsify>(result: &T) -> Ts<T>
where
    T::JsType: Clone,
{
    Ts::new_unchecked(to_js(result))
}

/// The exception for a call that cannot do its job.
pub fn refuse(refusal: impl Into<Refusal>) -> JsValue {
    exception(&refusal.into())
}

#[inline(never)]
fn exception(refusal: &Refusal) -> JsValue {
    let error = Error::new(&refusal.to_string());
    error.set_name("ValidationError");
    let _ = Reflect::set(&error, &"problems".into(), &to_js(&refusal.problems));
    error.into()
}
