//! Kinds that are defined at run time: by a CustomResourceDefinition in the file, or by one that the caller gives.

use crate::packages::ModelRef;
use std::cell::LazyCell;
use std::collections::BTreeMap;
use std::rc::Rc;

/// One version of a kind. Its model is built when it is first used.
pub struct Definition {
    pub api_version: String,
    pub kind: String,
    pub is_served: bool,
    model: LazyCell<Option<ModelRef>, Box<dyn FnOnce() -> Option<ModelRef>>>,
}

impl Definition {
    /// `build` gives nothing for a definition that is too faulty to judge by.
    pub fn new(
        api_version: String,
        kind: String,
        is_served: bool,
        build: impl FnOnce() -> Option<ModelRef> + 'static,
    ) -> Self {
        Self { api_version, kind, is_served, model: LazyCell::new(Box::new(build)) }
    }

    pub fn model(&self) -> Option<ModelRef> {
        (*self.model).clone()
    }
}

/// Gives the caller's definitions for an API group.
pub type Supplied = Rc<dyn Fn(&str) -> Vec<Rc<Definition>>>;

/// All the definitions that hold in a file.
#[derive(Clone, Default)]
pub struct Definitions {
    /// The file's own, by their groups.
    own: BTreeMap<String, Vec<Rc<Definition>>>,
    pub supplied: Option<Supplied>,
}

impl Definitions {
    pub fn add(&mut self, definition: Definition) {
        self.own.entry(group_of(&definition.api_version).to_owned()).or_default().push(Rc::new(definition));
    }

    /// Those of the same group as an API version, the file's own first.
    pub fn beside(&self, api_version: &str) -> Vec<Rc<Definition>> {
        let group = group_of(api_version);
        // A custom group is a domain.
        if !group.contains('.') {
            return Vec::new();
        }
        let own = self.own.get(group).into_iter().flatten().cloned();
        own.chain(self.supplied.iter().flat_map(|supplied| supplied(group))).collect()
    }
}

fn group_of(api_version: &str) -> &str {
    api_version.split_once('/').map_or(api_version, |(group, _)| group)
}
