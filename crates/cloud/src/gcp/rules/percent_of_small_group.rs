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
}

pub fn check(group: At<InstanceGroupManager>, findings: &mut Findings) {
    let size = group.target_size();
    // A size that was left out is usually left to an autoscaler.
    if size.is_filled() || !matches!(size.known(), Some(..10)) {
        return;
    }
    for [fixed, percent] in group.update_policies().item(0).limits() {
        if percent.is_set() {
            findings
                .add(&CODE, percent, format_args!("{} is set, but targetSize is below 10", percent.label()))
                .related(size, "the group's size")
                .help(format_args!("Use {} for a group this small.", fixed.label()));
        }
    }
}
