//! What the API server asks of a Node that replaces a stored one, beyond what it asks of any Node.
//!
//! Source: `ValidateNodeUpdate` and `ValidateObjectMetaUpdate` in Kubernetes.

use super::types::{Node, NodeAddress, NodeSpec, ObjectMeta};
use crate::prelude::*;
use plumbline_schema::shape::Cursor;

/// An update changes a field that cannot change, or that can be set only once.
const IMMUTABLE: Code = Code::error("kubernetes/immutable");
/// An update names another `uid` or `resourceVersion` than the stored Node has.
const CONFLICT: Code = Code::error("kubernetes/update-conflict");
/// The stored Node lists an address twice, which a create allows and which makes every update fail.
const DUPLICATE_ADDRESS: Code = Code::error("kubernetes/duplicate-address");

const RECREATE: &str = "Keep the stored value, or delete the Node and create it again.";

pub fn check_update<'a>(before: At<'a, Node>, after: At<'a, Node>, findings: &mut Findings) {
    check_metadata(before.metadata(), after.metadata(), findings);
    check_spec(before.spec(), after.spec(), findings);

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

fn check_metadata<'a>(before: At<'a, ObjectMeta>, after: At<'a, ObjectMeta>, findings: &mut Findings) {
    // With no name at all, the rule that asks for one has spoken.
    let is_named = after.name().is_set() || after.generate_name().is_set();
    if before.name().is_set() && is_named && changed(*before.name(), *after.name()) {
        forbid(*after.name(), "cannot be changed", findings);
    }
    for (old, new) in [(before.uid(), after.uid()), (before.resource_version(), after.resource_version())] {
        if old.is_set() && new.is_set() && changed(*old, *new) {
            findings
                .add(&CONFLICT, new, format_args!("{} is not the stored one, {old}", new.label()))
                .help("Fetch the Node again and repeat your change, or leave this field out.");
        }
    }
    // A create erases the deletion fields, so they count only in a Node that came from a server.
    let is_live = !before.resource_version().is_unset();
    for (old, new) in [
        (*before.deletion_timestamp(), *after.deletion_timestamp()),
        (*before.deletion_grace_period_seconds(), *after.deletion_grace_period_seconds()),
    ] {
        if new.value().is_some() && (old.is_absent() || !is_live) {
            forbid(new, "is set only by deleting the Node", findings);
        }
    }
    if is_live
        && before.deletion_timestamp().is_set()
        && let Some(old) = before.finalizers().certain().or(before.finalizers().is_absent().then_some(&NO_FINALIZERS))
    {
        for finalizer in after.finalizers().items() {
            if finalizer.value().is_some_and(|new| !old.items().contains(new)) {
                findings
                    .add(&IMMUTABLE, finalizer, "no finalizer can be added while the Node is being deleted")
                    .help("Remove it.");
            }
        }
    }
}

static NO_FINALIZERS: Json = Value::list(Vec::new());

fn check_spec<'a>(before: At<'a, NodeSpec>, after: At<'a, NodeSpec>, findings: &mut Findings) {
    const ONCE: &str = "can be set only once";
    if let (Some(old), Some(new)) = (ranges(before), ranges(after))
        && !old.is_empty()
        && old != new
    {
        let in_list = after.pod_cidrs().is_set() && (after.pod_cidr().is_unset() || old.first() == new.first());
        let at = if in_list { *after.pod_cidrs() } else { *after.pod_cidr() };
        forbid(at, ONCE, findings);
    }
    if before.provider_id().is_set() && changed(*before.provider_id(), *after.provider_id()) {
        forbid(*after.provider_id(), ONCE, findings);
    }
    if changed(*before.external_id(), *after.external_id()) {
        forbid(*after.external_id(), "cannot be changed", findings);
    }
}

/// The pod ranges as the server takes them, if they are all known.
fn ranges<'a>(spec: At<'a, NodeSpec>) -> Option<Vec<&'a str>> {
    let single = spec.pod_cidr().or_zero()?;
    spec.pod_cidrs().count()?;
    let mut list = Vec::new();
    for range in spec.pod_cidrs().items() {
        list.push(range.or_zero()?);
    }
    Some(if single.is_empty() || list.first() == Some(&single) { list } else { vec![single] })
}

fn changed<'a>(old: Cursor<'a>, new: Cursor<'a>) -> bool {
    let is_same = old.value() == new.value() || (old.is_unset() && new.is_unset());
    !(is_same || old.is_opaque() || new.is_opaque())
}

fn forbid(field: Cursor, why: &str, findings: &mut Findings) {
    findings.add(&IMMUTABLE, field, format_args!("{} {why}", field.label())).help(RECREATE);
}
