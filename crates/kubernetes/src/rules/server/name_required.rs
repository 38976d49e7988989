//! A Node has neither `name` nor `generateName`.
//!
//! Pulumi makes up a name, so `NodeArgs` needs none. Source: `ValidateObjectMeta` in Kubernetes.
//!
//! ```yaml Node
//! metadata: { labels: { team: data } }
//! ```

use crate::prelude::*;
use crate::types::Node;

const CODE: Code = Code::error("kubernetes/name-required");

pub fn check(node: At<Node>, findings: &mut Findings) {
    let name = node.metadata().name();
    if name.is_unset() && node.metadata().generate_name().is_unset() {
        findings.add(&CODE, name, "a Node needs a name").help("Set metadata.name, usually to the machine's host name.");
    }
}
