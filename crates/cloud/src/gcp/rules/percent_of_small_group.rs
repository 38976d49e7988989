use crate::gcp::InstanceGroupManager;
use crate::prelude::*;

codes! {
    /// An update limit is a percentage while the group has fewer than 10 VMs.
    ///
    /// Percentages are documented for groups of 10 or more, though an autoscaler can move the size. Source: Compute
    /// Engine's discovery document.
    ///
    /// ```yaml InstanceGroupManager bad
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// targetSize: 3
    /// updatePolicies: [{ type: PROACTIVE, minimalAction: REPLACE, maxSurgePercent: 25 }]
    /// ```
    ///
    /// ```yaml InstanceGroupManager good
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// targetSize: 3
    /// updatePolicies: [{ type: PROACTIVE, minimalAction: REPLACE, maxSurgeFixed: 1 }]
    /// ```
    const CODE = warning("gcp/percent-of-small-group");

    /// A request for a regional group of fewer than 10 VMs has a percentage as an update limit.
    ///
    /// The API refuses it. Source: its replies in public code.
    ///
    /// ```hcl extract bad
    /// resource "google_compute_region_instance_group_manager" "web" {
    ///   name               = "web"
    ///   base_instance_name = "web"
    ///   version { instance_template = "web-v1" }
    ///   target_size = 3
    ///   update_policy {
    ///     type              = "PROACTIVE"
    ///     minimal_action    = "REPLACE"
    ///     max_surge_percent = 25
    ///   }
    /// }
    /// ```
    ///
    /// ```hcl extract good
    /// resource "google_compute_region_instance_group_manager" "web" {
    ///   name               = "web"
    ///   base_instance_name = "web"
    ///   version { instance_template = "web-v1" }
    ///   target_size = 3
    ///   update_policy {
    ///     type            = "PROACTIVE"
    ///     minimal_action  = "REPLACE"
    ///     max_surge_fixed = 3
    ///   }
    /// }
    /// ```
    const SENT_REGIONAL = error("gcp/percent-of-small-group");
}

pub fn check(group: At<InstanceGroupManager>, findings: &mut Findings) {
    report(group, &CODE, findings);
}

pub fn check_regional(group: At<InstanceGroupManager>, findings: &mut Findings) {
    // An update that leaves the size alone may have got it from an autoscaler.
    report(group, if group.target_size().is_sent() { &SENT_REGIONAL } else { &CODE }, findings);
}

fn report(group: At<InstanceGroupManager>, code: &Code, findings: &mut Findings) {
    let size = group.target_size();
    // A size that was left out is usually left to an autoscaler.
    if size.is_filled() || !matches!(size.known(), Some(..10)) {
        return;
    }
    for [fixed, percent] in group.update_policies().item(0).limits() {
        if percent.is_set() {
            findings
                .add(code, percent, format_args!("{} is set, but targetSize is below 10", percent.label()))
                .related(size, "the group's size")
                .help(format_args!("Use {} for a group this small.", fixed.label()));
        }
    }
}
