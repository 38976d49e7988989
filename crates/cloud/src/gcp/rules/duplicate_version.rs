use crate::gcp::InstanceGroupManager;
use crate::prelude::*;

codes! {
    /// Two versions of a group share a name.
    ///
    /// The API requires the names to differ. Source: Compute Engine's discovery document.
    ///
    /// ```yaml InstanceGroupManager bad
    /// name: web
    /// baseInstanceName: web
    /// versions:
    ///   - { name: main, instanceTemplate: web-v1 }
    ///   - { name: main, instanceTemplate: web-v2, targetSizes: [{ fixed: 1 }] }
    /// ```
    ///
    /// ```yaml InstanceGroupManager good
    /// name: web
    /// baseInstanceName: web
    /// versions:
    ///   - { name: main, instanceTemplate: web-v1 }
    ///   - { name: canary, instanceTemplate: web-v2, targetSizes: [{ fixed: 1 }] }
    /// ```
    const CODE = error("gcp/duplicate-version");
}

pub fn check(group: At<InstanceGroupManager>, findings: &mut Findings) {
    report_repeats(*group.versions(), "name", &CODE, "Give each version its own name.", findings);
}
