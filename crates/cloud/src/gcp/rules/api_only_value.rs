use crate::gcp::{FailureAction, InstanceGroupManager, UpdateAction};
use crate::prelude::*;
use plumbline_schema::shape::Cursor;

codes! {
    /// A value is one that the API can return, but that the provider refuses as input.
    ///
    /// These are the action `RESTART_IN_PLACE`, and `DELETE` as the action on failure. Source: the provider's schema.
    ///
    /// ```yaml InstanceGroupManager bad
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// updatePolicies: [{ type: PROACTIVE, minimalAction: RESTART_IN_PLACE }]
    /// ```
    ///
    /// ```yaml InstanceGroupManager good
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// updatePolicies: [{ type: PROACTIVE, minimalAction: RESTART }]
    /// ```
    const CODE = warning("gcp/api-only-value");
}

pub fn check(group: At<InstanceGroupManager>, findings: &mut Findings) {
    let mut report = |at: Cursor, instead: &str| {
        findings
            .add(&CODE, at, format_args!("Pulumi and Terraform refuse {at} as {}", at.label()))
            .help("Choose another value before you deploy this.")
            .fix_text(instead);
    };
    let policy = group.update_policies().item(0);
    for action in [policy.minimal_action(), policy.most_disruptive_allowed_action()] {
        if action.known() == Some(UpdateAction::RestartInPlace) {
            report(*action, "RESTART");
        }
    }
    let on_failure = group.instance_lifecycle_policies().item(0).default_action_on_failure();
    if on_failure.known() == Some(FailureAction::Delete) {
        report(*on_failure, "DO_NOTHING");
    }
}
