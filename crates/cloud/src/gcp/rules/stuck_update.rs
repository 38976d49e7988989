use crate::gcp::UpdatePolicy;
use crate::prelude::*;
use plumbline_syntax::tree::Patch;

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
    check_with_step(policy, 1, findings);
}

/// `step` is the least that a limit of this group can be above 0.
pub fn check_with_step(policy: At<UpdatePolicy>, step: i64, findings: &mut Findings) {
    let [surge, unavailable] = policy.limits();
    if !surge.iter().chain(&unavailable).all(|limit| limit.is_unset()) {
        return;
    }
    let ([fixed, percent], [other, _]) =
        if policy.recreates() == Some(false) { (surge, unavailable) } else { (unavailable, surge) };
    // The provider refuses a number beside a percentage, even one of 0.
    let is_percent_stated = fixed.is_filled() && !percent.is_filled() && !percent.is_absent();
    let patches = if is_percent_stated {
        vec![
            Patch::Replace { path: percent.pointer(), value: Value::integer(step) },
            Patch::Move { from: percent.pointer(), path: fixed.pointer() },
        ]
    } else {
        vec![Patch::Add { path: fixed.pointer(), value: Value::integer(step) }]
    };
    findings
        .add(
            &CODE,
            if is_percent_stated { percent } else { fixed },
            "surge and unavailability are both 0, so an update cannot start",
        )
        .related(other, "also 0")
        .help("Raise maxSurgeFixed or maxUnavailableFixed, or one of their percentages.")
        .fix(format_args!("Set {} to {step}", fixed.label()), patches);
}
