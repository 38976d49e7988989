//! How a managed instance group updates, repairs, keeps and adds its VMs.

use super::defaults;
use crate::prelude::*;
use plumbline_schema::shape::Cursor;

/// How changes reach running VMs.
#[model(token = "gcp:compute/getInstanceGroupManagerUpdatePolicy:getInstanceGroupManagerUpdatePolicy", lookup, args)]
pub struct UpdatePolicy {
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
    /// How many extra VMs an update may add.
    #[field(primary, min = 0, ts = "number", alternative = "maxSurgePercent", keeps_zero)]
    #[field(default_with = defaults::max_surge, provider_default = "0")]
    #[field(default_is = "1, or 0 with a percentage or with RECREATE")]
    pub max_surge_fixed: i64,
    /// Extra VMs as a share of the group, for groups of 10 or more.
    #[field(min = 0, max = 100, unit = "percent", alternative = "maxSurgeFixed")]
    #[field(default_with = defaults::max_surge_percent)]
    #[field(default_is = "0")]
    pub max_surge_percent: i32,
    /// How many VMs an update may take down at once.
    #[field(primary, min = 0, ts = "number", alternative = "maxUnavailablePercent", keeps_zero)]
    #[field(default_with = defaults::max_unavailable, provider_default = "0")]
    #[field(default_is = "1, or 0 with a percentage")]
    pub max_unavailable_fixed: i64,
    /// VMs down as a share of the group, for groups of 10 or more.
    #[field(min = 0, max = 100, unit = "percent", alternative = "maxUnavailableFixed")]
    pub max_unavailable_percent: i32,
    /// How long a new VM must be up to count as available.
    #[field(min = 0, max = 3600, unit = "seconds", terraform_beta)]
    pub min_ready_sec: i32,
}

impl<'a> UpdatePolicyView<'a> {
    /// Surge, then unavailability, each as a number and as a percentage.
    pub(super) fn limits(self) -> [[Cursor<'a>; 2]; 2] {
        [
            [*self.max_surge_fixed(), *self.max_surge_percent()],
            [*self.max_unavailable_fixed(), *self.max_unavailable_percent()],
        ]
    }

    pub(super) fn recreates(self) -> Option<bool> {
        Some(self.replacement_method().or_zero()? == ReplacementMethod::Recreate)
    }
}

/// Whether a group rolls changes out by itself.
#[model(spelling = "UPPER_SNAKE")]
pub enum UpdateType {
    Unset,
    /// Only VMs that are new, or that you pick, get the change.
    Opportunistic,
    /// The group updates every VM.
    Proactive,
}

/// What an update does to a VM, from least to most disruptive.
#[model(spelling = "UPPER_SNAKE")]
pub enum UpdateAction {
    Unset,
    None,
    /// Applies the change while the VM runs.
    Refresh,
    /// Stops and starts the VM.
    Restart,
    /// Deletes the VM and makes another.
    Replace,
    /// Only the API takes this.
    RestartInPlace,
}

/// Whether a replaced VM keeps its name.
#[model(spelling = "UPPER_SNAKE")]
pub enum ReplacementMethod {
    Unset,
    /// The new VM gets a new name.
    Substitute,
    /// The new VM takes the old one's name, so that must go first.
    Recreate,
}

/// How failed VMs are repaired.
#[model(
    token = "gcp:compute/getInstanceGroupManagerInstanceLifecyclePolicy:getInstanceGroupManagerInstanceLifecyclePolicy",
    lookup,
    args
)]
pub struct InstanceLifecyclePolicy {
    /// Whether a repair also applies the newest configuration.
    #[field(primary, default = "NO", refuses_empty)]
    pub force_update_on_repair: YesOrNo,
    /// What happens to a VM that fails.
    #[field(default = "REPAIR", refuses_empty)]
    pub default_action_on_failure: Option<FailureAction>,
    /// What happens to a VM that fails its health check.
    #[field(default = "DEFAULT_ACTION", terraform_beta, refuses_empty)]
    pub on_failed_health_check: Option<HealthCheckAction>,
    /// What a repair may change.
    #[field(max_items = 1, input = "onRepair", terraform_beta, newer_than_kotlin)]
    pub on_repairs: Option<Vec<OnRepair>>,
}

