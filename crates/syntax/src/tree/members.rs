//! Finding, setting and removing the members of a value.

use super::{Data, Entry, Path, Value, pointer};
use std::borrow::Cow;

/// `==` calls `memcmp`, which in wasm goes byte by byte, and `memchr` loops over four at a time.
/// Most keys are settled here by one word from each end.
#[inline(always)]
pub fn same_key(one: &str, other: &str) -> bool {
    let (one, other) = (one.as_bytes(), other.as_bytes());
    one.len() == other.len()
        && match one.len() {
            4..8 => same_ends::<4>(one, other),
            8..=16 => same_ends::<8>(one, other),
            _ => same_bytes(one, other),
        }
}

#[inline(always)]
fn same_ends<const WIDTH: usize>(one: &[u8], other: &[u8]) -> bool {
    one.first_chunk::<WIDTH>() == other.first_chunk() && one.last_chunk::<WIDTH>() == other.last_chunk()
}

#[inline(never)]
fn same_bytes(one: &[u8], other: &[u8]) -> bool {
    memchr::arch::all::is_equal(one, other)
}

impl<'t> Value<'t> {
    /// Where a key is repeated the last one counts, as it does for every reader.
    fn position(&self, key: &str) -> Option<usize> {
        self.entries().iter().rposition(|entry| same_key(&entry.key, key))
    }

    #[inline(never)]
    pub fn entry(&self, key: &str) -> Option<&Entry<'t>> {
        self.find(key)
    }

    /// [`Self::entry`] without the call, for the few callers that look up most keys.
    #[inline(always)]
    pub fn find(&self, key: &str) -> Option<&Entry<'t>> {
        let Data::Map(entries) = &self.data else { return None };
        entries.iter().rev().find(|entry| same_key(&entry.key, key))
    }

    pub fn get(&self, key: &str) -> Option<&Self> {
        Some(&self.entry(key)?.value)
    }

    pub fn get_mut(&mut self, key: &str) -> Option<&mut Self> {
        let index = self.position(key)?;
        Some(&mut self.entries_mut()[index].value)
    }

    /// The string at a key, or `""`.
    pub fn str_at(&self, key: &str) -> &str {
        self.get(key).and_then(Self::as_str).unwrap_or("")
    }

    /// Replaces or appends an entry of a map. Anything but a map is left alone.
    pub fn set(&mut self, key: &str, value: Self) {
        self.set_entry(key.to_owned().into(), value);
    }

    /// The same, for a key that need not be copied.
    pub fn set_entry(&mut self, key: Cow<'t, str>, value: Self) {
        if let Some(old) = self.get_mut(&key) {
            *old = value;
        } else if let Data::Map(entries) = &mut self.data {
            entries.push(Entry::new(key, value));
        }
    }

    pub fn remove(&mut self, key: &str) -> Option<Self> {
        let index = self.position(key)?;
        if let Data::Map(entries) = &mut self.data { Some(entries.remove(index).value) } else { None }
    }

    /// Moves the value out, leaving null.
    pub fn take(&mut self) -> Self {
        std::mem::replace(self, Self::of(Data::Null))
    }

    /// The entry or item that one unescaped step of a pointer names.
    pub fn child(&self, step: &str) -> Option<&Self> {
        if self.is_list() { self.items().get(pointer::index(step)?) } else { self.get(step) }
    }

    /// The value at an RFC 6901 pointer.
    pub fn at(&self, path: &str) -> Option<&Self> {
        pointer::borrowed_steps(path).try_fold(self, |value, step| value.child(&step))
    }

    pub fn at_mut(&mut self, path: &str) -> Option<&mut Self> {
        pointer::borrowed_steps(path).try_fold(self, |value, step| value.child_mut(&step))
    }

    pub fn child_mut(&mut self, step: &str) -> Option<&mut Self> {
        if self.is_list() { self.items_mut().get_mut(pointer::index(step)?) } else { self.get_mut(step) }
    }

    /// The same, but a map that lacks the key gets it, with null.
    pub fn child_or_null(&mut self, step: String) -> Option<&mut Self> {
        if !self.is_map() {
            return self.child_mut(&step);
        }
        let found = self.position(&step);
        let Data::Map(entries) = &mut self.data else { return None };
        let index = found.unwrap_or_else(|| {
            entries.push(Entry::new(step, Self::of(Data::Null)));
            entries.len() - 1
        });
        Some(&mut entries[index].value)
    }

    /// The items of the list at a key; none if there is no such list.
    pub fn items_at(&mut self, key: &str) -> &mut [Self] {
        self.get_mut(key).map(Self::items_mut).unwrap_or_default()
    }

    /// Moves the value at a pointer, if there is one, up to a key of this map. It leaves null behind.
    pub fn lift(&mut self, from: &str, key: &str) {
        if let Some(value) = self.at_mut(from).map(Self::take) {
            self.set(key, value);
        }
    }

    /// Calls `act` on each item of a list, or each value of a map.
    pub fn for_each_member(&mut self, act: &mut dyn FnMut(&mut Self)) {
        self.items_mut().iter_mut().for_each(&mut *act);
        self.entries_mut().iter_mut().for_each(|entry| act(&mut entry.value));
    }

    /// The same, with the way to each member from `path`, where this value lies.
    #[inline]
    pub fn for_each_member_at(&mut self, path: &Path, mut act: impl FnMut(&mut Self, &Path)) {
        for (index, item) in self.items_mut().iter_mut().enumerate() {
            act(item, &path.index(index));
        }
        for Entry { key, key_span, value, .. } in self.entries_mut() {
            act(value, &path.key(key, *key_span));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::same_key;

    #[test]
    fn tells_keys_apart_by_any_one_letter() {
        for length in 0..40 {
            let key = "a".repeat(length);
            assert!(same_key(&key, &key.clone()));
            assert!(!same_key(&key, &format!("{key}a")));
            for at in 0..length {
                assert!(!same_key(&key, &format!("{}b{}", &key[..at], &key[at + 1..])), "{length} {at}");
            }
        }
    }
}
