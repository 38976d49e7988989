//! The built-in models, as the layers that name none of them get to know them.

use crate::{Catalogue, Model, Occurrence};
use plumbline_schema::shape::{Origin, Rule};

pub struct Registry {
    /// Of two that recognise an object, the first has it.
    pub models: &'static [&'static Model],
    /// More models, which only the large build has: three for each kind of Kubernetes. The first of a name is the
    /// manifest's, and the others are for Pulumi's resources.
    pub kinds: &'static [&'static Model],
    pub manifests: &'static dyn Catalogue,
    /// The rules for a loaded model. Each runs where its token is met.
    pub rules_by_token: fn(Origin) -> &'static [&'static [Rule]],
}

impl Registry {
    /// Each built-in model with each place where other tools keep it.
    pub fn occurrences(&self) -> impl Iterator<Item = (&'static Model, &'static Occurrence)> + use<> {
        self.models
            .iter()
            .chain(self.kinds)
            .flat_map(|&model| model.occurrences.iter().map(move |occurrence| (model, occurrence)))
    }

    pub fn model(&self, name: &str) -> Option<&'static Model> {
        self.models.iter().chain(self.kinds).copied().find(|model| model.name == name)
    }
}
