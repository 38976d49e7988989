//! A regional managed instance group. The blocks that it has in common with a zonal one are the same types.

use super::formats::{BASE_NAME, CREATION_TIME, DELETION_POLICY, RESOURCE_NAME};
use super::*;
use crate::prelude::*;
use plumbline_syntax::tree::order::gather;
use std::collections::BTreeSet;

/// How many zones a regional group gets when it names none.
pub(super) const DEFAULT_ZONES: i64 = 3;

/// A group of like VMs in several zones of a region, which Compute Engine keeps at a set size.
#[model(token = "gcp:compute/getRegionInstanceGroupManager:getRegionInstanceGroupManager", lookup, args)]
pub struct RegionInstanceGroupManager {
    /// The group's name.
    #[field(primary, format = RESOURCE_NAME, terraform_required)]
    pub name: Option<String>,
    /// What each VM's name starts with. `web-###` numbers them.
    #[field(not_empty, format = BASE_NAME, input_required)]
    pub base_instance_name: String,
    /// Where the VMs run, such as `europe-west4`.
    #[field(primary)]
    pub region: Option<String>,
    /// The zones of the region that the VMs are spread over. By default, three that Google picks.
    pub distribution_policy_zones: Vec<String>,
    /// How the VMs are spread over the zones.
    pub distribution_policy_target_shape: TargetShape,
    /// Machine types that the group may use in place of the template's.
    #[field(max_items = 1, input = "instanceFlexibilityPolicy")]
    pub instance_flexibility_policies: Option<Vec<InstanceFlexibilityPolicy>>,
    /// The project's ID, if it is not the provider's.
    pub project: Option<String>,
    /// A note for people.
    #[field(multiline)]
    pub description: String,
    /// How many VMs should run.
    #[field(primary, min = 0, ts = "number", keeps_zero)]
    pub target_size: i64,
    /// The templates that VMs are made from. A second one is a canary.
    #[field(primary, min_items = 1, input_required, terraform = "version")]
    pub versions: Vec<GroupVersion>,
    /// Names by which a load balancer finds ports.
    #[field(terraform = "named_port")]
    pub named_ports: Vec<NamedPort>,
    /// The URLs of target pools that new VMs join.
    pub target_pools: Vec<String>,
    /// Recreates VMs that fail a health check.
    #[field(max_items = 1)]
    pub auto_healing_policies: Vec<AutoHealingPolicy>,
    /// How changes reach running VMs.
    #[field(max_items = 1, input = "updatePolicy")]
    pub update_policies: Vec<RegionUpdatePolicy>,
    /// How failed VMs are repaired.
    #[field(max_items = 1, input = "instanceLifecyclePolicy")]
    pub instance_lifecycle_policies: Vec<InstanceLifecyclePolicy>,
    /// Labels and metadata for every VM, over those of the template.
    #[field(max_items = 1, input = "allInstancesConfig")]
    pub all_instances_configs: Vec<AllInstancesConfig>,
    /// Disks that outlive a VM's replacement.
    #[field(terraform = "stateful_disk")]
    pub stateful_disks: Vec<StatefulDisk>,
    /// Internal addresses that outlive a VM's replacement.
    #[field(terraform = "stateful_internal_ip")]
    pub stateful_internal_ips: Vec<StatefulInternalIp>,
    /// External addresses that outlive a VM's replacement.
    #[field(terraform = "stateful_external_ip")]
    pub stateful_external_ips: Vec<StatefulExternalIp>,
    /// Whether the API lists the VMs in pages.
    #[field(default = "PAGELESS", refuses_empty)]
    pub list_managed_instances_results: Pagination,
    /// Makes a deployment wait for the VMs.
    pub wait_for_instances: bool,
    /// What the deployment waits for.
    #[field(default = "STABLE", refuses_empty)]
    pub wait_for_instances_status: AwaitedStatus,
    /// How many VMs are kept stopped.
    #[field(min = 0, ts = "number", keeps_zero)]
    pub target_stopped_size: Option<i64>,
    /// How many VMs are kept suspended.
    #[field(min = 0, ts = "number", keeps_zero)]
    pub target_suspended_size: Option<i64>,
    /// How stopped and suspended VMs are used.
    #[field(max_items = 1, input = "standbyPolicy")]
    pub standby_policies: Option<Vec<StandbyPolicy>>,
    /// How VMs are created to reach the target size.
    #[field(terraform = "target_size_policy", newer_than_kotlin)]
    pub target_size_policies: Option<Vec<TargetSizePolicy>>,
    /// Resource policies that apply to the group.
    #[field(max_items = 1, newer_than_kotlin)]
    pub resource_policies: Option<Vec<GroupResourcePolicy>>,
    /// Extras that are sent on creation and not stored.
    #[field(max_items = 1, terraform_beta)]
    pub params: Option<Vec<GroupParams>>,
    /// What destroying the resource does: `DELETE`, `PREVENT` or `ABANDON`.
    #[field(format = DELETION_POLICY, newer_than_kotlin)]
    pub deletion_policy: Option<String>,
    /// The group's path in the API.
    #[field(read_only)]
    pub id: String,
    /// The group's URL.
    #[field(read_only)]
    pub self_link: Option<String>,
    /// The URL of the instance group that holds the VMs.
    #[field(read_only)]
    pub instance_group: String,
    /// Changes whenever the group does.
    #[field(read_only)]
    pub fingerprint: String,
    /// How far the group is from what was asked.
    #[field(read_only, terraform = "status")]
    pub statuses: Vec<GroupStatus>,
    /// When the group was made.
    #[field(read_only, format = CREATION_TIME)]
    pub creation_timestamp: Option<String>,
    /// The number that Google gave the group.
    #[field(read_only)]
    pub instance_group_manager_id: Option<u64>,
}

