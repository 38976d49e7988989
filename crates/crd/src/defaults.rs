//! What the server does to a custom resource as it decodes one, beyond the defaults in the table.

use crate::prelude::*;
use plumbline_schema::shape::Changes;

/// The server takes `3.0` for an integer here, which it does not in a built-in kind.
pub fn respell_integers(value: &mut Value, node: &Node) {
    match &mut value.data {
        Data::Number(text)
            if matches!(node.kind, Kind::Integer | Kind::IntOrString) && text.contains(['.', 'e', 'E']) =>
        {
            let number = plumbline_syntax::tree::Number::new(text);
            if let Some(whole) = number.whole().filter(|_| !number.is_unsafe_integer()) {
                *text = whole.to_string().into();
            }
        }
        Data::List(items) if let Some(node) = &node.items => {
            items.iter_mut().for_each(|item| respell_integers(item, node))
        }
        Data::Map(entries) => {
            for entry in entries {
                node.member(&entry.key).into_iter().for_each(|node| respell_integers(&mut entry.value, node));
            }
        }
        _ => {}
    }
}

/// A null that is not allowed becomes the default. Without one it is dropped, unless it is an item of a list.
pub fn settle_nulls<'a>(at: Cursor<'a>, node: &'a Node, changes: &mut Changes) {
    let Some(value) = at.value() else { return };
    for member in (0..at.visible()).map(|index| at.member(index)) {
        let schema = if value.is_list() { node.items.as_deref() } else { node.member(member.label()) };
        match schema.filter(|_| !(node.is_resource && member.label() == "metadata")) {
            Some(schema) if member.is_absent() && !schema.is_nullable => match default_of(schema) {
                Some(default) => changes.set(member, default),
                None if value.is_map() => changes.remove_null(member),
                None => {}
            },
            Some(schema) => settle_nulls(member, schema, changes),
            None => {}
        }
    }
    for (key, schema) in node.properties.iter().filter(|(_, schema)| schema.default.is_some()) {
        if value.is_map() && value.get(key).is_none() && at.field(key).is_absent() {
            default_of(schema).into_iter().for_each(|default| changes.set(at.field(key), default));
        }
    }
}

/// A default gets the defaults of its own fields.
pub fn default_of(node: &Node) -> Option<Json> {
    let mut default = node.default.clone()?;
    fill(&mut default, node);
    Some(default)
}

fn fill(value: &mut Json, node: &Node) {
    for (key, schema) in &node.properties {
        if let Some(default) = schema.default.as_ref().filter(|_| value.is_map() && value.get(key).is_none()) {
            value.set(key, default.clone());
        }
    }
    if let Some(item) = &node.items {
        value.items_mut().iter_mut().for_each(|value| fill(value, item));
    }
    for entry in value.entries_mut() {
        node.member(&entry.key).into_iter().for_each(|node| fill(&mut entry.value, node));
    }
}
