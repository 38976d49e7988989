//! Custom resources, judged by their CustomResourceDefinitions as kube-apiserver 1.34 judges them.
//!
//! A definition's schema is read into [`node::Node`]s. [`table`] makes the same table of them that a built-in kind has,
//! which gives fields, types, completion and the form. [`server`] adds what the table cannot say.

mod catalogue;
pub mod cel;
mod defaults;
pub mod definition;
mod formats;
pub mod node;
pub mod pattern;
mod pulumi;
mod server;
mod table;
mod validate;

pub use catalogue::{definitions_in, identify, versions_in};

use plumbline_syntax::problem::Manual;

/// Every code that this crate declares.
pub const MANUALS: &[&[Manual]] = &[validate::MANUALS, definition::MANUALS, cel::MANUALS];

mod prelude {
    pub use crate::node::{Kind, ListType, Node};
    pub use plumbline_schema::shape::Cursor;
    pub use plumbline_syntax::problem::{Findings, Place, codes};
    pub use plumbline_syntax::tree::{Data, Json, Value};
}
