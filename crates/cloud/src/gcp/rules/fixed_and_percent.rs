use crate::gcp::UpdatePolicy;
use crate::prelude::*;

codes! {
    /// An update's surge or unavailability is given both as a number and as a percentage.
    ///
    /// The provider refuses the pair. Source: its schema, confirmed with `terraform validate`.
    ///
    /// ```yaml InstanceGroupManager bad
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// targetSize: 20
    /// updatePolicies: [{ type: PROACTIVE, minimalAction: REPLACE, maxSurgeFixed: 2, maxSurgePercent: 25 }]
    /// ```
    ///
    /// ```yaml InstanceGroupManager good
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// targetSize: 20
    /// updatePolicies: [{ type: PROACTIVE, minimalAction: REPLACE, maxSurgePercent: 25 }]
    /// ```
    const CODE = error("gcp/fixed-and-percent");
}

pub fn check(policy: At<UpdatePolicy>, findings: &mut Findings) {
    for [fixed, percent] in policy.limits() {
        if fixed.is_set() && percent.is_set() {
            findings
                .add(&CODE, percent, format_args!("{} and {} are mutually exclusive", percent.label(), fixed.label()))
                .related(fixed, "also set here")
                .help("Set one of the two to 0.")
                .fix_replace(format_args!("Keep {}", fixed.label()), Value::integer(0));
        }
    }
}
