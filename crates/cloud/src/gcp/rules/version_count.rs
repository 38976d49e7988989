//! A group has more than two versions, or more than one without a size.

use crate::gcp::{GroupVersion, InstanceGroupManager};
use crate::prelude::*;

codes! {
    /// More than one version of a group has no size.
    ///
    /// In a request, exactly one version has none. What the API returns can differ, as `fixed: 0` reads back as no
    /// size. Source: Compute Engine's discovery document.
    ///
    /// ```yaml InstanceGroupManager bad
    /// name: web
    /// baseInstanceName: web
    /// versions:
    ///   - { instanceTemplate: web-v1 }
    ///   - { instanceTemplate: web-v2 }
    /// ```
    ///
    /// ```yaml InstanceGroupManager good
    /// name: web
    /// baseInstanceName: web
    /// versions:
    ///   - { instanceTemplate: web-v1 }
    ///   - { instanceTemplate: web-v2, targetSizes: [{ fixed: 1 }] }
    /// ```
    const UNSIZED = warning("gcp/unsized-versions");

    /// A group has more than two versions.
    ///
    /// A request may have a main version and one canary. Source: Compute Engine's discovery document.
    ///
    /// ```yaml InstanceGroupManager bad
    /// name: web
    /// baseInstanceName: web
    /// versions:
    ///   - { instanceTemplate: web-v1 }
    ///   - { instanceTemplate: web-v2, targetSizes: [{ fixed: 1 }] }
    ///   - { instanceTemplate: web-v3, targetSizes: [{ fixed: 1 }] }
    /// ```
    ///
    /// ```yaml InstanceGroupManager good
    /// name: web
    /// baseInstanceName: web
    /// versions:
    ///   - { instanceTemplate: web-v1 }
    ///   - { instanceTemplate: web-v2, targetSizes: [{ fixed: 1 }] }
    /// ```
    const TOO_MANY = warning("gcp/too-many-versions");
}

pub fn check(group: At<InstanceGroupManager>, findings: &mut Findings) {
    let versions = group.versions();
    let identity = |version: At<GroupVersion>| (!version.is_sized()?).then(String::new);
    for (first, repeat) in versions.duplicates_by(identity) {
        findings
            .add(&UNSIZED, repeat.key_place(), "more than one version has no size")
            .related(first.key_place(), "this one already takes the remaining VMs")
            .help("Set targetSizes in every version but one.");
    }
    if versions.visible() > 2 {
        findings
            .add(&TOO_MANY, versions.key_place(), "the group has more than two versions")
            .help("Keep the main version and one canary.");
    }
}
