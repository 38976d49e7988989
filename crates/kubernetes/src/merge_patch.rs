//! The RFC 7386 merge patch from one Node to another. A list that differs is carried whole, because the server
//! replaces it whole: a patch with only the new taint would remove the others.

use plumbline_syntax::tree::{Data, Entry, Value, order};

pub fn merge_patch<'t>(mut before: Value<'t>, mut after: Value<'t>) -> Value<'t> {
    for node in [&mut before, &mut after] {
        // These say what is patched, and leaving them out of `after` does not ask for their removal.
        node.remove("apiVersion");
        node.remove("kind");
        // In a Node a null label is an empty one. In a patch it would remove the label.
        for path in ["/metadata/labels", "/metadata/annotations"] {
            let entries = node.at_mut(path).map(Value::entries_mut).unwrap_or_default();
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
    let (old, null) = (before.entries(), Value::of(Data::Null));
    let by_key = order::by_key(old);
    let mut remains = vec![false; old.len()];
    let mut patch = Vec::new();
    let mut compare = |entry: &Entry<'t>, was: &Value<'t>, is: &Value<'t>| {
        let descends = was.is_map() && (is.is_map() || (is.is_null() && depth < SECTION_DEPTH));
        let change = if descends { difference(was, is, depth + 1) } else { is.clone() };
        if if descends { !change.is_zero() } else { was != is } {
            patch.push(Entry::new(entry.key.clone(), change));
        }
    };
    for entry in after.entries() {
        let found = by_key.binary_search_by(|&index| old[index].key.cmp(&entry.key)).ok().map(|rank| by_key[rank]);
        found.inspect(|&index| remains[index] = true);
        compare(entry, found.map_or(&null, |index| &old[index].value), &entry.value);
    }
    for (entry, _) in old.iter().zip(remains).filter(|(_, remains)| !remains) {
        compare(entry, &entry.value, &null);
    }
    Value { secret: after.secret && !patch.is_empty(), ..Value::map(patch) }
}
