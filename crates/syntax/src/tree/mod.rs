//! The one tree that JSON, YAML and JavaScript values are all read into.

mod members;
mod number;
pub mod order;
mod patch;
mod path;
pub mod pulumi;
mod serialize;
mod value;

pub use members::same_key;
pub use number::Number;
pub use patch::Patch;
pub use path::{Path, Step, pointer};
#[cfg(target_arch = "wasm32")]
pub use serialize::js::LiveOutputs;
pub use value::{Data, Entry, Json, KeyOrigin, Style, Value};