impl RegionInstanceGroupManagerView<'_> {
    /// How many zones the group has, if that can be told.
    pub(super) fn zone_count(self) -> Option<i64> {
        let zones = self.distribution_policy_zones();
        if zones.count()? == 0 {
            return Some(DEFAULT_ZONES);
        }
        let names: Option<Vec<&str>> = zones.items().map(|zone| zone.known().map(last_step)).collect();
        let distinct: BTreeSet<&str> = gather(names?.into_iter());
        Some(distinct.len() as i64)
    }
}

/// How VMs are spread over a region's zones.
#[model(spelling = "UPPER_SNAKE", case = Warn)]
pub enum TargetShape {
    Unset,
    /// The same number in each zone.
    Even,
    /// As evenly as the zones' capacity allows.
    Balanced,
    /// Wherever there is capacity.
    Any,
    /// All in one zone that has capacity.
    AnySingleZone,
}

/// How changes reach the running VMs of a regional group.
#[model(
    token = "gcp:compute/getRegionInstanceGroupManagerUpdatePolicy:getRegionInstanceGroupManagerUpdatePolicy",
    lookup,
    args
)]
pub struct RegionUpdatePolicy {
    /// Whether the group rolls changes out by itself.
    #[field(primary, input_required, refuses_empty)]
    pub r#type: UpdateType,
    /// The least that an update does to a VM.
    #[field(primary, input_required, refuses_empty)]
    pub minimal_action: UpdateAction,
    /// The most that an update may do to a VM.
    #[field(refuses_empty)]
    pub most_disruptive_allowed_action: UpdateAction,
    /// Whether a replaced VM keeps its name.
    #[field(default = "SUBSTITUTE")]
    pub replacement_method: ReplacementMethod,
    /// Whether the group moves VMs between zones to keep them even.
    pub instance_redistribution_type: RedistributionType,
    /// How many extra VMs an update may add: 0, or at least one for each zone.
    #[field(primary, min = 0, ts = "number", alternative = "maxSurgePercent", keeps_zero)]
    #[field(default_with = defaults::regional_max_surge, provider_default = "0")]
    #[field(default_is = "3, or 0 with a percentage or with RECREATE")]
    pub max_surge_fixed: i64,
    /// Extra VMs as a share of the group, for groups of 10 or more.
    #[field(min = 0, max = 100, unit = "percent", alternative = "maxSurgeFixed")]
    #[field(default_with = defaults::max_surge_percent)]
    #[field(default_is = "0")]
    pub max_surge_percent: i32,
    /// How many VMs an update may take down at once: 0, or at least one for each zone.
    #[field(primary, min = 0, ts = "number", alternative = "maxUnavailablePercent", keeps_zero)]
    #[field(default_with = defaults::regional_max_unavailable, provider_default = "0")]
    #[field(default_is = "3, or 0 with a percentage")]
    pub max_unavailable_fixed: i64,
    /// VMs down as a share of the group, for groups of 10 or more.
    #[field(min = 0, max = 100, unit = "percent", alternative = "maxUnavailableFixed")]
    pub max_unavailable_percent: i32,
    /// How long a new VM must be up to count as available.
    #[field(min = 0, max = 3600, unit = "seconds", terraform_beta)]
    pub min_ready_sec: i32,
}

/// Whether a group moves VMs between zones to keep them even.
#[model(spelling = "UPPER_SNAKE")]
pub enum RedistributionType {
    Unset,
    /// It deletes VMs in full zones and makes them in others.
    Proactive,
    None,
}

/// Machine types that a group may use in place of its template's.
#[model(
    token = "gcp:compute/getRegionInstanceGroupManagerInstanceFlexibilityPolicy:getRegionInstanceGroupManagerInstanceFlexibilityPolicy",
    lookup,
    args
)]
pub struct InstanceFlexibilityPolicy {
    /// The sets of machine types to choose from.
    #[field(primary)]
    pub instance_selections: Vec<InstanceSelection>,
}

/// Machine types that are equally welcome.
#[model(
    token = "gcp:compute/getRegionInstanceGroupManagerInstanceFlexibilityPolicyInstanceSelection:getRegionInstanceGroupManagerInstanceFlexibilityPolicyInstanceSelection",
    lookup,
    args
)]
pub struct InstanceSelection {
    /// Tells this selection from the others.
    #[field(not_empty, input_required)]
    pub name: String,
    /// Names such as `n2-standard-4`.
    #[field(primary, input_required)]
    pub machine_types: Vec<String>,
    /// The group prefers a lower rank.
    pub rank: i32,
    /// The oldest CPU platform that will do.
    #[field(terraform_beta, newer_than_kotlin)]
    pub min_cpu_platform: Option<String>,
}
