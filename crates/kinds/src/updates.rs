//! Whether an update changes a field, as the server sees it: after decoding, so `1000m` is `1`, and `[]` is nothing.

use crate::prelude::*;
use plumbline_schema::formats::quantity::NANO;
use plumbline_schema::shape::{Scalar, ShapeRef, Type, Typed};
use std::fmt::Display;

pub use plumbline_kubernetes::metadata::update::IMMUTABLE;

/// Reports a field that an update changes.
pub fn immutable<'a, T: Typed>(stored: At<'a, T>, field: At<'a, T>, findings: &mut Findings) {
    immutable_while(stored, field, "", findings);
}

/// The same, with the condition under which it cannot change, as in `once it is set`.
pub fn immutable_while<'a, T: Typed>(stored: At<'a, T>, field: At<'a, T>, when: impl Display, findings: &mut Findings) {
    report_change(difference(stored, field), field.cursor(), &when, findings);
}

/// Reports every field of an object that an update changes, except those named in `mutable`.
pub fn immutable_except<'a, T: Typed>(stored: At<'a, T>, object: At<'a, T>, mutable: &[&str], findings: &mut Findings) {
    for (field, change) in changed_fields(T::TYPE, stored.cursor(), object.cursor()) {
        if !mutable.contains(&field.label()) {
            report_change(Some(change), field, &"", findings);
        }
    }
}

/// Reports the `change` within `field`, if there is one.
pub fn report_change(change: Option<Cursor>, field: Cursor, when: &dyn Display, findings: &mut Findings) {
    let Some(change) = change else { return };
    let message = format!("{} cannot be changed {when}", field.label());
    findings
        .add(&IMMUTABLE, change, message.trim_end())
        .help("Keep the stored value, or delete the object and create it again.");
}

/// For the few maps that the server compares so strictly that `{}` differs from none. It never stores `{}`.
pub fn not_newly_empty(stored: Cursor, map: Cursor, findings: &mut Findings) {
    if stored.is_unset() && map.is_unset() && !map.is_absent() {
        findings
            .add(&IMMUTABLE, map.key_place(), format_args!("the server takes an empty {} for a change", map.label()))
            .help("Leave it out.")
            .fix_remove("Remove it");
    }
}

/// The first place within `new` at which it surely differs from `old`.
pub fn difference<'a, T: Typed>(old: At<'a, T>, new: At<'a, T>) -> Option<Cursor<'a>> {
    first_difference(T::TYPE, old.cursor(), new.cursor())
}

/// Each field of an object that surely differs, with the first place within it that does.
pub fn changed_fields<'a>(ty: &'static Type, old: Cursor<'a>, new: Cursor<'a>) -> Vec<(Cursor<'a>, Cursor<'a>)> {
    let Type::Object(ShapeRef::Static(shape)) = ty else { return Vec::new() };
    let mut changed = Vec::new();
    for field in shape.fields.iter() {
        let (old, new) = (old.field(&field.name), new.field(&field.name));
        if old.is_opaque() || new.is_opaque() || (old.is_absent() && new.is_absent()) {
            continue;
        }
        let change = match field.storage.keeps_zero && old.is_absent() != new.is_absent() {
            true => Some(new),
            false => first_difference(&field.ty, old, new),
        };
        changed.extend(change.map(|change| (new, change)));
    }
    changed
}

fn first_difference<'a>(ty: &'static Type, old: Cursor<'a>, new: Cursor<'a>) -> Option<Cursor<'a>> {
    if old.is_opaque() || new.is_opaque() {
        return None;
    }
    match ty {
        Type::Object(_) => changed_fields(ty, old, new).first().map(|&(_, change)| change),
        // An item that the server drops is opaque, and would shift the others.
        Type::List(_)
            if old.count()? != new.count()? && (0..new.visible()).any(|index| new.member(index).is_opaque()) =>
        {
            None
        }
        Type::List(_) | Type::Map(_) if old.count()? != new.count()? => Some(new),
        Type::List(item) => {
            (0..new.visible()).find_map(|index| first_difference(item, old.member(index), new.member(index)))
        }
        Type::Map(item) => {
            let (old_entries, new_entries) = (entries_by_key(old), entries_by_key(new));
            old_entries.into_iter().zip(new_entries).find_map(|(old, new)| match old.label() == new.label() {
                true => first_difference(item, old, new),
                false => Some(new),
            })
        }
        Type::Parsed(format) if format.takes_numbers => {
            let amount = |at: Cursor| {
                Quantity::read(at.value()?).map(|amount| amount.value(NANO)).filter(|size| !size.is_zero())
            };
            (amount(old) != amount(new)).then_some(new)
        }
        _ => (!(old.value() == new.value() || (old.is_unset() && new.is_unset()))).then_some(new),
    }
}

fn entries_by_key(map: Cursor) -> Vec<Cursor> {
    let entries = map.value().map(Value::entries).unwrap_or_default();
    plumbline_syntax::tree::order::by_key(entries).into_iter().map(|index| map.member(index)).collect()
}
