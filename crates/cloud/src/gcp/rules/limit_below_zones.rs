use crate::gcp::{RegionInstanceGroupManager, TargetShape};
use crate::prelude::*;

codes! {
    /// A regional group's fixed surge or unavailability is above 0, but below its number of zones.
    ///
    /// A group that names no zones has three. Source: the provider's documentation.
    ///
    /// ```yaml RegionInstanceGroupManager bad
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// updatePolicies: [{ type: PROACTIVE, minimalAction: REPLACE, maxSurgeFixed: 1 }]
    /// ```
    ///
    /// ```yaml RegionInstanceGroupManager good
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// updatePolicies: [{ type: PROACTIVE, minimalAction: REPLACE, maxSurgeFixed: 3 }]
    /// ```
    const CODE = warning("gcp/limit-below-zones");

    /// A request for a regional group has a fixed update limit above 0, but below its number of zones.
    ///
    /// The API refuses it. Source: its replies in public bug reports.
    ///
    /// ```hcl extract bad
    /// resource "google_compute_region_instance_group_manager" "web" {
    ///   name               = "web"
    ///   base_instance_name = "web"
    ///   version { instance_template = "web-v1" }
    ///   update_policy {
    ///     type            = "PROACTIVE"
    ///     minimal_action  = "REPLACE"
    ///     max_surge_fixed = 1
    ///   }
    /// }
    /// ```
    ///
    /// ```hcl extract good
    /// resource "google_compute_region_instance_group_manager" "web" {
    ///   name               = "web"
    ///   base_instance_name = "web"
    ///   version { instance_template = "web-v1" }
    ///   update_policy {
    ///     type            = "PROACTIVE"
    ///     minimal_action  = "REPLACE"
    ///     max_surge_fixed = 3
    ///   }
    /// }
    /// ```
    const SENT = error("gcp/limit-below-zones");
}

pub fn check(group: At<RegionInstanceGroupManager>, findings: &mut Findings) {
    let is_spread =
        group.distribution_policy_target_shape().or_zero().is_some_and(|shape| shape != TargetShape::AnySingleZone);
    let Some(count) = group.zone_count().filter(|_| is_spread) else { return };
    let (policy, zones) = (group.update_policies().item(0), group.distribution_policy_zones());
    for limit in [policy.max_surge_fixed(), policy.max_unavailable_fixed()] {
        if limit.known().is_some_and(|limit| (1..count).contains(&limit)) {
            let message = format_args!("{} must be 0, or at least the number of the group's zones", limit.label());
            let mut draft = findings.add(if limit.is_sent() { &SENT } else { &CODE }, limit, message);
            match zones.is_set() {
                true => draft.related(zones, "the zones").help("Allow one VM for each zone."),
                false => draft.help("Allow one VM for each zone. A group that names none has three."),
            };
            draft.fix_set(format_args!("Change to {count}"), Value::integer(count));
        }
    }
}
