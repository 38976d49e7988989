//! Sorting and finding repeats. Everything goes through one sort, because each copy of it costs kilobytes of wasm.

use super::Entry;
use std::cmp::Ordering;

/// Up to here, comparing every pair is faster than sorting.
const FEW: usize = 12;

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
    if count <= FEW {
        let mut keys = [None; FEW];
        for index in 0..count {
            keys[index] = key(index);
            let first = keys[..index].iter().position(|earlier| earlier.is_some() && *earlier == keys[index]);
            found.extend(first.map(|first| (first, index)));
        }
        return found;
    }
    let keys: Vec<Option<&str>> = (0..count).map(key).collect();
    let order = sorted(count, &|left, right| keys[left].cmp(&keys[right]));
    let mut first = order[0];
    for &index in &order[1..] {
        if keys[index].is_some() && keys[index] == keys[first] {
            found.push((first, index));
        } else {
            first = index;
        }
    }
    found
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
