use crate::gcp::InstanceGroupManager;
use crate::prelude::*;

codes! {
    /// A group has neither a name nor a `selfLink`.
    ///
    /// A lookup needs one of the two, and Terraform needs the name. Source: the provider's documentation.
    ///
    /// ```yaml InstanceGroupManager bad
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// ```
    ///
    /// ```yaml InstanceGroupManager good
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// ```
    const CODE = warning("gcp/unnamed-group");
}

pub fn check(group: At<InstanceGroupManager>, findings: &mut Findings) {
    // In a request, Pulumi makes a name up, and Terraform's want of one is an error of its own.
    if !group.is_sent() && group.name().is_unset() && group.self_link().is_unset() {
        findings
            .add(&CODE, group.name(), "the group has neither a name nor a selfLink")
            .help("Give it a name. Without one, Pulumi makes one up.");
    }
}
