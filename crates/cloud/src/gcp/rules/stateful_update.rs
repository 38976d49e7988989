use crate::gcp::{InstanceGroupManager, UpdateType};
use crate::prelude::*;

codes! {
    /// A group that preserves disks or addresses rolls out updates without `RECREATE`.
    ///
    /// Preserved state belongs to a VM's name, and only `RECREATE` keeps that. Source: Compute Engine's discovery
    /// document.
    ///
    /// ```yaml InstanceGroupManager bad
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// statefulDisks: [{ deviceName: data }]
    /// updatePolicies: [{ type: PROACTIVE, minimalAction: REPLACE }]
    /// ```
    ///
    /// ```yaml InstanceGroupManager good
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// statefulDisks: [{ deviceName: data }]
    /// updatePolicies: [{ type: PROACTIVE, minimalAction: REPLACE, replacementMethod: RECREATE }]
    /// ```
    const CODE = warning("gcp/stateful-update");
}

pub fn check(group: At<InstanceGroupManager>, findings: &mut Findings) {
    let policy = group.update_policies().item(0);
    let preserved = [*group.stateful_disks(), *group.stateful_internal_ips(), *group.stateful_external_ips()];
    if let Some(state) = preserved.into_iter().find(|state| state.is_set())
        && policy.r#type().known() == Some(UpdateType::Proactive)
        && policy.recreates() == Some(false)
    {
        let message =
            format_args!("a PROACTIVE update of a group with {} needs replacementMethod RECREATE", state.label());
        findings
            .add(&CODE, policy.replacement_method(), message)
            .related(state.key_place(), "this is preserved")
            .related(policy.r#type(), "this replaces running VMs")
            .help("Use RECREATE with no surge, or an OPPORTUNISTIC update.");
    }
}
