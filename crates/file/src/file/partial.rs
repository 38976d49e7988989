//! Manifests that are only a part of what the server will get, so that nothing is missing from them.

use plumbline_syntax::tree::{Data, Value};
use serde::Deserialize;

/// What the Kubernetes objects of a file leave to others.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Partiality {
    /// Each changes an object that exists, as in server-side apply.
    Patch,
    /// Each is a strategic merge patch of a kustomization, with its directives and nulls.
    KustomizePatch,
    /// A kustomization adds labels to their selectors and pod templates.
    KustomizeLabels,
}

impl Partiality {
    pub(super) fn apply(self, object: &mut Value) {
        match self {
            Self::Patch => mark_incomplete(object),
            Self::KustomizePatch => {
                remove_directives(object);
                open_up(object);
                // They only choose what is patched, and a target in the kustomization overrules them.
                object.remove("apiVersion");
                object.remove("kind");
                object.get_mut("metadata").map(|metadata| metadata.remove("name"));
            }
            Self::KustomizeLabels => open_labels(object),
        }
    }
}

fn mark_incomplete(value: &mut Value) {
    value.incomplete |= value.is_map() || value.is_list();
    value.for_each_member(&mut mark_incomplete);
}

/// Leaves nothing in a value that is known to be absent or null.
pub(super) fn open_up(value: &mut Value) {
    if let Data::Map(entries) = &mut value.data {
        entries.retain(|entry| !entry.value.is_null());
    }
    value.incomplete |= value.is_map() || value.is_list();
    value.for_each_member(&mut open_up);
}

fn is_directive(key: &str) -> bool {
    matches!(key, "$patch" | "$retainKeys")
        || key.starts_with("$setElementOrder/")
        || key.starts_with("$deleteFromPrimitiveList/")
}

fn remove_directives(value: &mut Value) {
    for item in value.items_mut() {
        // Such an item says what to do with a list or with another item. It is opaque, and the others keep their indices.
        if item.get("$patch").is_some_and(|action| item.entries().len() == 1 || action.as_str() == Some("delete")) {
            item.data = Data::Broken;
        }
    }
    if let Data::Map(entries) = &mut value.data {
        entries.retain(|entry| !is_directive(&entry.key));
    }
    value.for_each_member(&mut remove_directives);
}

/// The places in which kustomize makes labels if there are none, and which a workload needs.
fn open_labels(object: &mut Value) {
    let selector: &[&str] = match object.str_at("kind") {
        "Deployment" | "ReplicaSet" | "StatefulSet" | "DaemonSet" => &["selector", "matchLabels"],
        "ReplicationController" => &["selector"],
        _ => return,
    };
    let Some(spec) = object.get_mut("spec") else { return };
    open_map(spec, selector);
    if let Some(template) = spec.get_mut("template") {
        open_map(template, &["metadata", "labels"]);
    }
}

fn open_map(value: &mut Value, steps: &[&str]) {
    let [step, rest @ ..] = steps else { return value.incomplete |= value.is_map() };
    if value.get(step).is_none_or(Value::is_null) {
        value.set(step, Value { filled: true, ..Value::map(Vec::new()) });
    }
    if let Some(inner) = value.get_mut(step) {
        open_map(inner, rest);
    }
}
