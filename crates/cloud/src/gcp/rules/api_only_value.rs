use crate::gcp::{FailureAction, InstanceGroupManager, TargetSizeMode, UpdateAction};
use crate::prelude::*;
use plumbline_schema::shape::Cursor;

codes! {
    /// A value is one that the API can return, but that the provider refuses as input.
    ///
    /// These are the action `RESTART_IN_PLACE`, `DELETE` as the action on failure, and the mode `UNSPECIFIED_MODE`.
    /// Source: the provider's schema.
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

    /// A request has a value that only the API takes.
    ///
    /// The provider refuses it. Source: its schema, confirmed with `terraform validate`.
    ///
    /// ```hcl extract bad
    /// resource "google_compute_instance_group_manager" "web" {
    ///   name               = "web"
    ///   base_instance_name = "web"
    ///   version { instance_template = "web-v1" }
    ///   target_size_policy { mode = "UNSPECIFIED_MODE" }
    /// }
    /// ```
    ///
    /// ```hcl extract good
    /// resource "google_compute_instance_group_manager" "web" {
    ///   name               = "web"
    ///   base_instance_name = "web"
    ///   version { instance_template = "web-v1" }
    ///   target_size_policy { mode = "INDIVIDUAL" }
    /// }
    /// ```
    const SENT = error("gcp/api-only-value");
}

pub fn check(group: At<InstanceGroupManager>, findings: &mut Findings) {
    let mut report = |at: Cursor, instead: &str| {
        findings
            .add(
                if at.is_sent() { &SENT } else { &CODE },
                at,
                format_args!("Pulumi and Terraform refuse {at} as {}", at.label()),
            )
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
    for mode in group.target_size_policies().items().map(|policy| policy.mode()) {
        if mode.known() == Some(TargetSizeMode::UnspecifiedMode) {
            report(*mode, "INDIVIDUAL");
        }
    }
}
