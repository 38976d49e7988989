//! Nomad's allocations, as pulumi-nomad 2 lists them.

mod allocation;
mod defaults;
pub mod destinations;
pub(crate) mod formats;
pub mod rules;
pub mod sources;

pub use allocation::*;
use plumbline_file::Model;
use plumbline_schema::shape::{Decoding, Schema};

pub static ALLOCATION: Model = Model {
    schema: Schema::of::<Allocation>("Allocation", Decoding::Pulumi, &[rules::RULES]),
    sources: &[&sources::ALLOCATIONS],
    destination: Some(&destinations::ALLOCATION),
    server: None,
};
