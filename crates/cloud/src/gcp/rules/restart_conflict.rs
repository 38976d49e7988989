use crate::gcp::InstanceScheduling;
use crate::prelude::*;

codes! {
    /// A preemptible or Spot VM is set to restart by itself.
    ///
    /// The API refuses such a VM. Source: Compute Engine's discovery document.
    ///
    /// ```yaml InstanceScheduling bad
    /// provisioningModel: SPOT
    /// automaticRestart: true
    /// ```
    ///
    /// ```yaml InstanceScheduling good
    /// provisioningModel: SPOT
    /// automaticRestart: false
    /// ```
    const CODE = error("gcp/restart-conflict");
}

pub fn check(vm: At<InstanceScheduling>, findings: &mut Findings) {
    if vm.automatic_restart().is_set() && vm.is_interruptible() == Some(true) {
        let message = "automaticRestart cannot be true for a preemptible or Spot VM";
        let mut draft = findings.add(&CODE, vm.automatic_restart(), message);
        vm.relate_interruptible(&mut draft);
        draft
            .help("Set it to false. A managed instance group can bring such VMs back.")
            .fix_replace("Set automaticRestart to false", Value::bool(false));
    }
}
