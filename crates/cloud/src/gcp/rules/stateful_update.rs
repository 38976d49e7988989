use crate::gcp::{InstanceGroupManager, UpdateType};
use crate::prelude::*;

codes! {
    /// A group that preserves disks or addresses rolls out updates without `RECREATE`.
    ///
    /// Preserved state belongs to a VM's name, and only `RECREATE` keeps that. Source: Compute Engine's discovery
    /// document.
    ///
    /// ```yaml InstanceGroupManager bad
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// statefulDisks: [{ deviceName: data }]
    /// updatePolicies: [{ type: PROACTIVE, minimalAction: REPLACE }]
    /// ```
    ///
    /// ```yaml InstanceGroupManager good
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// statefulDisks: [{ deviceName: data }]
    /// updatePolicies: [{ type: PROACTIVE, minimalAction: REPLACE, replacementMethod: RECREATE }]
    /// ```
    const CODE = warning("gcp/stateful-update");

    /// A request preserves disks or addresses, and rolls out updates without `RECREATE`.
    ///
    /// Compute Engine does not allow it. Source: its documentation, and the checks of `gcloud`.
    ///
    /// ```hcl extract bad
    /// resource "google_compute_instance_group_manager" "web" {
    ///   name               = "web"
    ///   base_instance_name = "web"
    ///   version { instance_template = "web-v1" }
    ///   stateful_disk { device_name = "data" }
    ///   update_policy {
    ///     type                  = "PROACTIVE"
    ///     minimal_action        = "REPLACE"
    ///     max_unavailable_fixed = 1
    ///   }
    /// }
    /// ```
    ///
    /// ```hcl extract good
    /// resource "google_compute_instance_group_manager" "web" {
    ///   name               = "web"
    ///   base_instance_name = "web"
    ///   version { instance_template = "web-v1" }
    ///   stateful_disk { device_name = "data" }
    ///   update_policy {
    ///     type                  = "PROACTIVE"
    ///     minimal_action        = "REPLACE"
    ///     max_unavailable_fixed = 1
    ///     replacement_method    = "RECREATE"
    ///   }
    /// }
    /// ```
    const SENT = error("gcp/stateful-update");
}

pub fn check(group: At<InstanceGroupManager>, findings: &mut Findings) {
    let policy = group.update_policies().item(0);
    if let Some(state) = group.preserved_state()
        && policy.r#type().known() == Some(UpdateType::Proactive)
        && policy.recreates() == Some(false)
    {
        let message =
            format_args!("a PROACTIVE update of a group with {} needs replacementMethod RECREATE", state.label());
        findings
            .add(if state.is_sent() || policy.is_sent() { &SENT } else { &CODE }, policy.replacement_method(), message)
            .related(state.key_place(), "this is preserved")
            .related(policy.r#type(), "this replaces running VMs")
            .help("Use RECREATE with no surge, or an OPPORTUNISTIC update.");
    }
}
