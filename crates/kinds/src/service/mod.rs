//! Service. Source: `ValidateService` in Kubernetes, and the storage and the allocator of Services.

mod addresses;
pub mod defaults;
pub mod formats;
mod ports;
mod traffic;
mod update;

use crate::formats::PATH_SEGMENT_NAMES;
use crate::prelude::*;

pub const MANUALS: &[&[Manual]] = &[ports::MANUALS];

type Spec<'a> = At<'a, ServiceSpec>;

impl Kind for Service {
    const NAME: NameRules = formats::SERVICE_NAMES;
    const NAME_IN_UPDATE: NameRules = PATH_SEGMENT_NAMES;

    fn default(service: At<Self>, changes: &mut Changes) {
        defaults::of_spec(service.spec(), changes);
    }

    fn prepare(service: At<Self>, changes: &mut Changes, findings: &mut Findings) {
        defaults::drop_idle_fields(service.spec(), changes, findings);
    }

    fn prepare_update<'a>(stored: At<'a, Self>, service: At<'a, Self>, changes: &mut Changes) {
        update::prepare(stored.spec(), service.spec(), changes);
    }

    // The server gives out addresses and node ports before it validates, and stops where it cannot.
    fn validate_create(service: At<Self>, findings: &mut Findings) {
        let spec = service.spec();
        if addresses::can_be_given(spec, findings) && ports::can_be_opened(spec, findings) {
            validate(service, findings);
        }
    }

    fn validate_update<'a>(stored: At<'a, Self>, service: At<'a, Self>, findings: &mut Findings) {
        let (old, new) = (stored.spec(), service.spec());
        if addresses::can_be_given(new, findings) && update::keeps_both_families(old, new, findings) {
            update::validate(old, new, findings);
            validate(service, findings);
        }
    }

    fn store(service: &mut Value) {
        defaults::list_the_address(service);
    }
}

fn validate(service: At<Service>, findings: &mut Findings) {
    let spec = service.spec();
    addresses::fit_the_type(spec, findings);
    ports::validate(spec, findings);
    traffic::validate(service, findings);
}

// Each of these questions has no answer where it depends on a value that is unknown or already reported.

fn is_type(spec: Spec, name: &str) -> Option<bool> {
    Some(spec.r#type().known()? == name)
}

fn is_balanced(spec: Spec) -> Option<bool> {
    is_type(spec, "LoadBalancer")
}

/// An alias in DNS has no address of its own.
fn is_alias(spec: Spec) -> Option<bool> {
    is_type(spec, "ExternalName")
}

fn is_headless(spec: Spec) -> Option<bool> {
    Some(spec.cluster_ip().or_zero()? == "None")
}

fn has_node_ports(spec: Spec) -> Option<bool> {
    Some(matches!(spec.r#type().known()?, "NodePort" | "LoadBalancer"))
}

fn is_reached_from_outside(spec: Spec) -> Option<bool> {
    if is_type(spec, "ClusterIP")? { Some(spec.external_ips().count()? > 0) } else { has_node_ports(spec) }
}

fn has_health_check(spec: Spec) -> Option<bool> {
    Some(is_balanced(spec)? && spec.external_traffic_policy().known()? == "Local")
}
