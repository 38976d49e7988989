//! The `scheduling` block of an instance.

use super::defaults;
use crate::prelude::*;
use plumbline_schema::formats::RFC_3339;

/// When a Compute Engine VM runs, stops and moves.
#[model(token = "gcp:compute/getInstanceScheduling:getInstanceScheduling", lookup, args)]
pub struct InstanceScheduling {
    /// How the VM is obtained and billed.
    #[field(primary, default_with = defaults::provisioning_model)]
    #[field(default_is = "STANDARD, or unset for a preemptible VM")]
    pub provisioning_model: ProvisioningModel,
    /// Lets Google stop the VM at any time, for a lower price.
    #[field(primary, default_with = defaults::preemptible, provider_default = "false")]
    #[field(default_is = "true for a Spot VM, and otherwise false")]
    pub preemptible: bool,
    /// Starts the VM again after a crash or maintenance.
    #[field(primary, keeps_zero, default_with = defaults::automatic_restart, provider_default = "true")]
    #[field(default_is = "true, or false for a Spot, preemptible or flex-start VM")]
    pub automatic_restart: bool,
    /// What happens to the VM while its host is serviced.
    #[field(primary, default_with = defaults::on_host_maintenance)]
    #[field(default_is = "MIGRATE, or TERMINATE for a Spot, preemptible or flex-start VM")]
    pub on_host_maintenance: OnHostMaintenance,
    /// What happens when the VM is preempted or its time is up.
    #[field(default_with = defaults::termination_action)]
    #[field(default_is = "STOP for a Spot VM")]
    pub instance_termination_action: TerminationAction,
    /// How long the VM may run.
    #[field(max_items = 1, input = "maxRunDuration")]
    pub max_run_durations: Vec<MaxRunDuration>,
    /// When the VM must end, such as `2030-01-31T18:00:00Z`.
    #[field(format = RFC_3339)]
    pub termination_time: Option<String>,
    /// What else happens when the termination action is `STOP`.
    #[field(max_items = 1, input = "onInstanceStopAction")]
    pub on_instance_stop_actions: Vec<OnInstanceStopAction>,
    /// How long to try to recover local SSD data after a host error.
    #[field(max_items = 1, input = "localSsdRecoveryTimeout")]
    pub local_ssd_recovery_timeouts: Vec<LocalSsdRecoveryTimeout>,
    /// How often planned maintenance comes.
    #[field(terraform_beta)]
    pub maintenance_interval: MaintenanceInterval,
    /// Chooses the sole-tenant nodes that may host the VM.
    pub node_affinities: Vec<SchedulingNodeAffinity>,
    /// The fewest vCPUs the VM gets on an overcommitted sole-tenant node.
    #[field(min = 0, ts = "number")]
    pub min_node_cpus: i64,
    /// The VM's domain in a spread placement policy.
    #[field(min = 0, ts = "number")]
    pub availability_domain: Option<i64>,
    /// How long a silent host has before it counts as failed: 90 to 330, in steps of 30.
    #[field(min = 0, max = 330, unit = "seconds", terraform_beta)]
    pub host_error_timeout_seconds: Option<i32>,
    /// Stops the VM without waiting for its operating system.
    #[field(terraform_beta, newer_than_kotlin)]
    pub skip_guest_os_shutdown: Option<bool>,
    /// Gives programs time to finish before the VM stops.
    #[field(max_items = 1, input = "gracefulShutdown", terraform_beta)]
    pub graceful_shutdowns: Option<Vec<GracefulShutdown>>,
    /// How much notice a Spot VM gets before it is preempted.
    #[field(max_items = 1, input = "preemptionNoticeDuration", terraform_beta, newer_than_kotlin)]
    pub preemption_notice_durations: Option<Vec<PreemptionNoticeDuration>>,
}

/// How a VM is obtained and billed.
#[model(spelling = "UPPER_SNAKE", case = Warn)]
pub enum ProvisioningModel {
    Unset,
    /// Runs until you stop it.
    Standard,
    /// Cheap spare capacity that Google may take back.
    Spot,
    /// Starts when there is capacity, and runs for a set time.
    FlexStart,
    /// Runs for as long as its reservation lasts.
    ReservationBound,
}

/// What happens to a VM while its host is serviced.
#[model(spelling = "UPPER_SNAKE", case = Warn)]
pub enum OnHostMaintenance {
    Unset,
    /// Moves to another host while it runs.
    Migrate,
    /// Stops.
    Terminate,
}

/// What happens to a VM that is preempted or out of time.
#[model(spelling = "UPPER_SNAKE", case = Warn)]
pub enum TerminationAction {
    Unset,
    /// Keeps the VM and its disks.
    Stop,
    /// Removes the VM.
    Delete,
    /// The same as unset.
    #[field(name = "INSTANCE_TERMINATION_ACTION_UNSPECIFIED")]
    Unspecified,
}

/// How often planned maintenance comes.
#[model(spelling = "UPPER_SNAKE", case = Warn)]
pub enum MaintenanceInterval {
    Unset,
    /// Gathered into few events.
    Periodic,
    AsNeeded,
    Recurrent,
}

