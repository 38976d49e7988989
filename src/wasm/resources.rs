//! The exports for a file's outline, and for one of its resources.

use super::open_file::with_file;
use super::program::look_up;
use super::{JsInput, options, refuse, to_js};
use crate::file::{CheckOptions, Outline, ResourceId};
use crate::syntax::Progress;
use js_sys::Function;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = outlineFile, unchecked_return_type = "Outline")]
pub fn outline_file(
    #[wasm_bindgen(unchecked_param_type = "FileArgument")] file: JsValue,
    #[wasm_bindgen(unchecked_param_type = "ModelLookup")] lookup: Function,
) -> Result<JsValue, JsValue> {
    let packages = |token: &str, origin| look_up(&lookup, token, origin);
    let options = CheckOptions { packages: Some(&packages), ..CheckOptions::default() };
    Ok(to_js(&with_file(&file, Progress::default(), |file| file.outline(options))?.unwrap_or_else(Outline::unread)))
}

#[wasm_bindgen(js_name = inspectResource, unchecked_return_type = "ResourceInspection")]
pub fn inspect_resource(
    #[wasm_bindgen(unchecked_param_type = "FileArgument")] file: JsValue,
    #[wasm_bindgen(unchecked_param_type = "ModelLookup")] lookup: Function,
    id: Option<Ts<ResourceId>>,
) -> Result<JsValue, JsValue> {
    let (id, packages) = (options(id).map_err(refuse)?, |token: &str, origin| look_up(&lookup, token, origin));
    with_file(&file, Progress::default(), |file| to_js(&file.inspect_resource(&id, Some(&packages))))?.map_err(refuse)
}

#[wasm_bindgen(js_name = editResource, unchecked_return_type = "Edited")]
pub fn edit_resource(
    #[wasm_bindgen(unchecked_param_type = "FileArgument")] file: JsValue,
    #[wasm_bindgen(unchecked_param_type = "ModelLookup")] lookup: Function,
    id: Option<Ts<ResourceId>>,
    #[wasm_bindgen(unchecked_param_type = "readonly Patch[]")] patches: JsValue,
) -> Result<JsValue, JsValue> {
    let (id, packages) = (options(id).map_err(refuse)?, |token: &str, origin| look_up(&lookup, token, origin));
    with_file(&file, Progress::default(), |file| {
        to_js(&file.edit_resource(&id, JsInput::new(patches).read(), Some(&packages)))
    })?
    .map_err(refuse)
}

#[wasm_bindgen(js_name = locateInResource, unchecked_return_type = "Range | undefined")]
pub fn locate_in_resource(
    #[wasm_bindgen(unchecked_param_type = "FileArgument")] file: JsValue,
    #[wasm_bindgen(unchecked_param_type = "ModelLookup")] lookup: Function,
    id: Option<Ts<ResourceId>>,
    #[wasm_bindgen(unchecked_param_type = "string")] pointer: JsValue,
) -> Result<JsValue, JsValue> {
    let (id, packages) = (options(id).map_err(refuse)?, |token: &str, origin| look_up(&lookup, token, origin));
    let pointer = pointer.as_string().unwrap_or_default();
    with_file(&file, Progress::default(), |file| to_js(&file.locate_in_resource(&id, &pointer, Some(&packages))))?
        .map_err(refuse)
}
