//! The exports for a text editor.

use super::arguments::bad_argument;
use super::{model_named, refuse, text_in, to_js};
use wasm_bindgen::prelude::*;

/// The field names or values that may stand at a UTF-16 offset. They are not filtered by what has been typed.
#[wasm_bindgen(unchecked_return_type = "Completion[]")]
pub fn complete(
    #[wasm_bindgen(unchecked_param_type = "ModelName")] model: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Source")] text: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] offset: JsValue,
) -> Result<JsValue, JsValue> {
    Ok(to_js(&model_named(&model)?.complete(&text_in(&text).map_err(refuse)?, offset_in(&offset)?)))
}

/// The type and help of the field at a UTF-16 offset.
#[wasm_bindgen(unchecked_return_type = "Hover | undefined")]
pub fn hover(
    #[wasm_bindgen(unchecked_param_type = "ModelName")] model: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Source")] text: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] offset: JsValue,
) -> Result<JsValue, JsValue> {
    Ok(to_js(&model_named(&model)?.hover(&text_in(&text).map_err(refuse)?, offset_in(&offset)?)))
}

/// An offset past the end counts as the end.
pub fn offset_in(offset: &JsValue) -> Result<u32, JsValue> {
    let offset = offset.as_f64().filter(|&offset| offset >= 0.0).map(|offset| offset as u32);
    offset.ok_or_else(|| refuse(bad_argument("the offset must be a number from 0", "Count UTF-16 units.")))
}
