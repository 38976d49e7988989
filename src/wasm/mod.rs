//! The exports of the wasm module. They carry arguments in and results out, and leave the work to `api`.
//!
//! The module keeps nothing between calls but a cache, so the package can replace an instance that has trapped.

mod arguments;
mod assist;
mod constants;
mod conversion;
mod crds;
mod decode;
mod edit;
mod export;
mod extract;
mod file;
mod form;
mod found_list;
mod heap;
mod loaded;
mod models;
mod open_file;
mod options;
mod own_rules;
mod package;
mod panics;
mod program;
mod redact;
mod registry;
mod resources;
mod results;
mod server;
mod siblings;
mod tape;
mod text_in;
mod types;
mod value_in;

pub use arguments::model_named;
pub use assist::offset_in;
pub use form::{read_form, report_to_form};
pub use models::{check, create, parse, secret, stringify, unknown, validate};
pub use options::options;
pub use results::{refuse, to_js, typed};
pub use text_in::text_in;
pub use value_in::JsInput;
