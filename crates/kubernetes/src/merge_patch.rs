//! The RFC 7386 merge patch from one object to another. A list that differs is carried whole, because the server
//! replaces it whole: a patch with only the new taint would remove the others.

use plumbline_syntax::tree::order::gather;
use plumbline_syntax::tree::{Data, Entry, Value};
use std::collections::{BTreeMap, BTreeSet};

pub fn merge_patch<'t>(mut before: Value<'t>, mut after: Value<'t>) -> Value<'t> {
    for object in [&mut before, &mut after] {
        // These say what is patched, and leaving them out of `after` does not ask for their removal.
        object.remove("apiVersion");
        object.remove("kind");
        // In an object a null label is an empty one. In a patch it would remove the label.
        for path in ["/metadata/labels", "/metadata/annotations"] {
            let entries = object.at_mut(path).map(Value::entries_mut).unwrap_or_default();
            entries
                .iter_mut()
                .filter(|entry| entry.value.is_null())
                .for_each(|entry| entry.value.data = Data::String("".into()));
        }
    }
    difference(&before, &after, 0)
}

/// Maps above this depth, such as `spec` and `labels`, are emptied key by key when they are removed, so that the patch
/// leaves alone what others have added since.
const SECTION_DEPTH: usize = 2;

fn difference<'t>(before: &Value<'t>, after: &Value<'t>, depth: usize) -> Value<'t> {
    let null = Value::of(Data::Null);
    let old: BTreeMap<&str, &Value> = gather(before.entries().iter().map(|entry| (&*entry.key, &entry.value)));
    let kept: BTreeSet<&str> = gather(after.entries().iter().map(|entry| &*entry.key));

    let written =
        after.entries().iter().map(|entry| (entry, old.get(&*entry.key).copied().unwrap_or(&null), &entry.value));
    let removed =
        before.entries().iter().filter(|entry| !kept.contains(&*entry.key)).map(|entry| (entry, &entry.value, &null));
    let patch: Vec<Entry> = written
        .chain(removed)
        .filter_map(|(entry, was, is)| Some(Entry::new(entry.key.clone(), change(was, is, depth)?)))
        .collect();
    Value { secret: after.secret && !patch.is_empty(), ..Value::map(patch) }
}

/// What the patch holds for one key, if anything.
fn change<'t>(was: &Value<'t>, is: &Value<'t>, depth: usize) -> Option<Value<'t>> {
    let is_emptied = is.is_null() && depth < SECTION_DEPTH;
    if was.is_map() && (is.is_map() || is_emptied) {
        return Some(difference(was, is, depth + 1)).filter(|patch| !patch.is_zero());
    }
    (was != is).then(|| is.clone())
}
