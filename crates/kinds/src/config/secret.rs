//! Secret. Source: `ValidateSecret` in Kubernetes.

use super::data::{Item, Items, respell_base64, stays_immutable, text_in};
use super::secret_types;
use crate::formats::{SUBDOMAIN_NAMES, encode_base64};
use crate::prelude::*;
use plumbline_syntax::tree::{Data, Entry};
use std::collections::BTreeSet;

impl Kind for Secret {
    const NAME: NameRules = SUBDOMAIN_NAMES;

    fn receive(secret: &mut Value) {
        let annotations = secret.at_mut("/metadata/annotations").map(Value::entries_mut).unwrap_or_default();
        annotations.iter_mut().filter(|entry| is_copy(entry)).for_each(|copy| copy.value.conceal());
    }

    fn convert(secret: &mut Value) {
        merge_string_data(secret);
    }

    fn validate(secret: At<Self>, findings: &mut Findings) {
        let (encoded, text) = (Items::encoded(secret.data().cursor()), Items::text(secret.string_data().cursor()));
        for (lost, kept) in encoded.shared_with(&text) {
            findings
                .add(&OVERLAP, lost.at.key_place(), "stringData has this key too, and replaces this value")
                .related(kept.at.key_place(), "this one is stored")
                .help("Remove one of the two.");
        }
        let items = items_of(secret);
        items.check_size(secret_types::data_of(secret).key_place(), findings);
        secret_types::validate(secret, &items, findings);
        // The server has merged the two by now, and blames data for a fault in either.
        if secret.data().value().is_some() {
            for Item { at, .. } in text.by_key.values() {
                if let Some(mut error) = findings.error_within(&at.pointer()) {
                    error.related(secret.data().cursor().entry(at.label()).key_place(), "the server moves it to here");
                }
            }
        }
    }

    fn validate_update<'a>(stored: At<'a, Self>, secret: At<'a, Self>, findings: &mut Findings) {
        immutable(stored.r#type(), secret.r#type(), findings);
        if stays_immutable(stored.immutable(), secret.immutable(), findings) {
            items_of(secret).check_unchanged(&items_of(stored), secret.data().cursor(), findings);
            if stored.string_data().is_unset() && secret.string_data().is_unset() {
                not_newly_empty(stored.data().cursor(), secret.data().cursor(), findings);
            }
        }
    }

    fn store(secret: &mut Value) {
        merge_string_data(secret);
        if let Some(data) = secret.get_mut("data") {
            respell_base64(data);
        }
    }
}

/// kubectl keeps a copy of the whole object in an annotation, and so do other tools under other names.
fn is_copy(annotation: &Entry) -> bool {
    let text = annotation.value.as_str().unwrap_or_default();
    annotation.key.contains("last-applied") || text.contains("\"data\"") || text.contains("\"stringData\"")
}

/// What the server will hold in `data`.
fn items_of(secret: At<'_, Secret>) -> Items<'_> {
    let mut encoded = Items::encoded(secret.data().cursor());
    let text = Items::text(secret.string_data().cursor());
    // Any of these values may be replaced by one that cannot be seen.
    if !text.is_complete {
        encoded.by_key.clear();
    }
    encoded.under(text)
}

/// Moves `stringData` into `data`, where both are known to be maps. Each value keeps its mark as a secret.
fn merge_string_data(secret: &mut Value) {
    let has_room = secret.get("data").is_none_or(|data| data.is_map() || data.is_null());
    if !has_room || !secret.get("stringData").is_some_and(Value::is_map) {
        return;
    }
    let Some(mut merged) = secret.remove("stringData") else { return };
    for Entry { value, .. } in merged.entries_mut() {
        if let Some(text) = text_in(value) {
            value.data = Data::String(encode_base64(text.as_bytes()).into());
        }
    }
    if let Some(data) = secret.get_mut("data").map(Value::take) {
        let is_wrapped = data.is_wrapped() || merged.is_wrapped();
        merged.secret |= data.secret;
        merged.bare = merged.secret && !is_wrapped;
        if let (Data::Map(encoded), Data::Map(entries)) = (data.data, &mut merged.data) {
            let replaced: BTreeSet<_> = entries.iter().map(|entry| entry.key.clone()).collect();
            entries.splice(..0, encoded.into_iter().filter(|entry| !replaced.contains(&entry.key)));
        }
    }
    secret.set("data", merged);
}
