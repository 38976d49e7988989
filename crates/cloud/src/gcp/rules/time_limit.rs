//! A VM's time limit lacks a termination action, is given twice, or is on an old-style preemptible VM.

use crate::gcp::{InstanceScheduling, ProvisioningModel};
use crate::prelude::*;

codes! {
    /// `maxRunDurations` or `terminationTime` is set, and `instanceTerminationAction` is not.
    ///
    /// A time limit is documented together with what happens when it is up. Source: Compute Engine's discovery
    /// document.
    ///
    /// ```yaml InstanceScheduling bad
    /// maxRunDurations: [{ seconds: 3600 }]
    /// ```
    ///
    /// ```yaml InstanceScheduling good
    /// maxRunDurations: [{ seconds: 3600 }]
    /// instanceTerminationAction: STOP
    /// ```
    const NO_ACTION = warning("gcp/time-limit-without-action");

    /// A request gives a VM a time limit and no termination action.
    ///
    /// The API refuses it, unless the VM is Spot and so stops by default. Source: Compute Engine's documentation.
    ///
    /// ```hcl extract bad
    /// scheduling {
    ///   max_run_duration { seconds = 3600 }
    /// }
    /// ```
    ///
    /// ```hcl extract good
    /// scheduling {
    ///   instance_termination_action = "STOP"
    ///   max_run_duration { seconds = 3600 }
    /// }
    /// ```
    const SENT_WITHOUT_ACTION = error("gcp/time-limit-without-action");

    /// Both `maxRunDurations` and `terminationTime` are set.
    ///
    /// A VM is documented to have one limit. Source: Compute Engine's discovery document.
    ///
    /// ```yaml InstanceScheduling bad
    /// instanceTerminationAction: STOP
    /// maxRunDurations: [{ seconds: 3600 }]
    /// terminationTime: "2030-01-31T18:00:00Z"
    /// ```
    ///
    /// ```yaml InstanceScheduling good
    /// instanceTerminationAction: STOP
    /// maxRunDurations: [{ seconds: 3600 }]
    /// ```
    const TWICE = warning("gcp/two-time-limits");

    /// A preemptible VM that is not Spot has a time limit.
    ///
    /// Time limits are documented for standard and Spot VMs only. Source: Compute Engine's discovery document.
    ///
    /// ```yaml InstanceScheduling bad
    /// preemptible: true
    /// instanceTerminationAction: STOP
    /// maxRunDurations: [{ seconds: 3600 }]
    /// ```
    ///
    /// ```yaml InstanceScheduling good
    /// provisioningModel: SPOT
    /// instanceTerminationAction: STOP
    /// maxRunDurations: [{ seconds: 3600 }]
    /// ```
    const PREEMPTIBLE = warning("gcp/time-limit-on-preemptible");
}

pub fn check(vm: At<InstanceScheduling>, findings: &mut Findings) {
    let (duration, time, action) = (vm.max_run_durations(), vm.termination_time(), vm.instance_termination_action());
    if duration.is_set() && time.is_set() {
        findings
            .add(&TWICE, time, "terminationTime and maxRunDurations are both set")
            .related(duration.key_place(), "the other limit")
            .help("Keep one of the two.")
            .fix_remove("Remove terminationTime");
    }
    let Some(limit) = [*duration, *time].into_iter().find(|limit| limit.is_set()) else { return };
    if vm.has_termination_action() == Some(false) {
        let is_refused = vm.is_sent() && vm.is_model(ProvisioningModel::Spot) == Some(false);
        let code = if is_refused { &SENT_WITHOUT_ACTION } else { &NO_ACTION };
        findings
            .add(code, action, format_args!("{} is set, but instanceTerminationAction is not", limit.label()))
            .related(limit.key_place(), "the time limit")
            .help("Say what happens when the time is up: STOP or DELETE.")
            .fix_set("Stop the VM when its time is up", Value::string("STOP"));
    }
    if vm.preemptible().is_set() && vm.is_model(ProvisioningModel::Spot) == Some(false) {
        findings
            .add(
                &PREEMPTIBLE,
                vm.preemptible(),
                format_args!("{} is set on a preemptible VM that is not Spot", limit.label()),
            )
            .related(limit.key_place(), "the time limit")
            .help("Set provisioningModel to SPOT, or remove the limit.");
    }
}
