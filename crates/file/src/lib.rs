//! Models, and the files that hold their values. This is the last layer that knows no provider.

mod catalogue;
mod codes;
mod definitions;
mod file;
mod find;
mod input;
mod model;
mod occurrence;
pub mod packages;
mod program;
mod registry;
pub mod tokens;

pub use catalogue::{Catalogue, Identity};
pub use codes::MANUALS;
pub use definitions::{Definition, Supplied};
pub use file::{
    CheckOptions, Conversion, ConversionOptions, Expression, Extraction, File, FileProblem, FileReport, Found,
    FoundValue, Inspection, Language, Models, Outline, OutlineProblem, OutlineResource, Partiality, Placeholders,
    Provenance, ResourceId, ResourceInspection, Skipped, Tokens, is_list,
};
pub use file::{GAP, Gap, GapReason, RedactOptions, Redaction, UncheckedPart};
pub use find::Sibling;
pub use input::Input;
pub use model::export;
pub use model::{Defaulted, Model, Options, Outcome, stringify};
pub use occurrence::{Native, Occurrence, Recognition, Surroundings};
pub use program::{Program, codes as program_codes};
pub use registry::Registry;
