//! A root type, with all that Plumbline knows of it. Its methods are the operations that callers see.

pub mod export;
mod server;
mod text;
mod value;

pub use value::{Defaulted, Options, Outcome, stringify};

use crate::{Occurrence, tokens};
use plumbline_convert::export::Destination;
use plumbline_schema::shape::{ModelDescription, Schema};
use std::ops::Deref;

/// One row of the registry, or a type of a loaded package.
pub struct Model {
    /// What its values look like, and how they are judged.
    pub schema: Schema,
    /// One sentence of Markdown, for the package's export of that name.
    pub summary: &'static str,
    /// Other names that it goes by.
    pub aliases: &'static [&'static str],
    /// Where other tools keep its values.
    pub occurrences: &'static [Occurrence],
    /// What it becomes in generated code, where the schema does not say.
    pub destination: Option<&'static Destination<'static>>,
}

impl Model {
    /// A model that is only its schema.
    pub const fn new(schema: Schema) -> Self {
        Self { schema, summary: "", aliases: &[], occurrences: &[], destination: None }
    }

    /// Whether a value that is found in a file, or written as code, goes without the defaults that a server will add.
    pub fn leaves_defaults_to_server(&self) -> bool {
        self.destination.is_some_and(|destination| destination.servers.is_some())
    }

    /// The fields and types from which a form is built.
    pub fn describe(&self) -> ModelDescription {
        let patch_token = self.destination.and_then(|destination| destination.patch_token);
        // A custom resource is the only untyped one.
        let is_custom = self.destination.is_some_and(|destination| destination.is_untyped);
        ModelDescription {
            patch_resource: patch_token.map(tokens::last_part),
            server_adds_defaults: (self.leaves_defaults_to_server() || is_custom).then_some(true),
            ..self.schema.describe()
        }
    }
}

impl Deref for Model {
    type Target = Schema;

    fn deref(&self) -> &Schema {
        &self.schema
    }
}