/// A limit on a VM's run time.
#[model(token = "gcp:compute/getInstanceSchedulingMaxRunDuration:getInstanceSchedulingMaxRunDuration", lookup, args)]
pub struct MaxRunDuration {
    /// From 30 seconds to 120 days.
    #[field(min = 30, max = 10_368_000, unit = "seconds", input_required)]
    pub seconds: i32,
    /// A fraction of a second to add.
    #[field(min = 0, max = 999_999_999, unit = "nanoseconds")]
    pub nanos: i32,
}

/// A limit on the recovery of local SSD data.
#[model(
    token = "gcp:compute/getInstanceSchedulingLocalSsdRecoveryTimeout:getInstanceSchedulingLocalSsdRecoveryTimeout",
    lookup,
    args
)]
pub struct LocalSsdRecoveryTimeout {
    /// Whole hours, up to 168, counted in seconds.
    #[field(primary, min = 0, max = 604_800, unit = "seconds", input_required)]
    #[field(default = 3600, reason = "Compute Engine waits one hour unless told otherwise.")]
    pub seconds: i32,
    /// A fraction of a second to add.
    #[field(min = 0, max = 999_999_999, unit = "nanoseconds")]
    pub nanos: i32,
}

/// The notice that a Spot VM gets.
#[model(
    token = "gcp:compute/getInstanceSchedulingPreemptionNoticeDuration:getInstanceSchedulingPreemptionNoticeDuration",
    lookup,
    args
)]
pub struct PreemptionNoticeDuration {
    /// The length of the notice.
    #[field(primary, min = 0, max = 315_576_000_000, unit = "seconds", ts = "number", input_required)]
    pub seconds: i64,
    /// A fraction of a second to add.
    #[field(min = 0, max = 999_999_999, unit = "nanoseconds")]
    pub nanos: i32,
}

/// Time for programs to finish before a VM stops.
#[model(
    token = "gcp:compute/getInstanceSchedulingGracefulShutdown:getInstanceSchedulingGracefulShutdown",
    lookup,
    args
)]
pub struct GracefulShutdown {
    /// Turns graceful shutdown on.
    #[field(primary, input_required)]
    pub enabled: bool,
    /// How long to wait.
    #[field(max_items = 1, input = "maxDuration")]
    pub max_durations: Vec<GracefulShutdownDuration>,
}

/// A limit on a graceful shutdown.
#[model(
    token = "gcp:compute/getInstanceSchedulingGracefulShutdownMaxDuration:getInstanceSchedulingGracefulShutdownMaxDuration",
    lookup,
    args
)]
pub struct GracefulShutdownDuration {
    /// Up to one hour.
    #[field(min = 1, max = 3600, unit = "seconds", input_required)]
    pub seconds: i32,
    /// A fraction of a second to add.
    #[field(min = 0, max = 999_999_999, unit = "nanoseconds")]
    pub nanos: i32,
}

/// What else happens when a VM is stopped.
#[model(
    token = "gcp:compute/getInstanceSchedulingOnInstanceStopAction:getInstanceSchedulingOnInstanceStopAction",
    lookup,
    args
)]
pub struct OnInstanceStopAction {
    /// Throws away the data on local SSDs.
    #[field(primary, keeps_zero)]
    pub discard_local_ssd: bool,
}

/// A test on the labels of sole-tenant nodes.
#[model(token = "gcp:compute/getInstanceSchedulingNodeAffinity:getInstanceSchedulingNodeAffinity", lookup, args)]
pub struct SchedulingNodeAffinity {
    /// The label, such as `compute.googleapis.com/node-group-name`.
    #[field(primary, input_required)]
    pub key: String,
    /// Whether the label must have one of the values, or none.
    #[field(not_empty, input_required)]
    pub operator: AffinityOperator,
    /// The values to look for.
    #[field(primary, input_required)]
    pub values: Vec<String>,
}

/// How a node's label is compared.
#[model(spelling = "UPPER_SNAKE")]
pub enum AffinityOperator {
    In,
    NotIn,
}

/// What defaults and rules both ask. `None` means that it cannot be told.
impl InstanceSchedulingView<'_> {
    pub(super) fn is_model(self, model: ProvisioningModel) -> Option<bool> {
        Some(self.provisioning_model().or_zero()? == model)
    }

    /// Preemptible or Spot.
    pub(super) fn is_interruptible(self) -> Option<bool> {
        either(self.preemptible().or_zero(), self.is_model(ProvisioningModel::Spot))
    }

    pub(super) fn has_termination_action(self) -> Option<bool> {
        let action = self.instance_termination_action().or_zero()?;
        Some(matches!(action, TerminationAction::Stop | TerminationAction::Delete))
    }

    /// Names the fields that make the VM interruptible.
    pub(super) fn relate_interruptible(self, draft: &mut Draft) {
        if self.preemptible().is_set() && !self.preemptible().is_filled() {
            draft.related(self.preemptible(), "this lets Google stop the VM");
        }
        if self.is_model(ProvisioningModel::Spot) == Some(true) {
            draft.related(self.provisioning_model(), "this lets Google stop the VM");
        }
    }
}

/// "Or", where `None` is "cannot tell".
pub(super) fn either(left: Option<bool>, right: Option<bool>) -> Option<bool> {
    if left == Some(true) || right == Some(true) { Some(true) } else { left.and(right) }
}
