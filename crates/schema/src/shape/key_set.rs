//! The keys of a map in one word. Most of the fields that rules ask for are absent, and this tells so without a search.

use plumbline_syntax::tree::Entry;

/// A bit for a hash of each key, so it may seem to have a key that it lacks, and never the reverse.
#[derive(Clone, Copy)]
pub(super) struct KeySet(u64);

impl KeySet {
    pub const EMPTY: Self = Self(0);
    pub const ANY: Self = Self(u64::MAX);

    #[inline(always)]
    pub fn of(entries: &[Entry]) -> Self {
        // A large map would fill it anyway, and a rule may take a cursor at one for each of its entries.
        const FEW: usize = 32;
        match entries.len() {
            ..=FEW => Self(entries.iter().fold(0, |bits, entry| bits | bit_of(&entry.key))),
            _ => Self::ANY,
        }
    }

    #[inline(always)]
    pub fn may_have(self, key: &str) -> bool {
        self.0 & bit_of(key) != 0
    }
}

#[inline(always)]
fn bit_of(key: &str) -> u64 {
    let first = key.as_bytes().first().copied().unwrap_or(0);
    1u64.rotate_left((key.len() as u32).wrapping_mul(5).wrapping_add(first.into()))
}
