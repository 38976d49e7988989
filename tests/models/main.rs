//! What holds for every model and every rule, whichever provider it belongs to.
#![cfg(not(target_arch = "wasm32"))]

mod examples;
mod generate;
mod properties;
#[cfg(feature = "kubernetes")]
mod reference;
mod registry;
#[cfg(feature = "serde-models")]
mod structs;
#[path = "../support/mod.rs"]
mod support;
