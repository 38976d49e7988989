use crate::gcp::InstanceGroupManager;
use crate::prelude::*;

codes! {
    /// Every version of a group has a size.
    ///
    /// One version must have none, so that it can take the remaining VMs. Source: Compute Engine's discovery document.
    ///
    /// ```yaml InstanceGroupManager bad
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1, targetSizes: [{ fixed: 3 }] }]
    /// ```
    ///
    /// ```yaml InstanceGroupManager good
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// targetSize: 3
    /// ```
    const CODE = error("gcp/all-versions-sized");
}

pub fn check(group: At<InstanceGroupManager>, findings: &mut Findings) {
    let versions = group.versions();
    if matches!(versions.count(), Some(1..)) && versions.items().all(|version| version.is_sized() == Some(true)) {
        findings
            .add(&CODE, versions.item(0).target_sizes(), "every version has a size, so none takes the remaining VMs")
            .related(versions.key_place(), "the versions")
            .help("Leave targetSizes empty in one version.")
            .fix_replace("Let this version take the rest", Value::list(Vec::new()));
    }
}