/// What a repair may change.
#[model(
    token = "gcp:compute/getInstanceGroupManagerInstanceLifecyclePolicyOnRepair:getInstanceGroupManagerInstanceLifecyclePolicyOnRepair",
    lookup,
    args
)]
pub struct OnRepair {
    /// Whether the VM may come back in another zone.
    #[field(primary, default = "NO", refuses_empty)]
    pub allow_changing_zone: YesOrNo,
}

/// A switch that Compute Engine spells as text.
#[model(spelling = "UPPER_SNAKE", case = Any)]
pub enum YesOrNo {
    Unset,
    Yes,
    No,
}

/// What happens to a VM that fails.
#[model(spelling = "UPPER_SNAKE", case = Any)]
pub enum FailureAction {
    Unset,
    Repair,
    DoNothing,
    /// Only the API takes this.
    Delete,
}

/// What happens to a VM that fails its health check.
#[model(spelling = "UPPER_SNAKE", case = Any)]
pub enum HealthCheckAction {
    Unset,
    /// The same as for any other failure.
    DefaultAction,
    Repair,
    DoNothing,
}

/// A disk that outlives a VM's replacement.
#[model(token = "gcp:compute/getInstanceGroupManagerStatefulDisk:getInstanceGroupManagerStatefulDisk", lookup, args)]
pub struct StatefulDisk {
    /// The disk's device name in the template.
    #[field(primary, input_required)]
    pub device_name: String,
    /// Whether it goes when its VM is deleted for good.
    #[field(default = "NEVER", refuses_empty)]
    pub delete_rule: DeleteRule,
}

/// An internal address that outlives a VM's replacement.
#[model(
    token = "gcp:compute/getInstanceGroupManagerStatefulInternalIp:getInstanceGroupManagerStatefulInternalIp",
    lookup,
    args
)]
pub struct StatefulInternalIp {
    /// The network interface, such as `nic0`.
    #[field(primary)]
    pub interface_name: String,
    /// Whether it goes when its VM is deleted for good.
    #[field(default = "NEVER", refuses_empty)]
    pub delete_rule: DeleteRule,
}

/// An external address that outlives a VM's replacement.
#[model(
    token = "gcp:compute/getInstanceGroupManagerStatefulExternalIp:getInstanceGroupManagerStatefulExternalIp",
    lookup,
    args
)]
pub struct StatefulExternalIp {
    /// The network interface, such as `nic0`.
    #[field(primary)]
    pub interface_name: String,
    /// Whether it goes when its VM is deleted for good.
    #[field(default = "NEVER", refuses_empty)]
    pub delete_rule: DeleteRule,
}

/// Whether a disk or address goes when its VM is deleted for good.
#[model(spelling = "UPPER_SNAKE", case = Any)]
pub enum DeleteRule {
    Unset,
    Never,
    OnPermanentInstanceDeletion,
}

/// How stopped and suspended VMs are used.
#[model(token = "gcp:compute/getInstanceGroupManagerStandbyPolicy:getInstanceGroupManagerStandbyPolicy", lookup, args)]
pub struct StandbyPolicy {
    /// Who wakes them.
    #[field(primary, default = "MANUAL", refuses_empty)]
    pub mode: StandbyMode,
    /// How long a new VM runs before it is stopped or suspended.
    #[field(min = 0, max = 3600, unit = "seconds", keeps_zero)]
    pub initial_delay_sec: i32,
}

/// Who wakes stopped and suspended VMs.
#[model(spelling = "UPPER_SNAKE", case = Any)]
pub enum StandbyMode {
    Unset,
    /// You do.
    Manual,
    /// The group does, when it grows.
    ScaleOutPool,
}

/// How VMs are created to reach the target size.
#[model(
    token = "gcp:compute/getInstanceGroupManagerTargetSizePolicy:getInstanceGroupManagerTargetSizePolicy",
    lookup,
    args
)]
pub struct TargetSizePolicy {
    /// All at once, or one by one.
    #[field(primary, input_required, refuses_empty)]
    pub mode: TargetSizeMode,
}

/// Whether VMs are created all at once or one by one.
#[model(spelling = "UPPER_SNAKE")]
pub enum TargetSizeMode {
    Unset,
    Bulk,
    Individual,
    /// Only the API takes this.
    UnspecifiedMode,
}
