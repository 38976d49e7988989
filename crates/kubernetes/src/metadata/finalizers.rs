//! The jobs that must finish before an object is removed.

use crate::prelude::*;
use crate::types::ObjectMeta;

codes! {
    /// A finalizer has no domain, and is none of the three that Kubernetes defines.
    ///
    /// Source: `validateKubeFinalizerName` in Kubernetes.
    ///
    /// ```yaml Node bad
    /// metadata:
    ///   name: worker-1
    ///   finalizers: [cleanup]
    /// ```
    ///
    /// ```yaml Node good
    /// metadata:
    ///   name: worker-1
    ///   finalizers: [example.com/cleanup]
    /// ```
    const NO_DOMAIN = error("kubernetes/finalizer-name");

    /// The finalizers ask both to delete an object's dependents and to leave them behind.
    ///
    /// Source: `ValidateFinalizers` in Kubernetes.
    ///
    /// ```yaml Node bad
    /// metadata:
    ///   name: worker-1
    ///   finalizers: [orphan, foregroundDeletion]
    /// ```
    ///
    /// ```yaml Node good
    /// metadata:
    ///   name: worker-1
    ///   finalizers: [orphan]
    /// ```
    const CONFLICT = error("kubernetes/finalizer-conflict");
}

pub fn require_domains(metadata: At<ObjectMeta>, findings: &mut Findings) {
    metadata.finalizers().items().for_each(|finalizer| require_domain(finalizer, findings));
}

pub fn require_domain(finalizer: At<String>, findings: &mut Findings) {
    report_without_domain(finalizer, &NO_DOMAIN, findings);
}

/// The server only advises a domain in a custom resource.
pub fn advise_domains(metadata: At<ObjectMeta>, code: &Code, findings: &mut Findings) {
    metadata.finalizers().items().for_each(|finalizer| report_without_domain(finalizer, code, findings));
}

fn report_without_domain(finalizer: At<String>, code: &Code, findings: &mut Findings) {
    if let Some(name) = finalizer.known()
        && !(name.contains('/') || matches!(name, "kubernetes" | "orphan" | "foregroundDeletion"))
    {
        findings
            .add(code, finalizer, format_args!("the finalizer {finalizer} has no domain"))
            .help("Put a domain and a slash before it, as in example.com/cleanup.");
    }
}

pub fn refuse_conflict(metadata: At<ObjectMeta>, findings: &mut Findings) {
    let finalizers = metadata.finalizers();
    let named = |name| finalizers.items().find(|finalizer| finalizer.known() == Some(name));
    if let (Some(orphan), Some(foreground)) = (named("orphan"), named("foregroundDeletion")) {
        findings
            .add(&CONFLICT, foreground, "dependents cannot be both deleted first and left behind")
            .related(orphan, "this leaves them behind")
            .help("Keep only one of orphan and foregroundDeletion.");
    }
}
