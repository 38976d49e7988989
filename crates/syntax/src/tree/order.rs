//! Finding repeated keys, and comparing maps whatever their order.

use super::Entry;
use foldhash::fast::FixedState;
use std::hash::BuildHasher;

/// Each index whose key occurred earlier, as `(first, repeat)`. An index without a key is passed over.
pub fn repeats<'k>(count: usize, key: &dyn Fn(usize) -> Option<&'k str>) -> Vec<(usize, usize)> {
    let keys: Vec<_> = (0..count).filter_map(|index| Some((key(index)?, index))).collect();
    if all_look_different(keys.iter().map(|&(key, _)| key)) {
        return Vec::new();
    }
    let keys = sorted(keys);
    let groups = keys.chunk_by(|left, right| left.0 == right.0);
    groups.flat_map(|group| group[1..].iter().map(|&(_, repeat)| (group[0].1, repeat))).collect()
}

/// Whether a key may occur twice. It is far quicker than [`repeats`], and nearly always says no for a map without any.
#[inline]
pub fn may_repeat(entries: &[Entry]) -> bool {
    !all_look_different(entries.iter().map(|entry| &*entry.key)) && compare_keys(entries)
}

/// Among a few keys, seldom do two have both the same length and the same last letter.
#[inline(always)]
fn all_look_different<'k>(mut keys: impl Iterator<Item = &'k str>) -> bool {
    let mut seen = 0u64;
    keys.all(|key| {
        let last = key.as_bytes().last().copied().unwrap_or(0);
        let (before, turns) = (seen, (key.len() as u32).wrapping_mul(7).wrapping_add(last.into()));
        seen |= 1u64.rotate_left(turns);
        seen != before
    })
}

fn compare_keys(entries: &[Entry]) -> bool {
    const FEW: usize = 12;
    if entries.len() <= FEW {
        let occurred_before =
            |index: usize| entries[..index].iter().any(|earlier| super::same_key(&earlier.key, &entries[index].key));
        return (1..entries.len()).any(occurred_before);
    }
    // Wasm has no randomness to seed a hash table with, so chosen keys could make one slow. They cannot slow a sort.
    let mut hashes: Vec<u64> = entries.iter().map(|entry| FixedState::default().hash_one(&entry.key)).collect();
    hashes.sort_unstable();
    hashes.windows(2).any(|pair| pair[0] == pair[1])
}

/// The indices of `entries` by key.
pub fn by_key(entries: &[Entry]) -> Vec<usize> {
    let keys = sorted(entries.iter().map(|entry| &*entry.key).zip(0..).collect());
    keys.into_iter().map(|(_, index)| index).collect()
}

fn sorted(mut keys: Vec<(&str, usize)>) -> Vec<(&str, usize)> {
    keys.sort_unstable();
    keys
}

/// Collects into a `BTreeSet` or `BTreeMap`. Their own `collect` adds a sorting routine to the wasm for each type of item.
pub fn gather<T, C: Default + Extend<T>>(items: impl Iterator<Item = T>) -> C {
    let mut gathered = C::default();
    gathered.extend(items);
    gathered
}

pub(super) fn same_entries<'t>(left: &[Entry<'t>], right: &[Entry<'t>]) -> bool {
    if left.len() != right.len() {
        return false;
    }
    if left.iter().zip(right).all(|(left, right)| left.key == right.key) {
        return left.iter().zip(right).all(|(left, right)| left.value == right.value);
    }
    let mut pairs = by_key(left).into_iter().zip(by_key(right));
    pairs.all(|(one, other)| left[one].key == right[other].key && left[one].value == right[other].value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn suspects_a_repeat_only_where_there_is_one() {
        for count in [2, 12, 13, 600] {
            let entry = |index: usize| Entry::new(format!("key-{index}"), crate::tree::Value::bool(true));
            let mut entries: Vec<Entry> = (0..count).map(entry).collect();
            assert!(!may_repeat(&entries));
            entries[count - 1] = entry(0);
            assert!(may_repeat(&entries));
        }
    }

    #[test]
    fn finds_repeats_among_few_keys_and_many() {
        for count in [6, 600] {
            let keys: Vec<String> = (0..count).map(|index| (index % (count - 2)).to_string()).collect();
            let found = repeats(count, &|index| (index != 1).then(|| keys[index].as_str()));
            assert_eq!(found, [(0, count - 2)]);
        }
    }
}
