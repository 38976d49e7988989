//! The kinds of a tool whose objects each name their own: Kubernetes manifests.

use crate::packages::ModelRef;
use crate::{Definition, Model, Surroundings};
use plumbline_syntax::problem::Findings;
use plumbline_syntax::tree::{Path, Value};
use std::rc::Rc;

pub trait Catalogue: Sync {
    /// Is asked about every object that the search meets. It reports an object that names itself wrongly.
    fn identify(&self, object: &Value, around: Surroundings, path: &Path, findings: &mut Findings) -> Identity;

    /// The kinds that a document defines.
    fn definitions_in(&self, _document: &Value) -> Vec<Definition> {
        Vec::new()
    }

    /// Is asked first about an object whose API group has these definitions.
    fn identify_custom(&self, _object: &Value, _: &[Rc<Definition>], _: &Path, _: &mut Findings) -> Option<Identity> {
        None
    }

    /// What to add to the words that there is no model for a Pulumi resource of this type.
    fn remark_on(&self, _token: &str) -> &'static str {
        ""
    }
}

pub enum Identity {
    /// The object is not this tool's, or is a list that may hold some.
    Stranger,
    Model(ModelRef),
    /// The object is this tool's, and is not checked for this reason. The search does not go into it.
    Unchecked(String),
}

impl Identity {
    pub fn built_in(model: &'static Model) -> Self {
        Self::Model(ModelRef::BuiltIn(model))
    }
}
