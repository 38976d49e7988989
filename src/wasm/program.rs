//! The exports for a whole `Pulumi.yaml`.

use super::assist::offset_in;
use super::{model_named, refuse, text_in, to_js};
use crate::api::Program;
use crate::convert::packages::{DANGLING_REFERENCE, Lookup, NOT_A_SCHEMA, UNKNOWN_TOKEN};
use crate::shape::Origin;
use js_sys::{Function, Reflect};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** How the crate asks for a model. It answers `undefined` if the token's package is not loaded, and never throws. */
export type ModelLookup = (token: string, isFunction: boolean) => LinkedModel | ModelName | Problem | undefined;
"#;

/// Asks a `ModelLookup`.
pub(super) fn look_up(lookup: &Function, token: &str, origin: Origin) -> Lookup {
    let is_function = JsValue::from(origin == Origin::Function);
    let answer = lookup.call2(&JsValue::UNDEFINED, &token.into(), &is_function).unwrap_or_default();
    let member = |name: &str| Reflect::get(&answer, &name.into()).ok()?.as_string();
    if answer.is_undefined() {
        return Lookup::NotLoaded;
    }
    if let Some(name) = answer.is_object().then(|| member("code")).flatten() {
        let code = [&UNKNOWN_TOKEN, &DANGLING_REFERENCE].into_iter().find(|code| code.name == name);
        return Lookup::Failed(code.unwrap_or(&NOT_A_SCHEMA), member("message").unwrap_or_default());
    }
    model_named(&answer).map_or(Lookup::NotLoaded, Lookup::Found)
}

#[wasm_bindgen(js_name = completeProgram, unchecked_return_type = "Completion[]")]
pub fn complete_program(
    #[wasm_bindgen(unchecked_param_type = "LinkedModel")] outline: JsValue,
    #[wasm_bindgen(unchecked_param_type = "ModelLookup")] lookup: Function,
    #[wasm_bindgen(unchecked_param_type = "Source")] text: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] offset: JsValue,
) -> Result<JsValue, JsValue> {
    let (outline, text) = (model_named(&outline)?, text_in(&text).map_err(refuse)?);
    let program = Program { outline: &outline, packages: &|token, origin| look_up(&lookup, token, origin) };
    Ok(to_js(&program.complete(&text, offset_in(&offset)?)))
}

#[wasm_bindgen(js_name = hoverProgram, unchecked_return_type = "Hover | undefined")]
pub fn hover_program(
    #[wasm_bindgen(unchecked_param_type = "LinkedModel")] outline: JsValue,
    #[wasm_bindgen(unchecked_param_type = "ModelLookup")] lookup: Function,
    #[wasm_bindgen(unchecked_param_type = "Source")] text: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] offset: JsValue,
) -> Result<JsValue, JsValue> {
    let (outline, text) = (model_named(&outline)?, text_in(&text).map_err(refuse)?);
    let program = Program { outline: &outline, packages: &|token, origin| look_up(&lookup, token, origin) };
    Ok(to_js(&program.hover(&text, offset_in(&offset)?)))
}
