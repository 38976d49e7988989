//! The names of the resources that a quota or a LimitRange can bound.

use crate::formats::QUALIFIED_NAME;
use crate::pod::resources::{is_huge_pages, unknown_resource};
use crate::prelude::*;

/// Those without a domain, besides huge pages.
const BUILT_IN: [&str; 19] = [
    "cpu",
    "memory",
    "ephemeral-storage",
    "requests.cpu",
    "requests.memory",
    "requests.storage",
    "requests.ephemeral-storage",
    "limits.cpu",
    "limits.memory",
    "limits.ephemeral-storage",
    "pods",
    "services",
    "services.nodeports",
    "services.loadbalancers",
    "replicationcontrollers",
    "resourcequotas",
    "secrets",
    "configmaps",
    "persistentvolumeclaims",
];

pub const QUOTA_RESOURCE: &Format = &Format::new(
    INVALID,
    "a resource of a quota",
    "Use a name such as requests.cpu, limits.memory, requests.storage, pods or count/deployments.apps.",
    |name| match name {
        "storage" => Err(Flaw::new("a quota bounds what claims request").meaning("requests.storage".to_owned())),
        _ => any_resource(name),
    },
);

pub const ANY_RESOURCE: &Format =
    &Format::new(INVALID, "a resource", "Use a name such as storage, or one with a domain.", any_resource);

fn any_resource(name: &str) -> Result<(), Flaw> {
    match name {
        "storage" => Ok(()),
        _ if name.contains('/') || is_built_in(name) => (QUALIFIED_NAME.check)(name),
        _ => Err(unknown_resource(name, &[&BUILT_IN[..], &["storage"]].concat())),
    }
}

/// Whether it is one of the resources that a quota knows by name.
pub fn is_built_in(name: &str) -> bool {
    BUILT_IN.contains(&name) || is_huge_pages(name.strip_prefix("requests.").unwrap_or(name))
}
