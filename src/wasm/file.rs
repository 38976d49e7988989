//! The exports for a whole file.

use super::assist::offset_in;
use super::extract::ExtractOptions;
use super::found_list::FoundSink;
use super::open_file::{with_file, with_own_file};
use super::options::{DocumentOptions, with_progress};
use super::program::{look_up, with_tokens};
use super::{options, refuse, to_js};
use crate::api::{self, Inspection};
use crate::file::{CheckOptions, FileReport};
use crate::syntax::Progress;
use js_sys::Function;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// One report on a whole file. What belongs in its `found` goes to `sink`.
#[wasm_bindgen(js_name = checkFile, unchecked_return_type = "FileReport")]
pub fn check_file(
    #[wasm_bindgen(unchecked_param_type = "FileArgument")] file: JsValue,
    #[wasm_bindgen(unchecked_param_type = "ModelLookup")] lookup: Function,
    sink: &FoundSink,
    #[wasm_bindgen(js_name = "options")] given: Option<Ts<ExtractOptions>>,
) -> Result<JsValue, JsValue> {
    let checked = match options(given) {
        Err(report) => Err(report),
        Ok(options) => with_progress(&options.on_progress, |progress| {
            let packages = |token: &str, origin| look_up(&lookup, token, origin);
            let options = CheckOptions {
                omit_values: options.values == Some(false),
                list_values: options.values == Some(true),
                progress,
                packages: Some(&packages),
                siblings: &options.siblings,
                pass_over: options.pass_over == Some(true),
            };
            with_own_file(&file, progress, |file| sink.take_report(file.check(options)))
        })?,
    };
    Ok(checked.unwrap_or_else(|report| to_js(&FileReport::unread(report))))
}

/// What an editor needs to know about a whole file.
#[wasm_bindgen(js_name = inspectFile, unchecked_return_type = "Inspection<Json>")]
pub fn inspect_file(
    #[wasm_bindgen(unchecked_param_type = "FileArgument")] file: JsValue,
    #[wasm_bindgen(unchecked_param_type = "ModelLookup")] lookup: Function,
    #[wasm_bindgen(js_name = "options")] given: Option<Ts<DocumentOptions>>,
) -> Result<JsValue, JsValue> {
    let packages = |token: &str, origin| look_up(&lookup, token, origin);
    let inspected = match options(given) {
        Err(report) => Err(report),
        Ok(options) => with_file(&file, Progress::default(), |file| {
            to_js(&file.into_owned().inspect(options.index(), Some(&packages)))
        })?,
    };
    Ok(inspected
        .unwrap_or_else(|report| to_js(&Inspection { report, readable: false, ..api::open("", "").inspect(0, None) })))
}

#[wasm_bindgen(js_name = completeFile, unchecked_return_type = "Completion[]")]
pub fn complete_file(
    #[wasm_bindgen(unchecked_param_type = "FileArgument")] file: JsValue,
    #[wasm_bindgen(unchecked_param_type = "ModelLookup")] lookup: Function,
    #[wasm_bindgen(unchecked_param_type = "string")] resources: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] functions: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] offset: JsValue,
) -> Result<JsValue, JsValue> {
    let offset = offset_in(&offset)?;
    with_tokens(&lookup, &resources, &functions, |tokens| {
        with_file(&file, Progress::default(), |file| to_js(&file.complete(offset, tokens)))?.map_err(refuse)
    })
}

#[wasm_bindgen(js_name = hoverFile, unchecked_return_type = "Hover | undefined")]
pub fn hover_file(
    #[wasm_bindgen(unchecked_param_type = "FileArgument")] file: JsValue,
    #[wasm_bindgen(unchecked_param_type = "ModelLookup")] lookup: Function,
    #[wasm_bindgen(unchecked_param_type = "string")] resources: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] functions: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] offset: JsValue,
) -> Result<JsValue, JsValue> {
    let offset = offset_in(&offset)?;
    with_tokens(&lookup, &resources, &functions, |tokens| {
        with_file(&file, Progress::default(), |file| to_js(&file.hover(offset, tokens)))?.map_err(refuse)
    })
}

#[wasm_bindgen(js_name = commentsInFile, unchecked_return_type = "Range[]")]
pub fn comments_in_file(
    #[wasm_bindgen(unchecked_param_type = "FileArgument")] file: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] word: JsValue,
) -> Result<JsValue, JsValue> {
    let word = word.as_string().unwrap_or_default();
    with_file(&file, Progress::default(), |file| to_js(&file.comments_starting(&word)))?.map_err(refuse)
}

#[wasm_bindgen(js_name = locateInFile, unchecked_return_type = "Range | undefined")]
pub fn locate_in_file(
    #[wasm_bindgen(unchecked_param_type = "FileArgument")] file: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] pointer: JsValue,
    #[wasm_bindgen(js_name = "options")] given: Option<Ts<DocumentOptions>>,
) -> Result<JsValue, JsValue> {
    let (pointer, document) = (pointer.as_string().unwrap_or_default(), options(given).map_err(refuse)?.index());
    with_file(&file, Progress::default(), |file| to_js(&file.locate(&pointer, document)))?.map_err(refuse)
}
