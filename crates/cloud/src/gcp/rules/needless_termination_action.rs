use crate::gcp::{InstanceScheduling, ProvisioningModel};
use crate::prelude::*;

codes! {
    /// A termination action is set on a VM that nothing ever terminates.
    ///
    /// The API refuses the action unless the VM can be preempted or has a time limit. Source: its replies in public bug
    /// reports.
    ///
    /// ```yaml InstanceScheduling bad
    /// instanceTerminationAction: DELETE
    /// ```
    ///
    /// ```yaml InstanceScheduling good
    /// provisioningModel: SPOT
    /// instanceTerminationAction: DELETE
    /// ```
    const CODE = error("gcp/needless-termination-action");
}

pub fn check(vm: At<InstanceScheduling>, findings: &mut Findings) {
    let runs_forever =
        matches!(vm.provisioning_model().or_zero(), Some(ProvisioningModel::Standard | ProvisioningModel::Unset))
            && vm.preemptible().is_unset()
            && vm.max_run_durations().is_unset()
            && vm.termination_time().is_unset();
    if runs_forever && vm.has_termination_action() == Some(true) {
        let message = "instanceTerminationAction is set, but a standard VM with no time limit is never terminated";
        findings
            .add(&CODE, vm.instance_termination_action(), message)
            .related(vm.provisioning_model(), "this is not SPOT")
            .help("Leave it empty, use SPOT, or set maxRunDurations or terminationTime.")
            .fix_replace("Leave it empty", Value::string(""));
    }
}
