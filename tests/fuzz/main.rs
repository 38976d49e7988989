//! Mutated input for every reader, and for what edits and completes. `docs/testing.md` tells how to run it for longer.
#![cfg(not(target_arch = "wasm32"))]

mod assist;
mod edit;
mod formats;
mod hcl;
mod json;
mod ranges;
#[path = "../support/mod.rs"]
mod support;
mod texts;
mod yaml;
