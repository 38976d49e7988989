//! The exports for a whole `Pulumi.yaml`.

use super::assist::offset_in;
use super::{model_named, refuse, text_in, to_js};
use crate::api::Program;
use crate::convert::packages::{DANGLING_REFERENCE, Lookup, NOT_A_SCHEMA, UNKNOWN_TOKEN};
use crate::file::Tokens;
use crate::providers::REGISTRY;
use crate::shape::Origin;
use js_sys::{Function, Reflect};
use plumbline_file::tokens;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** How the crate asks for a model. It answers `undefined` if the token's package is not loaded, and never throws. */
export type ModelLookup = (token: string, isFunction: boolean, packageName: string, wantsOutputs: boolean) => LinkedModel | Problem | undefined;
"#;

/// Asks a `ModelLookup`.
pub(super) fn look_up(lookup: &Function, token: &str, origin: Origin) -> Lookup {
    let is_function = JsValue::from(origin == Origin::Function);
    let package = JsValue::from(tokens::package_of(token));
    let wants_outputs = JsValue::from(origin == Origin::Data);
    let answer =
        lookup.call4(&JsValue::UNDEFINED, &token.into(), &is_function, &package, &wants_outputs).unwrap_or_default();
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

/// Runs `work` with the loaded packages. Their tokens come one to a line.
pub(super) fn with_tokens<T>(
    lookup: &Function,
    resources: &JsValue,
    functions: &JsValue,
    work: impl FnOnce(Tokens) -> T,
) -> T {
    let [resources, functions] = [resources, functions].map(|tokens| text_in(tokens).unwrap_or_default());
    let [resources, functions] = [&resources, &functions].map(|tokens| tokens.lines().collect::<Vec<_>>());
    work(Tokens {
        packages: &|token, origin| look_up(lookup, token, origin),
        resources: &resources,
        functions: &functions,
    })
}

fn with_program<T>(lookup: &Function, resources: &JsValue, functions: &JsValue, work: impl Fn(&Program) -> T) -> T {
    with_tokens(lookup, resources, functions, |tokens| {
        work(&Program::new(&REGISTRY, tokens.packages, tokens.resources, tokens.functions))
    })
}

#[wasm_bindgen(js_name = completeProgram, unchecked_return_type = "Completion[]")]
pub fn complete_program(
    #[wasm_bindgen(unchecked_param_type = "ModelLookup")] lookup: Function,
    #[wasm_bindgen(unchecked_param_type = "string")] resources: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] functions: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Source")] text: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] offset: JsValue,
) -> Result<JsValue, JsValue> {
    let (text, offset) = (text_in(&text).map_err(refuse)?, offset_in(&offset)?);
    Ok(to_js(&with_program(&lookup, &resources, &functions, |program| program.complete(&text, offset))))
}

#[wasm_bindgen(js_name = hoverProgram, unchecked_return_type = "Hover | undefined")]
pub fn hover_program(
    #[wasm_bindgen(unchecked_param_type = "ModelLookup")] lookup: Function,
    #[wasm_bindgen(unchecked_param_type = "string")] resources: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] functions: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Source")] text: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] offset: JsValue,
) -> Result<JsValue, JsValue> {
    let (text, offset) = (text_in(&text).map_err(refuse)?, offset_in(&offset)?);
    Ok(to_js(&with_program(&lookup, &resources, &functions, |program| program.hover(&text, offset))))
}
