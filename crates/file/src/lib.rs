//! Models, and the files that hold their values. This is the last layer that knows no provider.

pub mod import;
mod input;
mod model;
mod outline;
pub mod packages;
mod program;
mod registry;
pub mod tokens;

pub use input::Input;
pub use model::export;
pub use model::{Defaulted, Inspection, Model, Options, Outcome, Server, is_list, stringify};
pub use program::Program;
pub use registry::Registry;
