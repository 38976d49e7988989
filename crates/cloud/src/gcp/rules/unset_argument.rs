use crate::gcp::InstanceGroupManager;
use crate::prelude::*;

codes! {
    /// A group leaves unset what its resource requires, such as an update policy's `minimalAction`.
    ///
    /// A lookup result may be like that, but no working code can be written from it. Source: the provider's schema.
    ///
    /// ```yaml InstanceGroupManager bad
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// updatePolicies: [{ type: PROACTIVE }]
    /// ```
    ///
    /// ```yaml InstanceGroupManager good
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// updatePolicies: [{ type: PROACTIVE, minimalAction: REPLACE }]
    /// ```
    const CODE = warning("gcp/unset-argument");
}

pub fn check(group: At<InstanceGroupManager>, findings: &mut Findings) {
    let policies = group.update_policies().items().flat_map(|policy| [*policy.r#type(), *policy.minimal_action()]);
    let modes = group.target_size_policies().items().map(|policy| *policy.mode());
    let devices = group.stateful_disks().items().map(|disk| *disk.device_name());
    for argument in policies.chain(modes).chain(devices).filter(|argument| argument.is_unset()) {
        findings
            .add(&CODE, argument, format_args!("{} is not set, but the resource requires it", argument.label()))
            .help("Set it before you export the group.");
    }
}
