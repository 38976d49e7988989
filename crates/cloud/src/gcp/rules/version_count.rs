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

    /// More than one version in a request has no size.
    ///
    /// The API wants exactly one such version. A size of 0 counts as a size.
    ///
    /// ```hcl extract bad
    /// resource "google_compute_instance_group_manager" "web" {
    ///   name               = "web"
    ///   base_instance_name = "web"
    ///   version { instance_template = "web-v1" }
    ///   version {
    ///     instance_template = "web-v2"
    ///   }
    /// }
    /// ```
    ///
    /// ```hcl extract good
    /// resource "google_compute_instance_group_manager" "web" {
    ///   name               = "web"
    ///   base_instance_name = "web"
    ///   version { instance_template = "web-v1" }
    ///   version {
    ///     instance_template = "web-v2"
    ///     target_size { fixed = 1 }
    ///   }
    /// }
    /// ```
    const SENT_UNSIZED = error("gcp/unsized-versions");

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

    /// A request has more than two versions.
    ///
    /// The API takes a main version and one canary.
    ///
    /// ```hcl extract bad
    /// resource "google_compute_instance_group_manager" "web" {
    ///   name               = "web"
    ///   base_instance_name = "web"
    ///   version { instance_template = "web-v1" }
    ///   version {
    ///     instance_template = "web-v2"
    ///     target_size { fixed = 1 }
    ///   }
    ///   version {
    ///     instance_template = "web-v3"
    ///     target_size { fixed = 1 }
    ///   }
    /// }
    /// ```
    ///
    /// ```hcl extract good
    /// resource "google_compute_instance_group_manager" "web" {
    ///   name               = "web"
    ///   base_instance_name = "web"
    ///   version { instance_template = "web-v1" }
    ///   version {
    ///     instance_template = "web-v2"
    ///     target_size { fixed = 1 }
    ///   }
    /// }
    /// ```
    const SENT_TOO_MANY = error("gcp/too-many-versions");
}

pub fn check(group: At<InstanceGroupManager>, findings: &mut Findings) {
    let versions = group.versions();
    let (unsized_code, too_many_code) =
        if versions.is_sent() { (&SENT_UNSIZED, &SENT_TOO_MANY) } else { (&UNSIZED, &TOO_MANY) };
    let identity = |version: At<GroupVersion>| (!version.is_sized()?).then(String::new);
    for (first, repeat) in versions.duplicates_by(identity) {
        findings
            .add(unsized_code, repeat.key_place(), "more than one version has no size")
            .related(first.key_place(), "this one already takes the remaining VMs")
            .help("Set targetSizes in every version but one.");
    }
    if versions.visible() > 2 {
        findings
            .add(too_many_code, versions.key_place(), "the group has more than two versions")
            .help("Keep the main version and one canary.");
    }
}
