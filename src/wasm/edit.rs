//! The exports that change a text.

use super::arguments::bad_argument;
use super::options::DocumentOptions;
use super::{JsInput, options, refuse, text_in, to_js, typed};
use crate::api;
use crate::edit::{Edited, Redacted};
use js_sys::Reflect;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// The smallest change to JSON or YAML text that has the effect of all the patches. Comments, order and quoting
/// stay. A value `{ $number: "2.50" }` is written with that spelling.
#[wasm_bindgen(unchecked_return_type = "Edited")]
pub fn edit(
    #[wasm_bindgen(unchecked_param_type = "Source")] text: JsValue,
    #[wasm_bindgen(unchecked_param_type = "readonly Patch[]")] patches: JsValue,
    #[wasm_bindgen(js_name = "options")] given: Option<Ts<DocumentOptions>>,
) -> JsValue {
    let edited = text_in(&text).and_then(|copy| {
        if copy.contains('\u{fffd}') && text.is_string() && JsValue::from_str(&copy) != text {
            return Err(bad_argument("the text has half a surrogate pair", "Remove it: no file can hold it."));
        }
        Ok(api::edit(&copy, JsInput::new(patches).read(), options(given)?.index()))
    });
    edited.map(|edited| to_js(&edited)).unwrap_or_else(|report| {
        let refused = to_js(&Edited { text: String::new(), edits: Vec::new(), problems: report.problems });
        let _ = Reflect::set(&refused, &"text".into(), &text);
        refused
    })
}

/// Replaces each secret by an unknown, in broken text and in comments too.
#[wasm_bindgen(js_name = removeSecrets)]
pub fn remove_secrets(#[wasm_bindgen(unchecked_param_type = "Source")] text: JsValue) -> Result<Ts<Redacted>, JsValue> {
    Ok(typed(&api::remove_secrets(&text_in(&text).map_err(refuse)?)))
}
