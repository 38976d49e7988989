//! The exports that say what the real system does with a value.

use super::{JsInput, model_named, refuse, to_js, typed};
use crate::problem::Report;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// The verdict on creating an object, and the object as the server would store it, less what the server invents.
#[wasm_bindgen(js_name = dryRun, unchecked_return_type = "Outcome<unknown>")]
pub fn dry_run(
    #[wasm_bindgen(unchecked_param_type = "ModelName")] model: JsValue,
    #[wasm_bindgen(unchecked_param_type = "unknown")] value: JsValue,
) -> Result<JsValue, JsValue> {
    Ok(to_js(&model_named(&model)?.dry_run(JsInput::new(value).read())))
}

/// The verdict on replacing `before` by `after`.
#[wasm_bindgen(js_name = validateUpdate)]
pub fn validate_update(
    #[wasm_bindgen(unchecked_param_type = "ModelName | LinkedModel")] model: JsValue,
    #[wasm_bindgen(unchecked_param_type = "unknown")] before: JsValue,
    #[wasm_bindgen(unchecked_param_type = "unknown")] after: JsValue,
) -> Result<Ts<Report>, JsValue> {
    Ok(typed(&model_named(&model)?.validate_update(JsInput::new(before).read(), JsInput::new(after).read())))
}

/// The JSON merge patch for `kubectl patch --type merge`.
#[wasm_bindgen(unchecked_return_type = "Record<string, Json>")]
pub fn patch(
    #[wasm_bindgen(unchecked_param_type = "ModelName")] model: JsValue,
    #[wasm_bindgen(unchecked_param_type = "unknown")] before: JsValue,
    #[wasm_bindgen(unchecked_param_type = "unknown")] after: JsValue,
) -> Result<JsValue, JsValue> {
    let (before, after) = (JsInput::new(before), JsInput::new(after));
    Ok(to_js(&model_named(&model)?.patch(before.read(), after.read()).map_err(refuse)?))
}
