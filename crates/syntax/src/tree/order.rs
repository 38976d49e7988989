//! Sorting and finding repeats. Everything goes through one sort, because each copy of it costs kilobytes of wasm.

use super::{Entry, text};
use crate::text::scan;
use std::cmp::Ordering;

/// The indices `0..count` in the order that `compare` gives. Equal items keep their order.
pub fn sorted(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut from: Vec<usize> = (0..count).collect();
    let mut to = from.clone();
    let mut width = 1;
    while width < count {
        for start in (0..count).step_by(2 * width) {
            let (middle, end) = (count.min(start + width), count.min(start + 2 * width));
            let (mut left, mut right) = (start, middle);
            for slot in &mut to[start..end] {
                let take_left = right == end || (left < middle && compare(from[left], from[right]).is_le());
                let side = if take_left { &mut left } else { &mut right };
                *slot = from[*side];
                *side += 1;
            }
        }
        std::mem::swap(&mut from, &mut to);
        width *= 2;
    }
    from
}

/// Sorts `items`. Equal items keep their order.
pub fn sort<T>(items: &mut [T], compare: &dyn Fn(&T, &T) -> Ordering) {
    let mut sources = sorted(items.len(), &|left, right| compare(&items[left], &items[right]));
    for start in 0..items.len() {
        let mut slot = start;
        loop {
            let source = std::mem::replace(&mut sources[slot], slot);
            if source == start || source == slot {
                break;
            }
            items.swap(slot, source);
            slot = source;
        }
    }
}

/// Each index whose key occurred earlier, as `(first, repeat)`. An index without a key is passed over.
pub fn repeats<'k>(count: usize, key: &dyn Fn(usize) -> Option<&'k str>) -> Vec<(usize, usize)> {
    let mut found = Vec::new();
    let keys: Vec<Option<&str>> = (0..count).map(key).collect();
    let order = sorted(count, &|left, right| keys[left].cmp(&keys[right]));
    let mut first = order.first().copied().unwrap_or(0);
    for index in order {
        if index != first && keys[index].is_some() && keys[index] == keys[first] {
            found.push((first, index));
        } else {
            first = index;
        }
    }
    found
}

/// Whether a key may occur twice. It is far quicker than [`repeats`], and nearly always says no for a map without any.
pub fn may_repeat(entries: &[Entry]) -> bool {
    const FEW: usize = 12;
    if entries.len() > FEW {
        return hashes_repeat(entries);
    }
    let mut later = 1;
    while later < entries.len() {
        let mut earlier = 0;
        while earlier < later {
            if scan::same(text(&entries[earlier].key), text(&entries[later].key)) {
                return true;
            }
            earlier += 1;
        }
        later += 1;
    }
    false
}

/// Keys that were chosen to collide make this give up, so they cannot make it slow.
fn hashes_repeat(entries: &[Entry]) -> bool {
    let mut table = vec![0u64; (entries.len() * 2).next_power_of_two()];
    let (table, mut probes_left) = (table.as_mut_slice(), entries.len() * 8);
    for entry in entries {
        let key = text(&entry.key).as_bytes();
        let (mut hash, mut index) = (key.len() as u64, 0);
        while index < key.len() {
            hash = (hash.rotate_left(26) ^ scan::word_at(key, index)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
            index += 8;
        }
        let mut slot = ((hash ^ hash >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32) as usize & (table.len() - 1);
        while table[slot] != 0 {
            if table[slot] == hash | 1 || probes_left == 0 {
                return true;
            }
            (slot, probes_left) = ((slot + 1) & (table.len() - 1), probes_left - 1);
        }
        table[slot] = hash | 1;
    }
    false
}

/// The indices of `entries` by key.
pub fn by_key(entries: &[Entry]) -> Vec<usize> {
    sorted(entries.len(), &|left, right| entries[left].key.cmp(&entries[right].key))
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
    fn sorts_as_the_standard_library_does() {
        for count in 0..70 {
            let mut ours: Vec<(usize, usize)> = (0..count).map(|index| (index * 37 % 11, index)).collect();
            let mut expected = ours.clone();
            expected.sort_by_key(|pair| pair.0);
            sort(&mut ours, &|left, right| left.0.cmp(&right.0));
            assert_eq!(ours, expected);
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
