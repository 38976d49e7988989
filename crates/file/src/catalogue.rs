//! The kinds of a tool whose objects each name their own: Kubernetes manifests.

use crate::{Model, Surroundings};
use plumbline_syntax::problem::Findings;
use plumbline_syntax::tree::{Path, Value};

pub trait Catalogue: Sync {
    /// Is asked about every object that the search meets. It reports an object that names itself wrongly.
    fn identify(&self, object: &Value, around: Surroundings, path: &Path, findings: &mut Findings) -> Identity;
}

pub enum Identity {
    /// The object is not this tool's, or is a list that may hold some.
    Stranger,
    Model(&'static Model),
    /// The object is this tool's, and is not checked for this reason. The search does not go into it.
    Unchecked(String),
}
