//! What Compute Engine reports about a managed instance group.

use crate::prelude::*;

/// How far a group is from what was asked.
#[model(token = "gcp:compute/getInstanceGroupManagerStatus:getInstanceGroupManagerStatus", lookup)]
pub struct GroupStatus {
    /// No VM is being changed, or waits to be.
    pub is_stable: bool,
    /// The progress of versions.
    #[field(terraform = "version_target")]
    pub version_targets: Vec<VersionTargetStatus>,
    /// The progress of the labels and metadata for every VM.
    #[field(terraform = "all_instances_config")]
    pub all_instances_configs: Vec<AllInstancesConfigStatus>,
    /// The progress of preserved disks and addresses.
    #[field(terraform = "stateful")]
    pub statefuls: Vec<StatefulStatus>,
}

/// The progress of versions.
#[model(
    token = "gcp:compute/getInstanceGroupManagerStatusVersionTarget:getInstanceGroupManagerStatusVersionTarget",
    lookup
)]
pub struct VersionTargetStatus {
    /// Every VM has its target version.
    pub is_reached: bool,
}

/// The progress of the labels and metadata for every VM.
#[model(
    token = "gcp:compute/getInstanceGroupManagerStatusAllInstancesConfig:getInstanceGroupManagerStatusAllInstancesConfig",
    lookup
)]
pub struct AllInstancesConfigStatus {
    /// Every VM has them.
    pub effective: bool,
    /// When they last changed.
    pub current_revision: Option<String>,
}

/// The progress of preserved disks and addresses.
#[model(token = "gcp:compute/getInstanceGroupManagerStatusStateful:getInstanceGroupManagerStatusStateful", lookup)]
pub struct StatefulStatus {
    /// The group preserves something.
    pub has_stateful_config: bool,
    /// The progress of settings for single VMs.
    pub per_instance_configs: Vec<PerInstanceConfigStatus>,
}

/// The progress of settings for single VMs.
#[model(
    token = "gcp:compute/getInstanceGroupManagerStatusStatefulPerInstanceConfig:getInstanceGroupManagerStatusStatefulPerInstanceConfig",
    lookup
)]
pub struct PerInstanceConfigStatus {
    /// Every VM has its own.
    pub all_effective: bool,
}
