//! Everything that is particular to one real system: its types, defaults and rules.

pub mod kubernetes;

use crate::shape::Model;

/// The built-in models.
pub static MODELS: &[&Model] = &[&kubernetes::NODE, &kubernetes::NODE_ARGS];

pub fn model(name: &str) -> Option<&'static Model> {
    MODELS.iter().copied().find(|model| model.name == name)
}

/// What a file of types or rules needs.
pub(crate) mod prelude {
    pub use crate::problem::{Code, Findings};
    pub use crate::shape::{At, Fill, Flaw, Format, Map, model};
    pub use crate::tree::{Json, Patch, Value};
}
