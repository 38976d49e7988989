//! What may not change in an object's metadata. Source: `ValidateObjectMetaUpdate` in Kubernetes.

use crate::prelude::*;
use crate::types::ObjectMeta;

codes! {
    /// An update changes a field that cannot change, or that can be set only once.
    ///
    /// Only `validateUpdate` reports it. Source: the update validation of each kind in Kubernetes.
    pub const IMMUTABLE = error("kubernetes/immutable");

    /// An update names another `uid` or `resourceVersion` than the stored object has.
    ///
    /// Only `validateUpdate` reports it. Somebody else has changed or replaced the object since it was fetched.
    const CONFLICT = error("kubernetes/update-conflict");
}

pub fn validate<'a>(before: At<'a, ObjectMeta>, after: At<'a, ObjectMeta>, kind: &str, findings: &mut Findings) {
    // With no name at all, the rule that asks for one has spoken.
    let is_named = after.name().is_set() || after.generate_name().is_set();
    if before.name().is_set() && is_named && changed(*before.name(), *after.name()) {
        forbid(*after.name(), "cannot be changed", kind, findings);
    }
    if before.namespace().is_set() && after.namespace().is_set() && changed(*before.namespace(), *after.namespace()) {
        forbid(*after.namespace(), "cannot be changed", kind, findings);
    }
    for (old, new) in [(before.uid(), after.uid()), (before.resource_version(), after.resource_version())] {
        if old.is_set() && new.is_set() && changed(*old, *new) {
            findings
                .add(&CONFLICT, new, format_args!("{} is not the stored one, {old}", new.label()))
                .help(format_args!("Fetch the {kind} again and repeat your change, or leave this field out."));
        }
    }
    deletion(before, after, kind, findings);
}

fn deletion<'a>(before: At<'a, ObjectMeta>, after: At<'a, ObjectMeta>, kind: &str, findings: &mut Findings) {
    // A create erases the deletion fields, so they count only in an object that came from a server.
    let is_live = !before.resource_version().is_unset();
    for (old, new) in [
        (*before.deletion_timestamp(), *after.deletion_timestamp()),
        (*before.deletion_grace_period_seconds(), *after.deletion_grace_period_seconds()),
    ] {
        if new.value().is_some() && (old.is_absent() || !is_live) {
            forbid(new, &format!("is set only by deleting the {kind}"), kind, findings);
        }
    }
    let old = before.finalizers();
    if is_live && before.deletion_timestamp().is_set() && (old.is_absent() || old.certain().is_some()) {
        let old = old.value().map(Value::items).unwrap_or_default();
        for finalizer in after.finalizers().items() {
            if finalizer.value().is_some_and(|new| !old.contains(new)) {
                let message = format_args!("no finalizer can be added while the {kind} is being deleted");
                findings.add(&IMMUTABLE, finalizer, message).help("Remove it.");
            }
        }
    }
}

/// Whether the two surely differ. A zero value is the same as none.
pub fn changed<'a>(old: Cursor<'a>, new: Cursor<'a>) -> bool {
    let is_same = old.value() == new.value() || (old.is_unset() && new.is_unset());
    !(is_same || old.is_opaque() || new.is_opaque())
}

pub fn forbid(field: Cursor, why: &str, kind: &str, findings: &mut Findings) {
    findings
        .add(&IMMUTABLE, field, format_args!("{} {why}", field.label()))
        .help(format_args!("Keep the stored value, or delete the {kind} and create it again."));
}
