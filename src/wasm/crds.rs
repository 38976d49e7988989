//! CustomResourceDefinitions that the caller has loaded. JavaScript keeps the text of each version, and gives it back
//! when its model is needed.

use super::model_named;
use crate::file::{Definition, Supplied};
use js_sys::{Array, Function, Reflect};
use std::rc::Rc;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** One version of a custom kind. */
export interface CustomVersion {
    apiVersion: string;
    kind: string;
    isServed: boolean;
    /** Absent where the definition is too faulty to judge by. */
    model: LinkedModel | undefined;
}

/** How the crate asks for the versions of an API group. It never throws. */
export type DefinitionLookup = (group: string) => CustomVersion[];
"#;

/// Asks a `DefinitionLookup`.
pub fn supplied(lookup: Option<Function>) -> Option<Supplied> {
    let define = |version: JsValue| {
        let member = |name: &str| Reflect::get(&version, &name.into()).unwrap_or_default();
        let [api_version, kind] = ["apiVersion", "kind"].map(|name| member(name).as_string().unwrap_or_default());
        let model = member("model");
        Rc::new(Definition::new(api_version, kind, member("isServed").is_truthy(), move || model_named(&model).ok()))
    };
    let lookup = lookup.filter(|_| cfg!(feature = "kubernetes"))?;
    Some(Rc::new(move |group| {
        let versions = lookup.call1(&JsValue::UNDEFINED, &group.into()).unwrap_or_default();
        versions.unchecked_into::<Array>().iter().map(define).collect()
    }))
}

#[cfg(feature = "kubernetes")]
pub use reading::model_of;

#[cfg(not(feature = "kubernetes"))]
pub fn model_of(_linked: &str) -> Option<crate::shape::Model> {
    None
}

#[cfg(feature = "kubernetes")]
mod reading {
    use crate::problem::Findings;
    use crate::providers::crd::{definition::Version, versions_in};
    use crate::shape::Model;
    use crate::syntax::{Dialect, ReadOptions, parse};
    use crate::wasm::{refuse, text_in, to_js};
    use serde::Serialize;
    use wasm_bindgen::prelude::*;

    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Row {
        api_version: String,
        kind: String,
        is_served: bool,
        linked: Option<String>,
    }

    /// Each version that a text defines. No model is built yet.
    #[wasm_bindgen(js_name = readDefinitions)]
    pub fn read_definitions(text: JsValue) -> Result<JsValue, JsValue> {
        let text = text_in(&text).map_err(refuse)?;
        let parsed =
            parse(&text, ReadOptions { dialect: Dialect::Kubectl, ..ReadOptions::default() }, &mut Findings::default());
        let row = |version: Version| Row {
            api_version: version.api_version.clone(),
            kind: version.kind.clone(),
            is_served: version.is_served,
            linked: version.is_structural().then(|| version.into_text()),
        };
        Ok(to_js(&parsed.documents.iter().flat_map(versions_in).map(row).collect::<Vec<_>>()))
    }

    pub fn model_of(linked: &str) -> Option<Model> {
        Some(Version::from_text(linked)?.model())
    }
}
