//! The exports of the wasm module. They carry arguments in and results out, and leave the work to `api`.
//!
//! The module keeps nothing between calls but a cache, so the package can replace an instance that has trapped.

mod arguments;
mod edit;
mod loaded;
mod models;
mod node;
mod results;
mod text_in;
mod types;
mod value_in;
mod value_out;

pub use arguments::{model_named, options};
pub use results::{refuse, to_js, typed};
pub use text_in::text_in;
pub use value_in::JsInput;
