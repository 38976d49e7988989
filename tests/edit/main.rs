//! `edit` and `removeSecrets`.
#![cfg(not(target_arch = "wasm32"))]

mod fixes;
mod layouts;
mod properties;
mod secrets;
#[path = "../support/mod.rs"]
mod support;
