//! Random RFC 6902 patches, and what they do to a value.

use super::{Random, documents};
use plumbline::api::{self, Input};
use plumbline::edit::Edited;
use serde_json::{Value, json};

/// Edits a text with patches that are given as JSON.
pub fn edit(text: &str, patches: &Value, document: usize) -> Edited {
    api::edit(text, Input::json(&patches.to_string()).expect("JSON"), document)
}

/// What an editor that counts in UTF-16 gets by applying the edits.
pub fn replay(text: &str, edited: &Edited) -> String {
    let mut units: Vec<u16> = text.encode_utf16().collect();
    assert!(edited.edits.is_sorted_by(|left, right| left.range.end.offset < right.range.start.offset));
    for edit in edited.edits.iter().rev() {
        units.splice(edit.range.start.offset as usize..edit.range.end.offset as usize, edit.text.encode_utf16());
    }
    String::from_utf16(&units).expect("no edit splits a character")
}

/// Makes a patch that applies to `value`, and applies it.
pub fn change(random: &mut Random, value: &mut Value) -> Value {
    let target = place(random, value);
    let new = if target.is_empty() { documents::map(random, 2) } else { documents::value(random, 2) };
    match random.below(5) {
        0 if !target.is_empty() => {
            take(value, &target);
            json!({ "op": "remove", "path": target })
        }
        1 if !target.is_empty() => {
            let mut after = value.clone();
            let moved = take(&mut after, &target);
            let near = if random.one_in(2) { split(&target).0.to_owned() } else { place(random, &after) };
            let path = put(random, &mut after, near, moved);
            if path.starts_with(&format!("{target}/")) {
                return change(random, value);
            }
            *value = after;
            json!({ "op": "move", "from": target, "path": path })
        }
        2 => {
            let slot = value.pointer_mut(&target).expect("it exists");
            if slot.is_object() && random.one_in(2) {
                change(random, slot);
            } else {
                *slot = new;
            }
            json!({ "op": "replace", "path": target, "value": slot })
        }
        _ => json!({ "op": "add", "path": put(random, value, target, new.clone()), "value": new }),
    }
}

fn place(random: &mut Random, value: &Value) -> String {
    let (step, inner) = match value {
        _ if random.one_in(5) => return String::new(),
        Value::Array(items) if !items.is_empty() => {
            let index = random.below(items.len());
            (index.to_string(), &items[index])
        }
        Value::Object(entries) if !entries.is_empty() => {
            let (key, inner) = random.pick(&entries.iter().collect::<Vec<_>>());
            (escape(key), inner)
        }
        _ => return String::new(),
    };
    format!("/{step}{}", place(random, inner))
}

/// Adds `new` to the container at or above `path`, and tells where.
fn put(random: &mut Random, root: &mut Value, path: String, new: Value) -> String {
    let key = random.pick(documents::KEYS);
    let step = match root.pointer_mut(&path).expect("it exists") {
        Value::Array(items) => {
            let index = random.below(items.len() + 1);
            items.insert(index, new);
            if index + 1 == items.len() && random.one_in(2) { "-".to_owned() } else { index.to_string() }
        }
        Value::Object(entries) if !entries.contains_key(key) && random.one_in(4) => {
            entries.insert(key.to_owned(), json!({ "made": [new] }));
            format!("{}/made/-", escape(key))
        }
        slot @ (Value::Object(_) | Value::Null) => {
            slot[key] = new;
            escape(key)
        }
        _ => return put(random, root, split(&path).0.to_owned(), new),
    };
    format!("{path}/{step}")
}

fn take(root: &mut Value, path: &str) -> Value {
    let (parent, step) = split(path);
    match root.pointer_mut(parent).expect("it exists") {
        Value::Array(items) => items.remove(step.parse().expect("an index")),
        parent => parent.as_object_mut().and_then(|map| map.shift_remove(&unescape(step))).expect("it exists"),
    }
}

fn split(path: &str) -> (&str, &str) {
    path.rsplit_once('/').expect("not the root")
}

fn escape(key: &str) -> String {
    key.replace('~', "~0").replace('/', "~1")
}

fn unescape(step: &str) -> String {
    step.replace("~1", "/").replace("~0", "~")
}
