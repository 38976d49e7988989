//! What may change in a claim. Source: `ValidatePersistentVolumeClaimUpdate` in Kubernetes.

use super::CLASS_ANNOTATION;
use crate::pod::resources::{entry, millis};
use crate::prelude::*;
use plumbline_schema::shape::Typed;

type Claim<'a> = At<'a, PersistentVolumeClaim>;

const WHILE_UNBOUND: &str = "until the stored claim's status.phase is Bound";

/// The two fields for the source of its data are judged apart.
pub fn validate<'a>(stored: Claim<'a>, claim: Claim<'a>, findings: &mut Findings) {
    let (old, new) = (stored.spec(), claim.spec());
    let is_unbound = stored.status().phase().or_zero().is_some_and(|phase| phase != "Bound");
    for (field, change) in changed_fields(PersistentVolumeClaimSpec::TYPE, old.cursor(), new.cursor()) {
        let when = match field.label() {
            "dataSource" | "dataSourceRef" | "resources" => continue,
            "volumeName" if old.volume_name().is_unset() => continue,
            "storageClassName" if may_name_class(stored, claim) => continue,
            "volumeAttributesClassName" if !is_unbound => continue,
            "volumeAttributesClassName" => WHILE_UNBOUND,
            "volumeName" => "once it is set",
            _ => "",
        };
        report_change(Some(change), field, &when, findings);
    }
    immutable(old.resources().limits(), new.resources().limits(), findings);
    if is_unbound {
        immutable_while(old.resources().requests(), new.resources().requests(), WHILE_UNBOUND, findings);
    } else {
        resize(stored, claim, findings);
    }
    class_annotation(stored, claim, findings);
    let attributes = new.volume_attributes_class_name();
    if stored.status().current_volume_attributes_class_name().is_given() && attributes.is_unset() {
        findings
            .add(&IMMUTABLE, attributes, "volumeAttributesClassName cannot be removed once a class has been applied")
            .help("Keep it, or name another class.");
    }
}

fn annotated_class(claim: Claim<'_>) -> At<'_, String> {
    claim.metadata().annotations().get(CLASS_ANNOTATION)
}

/// A claim that names no class may be given one, unless its old annotation names another.
fn may_name_class<'a>(stored: Claim<'a>, claim: Claim<'a>) -> bool {
    let annotated = annotated_class(stored);
    stored.spec().storage_class_name().is_absent()
        && (annotated.is_absent() || difference(annotated, claim.spec().storage_class_name()).is_none())
}

/// The annotation may go in the same update in which the field takes its place.
fn class_annotation<'a>(stored: Claim<'a>, claim: Claim<'a>, findings: &mut Findings) {
    let annotation = annotated_class(claim);
    let is_replaced = !claim.spec().storage_class_name().is_absent() && may_name_class(stored, claim);
    if !(annotation.is_absent() && is_replaced) {
        immutable(annotated_class(stored), annotation, findings);
    }
}

/// A request may be lowered again after an expansion that failed, so the bound is the volume's real size.
fn resize<'a>(stored: Claim<'a>, claim: Claim<'a>, findings: &mut Findings) {
    let (old, new) = (stored.spec().resources().requests(), claim.spec().resources().requests());
    let others = |amounts: At<'a, Map<String, Quantity>>| {
        let others = amounts.values().filter(|amount| amount.label() != "storage");
        amounts.count()?;
        others.map(|amount| Some((amount.label(), millis(amount)?))).collect::<Option<Map<_, _>>>()
    };
    if others(old).zip(others(new)).is_some_and(|(old, new)| old != new) {
        findings
            .add(&IMMUTABLE, new.key_place(), "of a claim's requests, only storage can be changed")
            .help("Keep the other entries as they are stored.");
    }
    let (Some(size), capacity) = (entry(new, "storage"), stored.status().capacity().get("storage")) else { return };
    let (Some(wanted), Some(before), Some(real)) = (millis(size), millis(old.get("storage")), millis(capacity)) else {
        return;
    };
    if 0 < wanted && wanted < before && wanted <= real {
        findings
            .add(&FORBIDDEN, size, format_args!("a volume that has {capacity} cannot shrink to {size}"))
            .help("Keep the stored size, or copy the data to a new claim.");
    }
}
