//! The types of Kubernetes 1.34, and the four newer fields that `@pulumi/kubernetes` 4.34 declares.
//!
//! A field that is not an `Option` is one that the schema calls required. The server insists only on those that are
//! also `not_empty`, and stores the others as their zero values.

mod avoid_pods;
mod metadata;
mod node;
mod scalars;
mod status;

pub use avoid_pods::*;
pub use metadata::*;
pub use node::*;
pub use scalars::{Quantity, Time};
pub use status::*;
