//! What the server fills into a Service, and what it drops. Source: `SetDefaults_Service` in Kubernetes.

use super::{Spec, is_alias, is_balanced, is_headless, is_reached_from_outside};
use crate::prelude::*;
use plumbline_syntax::tree::Json;

const THREE_HOURS: i64 = 3 * 60 * 60;

fn fill_if(applies: Option<bool>, value: Json, reason: &'static str) -> Fill {
    match applies {
        Some(true) => Fill::With(value, reason),
        Some(false) => Fill::Nothing,
        None => Fill::CannotTell,
    }
}

pub fn external_traffic_policy(spec: Spec) -> Fill {
    fill_if(is_reached_from_outside(spec), Value::string("Cluster"), "Traffic from outside may go to any node's Pods.")
}

pub fn internal_traffic_policy(spec: Spec) -> Fill {
    fill_if(is_alias(spec).map(|alias| !alias), Value::string("Cluster"), "Traffic may go to any node's Pods.")
}

pub fn allocate_node_ports(spec: Spec) -> Fill {
    fill_if(is_balanced(spec), Value::bool(true), "A load balancer reaches the Pods through node ports.")
}

pub fn target_port(port: At<ServicePort>) -> Fill {
    let is_sound = port.port().known().is_some_and(|number| (1..=65535).contains(&number));
    match port.port().copy().filter(|_| is_sound) {
        Some(number) => Fill::With(number, "The Pods listen on the same port as the Service."),
        None => Fill::CannotTell,
    }
}

/// These are not in the table. An update takes the stored policy instead, and a timeout of 0 is not replaced.
pub fn of_spec(spec: Spec, changes: &mut Changes) {
    let timeout = spec.session_affinity_config().client_ip().timeout_seconds();
    if spec.session_affinity().known() == Some("ClientIP") && timeout.is_absent() {
        changes.set(timeout.cursor(), Value::integer(THREE_HOURS));
    }
    if let Some(policy) = family_policy(spec).filter(|_| spec.ip_family_policy().is_absent()) {
        changes.set(spec.ip_family_policy().cursor(), Value::string(policy));
    }
}

fn family_policy(spec: Spec) -> Option<&'static str> {
    if is_alias(spec)? {
        return None;
    }
    // Such a Service takes no address and chooses no Pods, so any cluster can give it both families.
    let is_only_a_name = is_headless(spec)? && spec.selector().count()? == 0;
    Some(if is_only_a_name { "RequireDualStack" } else { "SingleStack" })
}

pub fn drop_idle_fields(spec: Spec, changes: &mut Changes, findings: &mut Findings) {
    if spec.session_affinity().known() == Some("None") {
        let help = "Set sessionAffinity to ClientIP, or remove this.";
        drop_field(spec.session_affinity_config().cursor(), help, changes, findings);
    }
    // Any other policy is refused before it could be dropped.
    let policy = spec.internal_traffic_policy();
    if is_alias(spec) == Some(true) && matches!(policy.known(), Some("Cluster" | "Local")) {
        drop_field(policy.cursor(), "Remove it: no traffic passes through an ExternalName.", changes, findings);
    }
}

/// The stored `clusterIPs` starts with `clusterIP`.
pub fn list_the_address(service: &mut Value) {
    if let Some(spec) = service.get_mut("spec").filter(|spec| spec.get("clusterIPs").is_none())
        && let Some(address) = spec.get("clusterIP").cloned()
    {
        spec.set("clusterIPs", Value::list(vec![address]));
    }
}
