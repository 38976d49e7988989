//! The export that turns a file's bytes into text.

use super::{refuse, text_in};
use wasm_bindgen::prelude::*;

/// The text that every other export reads in these bytes, with its byte order mark. Throws a `ValidationError`.
// wasm-bindgen's glue has a `decodeText` of its own, so only the package can use that name.
#[wasm_bindgen]
pub fn decode(#[wasm_bindgen(unchecked_param_type = "Source")] bytes: JsValue) -> Result<String, JsValue> {
    text_in(&bytes).map_err(refuse)
}
