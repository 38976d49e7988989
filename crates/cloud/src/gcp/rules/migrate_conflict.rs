use crate::gcp::{InstanceScheduling, OnHostMaintenance};
use crate::prelude::*;

codes! {
    /// A preemptible or Spot VM is set to migrate during maintenance.
    ///
    /// The API refuses such a VM. Source: Compute Engine's discovery document.
    ///
    /// ```yaml InstanceScheduling bad
    /// preemptible: true
    /// onHostMaintenance: MIGRATE
    /// ```
    ///
    /// ```yaml InstanceScheduling good
    /// preemptible: true
    /// onHostMaintenance: TERMINATE
    /// ```
    const CODE = error("gcp/migrate-conflict");
}

pub fn check(vm: At<InstanceScheduling>, findings: &mut Findings) {
    if vm.on_host_maintenance().known() == Some(OnHostMaintenance::Migrate) && vm.is_interruptible() == Some(true) {
        let message = "onHostMaintenance cannot be MIGRATE for a preemptible or Spot VM";
        let mut draft = findings.add(&CODE, vm.on_host_maintenance(), message);
        vm.relate_interruptible(&mut draft);
        draft.help("Use TERMINATE.").fix_text("TERMINATE");
    }
}
