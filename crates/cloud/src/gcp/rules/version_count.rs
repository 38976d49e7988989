//! A group has more than two versions, or more than one without a size.
//!
//! A request may have two, of which exactly one has no size. What the API returns can differ, as `fixed: 0` reads back
//! as no size. Source: Compute Engine's discovery document.
//!
//! ```yaml InstanceGroupManager
//! name: web
//! baseInstanceName: web
//! versions: [{ instanceTemplate: a }, { instanceTemplate: b }, { instanceTemplate: c }]
//! ```

use crate::gcp::{GroupVersion, InstanceGroupManager};
use crate::prelude::*;

/// A second version has no size.
const UNSIZED: Code = Code::warning("gcp/unsized-versions");
/// There is a third version.
const TOO_MANY: Code = Code::warning("gcp/too-many-versions");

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
