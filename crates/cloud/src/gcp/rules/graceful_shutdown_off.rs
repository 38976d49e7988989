use crate::gcp::GracefulShutdown;
use crate::prelude::*;

codes! {
    /// A graceful shutdown leaves out `enabled`, which then is false.
    ///
    /// Generated code would turn off what the block seems to ask for. Source: the provider's schema.
    ///
    /// ```yaml InstanceScheduling bad
    /// gracefulShutdowns: [{ maxDurations: [{ seconds: 60 }] }]
    /// ```
    ///
    /// ```yaml InstanceScheduling good
    /// gracefulShutdowns: [{ enabled: true, maxDurations: [{ seconds: 60 }] }]
    /// ```
    const CODE = warning("gcp/graceful-shutdown-off");
}

pub fn check(shutdown: At<GracefulShutdown>, findings: &mut Findings) {
    let enabled = shutdown.enabled();
    if enabled.is_filled() && enabled.is_unset() {
        findings
            .add(&CODE, enabled, "enabled is not set, so graceful shutdown is off")
            .help("Set it to true, or state false.")
            .fix_set("Turn it on", Value::bool(true));
    }
}
