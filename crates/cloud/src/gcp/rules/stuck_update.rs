use crate::gcp::UpdatePolicy;
use crate::prelude::*;

codes! {
    /// An update may neither add a VM nor take one down.
    ///
    /// It could then never start, and the API refuses the policy. Source: Compute Engine's discovery document.
    ///
    /// ```yaml InstanceGroupManager bad
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// updatePolicies: [{ type: PROACTIVE, minimalAction: REPLACE, maxSurgeFixed: 0, maxUnavailableFixed: 0 }]
    /// ```
    ///
    /// ```yaml InstanceGroupManager good
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// updatePolicies: [{ type: PROACTIVE, minimalAction: REPLACE, maxSurgeFixed: 1, maxUnavailableFixed: 0 }]
    /// ```
    const CODE = error("gcp/stuck-update");
}

pub fn check(policy: At<UpdatePolicy>, findings: &mut Findings) {
    if policy.limits().as_flattened().iter().all(|limit| limit.is_unset()) {
        let (surge, unavailable) = (policy.max_surge_fixed(), policy.max_unavailable_fixed());
        let (raise, other) =
            if policy.recreates() == Some(false) { (surge, unavailable) } else { (unavailable, surge) };
        findings
            .add(&CODE, raise, "surge and unavailability are both 0, so an update cannot start")
            .related(other, "also 0")
            .help("Raise maxSurgeFixed or maxUnavailableFixed, or one of their percentages.")
            .fix_set(format_args!("Set {} to 1", raise.label()), Value::integer(1));
    }
}
