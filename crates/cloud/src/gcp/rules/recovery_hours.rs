use crate::gcp::LocalSsdRecoveryTimeout;
use crate::prelude::*;

codes! {
    /// A local SSD recovery timeout is not a whole number of hours.
    ///
    /// Compute Engine counts this timeout in hours. Source: Compute Engine's discovery document.
    ///
    /// ```yaml InstanceScheduling bad
    /// localSsdRecoveryTimeouts: [{ seconds: 5400 }]
    /// ```
    ///
    /// ```yaml InstanceScheduling good
    /// localSsdRecoveryTimeouts: [{ seconds: 7200 }]
    /// ```
    const CODE = warning("gcp/recovery-hours");
}

const HOUR: i32 = 3600;

pub fn check(timeout: At<LocalSsdRecoveryTimeout>, findings: &mut Findings) {
    let mut report = |at: At<i32>, whole: i32| {
        findings
            .add(&CODE, at, "the recovery timeout is not a whole number of hours")
            .help("Use a multiple of 3600 seconds.")
            .fix_replace(format_args!("Change to {whole}"), Value::integer(whole.into()));
    };
    if let Some(seconds) = timeout.seconds().known().filter(|seconds| seconds % HOUR != 0) {
        report(timeout.seconds(), (seconds / HOUR + 1) * HOUR);
    }
    if timeout.nanos().is_set() {
        report(timeout.nanos(), 0);
    }
}
