//! A regional group is held to the rules of a zonal one, whose fields it has under the same names.

use super::*;
use crate::gcp::{DEFAULT_ZONES, InstanceGroupManager, RegionInstanceGroupManager};
use crate::prelude::*;

pub fn check(regional: At<RegionInstanceGroupManager>, findings: &mut Findings) {
    let group: At<InstanceGroupManager> = regional.typed();
    for policy in group.update_policies().items() {
        action_order::check(policy, findings);
        fixed_and_percent::check(policy, findings);
        recreate_with_surge::check(policy, findings);
        stuck_update::check_with_step(policy, regional.zone_count().unwrap_or(DEFAULT_ZONES), findings);
    }
    all_versions_sized::check(group, findings);
    api_only_value::check(group, findings);
    duplicate_disk::check(group, findings);
    duplicate_version::check(group, findings);
    link_mismatch::check(group, findings);
    percent_of_small_group::check_regional(group, findings);
    stateful_update::check(group, findings);
    unnamed_group::check(group, findings);
    unset_argument::check(group, findings);
    version_count::check(group, findings);
}
