use crate::gcp::{InstanceScheduling, MaintenanceInterval};
use crate::prelude::*;

codes! {
    /// `maintenanceInterval` is a value that the API knows, but not `PERIODIC`.
    ///
    /// Only `PERIODIC` is documented for use. Source: the provider's documentation.
    ///
    /// ```yaml InstanceScheduling bad
    /// maintenanceInterval: RECURRENT
    /// ```
    ///
    /// ```yaml InstanceScheduling good
    /// maintenanceInterval: PERIODIC
    /// ```
    const CODE = warning("gcp/maintenance-interval");
}

pub fn check(vm: At<InstanceScheduling>, findings: &mut Findings) {
    let interval = vm.maintenance_interval();
    if let Some(MaintenanceInterval::AsNeeded | MaintenanceInterval::Recurrent) = interval.known() {
        findings
            .add(&CODE, interval, format_args!("maintenanceInterval {interval} is not documented for use"))
            .help("Use PERIODIC, or leave it empty.")
            .fix_text("PERIODIC");
    }
}
