use crate::gcp::{UpdateAction, UpdatePolicy};
use crate::prelude::*;

codes! {
    /// An update's least action is more disruptive than its most.
    ///
    /// No update can then be applied. The order is `NONE`, `REFRESH`, `RESTART`, `REPLACE`. Source: Compute Engine's
    /// discovery document.
    ///
    /// ```yaml InstanceGroupManager bad
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// updatePolicies: [{ type: PROACTIVE, minimalAction: REPLACE, mostDisruptiveAllowedAction: RESTART }]
    /// ```
    ///
    /// ```yaml InstanceGroupManager good
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// updatePolicies: [{ type: PROACTIVE, minimalAction: RESTART, mostDisruptiveAllowedAction: REPLACE }]
    /// ```
    const CODE = warning("gcp/action-order");
}

pub fn check(policy: At<UpdatePolicy>, findings: &mut Findings) {
    let (least, most) = (policy.minimal_action(), policy.most_disruptive_allowed_action());
    let rank = |action: At<UpdateAction>| {
        action.known().filter(|action| (UpdateAction::None..=UpdateAction::Replace).contains(action))
    };
    if let (Some(low), Some(high)) = (rank(least), rank(most))
        && low > high
    {
        findings
            .add(
                &CODE,
                least,
                format_args!("minimalAction {least} is more disruptive than mostDisruptiveAllowedAction {most}"),
            )
            .related(most, "the most that is allowed")
            .help("Lower the first, or raise the second.")
            .fix_text(high.as_str());
    }
}
