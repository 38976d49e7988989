//! The finalizers ask both to delete an object's dependents and to leave them behind.
//!
//! Source: `ValidateFinalizers` in Kubernetes.
//!
//! ```yaml Node
//! metadata:
//!   name: worker-1
//!   finalizers: [orphan, foregroundDeletion]
//! ```

use crate::prelude::*;
use crate::types::ObjectMeta;

const CODE: Code = Code::error("kubernetes/finalizer-conflict");

pub fn check(metadata: At<ObjectMeta>, findings: &mut Findings) {
    let named = |name| metadata.finalizers().items().find(|finalizer| finalizer.known() == Some(name));
    if let (Some(orphan), Some(foreground)) = (named("orphan"), named("foregroundDeletion")) {
        findings
            .add(&CODE, foreground, "dependents cannot be both deleted first and left behind")
            .related(orphan, "this leaves them behind")
            .help("Keep only one of orphan and foregroundDeletion.");
    }
}
