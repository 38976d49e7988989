//! Kubernetes objects, judged as kube-apiserver 1.34 judges them with strict field validation.
//!
//! This crate has what holds for every kind, and Node, whose folder has its [`kind::Kind`] row. The other kinds are in
//! `plumbline-kinds`, which only the large build has.

mod by_token;
pub mod embedded;
pub mod encode;
pub mod groups;
pub mod kind;
mod merge_patch;
pub mod metadata;
pub mod models;
pub mod node;
mod other_versions;
mod pulumi;
mod recognise;
mod served;
pub mod sops;
pub mod type_meta;
pub mod types;

pub use by_token::{PULUMI_INPUT_RULES, RULES};
pub use node::{NODE, NODE_ARGS, dry_run, patch};
pub use recognise::CATALOGUE;
pub use served::Served;

use plumbline_syntax::problem::Manual;

/// Every code that this crate reports.
pub const MANUALS: &[&[Manual]] = &[
    served::MANUALS,
    type_meta::MANUALS,
    metadata::MANUALS,
    metadata::field_managers::MANUALS,
    metadata::finalizers::MANUALS,
    metadata::name::MANUALS,
    metadata::owners::MANUALS,
    metadata::update::MANUALS,
    node::annotations::MANUALS,
    other_versions::MANUALS,
    node::pod_ranges::MANUALS,
    node::resources::MANUALS,
    node::taints::MANUALS,
    node::update::MANUALS,
];

/// What a file of types or rules needs.
pub mod prelude {
    pub use plumbline_schema::shape::{At, Changes, Cursor, Fill, Flaw, Format, Map, model};
    pub use plumbline_syntax::codes;
    pub use plumbline_syntax::problem::{Code, Findings};
    pub use plumbline_syntax::tree::{Patch, Value};
}
