//! The objects whose removal takes this one with them.

use crate::prelude::*;
use crate::types::{ObjectMeta, OwnerReference};
use plumbline_syntax::json;

codes! {
    /// A core Event is named as an owner.
    ///
    /// Source: `ValidateOwnerReferences` in Kubernetes.
    ///
    /// ```yaml Node bad
    /// metadata:
    ///   name: worker-1
    ///   ownerReferences:
    ///     - { apiVersion: v1, kind: Event, name: boot, uid: "1" }
    /// ```
    ///
    /// ```yaml Node good
    /// metadata:
    ///   name: worker-1
    ///   ownerReferences:
    ///     - { apiVersion: apps/v1, kind: Deployment, name: web, uid: "1" }
    /// ```
    const EVENT = error("kubernetes/event-owner");

    /// Two different owners are marked as the controller.
    ///
    /// Source: `ValidateOwnerReferences` in Kubernetes.
    ///
    /// ```yaml Node bad
    /// metadata:
    ///   name: worker-1
    ///   ownerReferences:
    ///     - { apiVersion: apps/v1, kind: Deployment, name: web, uid: "1", controller: true }
    ///     - { apiVersion: apps/v1, kind: Deployment, name: api, uid: "2", controller: true }
    /// ```
    ///
    /// ```yaml Node good
    /// metadata:
    ///   name: worker-1
    ///   ownerReferences:
    ///     - { apiVersion: apps/v1, kind: Deployment, name: web, uid: "1", controller: true }
    ///     - { apiVersion: apps/v1, kind: Deployment, name: api, uid: "2" }
    /// ```
    const CONTROLLERS = error("kubernetes/several-controllers");

    /// An owner is listed twice.
    ///
    /// The server drops the repeat. Source: `dedupOwnerReferences` in Kubernetes.
    ///
    /// ```yaml Node bad
    /// metadata:
    ///   name: worker-1
    ///   ownerReferences:
    ///     - { apiVersion: apps/v1, kind: Deployment, name: web, uid: "1" }
    ///     - { apiVersion: apps/v1, kind: Deployment, name: web, uid: "1" }
    /// ```
    ///
    /// ```yaml Node good
    /// metadata:
    ///   name: worker-1
    ///   ownerReferences:
    ///     - { apiVersion: apps/v1, kind: Deployment, name: web, uid: "1" }
    /// ```
    const REPEATED = warning("kubernetes/duplicate-owner");
}

pub fn drop_repeats(metadata: At<ObjectMeta>, changes: &mut Changes, findings: &mut Findings) {
    for (first, repeat) in metadata.owner_references().duplicates_by(identity) {
        findings
            .add(&REPEATED, repeat, "this owner is listed twice")
            .related(first, "first listed here")
            .help("Remove the repeat.")
            .fix_remove("Remove this owner")
            .safe();
        changes.drop_item(repeat.cursor());
    }
}

pub fn validate(metadata: At<ObjectMeta>, findings: &mut Findings) {
    let mut controller = None;
    for owner in metadata.owner_references().items() {
        if owner.kind().known() == Some("Event") && matches!(owner.api_version().known(), Some("v1" | "/v1")) {
            findings.add(&EVENT, owner.kind(), "an Event cannot own an object").help("Name another owner.");
        }
        if owner.controller().known() == Some(true)
            && let first = *controller.get_or_insert(owner)
            && differ(first, owner)
        {
            findings
                .add(&CONTROLLERS, owner.controller(), "only one owner can be the controller")
                .related(first.controller(), "the first controller")
                .help("Leave controller: true on one owner.")
                .fix_replace("Make this an ordinary owner", Value::bool(false));
        }
    }
}

fn parts(owner: At<OwnerReference>) -> [Cursor; 6] {
    [
        *owner.api_version(),
        *owner.kind(),
        *owner.name(),
        *owner.uid(),
        *owner.controller(),
        *owner.block_owner_deletion(),
    ]
}

/// The same for two owners exactly when the server takes one for a repeat of the other.
fn identity(owner: At<OwnerReference>) -> Option<String> {
    let mut identity = String::new();
    for part in parts(owner) {
        if !part.is_absent() {
            json::write_compact(&mut identity, &Value::of(part.value()?.data.clone()));
        }
        identity.push(',');
    }
    Some(identity)
}

fn differ<'a>(one: At<'a, OwnerReference>, other: At<'a, OwnerReference>) -> bool {
    parts(one)
        .into_iter()
        .zip(parts(other))
        .any(|(one, other)| !one.is_opaque() && !other.is_opaque() && one.value() != other.value())
}
