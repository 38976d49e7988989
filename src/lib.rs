//! Infrastructure code, checked while you type.
//!
//! Start from a model in [`providers`], and call its methods: `examples/check.rs` shows how. The work is done in the
//! crates under `crates/`, and `docs/architecture.md` tells how they fit together.

pub mod api;
#[cfg(any(target_arch = "wasm32", test))]
mod panic_message;
pub mod providers;
pub mod rules;
#[cfg(target_arch = "wasm32")]
pub mod wasm;

pub use plumbline_edit as edit;
pub use plumbline_file as file;
pub use plumbline_schema::{assist, check, formats};
pub use plumbline_syntax::{self as syntax, limits, problem, text, tree};

/// Models, and the table that describes their types.
pub mod shape {
    pub use plumbline_file::Model;
    pub use plumbline_schema::shape::*;
}

/// From other tools' files, and to their code.
pub mod convert {
    pub use plumbline_convert::export;
    pub use plumbline_file::packages;

    /// What [`crate::api::extract`] takes and gives.
    pub mod import {
        pub use plumbline_convert::import::FileFormat as Format;
        pub use plumbline_file::{CheckOptions as ExtractOptions, Extraction, Found, Provenance, Skipped};
    }
}

/// Models from a Pulumi package's schema.
pub mod loader {
    use crate::{problem::Refusal, providers::REGISTRY, shape::Model};
    pub use plumbline_loader::{Package, ParsedPackage, Side, Table, Target, excerpt, link};

    /// The model of a full or short token. References into `others` are followed.
    pub fn model(package: &dyn Package, token: &str, side: Side, others: &[&dyn Package]) -> Result<Model, Refusal> {
        load(&link(&Target::require(package, token, &Table::ALL)?, side, others)?)
    }

    /// Builds a model from a linked schema. What the built-in types know holds for its types with the same tokens.
    pub fn load(linked: &str) -> Result<Model, Refusal> {
        plumbline_loader::load(linked, &REGISTRY)
    }
}
