//! The exports that hand a value on to Pulumi or Terraform.

use super::arguments::bad_argument;
use super::{JsInput, model_named, options, refuse, to_js, typed};
use crate::api::{self, Resource};
use crate::convert::export::{EmitOptions, Emitted, Target};
use crate::problem::Report;
use js_sys::{Array, Reflect};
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
    Ok(typed(&match (options(given), target_named(&target)) {
        (Ok(options), Ok(target)) => model.emit(value.read(), target, &options),
        (Err(report), _) | (_, Err(report)) => refused(report),
    }))
}

/// One program that declares all the values, or the problems that prevent it.
#[wasm_bindgen(js_name = emitAll)]
pub fn emit_all(
    #[wasm_bindgen(unchecked_param_type = "readonly unknown[]")] resources: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Target")] target: JsValue,
) -> Result<Ts<Emitted>, JsValue> {
    let Some(list) = resources.dyn_ref::<Array>() else {
        return Ok(typed(&refused(bad_argument("the resources are not a list", "Give a list of { model, value }."))));
    };
    let mut held = Vec::new();
    for (position, resource) in (0..).zip(list.iter()) {
        let model = model_named(&member(&resource, "model"))?;
        let origin = member(&resource, "origin");
        match options::<EmitOptions>(Some(Ts::new_unchecked(resource.clone()))) {
            Ok(options) => held.push((model, JsInput::new(member(&resource, "value")), options, origin)),
            Err(mut report) => {
                report.problems.iter_mut().for_each(|problem| problem.document = Some(position));
                return Ok(typed(&refused(report)));
            }
        }
    }
    let resources = held.iter().map(|(model, value, options, origin)| Resource {
        model,
        input: value.read(),
        options: options.clone(),
        source_type: member(origin, "type").as_string(),
        unset: member(origin, "unset")
            .dyn_ref::<Array>()
            .into_iter()
            .flat_map(Array::iter)
            .filter_map(|name| name.as_string())
            .collect(),
    });
    Ok(typed(&target_named(&target).map_or_else(refused, |target| api::emit_all(resources.collect(), target))))
}

/// `undefined` where there is no such member, or no object.
fn member(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

fn target_named(name: &JsValue) -> Result<Target, Report> {
    Target::named(&name.as_string().unwrap_or_default()).ok_or_else(|| {
        bad_argument("there is no such target", "Use one of: typescript, python, kotlin, pulumi-yaml, terraform.")
    })
}

fn refused(report: Report) -> Emitted {
    Emitted { code: String::new(), problems: report.problems }
}
