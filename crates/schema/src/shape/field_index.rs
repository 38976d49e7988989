//! Finds the fields that a pass wants without a look at all the others. A Pod's spec has over forty, of which a manifest
//! names a handful, and reading them all for each object would push the value itself out of the processor's cache.

use super::Field;
use plumbline_syntax::tree::same_key;

const SLOTS: usize = 64;
const FREE: u8 = u8::MAX;

#[derive(Clone, Copy)]
pub struct FieldIndex {
    /// A hash table of the fields' places, in which a name whose slot is taken gets the next free one.
    slots: [u8; SLOTS],
    has_every_field: bool,
    /// The places of the fields that may be required, and of those that may have a default.
    pub(super) required: Places,
    pub(super) defaulted: Places,
}

impl FieldIndex {
    /// Right for any fields, as it passes over none.
    pub const NONE: Self =
        Self { slots: [FREE; SLOTS], has_every_field: false, required: Places::ALL, defaulted: Places::ALL };

    /// For fields that stay as they are.
    pub const fn of(fields: &[Field]) -> Self {
        // A search ends at a free slot, so one must be left.
        if fields.len() >= SLOTS {
            return Self::NONE;
        }
        let (mut slots, mut required, mut defaulted) = ([FREE; SLOTS], 0, 0);
        let mut place = 0;
        while place < fields.len() {
            let field = &fields[place];
            let super::Text::Borrowed(name) = &field.name else { return Self::NONE };
            let mut slot = slot_of(name);
            while slots[slot] != FREE {
                slot = (slot + 1) % SLOTS;
            }
            slots[slot] = place as u8;
            required |= (field.required as u64) << place;
            defaulted |= (field.has_default() as u64) << place;
            place += 1;
        }
        Self { slots, has_every_field: true, required: Places(required), defaulted: Places(defaulted) }
    }

    #[inline(always)]
    pub(super) fn find<'f>(&self, fields: &'f [Field], name: &str) -> Option<&'f Field> {
        let mut slot = slot_of(name);
        while self.slots[slot] != FREE {
            let field = fields.get(usize::from(self.slots[slot]))?;
            if same_key(&field.name, name) {
                return Some(field);
            }
            slot = (slot + 1) % SLOTS;
        }
        if self.has_every_field { None } else { search(fields, name) }
    }
}

#[inline(never)]
fn search<'f>(fields: &'f [Field], name: &str) -> Option<&'f Field> {
    fields.iter().find(|field| same_key(&field.name, name))
}

#[inline]
const fn slot_of(name: &str) -> usize {
    match name.as_bytes() {
        [first, .., last] => (name.len() * 11 + *first as usize * 5 + *last as usize) % SLOTS,
        _ => 0,
    }
}

/// One bit for each place in a list of fields.
#[derive(Clone, Copy)]
pub(super) struct Places(u64);

impl Places {
    /// Also in a list that has more fields than there are bits.
    const ALL: Self = Self(u64::MAX);

    /// The fields at these places. It reads nothing of the others.
    #[inline]
    pub(super) fn among(self, fields: &[Field]) -> impl Iterator<Item = &Field> {
        let mut next = 0;
        std::iter::from_fn(move || {
            let place = next + self.0.rotate_right(next).trailing_zeros();
            next = place + 1;
            fields.get(place as usize)
        })
    }
}
