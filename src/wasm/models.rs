//! The exports that every model has.

use super::arguments::bad_argument;
use super::options::{DocumentOptions, Options, with_progress};
use super::{JsInput, model_named, options, refuse, text_in, to_js, typed};
use crate::api::{self, Inspection, Outcome};
use crate::problem::Report;
use crate::shape::ModelDescription;
use crate::syntax::Syntax;
use crate::tree::{Json, pulumi};
use js_sys::{Object, Reflect};
use tsify::Ts;
use wasm_bindgen::prelude::*;

// wasm-bindgen cannot write a generic signature, so these four are declared here.
#[wasm_bindgen(typescript_custom_section)]
const GENERIC_SIGNATURES: &str = r#"
/** The value with its defaults. Throws a `ValidationError` that lists every fault. */
export function create<M extends ModelName>(model: M, init: ModelInits[M]): ModelValues[M];
export function create<M extends ModelName>(model: M, init: Input<ModelInits[M]>): Input<ModelValues[M]>;
/** Checks one document, and gives its value if it is valid. */
export function parse<M extends ModelName>(model: M, text: Source, options?: Options): Outcome<ModelValues[M]>;
/** Fills in what is absent, and says what and why. It works on an invalid value too. */
export function withDefaults<M extends ModelName>(model: M, value: unknown): Defaulted<ModelValues[M]>;
/** Marks a value as secret, in Pulumi's own encoding. */
export function secret<const T>(value: T): Secret<T>;
"#;

#[wasm_bindgen(skip_typescript)]
pub fn create(model: JsValue, init: JsValue) -> Result<JsValue, JsValue> {
    let init = JsInput::new(init);
    Ok(to_js(&model_named(&model)?.create(init.read()).map_err(refuse)?))
}

/// The verdict on any JavaScript value.
#[wasm_bindgen]
pub fn validate(
    #[wasm_bindgen(unchecked_param_type = "ModelName")] model: JsValue,
    #[wasm_bindgen(unchecked_param_type = "unknown")] value: JsValue,
    #[wasm_bindgen(js_name = "options")] given: Option<Ts<Options>>,
) -> Result<Ts<Report>, JsValue> {
    let (model, value) = (model_named(&model)?, JsInput::new(value));
    let (Ok(report) | Err(report)) = options(given).map(|options| model.validate(value.read(), options.judging()));
    Ok(typed(&report))
}

/// The verdict on JSON or YAML text, each problem with its range.
#[wasm_bindgen]
pub fn check(
    #[wasm_bindgen(unchecked_param_type = "ModelName")] model: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Source")] text: JsValue,
    #[wasm_bindgen(js_name = "options")] given: Option<Ts<Options>>,
) -> Result<Ts<Report>, JsValue> {
    let model = model_named(&model)?;
    let (Ok(report) | Err(report)) = text_and_options(&text, given).map(|(text, options)| {
        with_progress(&options.on_progress, |progress| model.check_with_progress(&text, options.judging(), progress))
    });
    Ok(typed(&report))
}

#[wasm_bindgen(skip_typescript)]
pub fn parse(model: JsValue, text: JsValue, given: Option<Ts<Options>>) -> Result<JsValue, JsValue> {
    let model = model_named(&model)?;
    Ok(match text_and_options(&text, given) {
        Ok((text, options)) => to_js(&model.parse(&text, options.judging())),
        Err(report) => to_js(&Outcome::<Json> { report, value: None }),
    })
}

fn text_and_options(text: &JsValue, given: Option<Ts<Options>>) -> Result<(String, Options), Report> {
    Ok((text_in(text)?, options(given)?))
}

#[wasm_bindgen(js_name = withDefaults, skip_typescript)]
pub fn with_defaults(model: JsValue, value: JsValue) -> Result<JsValue, JsValue> {
    let value = JsInput::new(value);
    Ok(to_js(&model_named(&model)?.with_defaults(value.read()).map_err(refuse)?))
}

