//! What may change in a PersistentVolume. Source: `ValidatePersistentVolumeUpdate` in Kubernetes.

use super::volume::SOURCES;
use crate::prelude::*;
use plumbline_schema::shape::Typed;

type Spec<'a> = At<'a, PersistentVolumeSpec>;

pub fn validate<'a>(old: Spec<'a>, new: Spec<'a>, findings: &mut Findings) {
    source(old, new, findings);
    immutable(old.volume_mode(), new.volume_mode(), findings);
    if old.node_affinity().is_given() {
        let change = affinity_change(old.node_affinity(), new.node_affinity());
        report_change(change, new.node_affinity().cursor(), &"once it is set", findings);
    }
    let class = new.volume_attributes_class_name();
    if old.volume_attributes_class_name().is_given() && class.is_absent() {
        findings
            .add(&IMMUTABLE, class, "volumeAttributesClassName cannot be removed once it is set")
            .help("Keep it, or name another class.");
    }
}

/// One source in place of another is one change, which is shown at the new one.
fn source<'a>(old: Spec<'a>, new: Spec<'a>, findings: &mut Findings) {
    if old.csi().is_given() && new.csi().is_given() && old.csi().controller_expand_secret_ref().is_absent() {
        return immutable_except(old.csi(), new.csi(), &["controllerExpandSecretRef"], findings);
    }
    let changes = changed_fields(PersistentVolumeSpec::TYPE, old.cursor(), new.cursor());
    let sources = changes.into_iter().filter(|(field, _)| SOURCES.contains(&field.label()));
    if let Some((_, change)) = sources.min_by_key(|(field, _)| field.is_absent()) {
        findings
            .add(&IMMUTABLE, change, "the source of a volume cannot be changed")
            .help("Keep the stored value, or delete the object and create it again.");
    }
}

/// Like [`difference`], but an old label of nodes may give way to its successor.
fn affinity_change<'a>(old: At<'a, VolumeNodeAffinity>, new: At<'a, VolumeNodeAffinity>) -> Option<Cursor<'a>> {
    if new.is_absent() {
        return Some(new.cursor());
    }
    list_change(old.required().node_selector_terms(), new.required().node_selector_terms(), |old, new| {
        list_change(old.match_expressions(), new.match_expressions(), condition_change)
            .or_else(|| difference(old.match_fields(), new.match_fields()))
    })
}

fn list_change<'a, T: Typed>(
    old: At<'a, Vec<T>>,
    new: At<'a, Vec<T>>,
    item_change: impl Fn(At<'a, T>, At<'a, T>) -> Option<Cursor<'a>>,
) -> Option<Cursor<'a>> {
    if old.cursor().count()? != new.cursor().count()? {
        return Some(new.cursor());
    }
    old.items().zip(new.items()).find_map(|(old, new)| item_change(old, new))
}

fn condition_change<'a>(
    old: At<'a, NodeSelectorRequirement>,
    new: At<'a, NodeSelectorRequirement>,
) -> Option<Cursor<'a>> {
    let successor = old.key().known().filter(|key| key.contains("beta.")).and_then(successor_of_node_label);
    match successor.is_some() && successor == new.key().known() {
        true => difference(old.operator(), new.operator()).or_else(|| difference(old.values(), new.values())),
        false => difference(old, new),
    }
}
