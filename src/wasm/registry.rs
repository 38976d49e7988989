//! Tells the build which models there are, so that the package's exports and their types follow from the registry.

use super::to_js;
use crate::convert::export::Form;
use crate::providers::REGISTRY;
use crate::shape::{Checks, Model};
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
    /// For a Kubernetes kind as a manifest has it, which has `dryRun`.
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<KindFacts>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct KindFacts {
    api_version: &'static str,
    kind: &'static str,
    checks: Checks,
}

#[wasm_bindgen(js_name = builtInModels, unchecked_return_type = "unknown")]
pub fn built_in_models() -> JsValue {
    to_js(&REGISTRY.models.iter().map(|model| row(model)).collect::<Vec<_>>())
}

/// The kinds that the large build adds.
#[wasm_bindgen(js_name = builtInKinds, unchecked_return_type = "unknown")]
pub fn built_in_kinds() -> JsValue {
    to_js(&REGISTRY.kinds.iter().map(|model| row(model)).filter(|row| row.kind.is_some()).collect::<Vec<_>>())
}

fn row(model: &'static Model) -> Row {
    let server = model.server().filter(|_| model.occurrences.is_empty());
    Row {
        name: &model.name,
        aliases: model.aliases,
        summary: model.summary,
        value_type: &model.root_shape().name,
        is_deployable: model.destination.is_some_and(|destination| destination.form == Form::Resource),
        kind: server.map(|server| {
            let (api_version, kind) = server.type_name();
            KindFacts { api_version, kind, checks: server.checks() }
        }),
    }
}
