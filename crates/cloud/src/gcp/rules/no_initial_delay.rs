use crate::gcp::AutoHealingPolicy;
use crate::prelude::*;

codes! {
    /// An auto-healing policy leaves out `initialDelaySec`, which then is 0.
    ///
    /// A VM is judged as soon as it starts, so one that needs time to boot is recreated again and again. A stated 0 is
    /// taken as meant. Source: Compute Engine's discovery document.
    ///
    /// ```yaml InstanceGroupManager bad
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// autoHealingPolicies: [{ healthCheck: web-alive }]
    /// ```
    ///
    /// ```yaml InstanceGroupManager good
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// autoHealingPolicies: [{ healthCheck: web-alive, initialDelaySec: 300 }]
    /// ```
    const CODE = warning("gcp/no-initial-delay");
}

pub fn check(policy: At<AutoHealingPolicy>, findings: &mut Findings) {
    let delay = policy.initial_delay_sec();
    if delay.is_filled() && delay.is_unset() {
        findings
            .add(&CODE, delay, "initialDelaySec is not set, so a new VM gets no time to start")
            .help("Give it the seconds that a VM needs to become healthy, or state 0.")
            .fix_set("Wait five minutes", Value::integer(300));
    }
}
