use crate::gcp::UpdatePolicy;
use crate::prelude::*;

codes! {
    /// An update with `RECREATE` may add extra VMs.
    ///
    /// A recreated VM takes the old one's name, so the two cannot exist at once, and the API refuses the policy.
    /// Source: its replies in public bug reports.
    ///
    /// ```yaml InstanceGroupManager bad
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// updatePolicies: [{ type: PROACTIVE, minimalAction: REPLACE, replacementMethod: RECREATE, maxSurgeFixed: 2 }]
    /// ```
    ///
    /// ```yaml InstanceGroupManager good
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// updatePolicies: [{ type: PROACTIVE, minimalAction: REPLACE, replacementMethod: SUBSTITUTE, maxSurgeFixed: 2 }]
    /// ```
    const CODE = error("gcp/recreate-with-surge");
}

pub fn check(policy: At<UpdatePolicy>, findings: &mut Findings) {
    let [surges, _] = policy.limits();
    for surge in surges {
        if surge.is_set() && policy.recreates() == Some(true) {
            findings
                .add(&CODE, surge, format_args!("{} must be 0 when replacementMethod is RECREATE", surge.label()))
                .related(policy.replacement_method(), "this reuses each VM's name")
                .help("Set the surge to 0 and let a VM be unavailable, or use SUBSTITUTE.")
                .fix_replace("Change to 0", Value::integer(0));
        }
    }
}
