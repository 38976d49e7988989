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

    /// A request has `preemptible` true with the model `STANDARD`, or false with `SPOT`.
    ///
    /// The provider sends false unless it is told otherwise, and the API refuses both pairs.
    ///
    /// ```hcl extract bad
    /// scheduling {
    ///   provisioning_model = "SPOT"
    ///   automatic_restart  = false
    /// }
    /// ```
    ///
    /// ```hcl extract good
    /// scheduling {
    ///   provisioning_model = "SPOT"
    ///   automatic_restart  = false
    ///   preemptible        = true
    /// }
    /// ```
    const SENT = error("gcp/preemptible-mismatch");
}

pub fn check(vm: At<InstanceScheduling>, findings: &mut Findings) {
    let (model, preemptible) = (vm.provisioning_model(), vm.preemptible());
    let (code, for_standard, for_spot) = match vm.is_sent() {
        true => {
            (&SENT, "The API refuses the pair. Leave it out, or use SPOT.", "The API refuses the pair. Set it to true.")
        }
        false => (
            &CODE,
            "The API refuses the pair, so generated code leaves STANDARD out. Leave it empty, or use SPOT.",
            "The API refuses the pair, so generated code sets preemptible to true.",
        ),
    };
    match (model.known(), preemptible.known()) {
        (Some(ProvisioningModel::Standard), Some(true)) => findings
            .add(code, model, "provisioningModel is STANDARD, but preemptible is true")
            .related(preemptible, "this makes the VM preemptible")
            .help(for_standard)
            .fix_replace("Leave provisioningModel empty", Value::string("")),
        (Some(ProvisioningModel::Spot), Some(false)) => findings
            .add(code, preemptible, "preemptible is false, but provisioningModel is SPOT")
            .related(model, "this makes the VM preemptible")
            .help(for_spot)
            .fix_replace("Set preemptible to true", Value::bool(true)),
        _ => return,
    };
}
