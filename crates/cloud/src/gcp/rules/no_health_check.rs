use crate::gcp::AutoHealingPolicy;
use crate::prelude::*;

codes! {
    /// An auto-healing policy has no health check.
    ///
    /// Nothing then tells the group that a VM is unhealthy. Source: Compute Engine's discovery document.
    ///
    /// ```yaml InstanceGroupManager bad
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// autoHealingPolicies: [{ initialDelaySec: 300 }]
    /// ```
    ///
    /// ```yaml InstanceGroupManager good
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// autoHealingPolicies: [{ healthCheck: web-alive, initialDelaySec: 300 }]
    /// ```
    const CODE = warning("gcp/no-health-check");
}

pub fn check(policy: At<AutoHealingPolicy>, findings: &mut Findings) {
    if policy.health_check().is_unset() {
        findings
            .add(&CODE, policy.health_check(), "this auto-healing policy has no healthCheck")
            .help("Name a health check, or remove the policy.");
    }
}
