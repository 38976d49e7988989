use crate::gcp::{InstanceGroupManager, RedistributionType, RegionInstanceGroupManager, TargetShape};
use crate::prelude::*;

codes! {
    /// A regional group moves VMs between zones, though it is stateful, `BALANCED` or `ANY_SINGLE_ZONE`.
    ///
    /// Such a group must have the redistribution type `NONE`, and the default is `PROACTIVE`. Source: Compute Engine's
    /// documentation.
    ///
    /// ```yaml RegionInstanceGroupManager bad
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// distributionPolicyTargetShape: BALANCED
    /// ```
    ///
    /// ```yaml RegionInstanceGroupManager good
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// distributionPolicyTargetShape: BALANCED
    /// updatePolicies: [{ type: PROACTIVE, minimalAction: REPLACE, instanceRedistributionType: NONE }]
    /// ```
    const CODE = warning("gcp/redistribution");

    /// A request has a regional group move VMs between zones, though the group does not allow that.
    ///
    /// It is an error where `PROACTIVE` is stated, or where an evenly spread, stateful group is left to that default.
    ///
    /// ```hcl extract bad
    /// resource "google_compute_region_instance_group_manager" "web" {
    ///   name               = "web"
    ///   base_instance_name = "web"
    ///   version { instance_template = "web-v1" }
    ///   stateful_disk { device_name = "data" }
    ///   update_policy {
    ///     type                  = "OPPORTUNISTIC"
    ///     minimal_action        = "REPLACE"
    ///     max_unavailable_fixed = 3
    ///   }
    /// }
    /// ```
    ///
    /// ```hcl extract good
    /// resource "google_compute_region_instance_group_manager" "web" {
    ///   name               = "web"
    ///   base_instance_name = "web"
    ///   version { instance_template = "web-v1" }
    ///   stateful_disk { device_name = "data" }
    ///   update_policy {
    ///     type                         = "OPPORTUNISTIC"
    ///     minimal_action               = "REPLACE"
    ///     max_unavailable_fixed        = 3
    ///     instance_redistribution_type = "NONE"
    ///   }
    /// }
    /// ```
    const SENT = error("gcp/redistribution");
}

pub fn check(group: At<RegionInstanceGroupManager>, findings: &mut Findings) {
    let (shape, policy) = (group.distribution_policy_target_shape(), group.update_policies().item(0));
    let redistribution = policy.instance_redistribution_type();
    let is_even = matches!(shape.or_zero(), Some(TargetShape::Unset | TargetShape::Even));
    let is_certain = match redistribution.or_zero() {
        Some(RedistributionType::Proactive) => true,
        // For another shape, the API may choose another default.
        Some(RedistributionType::Unset) => is_even,
        Some(RedistributionType::None) | None => return,
    };
    let forbidding_shape = matches!(shape.known(), Some(TargetShape::Balanced | TargetShape::AnySingleZone));
    let state = group.typed::<InstanceGroupManager>().preserved_state();
    let Some(cause) = state.or(forbidding_shape.then_some(*shape)) else { return };
    let code = if is_certain && (cause.is_sent() || policy.is_sent()) { &SENT } else { &CODE };
    let what = if state.is_some() { "a stateful group".to_owned() } else { format!("a group with the shape {shape}") };
    let mut draft =
        findings.add(code, redistribution, format_args!("instanceRedistributionType must be NONE for {what}"));
    draft
        .related(cause.key_place(), "VMs cannot be moved because of this")
        .help("Set it to NONE in the update policy.");
    if !policy.is_absent() {
        draft.fix_set("Turn redistribution off", Value::string("NONE"));
    }
}
