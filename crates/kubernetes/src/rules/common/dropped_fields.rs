//! A field is set that the API server drops without a word: `namespace`, `spec.configSource` or `status.config`.
//!
//! Source: the Node strategy in Kubernetes.
//!
//! ```yaml Node
//! metadata: { name: worker-1, namespace: default }
//! ```

use crate::prelude::*;
use crate::types::Node;

const CODE: Code = Code::warning("kubernetes/dropped-field");

pub fn check(node: At<Node>, findings: &mut Findings) {
    const REMOVED: &str = "Remove it: the kubelet no longer takes its configuration from the API.";
    let dropped = [
        (*node.metadata().namespace(), "Remove it: a Node belongs to the whole cluster."),
        (node.spec().config_source().cursor(), REMOVED),
        (node.status().config().cursor(), REMOVED),
    ];
    for (field, help) in dropped {
        if field.is_set() {
            findings
                .add(&CODE, field.key_place(), format_args!("the server drops {}", field.label()))
                .help(help)
                .fix_remove("Remove it");
        }
    }
}
