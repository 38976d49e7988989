//! A root type, with all that Plumbline knows of it. Its methods are the operations that callers see.

mod assist;
pub mod export;
mod inspect;
mod server;
mod text;
mod update;
mod value;

pub use inspect::Inspection;
pub use server::Server;
pub use text::is_list;
pub use value::{Defaulted, Options, Outcome, stringify};

use crate::import::Source;
use plumbline_convert::export::Destination;
use plumbline_schema::shape::Schema;
use std::ops::Deref;

pub struct Model {
    /// What its values look like, and how they are judged.
    pub schema: Schema,
    /// Where other tools keep its values.
    pub sources: &'static [&'static Source],
    /// What it becomes in generated code, where the schema does not say.
    pub destination: Option<&'static Destination<'static>>,
    pub server: Option<Server>,
}

impl Model {
    /// A model that no other tool's file is searched for.
    pub const fn new(schema: Schema) -> Self {
        Self { schema, sources: &[], destination: None, server: None }
    }
}

impl Deref for Model {
    type Target = Schema;

    fn deref(&self) -> &Schema {
        &self.schema
    }
}
