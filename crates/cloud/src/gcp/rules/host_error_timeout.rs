use crate::gcp::InstanceScheduling;
use crate::prelude::*;

codes! {
    /// `hostErrorTimeoutSeconds` is neither 0 nor 90 to 330 in steps of 30.
    ///
    /// The API takes no other value. Source: Compute Engine's discovery document.
    ///
    /// ```yaml InstanceScheduling bad
    /// hostErrorTimeoutSeconds: 100
    /// ```
    ///
    /// ```yaml InstanceScheduling good
    /// hostErrorTimeoutSeconds: 120
    /// ```
    const CODE = error("gcp/host-error-timeout");
}

pub fn check(vm: At<InstanceScheduling>, findings: &mut Findings) {
    let timeout = vm.host_error_timeout_seconds();
    let Some(seconds @ 1..) = timeout.known() else { return };
    let nearest = ((seconds + 15) / 30 * 30).max(90);
    if nearest != seconds {
        findings
            .add(&CODE, timeout, format_args!("hostErrorTimeoutSeconds cannot be {timeout}"))
            .help("Use 90 to 330 in steps of 30, or 0 for Google's default.")
            .fix_replace(format_args!("Change to {nearest}"), Value::integer(nearest.into()));
    }
}