/// Text with exact integers, which YAML 1.1 and 1.2 readers read alike. The value need not be valid.
#[wasm_bindgen]
pub fn stringify(
    #[wasm_bindgen(unchecked_param_type = "unknown")] value: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Syntax")] format: JsValue,
) -> Result<String, JsValue> {
    let syntax = match format.as_string().as_deref() {
        Some("json") => Syntax::Json,
        Some("yaml") => Syntax::Yaml,
        _ => {
            return Err(refuse(bad_argument(
                "the format must be \"json\" or \"yaml\"",
                "Give it as the second argument.",
            )));
        }
    };
    api::stringify(JsInput::new(value).read(), syntax).map_err(refuse)
}

/// JSON Schema 2020-12. It never refuses what `validate` accepts as plain JSON.
#[wasm_bindgen(js_name = jsonSchema, unchecked_return_type = "Record<string, Json>")]
pub fn json_schema(#[wasm_bindgen(unchecked_param_type = "ModelName")] model: JsValue) -> Result<JsValue, JsValue> {
    Ok(to_js(&model_named(&model)?.json_schema()))
}

/// The same for what `create` takes.
#[wasm_bindgen(js_name = inputJsonSchema, unchecked_return_type = "Record<string, Json>")]
pub fn input_json_schema(
    #[wasm_bindgen(unchecked_param_type = "ModelName")] model: JsValue,
) -> Result<JsValue, JsValue> {
    Ok(to_js(&model_named(&model)?.input_json_schema()))
}

/// The model's fields and types, as a form needs them.
#[wasm_bindgen]
pub fn describe(
    #[wasm_bindgen(unchecked_param_type = "ModelName")] model: JsValue,
) -> Result<Ts<ModelDescription>, JsValue> {
    Ok(typed(&model_named(&model)?.describe()))
}

/// What an editor needs to know about a text.
#[wasm_bindgen(unchecked_return_type = "Inspection<Json>")]
pub fn inspect(
    #[wasm_bindgen(unchecked_param_type = "ModelName")] model: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Source")] text: JsValue,
    #[wasm_bindgen(js_name = "options")] given: Option<Ts<DocumentOptions>>,
) -> Result<JsValue, JsValue> {
    let model = model_named(&model)?;
    Ok(match text_in(&text).and_then(|text| Ok((text, options(given)?))) {
        Ok((text, options)) => to_js(&model.inspect(&text, options.index())),
        Err(report) => to_js(&Inspection { report, readable: false, ..model.inspect("", 0) }),
    })
}

/// The range of the value at a pointer, or else of its nearest parent that is there.
#[wasm_bindgen(unchecked_return_type = "Range | undefined")]
pub fn locate(
    #[wasm_bindgen(unchecked_param_type = "ModelName")] model: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Source")] text: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] pointer: JsValue,
    #[wasm_bindgen(js_name = "options")] given: Option<Ts<DocumentOptions>>,
) -> Result<JsValue, JsValue> {
    let (text, document) = (text_in(&text).map_err(refuse)?, options(given).map_err(refuse)?.index());
    Ok(to_js(&model_named(&model)?.locate(&text, &pointer.as_string().unwrap_or_default(), document)))
}

/// A value that is not computed yet, in Pulumi's own encoding.
#[wasm_bindgen(unchecked_return_type = "Unknown")]
pub fn unknown() -> JsValue {
    pulumi::UNKNOWN.into()
}

#[wasm_bindgen(skip_typescript)]
pub fn secret(value: JsValue) -> Result<Object, JsValue> {
    let wrapper = Object::new();
    Reflect::set(&wrapper, &pulumi::SIGNATURE.into(), &pulumi::SECRET.into())?;
    // A wrapper without a value would be an unknown, so a secret `undefined` is a secret null.
    Reflect::set(&wrapper, &"value".into(), &if value.is_undefined() { JsValue::NULL } else { value })?;
    Ok(wrapper)
}
