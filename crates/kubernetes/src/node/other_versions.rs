//! Fields of other versions of Kubernetes.

use crate::prelude::*;
use crate::types::Node;

codes! {
    /// A field is set that Pulumi declares and Kubernetes 1.34 lacks.
    ///
    /// A server of another version may know it, so this is no error. Source: `@pulumi/kubernetes` 4.34.
    ///
    /// ```yaml Node bad
    /// metadata: { name: worker-1, clusterName: prod }
    /// ```
    ///
    /// ```yaml Node good
    /// metadata: { name: worker-1 }
    /// ```
    const NOT_IN_VERSION = warning("kubernetes/not-in-version");
}

pub fn drop_fields(node: At<Node>, changes: &mut Changes, findings: &mut Findings) {
    let fields = [
        *node.metadata().cluster_name(),
        node.spec().pod_preemption_policy().cursor(),
        *node.status().declared_features(),
        *node.status().node_info().running_in_user_namespace(),
    ];
    for field in fields {
        if field.value().is_some() {
            findings
                .add(
                    &NOT_IN_VERSION,
                    field.key_place(),
                    format_args!("Kubernetes 1.34 has no field {}, and refuses it", field.label()),
                )
                .help("Remove it, unless your cluster's version has it.")
                .fix_remove("Remove it");
        }
        changes.remove(field);
    }
}
