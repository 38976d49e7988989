//! `edit` and `removeSecrets`.

mod layouts;
mod properties;
mod secrets;
#[path = "../support/mod.rs"]
mod support;
