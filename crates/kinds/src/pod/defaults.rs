//! The defaults that the table cannot give. Source: `SetDefaults_Pod` in Kubernetes.

use super::parts::{Role, containers_of};
use super::resources::{entry, is_huge_pages, may_overcommit};
use super::totals::{POD_RESOURCE, Side, Total};
use crate::prelude::*;
use std::collections::BTreeSet;

/// Either name of the service account's field gives the other.
pub fn of_any_spec(spec: At<PodSpec>, changes: &mut Changes) {
    let (new, old) = (spec.service_account_name(), spec.service_account());
    for (from, to) in [(new, old), (old, new)] {
        if let Some(name) = from.copy_unseen().filter(|_| to.is_unset() && !from.is_unset()) {
            changes.set(to.cursor(), name);
        }
    }
}

/// A template gets none of these until a Pod is made from it.
pub fn of_pod(spec: At<PodSpec>, changes: &mut Changes) {
    if spec.value().is_none() {
        return;
    }
    if spec.enable_service_links().is_absent() {
        changes.set(spec.enable_service_links().cursor(), Value::bool(true));
    }
    let mut containers = containers_of(spec);
    containers.retain(|&(_, role)| role != Role::Ephemeral);
    for &(container, _) in &containers {
        for limit in container.resources().limits().values() {
            request_the_limit(container.resources(), limit, changes);
        }
        for port in container.ports().items().filter(|port| spec.host_network().is_set() && port.host_port().is_unset())
        {
            if let Some(number) =
                port.container_port().copy().filter(|_| port.container_port().known().is_some_and(is_port))
            {
                changes.set(port.host_port().cursor(), number);
            }
        }
    }
    if spec.resources().limits().is_set() || spec.resources().requests().is_set() {
        of_whole_pod(spec.resources(), &containers, changes);
    }
}

fn is_port(number: i32) -> bool {
    (1..=65535).contains(&number)
}

fn lacks_request<'a>(resources: At<'a, ResourceRequirements>, name: &'a str) -> bool {
    resources.requests().count().is_some() && entry(resources.requests(), name).is_none()
}

fn request_the_limit<'a>(resources: At<'a, ResourceRequirements>, limit: At<'a, Quantity>, changes: &mut Changes) {
    if let Some(amount) = limit.copy_unseen().filter(|_| lacks_request(resources, limit.label())) {
        changes.set(resources.requests().get(limit.label()).cursor(), amount);
    }
}

fn of_whole_pod<'a>(
    whole: At<'a, ResourceRequirements>,
    containers: &[(At<'a, Container>, Role)],
    changes: &mut Changes,
) {
    let lists =
        containers.iter().flat_map(|(container, _)| [container.resources().limits(), container.resources().requests()]);
    let names: BTreeSet<&str> = lists.flat_map(At::values).map(|amount| amount.label()).collect();
    let open = || names.iter().copied().filter(|name| POD_RESOURCE.accepts(name) && lacks_request(whole, name));
    let total = |name, side| Total::of(containers, name, side).filter(|total| total.is_stated).map(Total::text);

    let mut has_limits = whole.limits().is_set();
    for name in open().filter(|name| is_huge_pages(name) && entry(whole.limits(), name).is_none()) {
        if let Some(total) = total(name, Side::Limit) {
            changes.set(whole.limits().get(name).cursor(), Value::string(total.clone()));
            changes.set(whole.requests().get(name).cursor(), Value::string(total));
            has_limits = true;
        }
    }
    whole.limits().values().filter(|limit| POD_RESOURCE.accepts(limit.label())).for_each(|limit| {
        request_the_limit(whole, limit, changes);
    });
    // What the containers ask for goes before the limit.
    for name in open().filter(|name| has_limits && may_overcommit(name)) {
        if let Some(total) = total(name, Side::RequestOrLimit) {
            changes.set(whole.requests().get(name).cursor(), Value::string(total));
        }
    }
}
