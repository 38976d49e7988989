//! Finds the fields that a pass wants without a look at all the others. A Pod's spec has over forty, of which a manifest
//! names a handful, and reading them all for each object would push the value itself out of the processor's cache.

use super::Field;

const SLOTS: usize = 64;

#[derive(Clone, Copy)]
pub struct FieldIndex {
    /// For each hash of a name, the place before which no field has that hash.
    starts: [u8; SLOTS],
    /// The places of the fields that may be required, and of those that may have a default.
    pub(super) required: Places,
    pub(super) defaulted: Places,
}

impl FieldIndex {
    /// Right for any fields, as it passes over none.
    pub const NONE: Self = Self { starts: [0; SLOTS], required: Places::ALL, defaulted: Places::ALL };

    /// For fields that stay as they are.
    pub const fn of(fields: &[Field]) -> Self {
        if fields.len() > u64::BITS as usize {
            return Self::NONE;
        }
        let (mut starts, mut required, mut defaulted) = ([0; SLOTS], 0, 0);
        let mut place = fields.len();
        while place > 0 {
            place -= 1;
            let field = &fields[place];
            let super::Text::Borrowed(name) = &field.name else { return Self::NONE };
            starts[slot_of(name)] = place as u8;
            required |= (field.required as u64) << place;
            defaulted |= (field.has_default() as u64) << place;
        }
        Self { starts, required: Places(required), defaulted: Places(defaulted) }
    }

    #[inline]
    pub(super) fn start(&self, name: &str) -> usize {
        self.starts[slot_of(name)].into()
    }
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

    /// Whether a place is among these. It reads nothing of the field.
    #[inline]
    fn has(self, place: usize) -> bool {
        self.0.rotate_right(place as u32) & 1 == 1
    }

    #[inline]
    pub(super) fn among(self, fields: &[Field]) -> impl Iterator<Item = &Field> {
        let searched = if self.0 == 0 { &[] } else { fields };
        searched.iter().enumerate().filter(move |&(place, _)| self.has(place)).map(|(_, field)| field)
    }
}
