//! The export that takes the secrets out of a whole file.

use super::open_file::with_file;
use super::program::look_up;
use super::{options, refuse, to_js};
use crate::file;
use crate::syntax::Progress;
use js_sys::Function;
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Default, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RedactOptions {
    /// Leaves in the values of the parts that could not be checked, but for those that look like secrets.
    #[tsify(optional)]
    pub keep_unchecked: Option<bool>,
}

#[wasm_bindgen(js_name = redactFile, unchecked_return_type = "Redaction")]
pub fn redact_file(
    #[wasm_bindgen(unchecked_param_type = "FileArgument")] file: JsValue,
    #[wasm_bindgen(unchecked_param_type = "ModelLookup")] lookup: Function,
    #[wasm_bindgen(js_name = "options")] given: Option<Ts<RedactOptions>>,
) -> Result<JsValue, JsValue> {
    let packages = |token: &str, origin| look_up(&lookup, token, origin);
    let keep_unchecked = options(given).map_err(refuse)?.keep_unchecked == Some(true);
    let options = file::RedactOptions { packages: Some(&packages), keep_unchecked };
    with_file(&file, Progress::default(), |file| to_js(&file.into_owned().redact(options)))?.map_err(refuse)
}
