use crate::gcp::{InstanceScheduling, ProvisioningModel, TerminationAction};
use crate::prelude::*;
use plumbline_schema::shape::Cursor;

codes! {
    /// A scheduling field is set, and what it depends on is not.
    ///
    /// It then has no effect, or the API refuses it. Source: Compute Engine's discovery document.
    ///
    /// ```yaml InstanceScheduling bad
    /// minNodeCpus: 2
    /// onInstanceStopActions: [{ discardLocalSsd: true }]
    /// preemptionNoticeDurations: [{ seconds: 120 }]
    /// ```
    ///
    /// ```yaml InstanceScheduling good
    /// provisioningModel: SPOT
    /// instanceTerminationAction: STOP
    /// nodeAffinities: [{ key: workload, operator: IN, values: [batch] }]
    /// minNodeCpus: 2
    /// onInstanceStopActions: [{ discardLocalSsd: true }]
    /// preemptionNoticeDurations: [{ seconds: 120 }]
    /// ```
    const CODE = warning("gcp/unused-setting");
}

pub fn check(vm: At<InstanceScheduling>, findings: &mut Findings) {
    let mut report = |setting: Cursor, basis: Cursor, state: &str| {
        if setting.is_set() {
            let (name, basis_name) = (setting.label(), basis.label());
            findings
                .add(&CODE, setting.key_place(), format_args!("{name} applies only when {basis_name} is {state}"))
                .related(basis, "it depends on this")
                .help(format_args!("Remove {name}, or change {basis_name}."));
        }
    };
    if vm.node_affinities().is_unset() {
        report(*vm.min_node_cpus(), *vm.node_affinities(), "set");
    }
    if vm.instance_termination_action().or_zero().is_some_and(|action| action != TerminationAction::Stop) {
        report(*vm.on_instance_stop_actions(), *vm.instance_termination_action(), "STOP");
    }
    if vm.is_model(ProvisioningModel::Spot) == Some(false) {
        report(*vm.preemption_notice_durations(), *vm.provisioning_model(), "SPOT");
    }
}
