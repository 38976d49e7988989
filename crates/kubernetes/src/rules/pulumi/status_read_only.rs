//! `status` is set on a Node that goes through Pulumi, which never sends it.
//!
//! Source: the `Node` constructor of `@pulumi/kubernetes`.
//!
//! ```yaml NodeArgs
//! status: { capacity: { cpu: "4" } }
//! ```

use crate::prelude::*;
use crate::types::Node;

const CODE: Code = Code::warning("kubernetes/status-read-only");

pub fn check(node: At<Node>, findings: &mut Findings) {
    if node.status().value().is_some() {
        findings
            .add(&CODE, node.status().key_place(), "status is read-only: Pulumi does not send it")
            .help("Remove it. The kubelet reports the status.")
            .fix_remove("Remove status");
    }
}
