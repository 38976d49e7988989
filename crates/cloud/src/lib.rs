//! The cloud providers' types, each with its defaults, its rules and its spellings in other tools.

pub mod alicloud;
pub mod gcp;
pub mod nomad;
mod repeats;

use plumbline_syntax::problem::Manual;

/// The codes of this crate's formats and rules.
pub fn manuals() -> impl Iterator<Item = &'static Manual> {
    let formats = [alicloud::formats::MANUALS, gcp::formats::MANUALS, gcp::machine::MANUALS, nomad::formats::MANUALS];
    let rules = [alicloud::rules::MANUALS, gcp::rules::MANUALS, nomad::rules::MANUALS];
    formats.into_iter().chain(rules.concat()).flatten()
}

/// What a file of types or rules needs.
mod prelude {
    pub use crate::repeats::report_repeats;
    pub use plumbline_schema::shape::{At, Fill, Flaw, Format, Map, model};
    pub use plumbline_syntax::codes;
    pub use plumbline_syntax::problem::{Code, Draft, Findings};
    pub use plumbline_syntax::tree::Value;
}
