//! The cloud providers' types, each with its defaults, its rules and its spellings in other tools.

pub mod alicloud;
pub mod gcp;
pub mod nomad;
mod repeats;

/// What a file of types or rules needs.
mod prelude {
    pub use crate::repeats::report_repeats;
    pub use plumbline_schema::shape::{At, Fill, Flaw, Format, Map, model};
    pub use plumbline_syntax::problem::{Code, Draft, Findings};
    pub use plumbline_syntax::tree::Value;
}
