use crate::gcp::SchedulingNodeAffinity;
use crate::prelude::*;

codes! {
    /// A node affinity has an empty key or no values.
    ///
    /// It then says nothing about which node may host the VM. Source: Compute Engine's discovery document.
    ///
    /// ```yaml InstanceScheduling bad
    /// nodeAffinities: [{ key: workload, operator: IN }]
    /// ```
    ///
    /// ```yaml InstanceScheduling good
    /// nodeAffinities: [{ key: workload, operator: IN, values: [batch] }]
    /// ```
    const CODE = warning("gcp/empty-affinity");
}

pub fn check(affinity: At<SchedulingNodeAffinity>, findings: &mut Findings) {
    for part in [*affinity.key(), *affinity.values()] {
        if part.is_unset() {
            findings
                .add(&CODE, part, format_args!("this affinity has no {}", part.label()))
                .help("Name a node label and its values, or remove the affinity.");
        }
    }
}
