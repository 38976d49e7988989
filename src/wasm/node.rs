//! The exports that only a Node has.

use super::{JsInput, refuse, to_js};
use crate::api;
use wasm_bindgen::prelude::*;

/// The verdict on creating a Node, and the Node as the server would store it, less what the server invents.
#[wasm_bindgen(js_name = dryRun, unchecked_return_type = "Outcome<Node>")]
pub fn dry_run(#[wasm_bindgen(unchecked_param_type = "unknown")] node: JsValue) -> JsValue {
    to_js(&api::dry_run(JsInput::new(node).read()))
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
