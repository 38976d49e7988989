//! What a controller derives from a workload. The server accepts some workloads of which it would refuse that.

use crate::formats::{ANNOTATION_KEY, LABEL_VALUE, QUALIFIED_NAME};
use crate::prelude::*;
use plumbline_kubernetes::metadata::name::generated;
use std::fmt::Display;

/// The name that an object will have, or one like it, and the field from which it comes.
pub fn final_name(metadata: At<ObjectMeta>) -> Option<(At<String>, String)> {
    let (name, prefix) = (metadata.name(), metadata.generate_name());
    match name.is_unset() {
        true => Some((prefix, generated(prefix.known().filter(|prefix| !prefix.is_empty())?))),
        false => Some((name, name.known()?.to_owned())),
    }
}

/// Warns that the server would refuse the `objects` that a workload makes, such as `Jobs of this CronJob`.
pub fn would_refuse<'f>(
    objects: &str,
    place: impl Into<Place>,
    fault: impl Display,
    findings: &'f mut Findings,
) -> Draft<'f> {
    findings.add(&PODS_REFUSED, place, format_args!("the {objects} would be refused: {fault}"))
}

/// For a template whose labels and annotations the server does not check until `objects` are made from it.
pub fn warn_of_metadata(metadata: At<TemplateMeta>, objects: &str, findings: &mut Findings) {
    let mut warn = |at: Cursor, place: Place, text: &str, format: &Format| {
        if !format.accepts(text) {
            let fault = format_args!("{} is not {}", at.show(text), format.noun);
            would_refuse(objects, place, fault, findings).help(format.help);
        }
    };
    for label in metadata.labels().values() {
        warn(label.cursor(), label.key_place(), label.label(), QUALIFIED_NAME);
        if let Some(value) = label.known().filter(|value| !value.is_empty()) {
            warn(label.cursor(), label.place(), value, LABEL_VALUE);
        }
    }
    for annotation in metadata.annotations().values() {
        warn(annotation.cursor(), annotation.key_place(), annotation.label(), ANNOTATION_KEY);
    }
}

/// Whether nothing that can be seen of these labels is wrong.
pub fn are_sound(labels: At<Map<String, String>>) -> bool {
    labels.values().all(|label| {
        QUALIFIED_NAME.accepts(label.label())
            && label.known().is_none_or(|text| text.is_empty() || LABEL_VALUE.accepts(text))
    })
}

/// A Job or a ReplicationController without labels takes those of its Pods. Faulty ones are not copied, so that each
/// is reported once.
pub fn inherit_labels(metadata: At<ObjectMeta>, template: At<PodTemplateSpec>, changes: &mut Changes) {
    let labels = template.metadata().labels();
    if metadata.labels().is_unset()
        && !labels.is_unset()
        && are_sound(labels)
        && let Some(copy) = labels.copy()
    {
        changes.set(metadata.labels().cursor(), copy);
    }
}

/// The server finds the faults of those labels in its copy too.
pub fn relate_inherited_labels(metadata: At<ObjectMeta>, template: At<PodTemplateSpec>, findings: &mut Findings) {
    if metadata.labels().is_unset() {
        let message = "an object without labels takes its template's";
        follows_from(template.metadata().labels().cursor(), metadata.labels(), message, findings);
    }
}
