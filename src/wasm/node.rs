//! The exports that only a Node has.

use super::{JsInput, refuse, to_js, typed};
use crate::api;
use crate::problem::Report;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// The verdict on creating a Node, and the Node as the server would store it, less what the server invents.
#[wasm_bindgen(js_name = dryRun, unchecked_return_type = "Outcome<Node>")]
pub fn dry_run(#[wasm_bindgen(unchecked_param_type = "unknown")] node: JsValue) -> JsValue {
    to_js(&api::dry_run(JsInput::new(node).read()))
}

/// The verdict on replacing the stored Node `before` by `after`.
#[wasm_bindgen(js_name = validateUpdate)]
pub fn validate_update(
    #[wasm_bindgen(unchecked_param_type = "\"Node\"")] _model: JsValue,
    #[wasm_bindgen(unchecked_param_type = "unknown")] before: JsValue,
    #[wasm_bindgen(unchecked_param_type = "unknown")] after: JsValue,
) -> Ts<Report> {
    typed(&api::validate_update(JsInput::new(before).read(), JsInput::new(after).read()))
}

/// The JSON merge patch for `kubectl patch --type merge`.
#[wasm_bindgen(unchecked_return_type = "Record<string, Json>")]
pub fn patch(
    #[wasm_bindgen(unchecked_param_type = "unknown")] before: JsValue,
    #[wasm_bindgen(unchecked_param_type = "unknown")] after: JsValue,
) -> Result<JsValue, JsValue> {
    let (before, after) = (JsInput::new(before), JsInput::new(after));
    Ok(to_js(&api::patch(before.read(), after.read()).map_err(refuse)?))
}
