//! The settings that only some types of Service take. Source: `ValidateService` and `GetWarningsForService` in Kubernetes.

use super::formats::SOURCE_RANGES;
use super::{Spec, has_health_check, is_alias, is_balanced, is_headless, is_reached_from_outside};
use crate::prelude::*;

const SOURCE_RANGES_ANNOTATION: &str = "service.beta.kubernetes.io/load-balancer-source-ranges";
const TOPOLOGY_MODE: &str = "service.kubernetes.io/topology-mode";
const TOPOLOGY_HINTS: &str = "service.kubernetes.io/topology-aware-hints";

pub fn validate(service: At<Service>, findings: &mut Findings) {
    let (spec, annotations) = (service.spec(), service.metadata().annotations());
    let mut source_ranges = spec.load_balancer_source_ranges().cursor();
    // The field goes before the older annotation.
    if source_ranges.is_unset() {
        source_ranges = annotations.get(SOURCE_RANGES_ANNOTATION).cursor().keeping_zero();
        check_format(source_ranges, SOURCE_RANGES, findings);
    }
    let has_balancer = is_balanced(spec);
    for field in [source_ranges, spec.load_balancer_class().cursor(), spec.allocate_load_balancer_node_ports().cursor()]
    {
        allow_if(has_balancer, field, "unless type is LoadBalancer", spec, findings);
    }
    allow_if(
        is_reached_from_outside(spec),
        spec.external_traffic_policy().cursor(),
        "unless type is NodePort or LoadBalancer, or is ClusterIP with externalIPs",
        spec,
        findings,
    );
    allow_if(
        has_health_check(spec),
        spec.health_check_node_port().cursor(),
        "unless type is LoadBalancer and externalTrafficPolicy is Local",
        spec,
        findings,
    );
    topology(annotations, findings);
    warn_of_ignored_fields(spec, findings);
    spec.external_ips().items().chain([spec.load_balancer_ip()]).for_each(|address| odd_address(address, findings));
    spec.load_balancer_source_ranges().items().for_each(|range| odd_range(range, findings));
}

fn allow_if(is_allowed: Option<bool>, field: Cursor, unless: &str, spec: Spec, findings: &mut Findings) {
    if is_allowed == Some(false) {
        forbid_at(field, &unless, findings);
    } else if is_allowed.is_none() && field.is_given() && !field.is_filled() {
        let cause = if spec.r#type().is_opaque() { spec.r#type() } else { spec.external_traffic_policy() };
        follows_from(cause.cursor(), field, "so this is not allowed either", findings);
    }
}

fn topology(annotations: At<Map<String, String>>, findings: &mut Findings) {
    let (old, new) = (annotations.get(TOPOLOGY_HINTS), annotations.get(TOPOLOGY_MODE));
    let Some(hints) = old.known() else { return };
    if new.known().is_some_and(|mode| mode != hints) {
        findings
            .add(&INVALID, new, format_args!("the topology mode is {new}, and the older annotation says {old}"))
            .related(old, "the older annotation")
            .help(format_args!("Remove {TOPOLOGY_HINTS}, which is deprecated."));
        return;
    }
    let mut draft = findings.add(&DEPRECATED, old.key_place(), format_args!("{TOPOLOGY_HINTS} is deprecated"));
    draft.help(format_args!("Use {TOPOLOGY_MODE}."));
    if new.is_absent() {
        draft.fix_rename(TOPOLOGY_MODE);
    }
}

fn warn_of_ignored_fields(spec: Spec, findings: &mut Findings) {
    let mut ignored = |field: Cursor, when: &str| {
        if field.is_set() {
            findings
                .add(&NO_EFFECT, field.key_place(), format_args!("{} does nothing {when}", field.label()))
                .help("Remove it.")
                .fix_remove("Remove it");
        }
    };
    let Some(is_alias) = is_alias(spec) else { return };
    if is_alias {
        return ignored(spec.external_ips().cursor(), "when type is ExternalName");
    }
    ignored(spec.external_name().cursor(), "unless type is ExternalName");
    if is_headless(spec) == Some(true) {
        const WHEN: &str = "in a headless Service";
        ignored(spec.load_balancer_ip().cursor(), WHEN);
        ignored(spec.external_ips().cursor(), WHEN);
        if spec.session_affinity().known() == Some("ClientIP") {
            ignored(spec.session_affinity().cursor(), WHEN);
        }
    }
}
