//! The swap capacity is given, and is not above zero.
//!
//! Source: `validateNodeSwapStatus` in Kubernetes.
//!
//! ```yaml Node
//! metadata: { name: worker-1 }
//! status: { nodeInfo: { swap: { capacity: 0 } } }
//! ```

use crate::prelude::*;
use crate::types::NodeSwapStatus;

const CODE: Code = Code::error("kubernetes/swap-capacity");

pub fn check(swap: At<NodeSwapStatus>, findings: &mut Findings) {
    if swap.capacity().known().is_some_and(|bytes| bytes <= 0) {
        findings
            .add(&CODE, swap.capacity(), "the swap capacity must be above zero")
            .help("Leave it out for a machine without swap.")
            .fix_remove("Remove it");
    }
}
