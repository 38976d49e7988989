//! The export that reads other tools' files.

use super::options::{function, with_progress};
use super::program::look_up;
use super::siblings::siblings;
use super::{crds, options, text_in, to_js};
use crate::convert::import::Extraction;
use crate::convert::packages::Lookup;
use crate::file::{CheckOptions, File, Models, Sibling};
use crate::problem::Report;
use crate::providers::REGISTRY;
use js_sys::Function;
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Default, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ExtractOptions {
    /// The name or path of the file. It settles what the text cannot, such as what an empty `.tf` is.
    #[tsify(optional)]
    pub file_name: Option<String>,
    /// The other files of a Terraform file's folder, by name: `.tf`, `.tfvars` and their JSON forms. Variables and locals
    /// are followed into them. Give `null` for a file that is there and cannot be read.
    #[serde(default, deserialize_with = "siblings")]
    #[tsify(optional, type = "Record<string, Source | null>")]
    pub siblings: Vec<Sibling>,
    /// `false` leaves `value` out of each found, which saves time and memory where only the verdicts are wanted.
    #[tsify(optional)]
    pub values: Option<bool>,
    /// For a file that was met in a folder and not named. If it is not meant for Plumbline, or holds nothing to check,
    /// that is no problem, and a file's report says in `passedOver` what it seems to be.
    #[tsify(optional)]
    pub pass_over: Option<bool>,
    /// Hears how far the work on a large text has come, from 0 to 1.
    #[serde(default, deserialize_with = "function")]
    #[tsify(optional, type = "(fraction: number) => void")]
    pub on_progress: Option<Function>,
}

/// Finds every value of the known types in a file from another tool, brings it into its documented shape, and checks it.
#[wasm_bindgen(unchecked_return_type = "Extraction")]
pub fn extract(
    #[wasm_bindgen(unchecked_param_type = "Source")] text: JsValue,
    #[wasm_bindgen(js_name = "options")] given: Option<Ts<ExtractOptions>>,
    #[wasm_bindgen(unchecked_optional_param_type = "ModelLookup")] lookup: Option<Function>,
    #[wasm_bindgen(unchecked_optional_param_type = "DefinitionLookup")] definitions: Option<Function>,
) -> JsValue {
    match (text_in(&text), options(given)) {
        (Ok(text), Ok(options)) => with_progress(&options.on_progress, |progress| {
            let omit_values = options.values == Some(false);
            let packages = |token: &str, origin| {
                lookup.as_ref().map_or(Lookup::NotLoaded, |lookup| look_up(lookup, token, origin))
            };
            let name = options.file_name.as_deref().unwrap_or_default();
            let file = File::open(&text, name, Models::Recognised(&REGISTRY), progress)
                .with_definitions(crds::supplied(definitions));
            to_js(&file.extract(CheckOptions {
                omit_values,
                list_values: false,
                progress,
                packages: Some(&packages),
                siblings: &options.siblings,
                pass_over: options.pass_over == Some(true),
            }))
        }),
        (Err(Report { problems, .. }), _) | (_, Err(Report { problems, .. })) => to_js(&Extraction {
            format: None,
            found: Vec::new(),
            skipped: Vec::new(),
            unchecked: Vec::new(),
            secrets: Vec::new(),
            problems,
        }),
    }
}
