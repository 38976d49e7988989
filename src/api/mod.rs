//! The operations, in plain Rust. Most are methods of [`crate::shape::Model`]; `wasm` only carries them across.

mod assist;
mod edit;
mod export;
mod extract;
mod input;
mod inspect;
mod node;
mod program;
mod text;
mod update;
mod value;

pub use crate::edit::remove_secrets;
pub use edit::edit;
pub use extract::extract;
pub use input::Input;
pub use inspect::Inspection;
pub use node::{dry_run, patch};
pub use program::Program;
pub use text::is_list;
pub use value::{Defaulted, Options, Outcome, stringify};
