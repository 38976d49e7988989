//! A Kubernetes Secret, which must be known for one even where no model checks it, and where it has slips.

use super::{Marker, is_about};
use plumbline_syntax::tree::{Entry, Path, Value, pulumi, same_key};

/// What a Secret has besides its data and its metadata. Any other key may be a slip of `data`, or an entry of it
/// that lost its indentation.
const PUBLIC: [&str; 4] = ["apiVersion", "kind", "type", "immutable"];
const PUBLIC_METADATA: [&str; 15] = [
    "name",
    "generateName",
    "namespace",
    "labels",
    "annotations",
    "uid",
    "resourceVersion",
    "generation",
    "creationTimestamp",
    "deletionTimestamp",
    "deletionGracePeriodSeconds",
    "ownerReferences",
    "finalizers",
    "managedFields",
    "selfLink",
];
/// kubectl keeps a copy of the whole object in the annotation with this in its name.
const LAST_APPLIED: &str = "last-applied";

/// Each map that [`Marker::secret_manifest`] acts on has such an entry, or else [`has_data_and_no_kind`].
#[inline(always)]
pub(super) fn may_tell_of_secret(entry: &Entry) -> bool {
    (names_kind(entry) && is_secret_kind(entry)) || same_key(&entry.key, "stringData")
}

#[inline(always)]
pub(super) fn has_data_and_no_kind(object: &Value) -> bool {
    object.find("data").is_some() && object.str_at("kind").is_empty()
}

/// Whether an entry gives a kind that starts as `Secret` and `SecretList` do.
#[inline(always)]
fn names_kind(Entry { key, value, .. }: &Entry) -> bool {
    matches!(value.as_str().map(str::as_bytes), Some([b'S' | b's', ..])) && is_about(key, "kind")
}

fn is_secret_kind(entry: &Entry) -> bool {
    let kind = entry.value.as_str().unwrap_or_default();
    spells_secret(kind) || kind == "SecretList"
}

/// It may have a slip, or be cut short.
fn spells_secret(kind: &str) -> bool {
    is_about(kind, "Secret") || "Secret".starts_with(kind)
}

impl Marker<'_> {
    pub(super) fn secret_manifest(&mut self, object: &mut Value, path: &Path) {
        if is_secret(object) {
            self.hide_secret_manifest(object);
        } else if object.find("kind").is_some_and(|kind| kind.value.as_str() == Some("SecretList")) {
            object.items_at("items").iter_mut().for_each(|item| self.hide_secret_manifest(item));
        } else {
            return;
        }
        self.list_plain(object, path);
        // Once the value has left the text, only a wrapper tells that its keys are secret too.
        for Entry { value, .. } in object.entries_mut() {
            if value.secret && value.entries().iter().any(Entry::key_may_hold_value) {
                self.hide(value);
            }
        }
    }

    /// Whoever shows or stores the value, as the editor does, can tell these secrets only by their pointers.
    fn list_plain(&mut self, value: &mut Value, path: &Path) {
        let has_wrapper = value.is_wrapped() || value.get(pulumi::SIGNATURE).is_some();
        if !value.secret {
            value.for_each_member_at(path, |member, path| self.list_plain(member, path));
        } else if !(has_wrapper || value.is_null() || pulumi::stands_for_another(value)) {
            self.plain.push(path.pointer());
        }
    }

    pub(super) fn hide_secret_manifest(&mut self, object: &mut Value) {
        self.has_marked = true;
        for Entry { key, value, .. } in object.entries_mut() {
            if is_about(key, "metadata") && value.is_map() {
                conceal_in_metadata(value);
            } else if matches!(&**key, "data" | "stringData") {
                conceal_data(value);
            } else if !is_among(key, &PUBLIC) || value.is_map() || value.is_list() {
                value.conceal();
            }
        }
    }
}

/// A reference to a Secret has its kind too, but neither data nor metadata. kubectl prints the kind after the data,
/// so a file that was cut short may lack it.
fn is_secret(object: &Value) -> bool {
    let has = |wanted| object.entries().iter().any(|entry| is_about(&entry.key, wanted));
    let names_secret = |entry: &Entry| names_kind(entry) && entry.value.as_str().is_some_and(spells_secret);
    if object.entries().iter().any(names_secret) {
        return has("metadata") || has("data") || has("stringData") || object.str_at("apiVersion") == "v1";
    }
    object.find("stringData").is_some() || (has_data_and_no_kind(object) && object.str_at("apiVersion") == "v1")
}

fn is_among(key: &str, names: &[&str]) -> bool {
    names.iter().any(|name| is_about(key, name))
}

/// The keys are public, as in the server's own messages, unless one may have swallowed a value.
fn conceal_data(data: &mut Value) {
    if data.is_map() && !data.entries().iter().any(Entry::key_may_hold_value) {
        data.for_each_member(&mut Value::conceal);
    } else {
        data.conceal();
    }
}

fn conceal_in_metadata(metadata: &mut Value) {
    for Entry { key, value, .. } in metadata.entries_mut() {
        let is_annotations = is_about(key, "annotations");
        if !is_among(key, &PUBLIC_METADATA) || (is_annotations && !value.is_map() && !value.is_null()) {
            value.conceal();
        }
        for Entry { key, value, .. } in value.entries_mut() {
            // A label or an annotation is text. A map there is data that was indented too far.
            if key.contains(LAST_APPLIED) || value.is_map() {
                value.conceal();
            }
        }
    }
}
