use crate::gcp::InstanceGroupManager;
use crate::prelude::*;

codes! {
    /// Two stateful disks share a device name.
    ///
    /// The API keeps one entry for each name, so one delete rule is lost. Source: Compute Engine's discovery document.
    ///
    /// ```yaml InstanceGroupManager bad
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// statefulDisks: [{ deviceName: data }, { deviceName: data }]
    /// ```
    ///
    /// ```yaml InstanceGroupManager good
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// statefulDisks: [{ deviceName: data }, { deviceName: logs }]
    /// ```
    const CODE = warning("gcp/duplicate-disk");
}

pub fn check(group: At<InstanceGroupManager>, findings: &mut Findings) {
    report_repeats(*group.stateful_disks(), "deviceName", &CODE, "List each disk once.", findings);
}
