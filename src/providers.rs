//! The registry: the one place that names every built-in model.

pub use plumbline_cloud::{alicloud, gcp, nomad};
pub use plumbline_kubernetes as kubernetes;

use crate::shape::{Model, Origin, Rule};
use plumbline_file::Registry;

#[cfg(feature = "kubernetes")]
pub use {plumbline_crd as crd, plumbline_kinds as kinds};

#[cfg(feature = "kubernetes")]
use kinds::{CATALOGUE, MODELS as KINDS};
#[cfg(not(feature = "kubernetes"))]
use kubernetes::CATALOGUE;
#[cfg(not(feature = "kubernetes"))]
const KINDS: &[&Model] = &[];

/// The built-in models.
pub static MODELS: &[&Model] = &[
    &kubernetes::NODE,
    &kubernetes::NODE_ARGS,
    &alicloud::ACK_CONFIG,
    &gcp::INSTANCE_SCHEDULING,
    &gcp::INSTANCE_GROUP_MANAGER,
    &gcp::REGION_INSTANCE_GROUP_MANAGER,
    &nomad::ALLOCATION,
];

pub static REGISTRY: Registry = Registry { models: MODELS, kinds: KINDS, manifests: &CATALOGUE, rules_by_token };

pub fn model(name: &str) -> Option<&'static Model> {
    REGISTRY.model(name)
}

/// The rules for a loaded model. Each runs where its token is met.
fn rules_by_token(origin: Origin) -> &'static [&'static [Rule]] {
    const RULES: &[&[Rule]] = &[
        kubernetes::PULUMI_INPUT_RULES,
        kubernetes::RULES,
        alicloud::rules::RULES,
        gcp::rules::RULES,
        nomad::rules::RULES,
    ];
    // The first set holds only for what is sent.
    if origin == Origin::Resource { RULES } else { &RULES[1..] }
}
