//! Tells the build which models there are, so that the package's exports and their types follow from the registry.

use super::to_js;
use crate::convert::export::Form;
use crate::providers::MODELS;
use crate::shape::Model;
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Row {
    name: &'static str,
    aliases: &'static [&'static str],
    summary: &'static str,
    /// The TypeScript type of its values.
    value_type: &'static str,
    /// Whether Pulumi creates such a value, so that it has `toArgs`.
    is_deployable: bool,
    /// Whether it is a Kubernetes kind, as a manifest has it, so that it has `dryRun`.
    is_kind: bool,
}

#[wasm_bindgen(js_name = builtInModels, unchecked_return_type = "unknown")]
pub fn built_in_models() -> JsValue {
    let row = |&model: &&'static Model| Row {
        name: &model.name,
        aliases: model.aliases,
        summary: model.summary,
        value_type: &model.root_shape().name,
        is_deployable: model.destination.is_some_and(|destination| destination.form == Form::Resource),
        is_kind: model.server.is_some_and(|server| server.type_name().1 == model.name),
    };
    to_js(&MODELS.iter().map(row).collect::<Vec<_>>())
}
