//! Fixes that put a value somewhere else. They move it and never write it anew: the checked value no longer knows
//! its spelling, tags, escapes or comments.

use plumbline_syntax::tree::{Patch, Path, Step, Value, order, pointer};

/// Makes the value at `path` the one item of a list.
pub(super) fn into_list(path: &Path) -> Option<Vec<Patch>> {
    let (here, parent) = (path.pointer(), path.parent?);
    let add_list = |path: &str| Patch::Add { path: path.to_owned(), value: Value::list(Vec::new()) };
    Some(match path.step {
        Step::Index(index) => {
            vec![add_list(&here), Patch::Move { from: parent.index(index + 1).pointer(), path: format!("{here}/0") }]
        }
        // RFC 6902 lets nothing move into itself, so the list is filled beside the key and then takes its name.
        _ => {
            let list = format!("{here} (as a list)");
            let fill = Patch::Move { from: here.clone(), path: format!("{list}/0") };
            vec![add_list(&list), fill, Patch::Move { from: list, path: here }]
        }
    })
}

/// Puts the one item of the list at `path` in the list's place.
pub(super) fn out_of_list(path: &Path) -> Vec<Patch> {
    let mut patches = vec![Patch::Move { from: path.index(0).pointer(), path: path.pointer() }];
    // In a list, a move inserts, which leaves the emptied list behind the item.
    if let (Step::Index(index), Some(parent)) = (path.step, path.parent) {
        patches.push(Patch::Remove { path: parent.index(index + 1).pointer() });
    }
    patches
}

/// Moves all that `stray` holds into `kept`, and removes it. There is no such fix where a value would be lost.
pub(super) fn merge(stray: &Value, from: &str, kept: &Value, to: &str) -> Option<Vec<Patch>> {
    if kept.is_null() {
        return Some(vec![Patch::Move { from: from.to_owned(), path: to.to_owned() }]);
    }
    // The patches name each member, so all must be known, written here, and no secret.
    let is_open = |value: &Value| !value.incomplete && !value.aliased && !value.secret;
    if !is_open(stray) || !is_open(kept) || stray.uses_alias() && stray.is_map() {
        return None;
    }
    let mut patches = Vec::new();
    if stray.is_list() && kept.is_list() {
        patches.resize(stray.items().len(), Patch::Move { from: format!("{from}/0"), path: format!("{to}/-") });
    } else if stray.is_map() && kept.is_map() && !share_a_key(stray, kept) {
        for entry in stray.entries() {
            patches.push(Patch::Move { from: pointer::child(from, &entry.key), path: pointer::child(to, &entry.key) });
        }
    } else if !(stray.is_null() || (stray.is_certain() && stray == kept)) {
        return None;
    }
    patches.push(Patch::Remove { path: from.to_owned() });
    Some(patches)
}

fn share_a_key(one: &Value, other: &Value) -> bool {
    let keys: Vec<&str> = one.entries().iter().chain(other.entries()).map(|entry| &*entry.key).collect();
    !order::repeats(keys.len(), &|index| Some(keys[index])).is_empty()
}
