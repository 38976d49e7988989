//! The entries of a ConfigMap or a Secret, which are written as text or in base64.

use crate::formats::{decode_base64, encode_base64};
use crate::prelude::*;
use plumbline_syntax::tree::Data;
use std::borrow::Cow;

const MOST_BYTES: usize = 1 << 20;

#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub at: At<'a, String>,
    is_encoded: bool,
}

impl<'a> Item<'a> {
    /// What it holds, if that is known. A null holds nothing.
    pub fn bytes(self) -> Option<Cow<'a, [u8]>> {
        let text = self.at.or_zero()?;
        if self.is_encoded { decode_base64(text).ok().map(Cow::Owned) } else { Some(Cow::Borrowed(text.as_bytes())) }
    }
}

/// Entries by their keys.
pub struct Items<'a> {
    pub by_key: Map<&'a str, Item<'a>>,
    /// Whether there is surely no other.
    pub is_complete: bool,
}

impl<'a> Items<'a> {
    pub fn text(map: Cursor<'a>) -> Self {
        Self::read(map, false)
    }

    pub fn encoded(map: Cursor<'a>) -> Self {
        Self::read(map, true)
    }

    fn read(map: Cursor<'a>, is_encoded: bool) -> Self {
        let entries = map.typed::<Map<String, String>>().values();
        let by_key = entries.map(|at| (at.label(), Item { at, is_encoded })).collect();
        Self { by_key, is_complete: map.count().is_some() }
    }

    /// Both together. Where both have a key, the `other` one counts.
    pub fn under(mut self, other: Self) -> Self {
        self.by_key.extend(other.by_key);
        Self { is_complete: self.is_complete && other.is_complete, ..self }
    }

    pub fn lacks(&self, key: &str) -> bool {
        self.is_complete && !self.by_key.contains_key(key)
    }

    /// The entries of both that have one key, as `(own, other)`.
    pub fn shared_with(&self, other: &Self) -> Vec<(Item<'a>, Item<'a>)> {
        self.by_key.iter().filter_map(|(key, &own)| Some((own, *other.by_key.get(key)?))).collect()
    }

    pub fn check_size(&self, place: Place, findings: &mut Findings) {
        let bytes: usize = self.by_key.values().filter_map(|item| item.bytes()).map(|bytes| bytes.len()).sum();
        if bytes > MOST_BYTES {
            findings
                .add(&TOO_LONG, place, format_args!("the values hold more than {MOST_BYTES} bytes together"))
                .help("Split them among several objects, or keep them in a volume.");
        }
    }

    /// Reports the first change to the entries of an immutable object. A key that is gone is shown at `map`.
    pub fn check_unchanged(&self, stored: &Self, map: Cursor, findings: &mut Findings) {
        let is_changed = |key: &str, item: Item| match stored.by_key.get(key) {
            Some(old) => old.bytes().zip(item.bytes()).is_some_and(|(old, new)| old != new),
            None => stored.is_complete,
        };
        let changed =
            self.by_key.iter().find(|(key, item)| is_changed(key, **item)).map(|(_, item)| item.at.key_place());
        let removed = || stored.by_key.keys().any(|key| self.lacks(key)).then(|| map.key_place());
        if let Some(place) = changed.or_else(removed) {
            let is_elsewhere = !place.pointer.starts_with(&map.pointer());
            let mut draft = findings.add(&IMMUTABLE, place, "the data of an immutable object cannot be changed");
            draft.help("Make a new object under another name, or delete this one and create it again.");
            if is_elsewhere {
                draft.related(map.key_place(), "the server keeps it here");
            }
        }
    }
}

/// Tells whether the stored object is immutable, and reports an update that would end that.
pub fn stays_immutable<'a>(stored: At<'a, bool>, flag: At<'a, bool>, findings: &mut Findings) -> bool {
    if stored.is_set() {
        immutable_while(stored, flag, "once it is true", findings);
    }
    stored.is_set()
}

/// The server reads a null as empty text.
pub fn text_in<'v>(value: &'v Value) -> Option<&'v str> {
    value.as_str().or(value.is_null().then_some(""))
}

/// The server decodes each value, and so gives it back without line breaks.
pub fn respell_base64(map: &mut Value) {
    for entry in map.entries_mut() {
        if let Some(bytes) = text_in(&entry.value).and_then(|text| decode_base64(text).ok()) {
            entry.value.data = Data::String(encode_base64(&bytes).into());
        }
    }
}
