//! `Serialize` for a value, and so for every result that holds one.

#[cfg(target_arch = "wasm32")]
pub mod js;
#[cfg(not(target_arch = "wasm32"))]
mod native;
