//! Nomad's allocations, as pulumi-nomad 2 lists them.

mod allocation;
mod defaults;
pub mod destinations;
mod formats;
pub mod rules;
pub mod sources;

use crate::shape::{Decoding, Model};
pub use allocation::*;

pub static ALLOCATION: Model = Model::of::<Allocation>("Allocation", Decoding::Pulumi, &[rules::RULES]);
