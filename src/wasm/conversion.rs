//! The export that tells what converting a file keeps and loses.

use super::open_file::with_own_file;
use super::program::look_up;
use super::siblings::siblings;
use super::{options, refuse, to_js};
use crate::file::{self, CheckOptions, Sibling};
use crate::syntax::Progress;
use js_sys::Function;
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Default, Deserialize, Tsify)]
pub struct ConversionOptions {
    /// The index in `found` of the only value that is converted. The rest of the file is then not missed.
    #[tsify(optional)]
    pub select: Option<usize>,
    /// Only each value's own block is wanted, so the resource around it is not missed.
    #[tsify(optional)]
    pub part: Option<bool>,
    /// The other files of a Terraform file's folder, as `check` takes them.
    #[serde(default, deserialize_with = "siblings")]
    #[tsify(optional, type = "Record<string, Source | null>")]
    pub siblings: Vec<Sibling>,
}

#[wasm_bindgen(js_name = conversionOfFile, unchecked_return_type = "Conversion")]
pub fn conversion_of_file(
    #[wasm_bindgen(unchecked_param_type = "FileArgument")] file: JsValue,
    #[wasm_bindgen(unchecked_param_type = "ModelLookup")] lookup: Function,
    #[wasm_bindgen(js_name = "options")] given: Option<Ts<ConversionOptions>>,
) -> Result<JsValue, JsValue> {
    let ConversionOptions { select, part, siblings } = options(given).map_err(refuse)?;
    let packages = |token: &str, origin| look_up(&lookup, token, origin);
    let checking = CheckOptions { packages: Some(&packages), siblings: &siblings, ..CheckOptions::default() };
    let wanted = file::ConversionOptions { select, part: part == Some(true) };
    with_own_file(&file, Progress::default(), |file| to_js(&file.conversion(checking, wanted)))?.map_err(refuse)
}
