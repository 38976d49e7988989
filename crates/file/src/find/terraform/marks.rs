//! What a plan or a state says, apart from a resource's values, about which of them are unknown or sensitive.

use plumbline_syntax::text::nearest;
use plumbline_syntax::tree::{Data, Entry, Value, order, pulumi};
use std::collections::BTreeMap;

/// A misspelt key is looked for only among so many arguments, which keeps the cost linear.
const LARGEST_RESOURCE: usize = 256;

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Secret,
    Unknown,
}

/// Marks `value` wherever `flags`, which mirrors it, is `true`. A plan leaves unknowns out, so they are added.
pub fn mark(value: &mut Value, flags: Option<&Value>, with: Mark) {
    let Some(flags) = flags else { return };
    match (flags.as_bool(), with) {
        (Some(true), Mark::Secret) => value.secret = true,
        // The flags cannot be followed into a value of another shape.
        (None, Mark::Secret) if flags.kind() != value.kind() && !value.is_null() => {
            value.secret |= flags.any(&|flag| flag.as_bool() == Some(true));
        }
        (Some(true), Mark::Unknown) => value.data = pulumi::unknown().data,
        _ => {}
    }
    for (item, flags) in value.items_mut().iter_mut().zip(flags.items()) {
        mark(item, Some(flags), with);
    }
    let (span, Data::Map(entries)) = (value.span, &mut value.data) else { return };
    let sorted = if flags.entries().is_empty() { Vec::new() } else { order::by_key(entries) };
    for Entry { key, value: flags, .. } in flags.entries() {
        match sorted.binary_search_by(|&index| entries[index].key.cmp(key)) {
            Ok(found) => mark(&mut entries[sorted[found]].value, Some(flags), with),
            Err(_) if with == Mark::Unknown && flags.as_bool() == Some(true) => {
                entries.push(Entry::new(key.to_string(), Value { span, ..pulumi::unknown() }));
            }
            Err(_) if with == Mark::Secret && flags.as_bool() == Some(true) && entries.len() <= LARGEST_RESOURCE => {
                let slips = entries.iter_mut().filter(|entry| nearest(&entry.key, &mut [&**key].into_iter()).is_some());
                slips.for_each(|entry| entry.value.secret = true);
            }
            Err(_) => {}
        }
    }
}

/// Makes secret what the paths of a state's `sensitive_attributes` lead to. Each path is a list of steps. They are
/// followed together, so that no map is searched once for each of its keys.
pub fn hide(value: &mut Value, paths: &[&[Value]]) {
    let mut by_step: BTreeMap<&str, Vec<&[Value]>> = BTreeMap::new();
    for steps in paths {
        let step = steps.first().and_then(|step| step.get("value")).map(|step| step.get("value").unwrap_or(step));
        match step.map(|step| &step.data) {
            Some(Data::String(key)) if value.is_map() => by_step.entry(key).or_default().push(&steps[1..]),
            Some(Data::Number(index)) => by_step.entry(index).or_default().push(&steps[1..]),
            // The path ends here, or leads into a set, whose items have no names.
            _ => value.secret = true,
        }
    }
    for Entry { key, value: member, .. } in value.entries_mut() {
        if let Some(paths) = by_step.get(&**key) {
            hide(member, paths);
        }
    }
    for (index, paths) in &by_step {
        if let Some(item) = index.parse().ok().and_then(|index: usize| value.items_mut().get_mut(index)) {
            hide(item, paths);
        }
    }
}
