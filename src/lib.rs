//! Infrastructure code, checked while you type.
//!
//! Each module may use only those declared before it. `docs/architecture.md` tells how they fit together.

pub mod limits;

pub mod text;

pub mod tree;

pub mod problem;

pub mod syntax;

pub mod edit;

pub mod shape;

pub mod formats;

pub mod check;

pub mod assist;

pub mod convert;

pub mod providers;

pub mod loader;

pub mod api;

#[cfg(target_arch = "wasm32")]
pub mod wasm;
