//! A finalizer has no domain, and is none of the three that Kubernetes defines.
//!
//! Source: `validateKubeFinalizerName` in Kubernetes.
//!
//! ```yaml Node
//! metadata:
//!   name: worker-1
//!   finalizers: [cleanup]
//! ```

use crate::prelude::*;
use crate::types::Node;

const CODE: Code = Code::error("kubernetes/finalizer-name");

// On `Node`, because kinds outside the core API may have finalizers without a domain.
pub fn check(node: At<Node>, findings: &mut Findings) {
    for finalizer in node.metadata().finalizers().items() {
        if let Some(name) = finalizer.known()
            && !(name.contains('/') || matches!(name, "kubernetes" | "orphan" | "foregroundDeletion"))
        {
            findings
                .add(&CODE, finalizer, format_args!("the finalizer {finalizer} has no domain"))
                .help("Put a domain and a slash before it, as in example.com/cleanup.");
        }
    }
}
