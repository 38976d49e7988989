//! PersistentVolumeClaim, PersistentVolume, StorageClass.

pub mod claim;
mod claim_update;
pub mod class;
mod data_source;
mod volume;
mod volume_update;

use crate::prelude::*;

pub const MANUALS: &[&[Manual]] = &[];

/// How claims and volumes named their class before they had a field for it.
const CLASS_ANNOTATION: &str = "volume.beta.kubernetes.io/storage-class";

/// The table has seen to each mode by itself.
fn access_modes(modes: At<Vec<String>>, findings: &mut Findings) {
    let is_exclusive = |mode: &At<String>| mode.known() == Some("ReadWriteOncePod");
    let other = modes.items().find(|mode| mode.is_set() && !is_exclusive(mode));
    if let Some((exclusive, other)) = modes.items().find(is_exclusive).zip(other) {
        findings
            .add(&FORBIDDEN, exclusive, "ReadWriteOncePod cannot stand beside another access mode")
            .related(other, "the other mode")
            .help("Keep it alone, or remove it.");
    }
}

/// Judges the `storage` of a map of amounts, if the map is there.
fn size(amounts: At<Map<String, Quantity>>, findings: &mut Findings) {
    let Some(size) = crate::pod::resources::entry(amounts, "storage") else {
        if amounts.value().is_some() && amounts.count().is_some() {
            findings
                .add(&REQUIRED, amounts.key_place(), format_args!("{} has no storage", amounts.label()))
                .help("Give the size, as in storage: 10Gi.");
        }
        return;
    };
    if crate::pod::resources::millis(size).is_some_and(|millis| millis <= 0) {
        findings
            .add(&INVALID, size, format_args!("the size must be above zero, but is {size}"))
            .help("Write an amount such as 10Gi.");
    } else if plumbline_kubernetes::node::resources::check_amount(size, findings) {
        fractional_bytes(size, findings);
    }
}
