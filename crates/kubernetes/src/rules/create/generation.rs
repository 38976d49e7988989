//! `generation` is below zero.
//!
//! Source: `ValidateObjectMeta` in Kubernetes.
//!
//! ```yaml Node
//! metadata: { name: worker-1, generation: -1 }
//! ```

use crate::prelude::*;
use crate::types::ObjectMeta;

const CODE: Code = Code::error("kubernetes/negative-generation");

pub fn check(metadata: At<ObjectMeta>, findings: &mut Findings) {
    if metadata.generation().known().is_some_and(|generation| generation < 0) {
        findings
            .add(&CODE, metadata.generation(), "generation cannot be below zero")
            .help("Remove it: the server writes it.")
            .fix_remove("Remove it");
    }
}
