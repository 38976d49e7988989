use crate::gcp::{InstanceScheduling, ProvisioningModel};
use crate::prelude::*;

codes! {
    /// A flex-start VM has no run limit, or is set to restart by itself.
    ///
    /// Such a VM gets its capacity once, for a stated time. Source: Compute Engine's discovery document.
    ///
    /// ```yaml InstanceScheduling bad
    /// provisioningModel: FLEX_START
    /// automaticRestart: true
    /// ```
    ///
    /// ```yaml InstanceScheduling good
    /// provisioningModel: FLEX_START
    /// automaticRestart: false
    /// maxRunDurations: [{ seconds: 3600 }]
    /// instanceTerminationAction: DELETE
    /// ```
    const CODE = warning("gcp/flex-start");
}

pub fn check(vm: At<InstanceScheduling>, findings: &mut Findings) {
    if vm.is_model(ProvisioningModel::FlexStart) != Some(true) {
        return;
    }
    if vm.max_run_durations().is_unset() {
        findings
            .add(&CODE, vm.provisioning_model(), "provisioningModel is FLEX_START, but maxRunDurations is not set")
            .related(vm.max_run_durations(), "the run limit belongs here")
            .help("Say how long the VM should run.");
    }
    if vm.automatic_restart().is_set() {
        findings
            .add(&CODE, vm.automatic_restart(), "automaticRestart is true, but provisioningModel is FLEX_START")
            .related(vm.provisioning_model(), "such a VM does not restart")
            .help("Set it to false.")
            .fix_replace("Set automaticRestart to false", Value::bool(false));
    }
}
