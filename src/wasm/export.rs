//! The exports that hand a value on to Pulumi or Terraform.

use super::arguments::bad_argument;
use super::{JsInput, model_named, options, refuse, to_js, typed};
use crate::convert::export::{EmitOptions, Emitted, Target};
use crate::problem::Report;
use tsify::Ts;
use wasm_bindgen::prelude::*;

// wasm-bindgen cannot write a generic signature.
#[wasm_bindgen(typescript_custom_section)]
const TO_ARGS: &str = r#"
/** The arguments in Pulumi's input shape; for a part of a resource, that block alone. Throws a `ValidationError`. */
export function toArgs<M extends keyof ModelArgs>(model: M, value: unknown): ModelArgs[M];
"#;

#[wasm_bindgen(js_name = toArgs, skip_typescript)]
pub fn to_args(model: JsValue, value: JsValue) -> Result<JsValue, JsValue> {
    let value = JsInput::new(value);
    Ok(to_js(&model_named(&model)?.to_args(value.read()).map_err(refuse)?))
}

/// Code that declares the value, or the problems that prevent it.
#[wasm_bindgen]
pub fn emit(
    #[wasm_bindgen(unchecked_param_type = "ModelName")] model: JsValue,
    #[wasm_bindgen(unchecked_param_type = "unknown")] value: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Target")] target: JsValue,
    #[wasm_bindgen(js_name = "options")] given: Option<Ts<EmitOptions>>,
) -> Result<Ts<Emitted>, JsValue> {
    let (model, value) = (model_named(&model)?, JsInput::new(value));
    let refused = |report: Report| Emitted { code: String::new(), problems: report.problems };
    Ok(typed(&match (Target::named(&target.as_string().unwrap_or_default()), options(given)) {
        (Some(target), Ok(options)) => model.emit(value.read(), target, &options),
        (_, Err(report)) => refused(report),
        (None, _) => {
            refused(bad_argument("there is no such target", "Use one of: kotlin, typescript, pulumi-yaml, terraform."))
        }
    }))
}
