//! Kubernetes objects, judged as kube-apiserver 1.34 judges them with strict field validation.
//!
//! Each kind is a folder with one [`kind::Kind`] row. What holds for every kind is in the other modules.

mod by_token;
mod embedded;
mod encode;
mod groups;
mod kind;
mod merge_patch;
mod metadata;
mod node;
mod recognise;
mod type_meta;
pub mod types;

pub use by_token::{PULUMI_INPUT_RULES, RULES};
pub use node::{NODE, NODE_ARGS, dry_run, patch};
pub use recognise::CATALOGUE;

use plumbline_syntax::problem::Manual;

/// Every code that this crate reports.
pub const MANUALS: &[&[Manual]] = &[
    kind::MANUALS,
    type_meta::MANUALS,
    metadata::MANUALS,
    metadata::field_managers::MANUALS,
    metadata::finalizers::MANUALS,
    metadata::name::MANUALS,
    metadata::owners::MANUALS,
    metadata::update::MANUALS,
    node::annotations::MANUALS,
    node::other_versions::MANUALS,
    node::pod_ranges::MANUALS,
    node::resources::MANUALS,
    node::taints::MANUALS,
    node::update::MANUALS,
];

/// What a file of types or rules needs.
mod prelude {
    pub use plumbline_schema::shape::{At, Changes, Cursor, Fill, Flaw, Format, Map, model};
    pub use plumbline_syntax::codes;
    pub use plumbline_syntax::problem::{Code, Findings};
    pub use plumbline_syntax::tree::{Patch, Value};
}
