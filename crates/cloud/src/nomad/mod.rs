//! Nomad's allocations, as pulumi-nomad 2 lists them.

mod allocation;
mod defaults;
pub mod destinations;
pub(crate) mod formats;
mod occurrences;
pub mod rules;

pub use allocation::*;
use plumbline_file::Model;
use plumbline_schema::shape::{Decoding, Schema};

pub static ALLOCATION: Model = Model {
    schema: Schema::of::<Allocation>("Allocation", Decoding::Pulumi, &[rules::RULES]),
    summary: "A Nomad allocation.",
    aliases: &["GetAllocationsAllocation"],
    occurrences: &[occurrences::ALLOCATIONS],
    destination: Some(&destinations::ALLOCATION),
};
