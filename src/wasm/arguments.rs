//! The model that a call names, and arguments that are not what the call takes.

use super::loaded::loaded_model;
use super::refuse;
use crate::convert::packages::ModelRef;
use crate::problem::{Findings, Place, Report, codes};
use crate::providers;
use crate::text::Quoted;
use std::fmt::Display;
use wasm_bindgen::prelude::*;

pub fn model_named(name: &JsValue) -> Result<ModelRef, JsValue> {
    if let Some(model) = loaded_model(name)? {
        return Ok(ModelRef::Loaded(model));
    }
    let name = name.as_string().unwrap_or_default();
    providers::model(&name).map(ModelRef::BuiltIn).ok_or_else(|| {
        let names: Vec<&str> = providers::MODELS.iter().map(|model| &*model.name).collect();
        let kinds = if providers::REGISTRY.kinds.is_empty() { "" } else { ", or a kind such as Deployment" };
        let help = format!("Use one of: {}{kinds}.", names.join(", "));
        refuse(bad_argument(format!("there is no model named {}", Quoted(&name)), &help))
    })
}

pub fn bad_argument(message: impl Display, help: &str) -> Report {
    let mut findings = Findings::default();
    findings.add(&codes::ARGUMENT, Place::ROOT, message).help(help);
    findings.finish(None)
}
