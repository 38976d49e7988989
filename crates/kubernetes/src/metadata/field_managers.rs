//! Who wrote which field. The server looks at this after defaulting, and before it drops any field.

use crate::prelude::*;
use crate::served::metadata_of;
use crate::types::ManagedFieldsEntry;
use plumbline_schema::shape::Request;

codes! {
    /// An entry of `managedFields` has a manager or subresource that is too long, or a manager that cannot be printed.
    ///
    /// The server first discards a list that it cannot read, and each entry whose fields this request writes anew, and
    /// checks only what is left. Source: `ValidateManagedFields` and the field manager in Kubernetes.
    ///
    /// ```yaml Node bad
    /// metadata:
    ///   name: worker-1
    ///   managedFields:
    ///     - manager: "kube\tlet"
    ///       operation: Update
    ///       apiVersion: v1
    ///       fieldsType: FieldsV1
    ///       fieldsV1: { "f:spec": { "f:podCIDR": {} } }
    /// ```
    ///
    /// ```yaml Node good
    /// metadata:
    ///   name: worker-1
    ///   managedFields:
    ///     - manager: kubelet
    ///       operation: Update
    ///       apiVersion: v1
    ///       fieldsType: FieldsV1
    ///       fieldsV1: { "f:spec": { "f:podCIDR": {} } }
    /// ```
    const FIELD_MANAGER = error("kubernetes/field-manager");
}

pub fn check(Request { object, stored }: Request, findings: &mut Findings) {
    let entries = metadata_of(object).managed_fields();
    if entries.count().is_none_or(|count| count == 0) || !entries.items().all(is_readable) {
        return;
    }
    for entry in entries.items() {
        for (at, most) in [(entry.manager(), 128), (entry.subresource(), 256)] {
            let text = at.known().unwrap_or("");
            let unprintable = at.label() == "manager" && text.chars().any(is_unprintable);
            if (text.len() > most || unprintable)
                && entry.fields_v1().certain().is_some_and(|fields| outlives(fields, object, stored))
            {
                findings
                    .add(
                        &FIELD_MANAGER,
                        at,
                        format_args!("{} must be at most {most} bytes of printable text", at.label()),
                    )
                    .help("Remove managedFields: the server writes it.");
            }
        }
    }
}

fn is_readable(entry: At<ManagedFieldsEntry>) -> bool {
    matches!(entry.operation().known(), Some("Apply" | "Update"))
        && entry.api_version().is_set()
        && entry.fields_type().known() == Some("FieldsV1")
        && (entry.fields_v1().is_absent() || entry.fields_v1().value().is_some_and(Value::is_map))
}

/// Control and format characters, and every space but the plain one.
fn is_unprintable(character: char) -> bool {
    plumbline_syntax::text::is_invisible(character)
        || matches!(character, '\u{ad}' | '\u{2000}'..='\u{200a}' | '\u{3000}' | '\u{e000}'..='\u{f8ff}')
}

/// Whether `fields` claims something that the request does not change, which then stays with its manager.
fn outlives<'a>(fields: &'a Value, at: Cursor<'a>, stored: Option<Cursor<'a>>) -> bool {
    fields.entries().iter().any(|entry| {
        let Some(name) = entry.key.strip_prefix("f:") else { return false };
        let (claimed, before) = (at.field(name), stored.map(|stored| stored.field(name)));
        // The server's own empty object has these already, so no request sets them anew.
        let is_section = entry.value.is_zero() && matches!(&*entry.key, "f:metadata" | "f:spec" | "f:status");
        let is_unchanged = match before.filter(|&before| !is_left_out(before, at)) {
            Some(before) => before.certain().is_some_and(|value| claimed.certain() == Some(value)),
            None => is_left_out(claimed, at),
        };
        is_section || is_unchanged || outlives(&entry.value, claimed, before)
    })
}

/// Whether the server writes no such field. Empty text is left out of the metadata and the spec, but not of a map.
fn is_left_out(field: Cursor, parent: Cursor) -> bool {
    let drops_empty_text = matches!(parent.label(), "metadata" | "spec");
    field.is_absent()
        || field.value().is_some_and(|value| value.is_zero() && (drops_empty_text || value.as_str().is_none()))
}
