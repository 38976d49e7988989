use crate::gcp::VersionTargetSize;
use crate::prelude::*;

codes! {
    /// A version's size is given both as a number and as a percentage.
    ///
    /// The provider lets it pass, and sends only the percentage. Source: terraform-provider-google.
    ///
    /// ```yaml InstanceGroupManager bad
    /// name: web
    /// baseInstanceName: web
    /// versions:
    ///   - { instanceTemplate: web-v1 }
    ///   - { instanceTemplate: web-v2, targetSizes: [{ fixed: 1, percent: 10 }] }
    /// ```
    ///
    /// ```yaml InstanceGroupManager good
    /// name: web
    /// baseInstanceName: web
    /// versions:
    ///   - { instanceTemplate: web-v1 }
    ///   - { instanceTemplate: web-v2, targetSizes: [{ percent: 10 }] }
    /// ```
    const CODE = warning("gcp/version-size-twice");
}

pub fn check(size: At<VersionTargetSize>, findings: &mut Findings) {
    if size.fixed().is_set() && size.percent().is_set() {
        findings
            .add(&CODE, size.fixed(), "fixed and percent are both set, so fixed is ignored")
            .related(size.percent(), "this one is sent")
            .help("Set one of the two to 0.")
            .fix_replace("Keep percent", Value::integer(0));
    }
}
