//! The model and the options of a call.

use super::loaded::{ModelRef, loaded_model};
use super::refuse;
use crate::problem::{Findings, Place, Refusal, Report, codes};
use crate::providers;
use crate::syntax::Progress;
use crate::text::Quoted;
use js_sys::Function;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use std::fmt::Display;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Default, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Options {
    /// Judge the input as `create` would, so that a field which would be filled in is not missing.
    #[tsify(optional)]
    pub defaults: Option<bool>,
    /// Hears how far the check of a large text has come, from 0 to 1.
    #[serde(default, with = "serde_wasm_bindgen::preserve")]
    #[tsify(optional, type = "(fraction: number) => void")]
    pub on_progress: JsValue,
}

#[derive(Default, Deserialize, Tsify)]
pub struct DocumentOptions {
    /// Which document of the text, from 0. Empty ones are not counted.
    #[tsify(optional)]
    pub document: Option<u32>,
}

impl Options {
    pub fn judging(&self) -> crate::api::Options {
        crate::api::Options { defaults: self.defaults == Some(true) }
    }
}

impl DocumentOptions {
    pub fn index(&self) -> usize {
        self.document.unwrap_or(0) as usize
    }
}

/// Runs `job` with its progress going to `listener`, if that is a function. What the listener throws is ignored.
pub fn with_progress<R>(listener: &JsValue, job: impl FnOnce(Progress) -> R) -> R {
    let listener = listener.dyn_ref::<Function>();
    let report = |fraction: f64| drop(listener.map(|listener| listener.call1(&JsValue::UNDEFINED, &fraction.into())));
    job(Progress::new(&report))
}

/// Reads an options object. Anything but an object counts as none, so that `texts.map(Node.check)` works.
pub fn options<T: Default + DeserializeOwned + Tsify>(options: Option<Ts<T>>) -> Result<T, Report> {
    match options.map(JsValue::from).filter(JsValue::is_object) {
        Some(options) => serde_wasm_bindgen::from_value(options)
            .map_err(|_| bad_argument(&"an option has a value of the wrong type", "See the options' TypeScript type.")),
        None => Ok(T::default()),
    }
}

/// A built-in model by its name, or a loaded one.
pub fn model_named(name: &JsValue) -> Result<ModelRef, JsValue> {
    if let Some(model) = loaded_model(name)? {
        return Ok(ModelRef::Loaded(model));
    }
    let name = name.as_string().unwrap_or_default();
    providers::model(&name).map(ModelRef::BuiltIn).ok_or_else(|| {
        let names: Vec<&str> = providers::MODELS.iter().map(|model| &*model.name).collect();
        let help = format!("Use one of: {}.", names.join(", "));
        refuse(Refusal::from(bad_argument(&format_args!("there is no model named {}", Quoted(&name)), &help)))
    })
}

pub fn bad_argument(message: &dyn Display, help: &str) -> Report {
    let mut findings = Findings::default();
    findings.add(&codes::ARGUMENT, Place::ROOT, message).help(help);
    findings.finish(None)
}
