//! A change to some fields makes Pulumi delete the resource and create another.

use crate::shape::{Cursor, Schema, ShapeRef, Type};
use plumbline_syntax::problem::Findings;

plumbline_syntax::codes! {
    /// The field is marked `replaceOnChanges` or `willReplaceOnChanges`, and its value changes.
    pub const REPLACES = warning("package/replaces-resource");
}

/// Warns at each marked field that differs. Both values have been checked, with their defaults filled in.
pub fn warn_of_replacement<'a>(schema: &'a Schema, before: Cursor<'a>, after: Cursor<'a>, findings: &mut Findings) {
    Comparison { schema, findings }.value(&Type::Object(schema.root), before, after);
}

struct Comparison<'a, 'f> {
    schema: &'a Schema,
    findings: &'f mut Findings,
}

impl<'a> Comparison<'a, '_> {
    fn value(&mut self, ty: &Type, before: Cursor<'a>, after: Cursor<'a>) {
        if before.is_opaque() || after.is_opaque() || before.value() == after.value() {
            return;
        }
        match ty {
            Type::Object(shape) => self.object(*shape, before, after),
            Type::List(item) => {
                for index in 0..before.visible().max(after.visible()) {
                    self.value(item, before.member(index), after.member(index));
                }
            }
            Type::Map(item) => {
                let entries = |map: Cursor<'a>| map.value().map_or(&[][..], |map| map.entries());
                for (index, entry) in entries(after).iter().enumerate() {
                    self.value(item, before.field(&entry.key), after.member(index));
                }
                for (index, entry) in entries(before).iter().enumerate() {
                    if after.field(&entry.key).is_absent() {
                        self.value(item, before.member(index), after.entry(&entry.key));
                    }
                }
            }
            Type::Union(union) => {
                let Some(value) = after.value().or(before.value()) else { return };
                let has_its_keys = |member: &&Type| match member {
                    Type::Object(shape) if value.is_map() => {
                        value.entries().iter().all(|entry| self.schema.shape(*shape).field(&entry.key).is_some())
                    }
                    _ => member.fits_kind(value),
                };
                if let Some(shape) = union.tagged(value) {
                    self.object(shape, before, after);
                } else if let Some(member) = union.members.iter().find(has_its_keys) {
                    self.value(member, before, after);
                }
            }
            _ => {}
        }
    }

    fn object(&mut self, shape: ShapeRef, before: Cursor<'a>, after: Cursor<'a>) {
        for field in self.schema.shape(shape).fields.iter() {
            let (old, new) = (before.field(&field.name), after.field(&field.name));
            let is_sure = |at: Cursor| at.is_absent() || at.certain().is_some();
            if !(field.replaces && is_sure(old) && is_sure(new)) {
                self.value(&field.ty, old, new);
            } else if old.value() != new.value() {
                self.findings
                    .add(&REPLACES, new, format_args!("changing {} replaces the resource", field.name))
                    .help("Keep the old value, unless the resource may be deleted and created anew.");
            }
        }
    }
}
