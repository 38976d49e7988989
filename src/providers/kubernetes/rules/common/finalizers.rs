//! A finalizer is not one that the API server takes.
//!
//! Source: `ValidateFinalizers` and `validateKubeFinalizerName` in Kubernetes.
//!
//! ```yaml Node
//! metadata:
//!   name: worker-1
//!   finalizers: [cleanup, orphan, foregroundDeletion]
//! ```

use crate::providers::kubernetes::types::Node;
use crate::providers::prelude::*;

/// A finalizer has no domain, and is none of the three that Kubernetes defines.
const UNQUALIFIED: Code = Code::error("kubernetes/finalizer-name");
/// `orphan` and `foregroundDeletion` are both set.
const CONFLICT: Code = Code::error("kubernetes/finalizer-conflict");

// On `Node`, because kinds outside the core API may have finalizers without a domain.
pub fn check(node: At<Node>, findings: &mut Findings) {
    let (mut orphan, mut foreground) = (None, None);
    for finalizer in node.metadata().finalizers().items() {
        match finalizer.known() {
            Some("orphan") => orphan = Some(finalizer),
            Some("foregroundDeletion") => foreground = Some(finalizer),
            Some(name) if name != "kubernetes" && !name.contains('/') => {
                findings
                    .add(&UNQUALIFIED, finalizer, format_args!("the finalizer {finalizer} has no domain"))
                    .help("Put a domain and a slash before it, as in example.com/cleanup.");
            }
            _ => {}
        }
    }
    if let (Some(orphan), Some(foreground)) = (orphan, foreground) {
        findings
            .add(&CONFLICT, foreground, "dependents cannot be both deleted first and left behind")
            .related(orphan, "this leaves them behind")
            .help("Keep only one of orphan and foregroundDeletion.");
    }
}
