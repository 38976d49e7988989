//! A zonal managed instance group.

use super::formats::{BASE_NAME, CREATION_TIME, DELETION_POLICY, LABEL, RESOURCE_NAME, ZONE};
use super::*;
use crate::prelude::*;
use plumbline_schema::shape::Cursor;

/// A group of like VMs in one zone, which Compute Engine keeps at a set size.
#[model(token = "gcp:compute/getInstanceGroupManager:getInstanceGroupManager", lookup, args)]
pub struct InstanceGroupManager {
    /// The group's name.
    #[field(primary, format = RESOURCE_NAME, terraform_required)]
    pub name: Option<String>,
    /// What each VM's name starts with. `web-###` numbers them.
    #[field(not_empty, format = BASE_NAME, input_required)]
    pub base_instance_name: String,
    /// Where the VMs run, such as `europe-west4-a`.
    #[field(primary, format = ZONE)]
    pub zone: Option<String>,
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
    pub update_policies: Vec<UpdatePolicy>,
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
    /// An operation that is still running.
    #[field(read_only)]
    pub operation: String,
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

impl<'a> InstanceGroupManagerView<'a> {
    /// The first list of disks or addresses that makes the group stateful.
    pub(super) fn preserved_state(self) -> Option<Cursor<'a>> {
        let preserved = [*self.stateful_disks(), *self.stateful_internal_ips(), *self.stateful_external_ips()];
        preserved.into_iter().find(|state| state.is_set())
    }
}

/// Whether the API lists VMs in pages.
#[model(spelling = "UPPER_SNAKE")]
pub enum Pagination {
    Unset,
    Pageless,
    Paginated,
}

/// What a deployment waits for.
#[model(spelling = "UPPER_SNAKE")]
pub enum AwaitedStatus {
    Unset,
    /// No VM is being changed.
    Stable,
    /// Every VM also has its target version.
    Updated,
}

/// A template, and how many VMs use it.
#[model(token = "gcp:compute/getInstanceGroupManagerVersion:getInstanceGroupManagerVersion", lookup, args)]
pub struct GroupVersion {
    /// The template's URL or path.
    #[field(not_empty, input_required)]
    pub instance_template: String,
    /// Tells this version from the others.
    pub name: String,
    /// This version's share. The one version without it takes the rest.
    #[field(max_items = 1, input = "targetSize")]
    pub target_sizes: Vec<VersionTargetSize>,
}

impl GroupVersionView<'_> {
    /// Whether the version has a size, if that can be told. A size of 0 is one in a request, but reads back as none.
    pub(super) fn is_sized(self) -> Option<bool> {
        if self.target_sizes().is_sent() {
            return Some(self.target_sizes().count()? > 0);
        }
        let size = self.target_sizes().item(0);
        either(size.fixed().or_zero().map(|fixed| fixed > 0), size.percent().or_zero().map(|percent| percent > 0))
    }
}

/// A version's share of the group.
#[model(
    token = "gcp:compute/getInstanceGroupManagerVersionTargetSize:getInstanceGroupManagerVersionTargetSize",
    lookup,
    args
)]
pub struct VersionTargetSize {
    /// A number of VMs.
    #[field(primary, min = 0, ts = "number", alternative = "percent", keeps_zero)]
    pub fixed: i64,
    /// A share of the group, rounded up.
    #[field(min = 0, max = 100, unit = "percent", alternative = "fixed")]
    pub percent: i32,
}

/// A name for a port.
#[model(
    token = "gcp:compute/getInstanceGroupManagerNamedPort:getInstanceGroupManagerNamedPort",
    shorthand = "name:port",
    lookup,
    args
)]
pub struct NamedPort {
    /// The name, such as `http`.
    #[field(not_empty, format = RESOURCE_NAME, input_required)]
    pub name: String,
    /// The port's number.
    #[field(min = 1, max = 65535, input_required)]
    pub port: i32,
}

/// Recreates VMs that fail a health check.
#[model(
    token = "gcp:compute/getInstanceGroupManagerAutoHealingPolicy:getInstanceGroupManagerAutoHealingPolicy",
    lookup,
    args
)]
pub struct AutoHealingPolicy {
    /// The health check's URL or path.
    #[field(primary, input_required)]
    pub health_check: String,
    /// How long a new VM has before it is judged.
    #[field(primary, min = 0, max = 3600, unit = "seconds", input_required)]
    pub initial_delay_sec: i32,
}

/// Labels and metadata for every VM.
#[model(
    token = "gcp:compute/getInstanceGroupManagerAllInstancesConfig:getInstanceGroupManagerAllInstancesConfig",
    lookup,
    args
)]
pub struct AllInstancesConfig {
    /// Labels, in lower case.
    #[field(primary, keys = LABEL, format = LABEL)]
    pub labels: Map<String, String>,
    /// Entries that a VM can read from the metadata server.
    #[field(primary, multiline)]
    pub metadata: Map<String, String>,
}

/// Resource policies that apply to a group.
#[model(
    token = "gcp:compute/getInstanceGroupManagerResourcePolicy:getInstanceGroupManagerResourcePolicy",
    lookup,
    args
)]
pub struct GroupResourcePolicy {
    /// The workload policy's URL or path.
    #[field(primary)]
    pub workload_policy: String,
}

/// Extras that are sent when a group is created.
#[model(token = "gcp:compute/getInstanceGroupManagerParam:getInstanceGroupManagerParam", lookup, args)]
pub struct GroupParams {
    /// Tags to bind, as `tagKeys/123` to `tagValues/456`.
    #[field(primary)]
    pub resource_manager_tags: Map<String, String>,
}
