//! Fields of other versions of Kubernetes.

use crate::prelude::*;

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

pub fn drop_field(field: Cursor, changes: &mut Changes, findings: &mut Findings) {
    if field.value().is_some() {
        let message = format_args!("Kubernetes 1.34 has no field {}, and refuses it", field.label());
        findings
            .add(&NOT_IN_VERSION, field.key_place(), message)
            .help("Remove it, unless your cluster's version has it.")
            .fix_remove("Remove it");
    }
    changes.remove(field);
}
