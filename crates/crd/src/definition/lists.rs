//! What a schema must say of a list whose items are told apart.

use super::{refuse, text};
use crate::prelude::*;
use plumbline_schema::check::check_choice;

pub fn validate(list: Cursor, findings: &mut Findings) {
    let (list_type, keys, items) =
        (list.field("x-kubernetes-list-type"), list.field("x-kubernetes-list-map-keys"), list.field("items"));
    if keys.is_set() && !list_type.is_opaque() && text(list_type) != Some("map") {
        refuse(keys, "only a list of the type map has keys", "Set x-kubernetes-list-type: map.", findings);
    }
    let Some(name) = text(list_type).filter(|_| check_choice(list_type, &["atomic", "set", "map"], findings)) else {
        return;
    };
    match (name, text(items.field("type"))) {
        _ if text(list.field("type")).is_some_and(|kind| kind != "array") => {
            refuse(list_type, "only an array has a list type", "Remove it.", findings);
        }
        ("set", Some("object")) if text(items.field("x-kubernetes-map-type")) != Some("atomic") => {
            refuse(
                items,
                "the objects of a set must be atomic",
                "Set x-kubernetes-map-type: atomic on them.",
                findings,
            );
        }
        ("map", _) if keys.is_unset() => {
            refuse(keys, "a list of the type map needs keys", "Name them in x-kubernetes-list-map-keys.", findings);
        }
        ("map", Some("object")) => (0..keys.visible()).for_each(|index| key(keys.member(index), items, findings)),
        ("map", Some(_)) => {
            refuse(items, "the items of a list of the type map must be objects", "Use the type set.", findings)
        }
        _ => {}
    }
}

fn key<'a>(key: Cursor<'a>, items: Cursor<'a>, findings: &mut Findings) {
    let Some(name) = text(key) else { return };
    let (field, required) = (items.field("properties").field(name), items.field("required"));
    let is_required =
        required.count().is_none() || (0..required.visible()).any(|index| text(required.member(index)) == Some(name));
    if field.is_absent() || matches!(text(field.field("type")), Some("object" | "array")) {
        refuse(key, format_args!("the items have no scalar field {key}"), "Name one of their properties.", findings);
    } else if !is_required && field.field("default").is_absent() {
        refuse(
            field,
            format_args!("the key {key} could be absent"),
            "Make it required, or give it a default.",
            findings,
        );
    }
}
