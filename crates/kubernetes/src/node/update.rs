//! What may not change in a Node. Source: `ValidateNodeUpdate` in Kubernetes.

use super::pod_ranges::Ranges;
use crate::kind::Named;
use crate::metadata::update::{changed, forbid};
use crate::prelude::*;
use crate::types::{Node, NodeAddress, NodeSpec};

codes! {
    /// The stored Node lists an address twice, which a create allows and which makes every update fail.
    ///
    /// Only `validateUpdate` reports it. Source: `ValidateNodeUpdate` in Kubernetes.
    const DUPLICATE_ADDRESS = error("kubernetes/duplicate-address");
}

pub fn validate<'a>(before: At<'a, Node>, after: At<'a, Node>, findings: &mut Findings) {
    validate_spec(before.spec(), after.spec(), findings);

    let identity = |at: At<NodeAddress>| Some([at.r#type().or_zero()?, at.address().or_zero()?].join("\0"));
    for (_, repeat) in before.status().addresses().duplicates_by(identity) {
        findings
            .add(
                &DUPLICATE_ADDRESS,
                repeat,
                format_args!("the stored Node lists the address {} twice, so every update fails", repeat.address()),
            )
            .help("Remove the repeat through the status subresource first.");
    }
}

fn validate_spec<'a>(before: At<'a, NodeSpec>, after: At<'a, NodeSpec>, findings: &mut Findings) {
    const ONCE: &str = "can be set only once";
    let ranges = Ranges::of(after);
    if let (Some(old), Some(new)) = (Ranges::of(before).known(), ranges.known())
        && !old.is_empty()
        && old != new
    {
        let at = match ranges {
            Ranges::List(list) if list.is_set() => list.cursor(),
            Ranges::Both(_, list) if old.first() == new.first() => list.cursor(),
            _ => after.pod_cidr().cursor(),
        };
        forbid(at, ONCE, Node::KIND, findings);
    }
    if before.provider_id().is_set() && changed(*before.provider_id(), *after.provider_id()) {
        forbid(*after.provider_id(), ONCE, Node::KIND, findings);
    }
    if changed(*before.external_id(), *after.external_id()) {
        forbid(*after.external_id(), "cannot be changed", Node::KIND, findings);
    }
}
