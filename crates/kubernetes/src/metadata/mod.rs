//! What the server asks of every object's metadata.

pub mod field_managers;
pub mod finalizers;
pub mod name;
pub mod owners;
pub mod update;

use crate::prelude::*;
use crate::types::ObjectMeta;
use std::fmt::Display;

codes! {
    /// The annotations hold more than 256 KiB of UTF-8, keys and values together.
    ///
    /// The API server refuses such an object. Source: `ValidateAnnotationsSize` in Kubernetes.
    const ANNOTATIONS_SIZE = error("kubernetes/annotations-size");

    /// `generation` is below zero.
    ///
    /// Source: `ValidateObjectMeta` in Kubernetes.
    ///
    /// ```yaml Node bad
    /// metadata: { name: worker-1, generation: -1 }
    /// ```
    ///
    /// ```yaml Node good
    /// metadata: { name: worker-1 }
    /// ```
    const NEGATIVE_GENERATION = error("kubernetes/negative-generation");

    /// A field is set that the API server drops without a word.
    ///
    /// Such are the `namespace` of an object that belongs to the whole cluster, and the fields of features that are off
    /// by default. Source: the strategy of each kind in Kubernetes.
    ///
    /// ```yaml Node bad
    /// metadata: { name: worker-1, namespace: default }
    /// ```
    ///
    /// ```yaml Node good
    /// metadata: { name: worker-1 }
    /// ```
    pub const DROPPED_FIELD = warning("kubernetes/dropped-field");
}

const MOST_ANNOTATION_BYTES: usize = 256 << 10;

/// What holds whatever the kind is.
pub fn validate(metadata: At<ObjectMeta>, findings: &mut Findings) {
    annotations_size(metadata.annotations(), findings);
    finalizers::refuse_conflict(metadata, findings);
    owners::validate(metadata, findings);
    generation(metadata, findings);
}

pub fn annotations_size(annotations: At<Map<String, String>>, findings: &mut Findings) {
    let entries = annotations.value().map(Value::entries).unwrap_or_default();
    let bytes: usize = entries.iter().map(|entry| entry.key.len() + entry.value.as_str().map_or(0, str::len)).sum();
    if bytes > MOST_ANNOTATION_BYTES {
        findings
            .add(
                &ANNOTATIONS_SIZE,
                annotations.key_place(),
                format_args!("the annotations hold {bytes} bytes, and {MOST_ANNOTATION_BYTES} is the most"),
            )
            .help("Keep large data in a ConfigMap.");
    }
}

fn generation(metadata: At<ObjectMeta>, findings: &mut Findings) {
    if metadata.generation().known().is_some_and(|generation| generation < 0) {
        findings
            .add(&NEGATIVE_GENERATION, metadata.generation(), "generation cannot be below zero")
            .help("Remove it: the server writes it.")
            .fix_remove("Remove it");
    }
}

/// Drops a field as the server does, and says so if that loses anything.
pub fn drop_field(field: Cursor, help: impl Display, changes: &mut Changes, findings: &mut Findings) {
    if field.is_given() {
        findings
            .add(&DROPPED_FIELD, field.key_place(), format_args!("the server drops {}", field.label()))
            .help(help)
            .fix_remove("Remove it");
    }
    changes.remove(field);
}
