//! The table that describes every type, and the typed cursors through which rules read values.

mod arena;
mod at;
mod cursor;
mod describe;
mod facts;
mod faults;
mod field_index;
mod format;
mod json_schema;
mod key_set;
mod schema;
mod server;
mod table;
mod typed;

pub use at::At;
pub use cursor::{Cursor, Scope, Sending};
pub use describe::ModelDescription;
pub use facts::{Constraints, FormHints, InTools, Storage};
pub use faults::Faults;
pub use field_index::FieldIndex;
pub use format::{Flaw, Format};
pub use plumbline_macros::{model, rules};
pub use schema::{Decoding, Origin, Rule, Schema, token_of};
pub use server::{Changes, Checks, Request, Server, ServerRef};
pub use table::{
    Case, Choice, Choices, DOCUMENTED, Discriminator, Fallback, Field, Fill, Link, Needs, Shape, ShapeRef, Text, Type,
    Union, Width, snake_case,
};
pub use typed::{Any, Map, Scalar, Shaped, Typed, View};
