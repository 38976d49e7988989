//! The limits on lists and objects as wholes.

use super::{SCHEMA, Walk};
use crate::node::Sizes;
use crate::prelude::*;
use plumbline_syntax::json;
use plumbline_syntax::tree::order;

impl Walk<'_> {
    pub(super) fn list(&mut self, at: Cursor, node: &Node) {
        self.size(at, &node.item_count, "items");
        if node.list_type == ListType::Atomic || at.visible() < 2 {
            return;
        }
        let identities: Vec<_> =
            (0..at.visible()).map(|index| identity(at.member(index).as_written()?, &node.list_type)).collect();
        for (first, repeat) in order::repeats(identities.len(), &|index| identities[index].as_deref()) {
            let fault = match &node.list_type {
                ListType::Map(keys) => format!("two items of this list have the same {}", keys.join(" and ")),
                _ => "this item is in the list twice".to_owned(),
            };
            self.findings
                .add(&SCHEMA, at.member(repeat).key_place(), fault)
                .related(at.member(first).key_place(), "the first")
                .help("Change one of the two, or remove it.");
        }
    }

    pub(super) fn object<'a>(&mut self, at: Cursor<'a>, node: &'a Node) {
        self.size(at, &node.property_count, "fields");
        for name in node.required.iter().filter(|name| at.value().is_some_and(|object| object.get(name).is_none())) {
            let field = at.field(name);
            if field.is_absent() {
                let about = node.properties.get(name).and_then(|field| field.description.split_inclusive(". ").next());
                let about = about.unwrap_or_default().split("\n\n").next().unwrap_or_default().replace('\n', " ");
                self.findings
                    .add(&codes::MISSING_FIELD, field, format_args!("{name} is required"))
                    .help(format!("Add it. {about}").trim_end());
            } else if let Some(mut slip) = self.findings.error_within(&at.pointer()).filter(|_| at.count().is_some()) {
                slip.related(field, "this required field is absent");
            }
        }
    }

    fn size(&mut self, at: Cursor, sizes: &Sizes, noun: &str) {
        let count = at.visible();
        if let Some(most) = sizes.max.filter(|&most| count > most) {
            self.findings
                .add(
                    &codes::TOO_MANY_ITEMS,
                    at.key_place(),
                    format_args!("this has {count} {noun}, and {most} is the most"),
                )
                .help("Remove some.");
        } else if let Some(least) = sizes.min.filter(|&least| at.count().is_some_and(|count| count < least)) {
            self.findings
                .add(&SCHEMA, at.key_place(), format_args!("this has {count} {noun}, and needs at least {least}"))
                .help("Add some, or leave the field out.");
        }
    }
}

/// What tells an item of a list from the others, if that is known.
pub fn identity(item: &Value, list_type: &ListType) -> Option<String> {
    let spelt = |value: &Value| value.is_certain().then(|| json::compact(&sorted(value.to_json())));
    match list_type {
        ListType::Atomic => None,
        ListType::Set => spelt(item),
        ListType::Map(_) if !item.is_map() || item.incomplete => None,
        ListType::Map(keys) => keys
            .iter()
            .map(|key| item.get(key).map_or(Some("-\n".to_owned()), |part| Some(spelt(part)? + "\n")))
            .collect(),
    }
}

/// The order of an object's fields does not make it another value.
fn sorted(mut value: Json) -> Json {
    fn sort(value: &mut Value) {
        value.secret = false;
        value.entries_mut().sort_by(|left, right| left.key.cmp(&right.key));
        value.for_each_member(&mut sort);
    }
    sort(&mut value);
    value
}
