//! Everything that is particular to one real system: its types, defaults and rules.

pub mod alicloud;
pub mod gcp;
pub mod kubernetes;
pub mod nomad;
mod repeats;

use crate::convert::export::Destination;
use crate::convert::import::Source;
use crate::shape::{Model, Origin, Rule};

/// The built-in models.
pub static MODELS: &[&Model] = &[
    &kubernetes::NODE,
    &kubernetes::NODE_ARGS,
    &alicloud::ACK_CONFIG,
    &gcp::INSTANCE_SCHEDULING,
    &gcp::INSTANCE_GROUP_MANAGER,
    &nomad::ALLOCATION,
];

/// Where other tools keep them. Of two that know an object, the first has it.
pub static SOURCES: &[&Source] = &[
    &kubernetes::sources::KUBECTL,
    &kubernetes::sources::PULUMI,
    &alicloud::sources::NODE_GROUPS,
    &gcp::sources::INSTANCES,
    &gcp::sources::TEMPLATES,
    &gcp::sources::GROUP_MANAGERS,
    &nomad::sources::ALLOCATIONS,
];

pub fn model(name: &str) -> Option<&'static Model> {
    MODELS.iter().copied().find(|model| model.name == name)
}

/// What a model becomes in generated code.
pub fn destination(model: &Model) -> Destination<'_> {
    static BUILT_IN: &[(&Model, &Destination)] = &[
        (&kubernetes::NODE, &kubernetes::destinations::NODE),
        (&kubernetes::NODE_ARGS, &kubernetes::destinations::NODE),
        (&alicloud::ACK_CONFIG, &alicloud::destinations::CLUSTER),
        (&gcp::INSTANCE_SCHEDULING, &gcp::destinations::INSTANCE),
        (&gcp::INSTANCE_GROUP_MANAGER, &gcp::destinations::GROUP),
        (&nomad::ALLOCATION, &nomad::destinations::ALLOCATION),
    ];
    let built_in = BUILT_IN.iter().find(|(known, _)| std::ptr::eq(*known, model));
    built_in.map_or_else(|| Destination::of_loaded(model), |(_, destination)| **destination)
}

/// The rules for a loaded model. Each runs where its token is met.
pub fn rules_by_token(origin: Origin) -> &'static [&'static [Rule]] {
    use kubernetes::rules::{common, create, pulumi};
    // The first set is about what is sent, so it would be wrong about outputs.
    const RULES: &[&[Rule]] =
        &[pulumi::RULES, common::RULES, create::RULES, alicloud::rules::RULES, gcp::rules::RULES, nomad::rules::RULES];
    if origin == Origin::Resource { RULES } else { &RULES[1..] }
}

/// What a file of types or rules needs.
pub(crate) mod prelude {
    pub use super::repeats::report_repeats;
    pub use crate::problem::{Code, Draft, Findings};
    pub use crate::shape::{At, Fill, Flaw, Format, Map, model};
    pub use crate::tree::{Json, Patch, Value};
}
