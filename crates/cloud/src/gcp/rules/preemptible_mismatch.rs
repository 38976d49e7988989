use crate::gcp::{InstanceScheduling, ProvisioningModel};
use crate::prelude::*;

codes! {
    /// `preemptible` is true with the model `STANDARD`, or false with `SPOT`.
    ///
    /// The API refuses both as requests, yet either can be in what it returns. `toArgs` and `emit` leave out `STANDARD`
    /// in the first case, and write `preemptible: true` in the second. Source: the API's replies in public bug reports.
    ///
    /// ```yaml InstanceScheduling bad
    /// provisioningModel: SPOT
    /// preemptible: false
    /// ```
    ///
    /// ```yaml InstanceScheduling good
    /// provisioningModel: SPOT
    /// preemptible: true
    /// ```
    const CODE = warning("gcp/preemptible-mismatch");
}

pub fn check(vm: At<InstanceScheduling>, findings: &mut Findings) {
    let (model, preemptible) = (vm.provisioning_model(), vm.preemptible());
    match (model.known(), preemptible.known()) {
        (Some(ProvisioningModel::Standard), Some(true)) => findings
            .add(&CODE, model, "provisioningModel is STANDARD, but preemptible is true")
            .related(preemptible, "this makes the VM preemptible")
            .help("The API refuses the pair, so generated code leaves STANDARD out. Leave it empty, or use SPOT.")
            .fix_replace("Leave provisioningModel empty", Value::string("")),
        (Some(ProvisioningModel::Spot), Some(false)) => findings
            .add(&CODE, preemptible, "preemptible is false, but provisioningModel is SPOT")
            .related(model, "this makes the VM preemptible")
            .help("The API refuses the pair, so generated code sets preemptible to true.")
            .fix_replace("Set preemptible to true", Value::bool(true)),
        _ => return,
    };
}
