//! A Kubernetes Node, judged as kube-apiserver 1.34 judges it with strict field validation.

mod defaults;
pub mod destinations;
mod embedded;
mod formats;
mod merge_patch;
mod resources;
pub mod rules;
pub mod sources;
mod stored;
pub mod types;
mod update;

pub use merge_patch::merge_patch;
pub use stored::stored;
pub use update::check_update;

use crate::shape::{Decoding, Model};
use rules::{common, create, pulumi, server};
use types::Node;

/// A Node as it is sent to the API server.
pub static NODE: Model = Model::of::<Node>("Node", Decoding::Go, &[common::RULES, create::RULES, server::RULES]);

/// A Node as it is given to Pulumi.
pub static NODE_ARGS: Model =
    Model::of::<Node>("NodeArgs", Decoding::Go, &[common::RULES, create::RULES, pulumi::RULES]);

/// A Node that replaces a stored one.
pub static NODE_UPDATE: Model = Model::of::<Node>("Node", Decoding::Go, &[common::RULES, server::RULES]);
