use crate::gcp::{RegionInstanceGroupManager, last_step};
use crate::prelude::*;

codes! {
    /// A regional group names a zone of another region.
    ///
    /// A group's VMs all run in its own region, and a zone's name starts with that of its region. Source: Compute
    /// Engine's documentation.
    ///
    /// ```yaml RegionInstanceGroupManager bad
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// region: europe-west4
    /// distributionPolicyZones: [europe-west4-a, europe-west1-b]
    /// ```
    ///
    /// ```yaml RegionInstanceGroupManager good
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// region: europe-west4
    /// distributionPolicyZones: [europe-west4-a, europe-west4-b]
    /// ```
    const CODE = error("gcp/zone-outside-region");
}

pub fn check(group: At<RegionInstanceGroupManager>, findings: &mut Findings) {
    let region = group.region();
    let Some(name) = region.known().map(last_step).filter(|name| !name.is_empty()) else { return };
    let is_inside = |zone: &str| last_step(zone).strip_prefix(name).is_some_and(|rest| rest.starts_with('-'));
    for zone in group.distribution_policy_zones().items() {
        if zone.known().is_some_and(|zone| !is_inside(zone)) {
            findings
                .add(&CODE, zone, format_args!("{zone} is not a zone of the region {region}"))
                .related(region, "the group's region")
                .help("Name zones of that region, or change the region.");
        }
    }
}
