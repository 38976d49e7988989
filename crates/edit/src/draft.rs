//! A document as the patches leave it. It refers to what was read, so it knows which parts need no writing.

use super::lookup::Keys;
use super::splicer::Slot;
use plumbline_syntax::tree::{Data, KeyOrigin, Style, Value, order};
use std::ptr;

pub(super) static NULL: Value = Value::of(Data::Null);
pub(super) static EMPTY_MAP: Value = Value::map(Vec::new());
pub(super) static EMPTY_LIST: Value = Value::list(Vec::new());

pub(super) struct Node<'a> {
    /// A value of the text, or of a patch.
    pub value: &'a Value<'a>,
    /// Once a list or map has been opened, these count and the value's own do not.
    pub members: Option<Vec<Member<'a>>>,
    /// Text that must be written in quotes, because a block scalar would not keep its value here.
    pub quoted: bool,
    /// Where the value stands in the text, wherever it is now.
    pub written_at: Slot<'a>,
    /// The index of a map in which patches look for keys.
    pub keys: Option<Box<Keys<'a>>>,
}

/// An entry or an item.
pub(super) struct Member<'a> {
    pub key: &'a str,
    pub node: Node<'a>,
    /// The container in which it was written, and its index there.
    pub origin: Option<(&'a Value<'a>, usize)>,
    /// Whether it is still there.
    pub stays: bool,
    /// The entry of the text that has this key, and shows how to write it.
    pub spelling: Slot<'a>,
    /// Whether a patch leads to it or through it.
    pub is_patched: bool,
    /// Whether it only marks where a member was taken out.
    pub is_gap: bool,
    /// The index of the member before it that has the same key.
    pub hides: Option<usize>,
}

/// How many entries or items a value has.
pub(super) fn count(container: &Value) -> usize {
    container.items().len() + container.entries().len()
}

/// The key, `""` in a list, and the value of one member.
pub(super) fn member<'a>(container: &'a Value<'a>, index: usize) -> (&'a str, &'a Value<'a>) {
    match container.entries().get(index) {
        Some(entry) => (&entry.key, &entry.value),
        None => ("", container.items().get(index).unwrap_or(&NULL)),
    }
}

/// The key of an entry as it stands in `text`.
pub(super) fn key_text<'t>(entry: Slot, text: &'t str) -> &'t str {
    entry.and_then(|(map, index)| map.entries().get(index)).map_or("", |entry| entry.key_span.of(text))
}

/// Whether a `<<` brought this member in, so that it has no text in the container.
pub(super) fn is_merged(container: &Value, index: usize) -> bool {
    container.entries().get(index).is_some_and(|entry| entry.origin == KeyOrigin::Merged)
}

pub(super) fn has_merge(container: &Value) -> bool {
    (0..count(container)).any(|index| is_merged(container, index))
}

impl<'a> Member<'a> {
    pub fn new(key: &'a str, value: &'a Value<'a>) -> Self {
        Self {
            key,
            node: Node::new(value),
            origin: None,
            stays: false,
            spelling: None,
            is_patched: false,
            is_gap: false,
            hides: None,
        }
    }

    /// Its index in the container as written, if it has kept its place.
    pub fn home(&self) -> Option<usize> {
        self.origin.filter(|_| self.stays).map(|(_, index)| index)
    }

    pub fn is_merged(&self) -> bool {
        self.origin.is_some_and(|(container, index)| is_merged(container, index))
    }
}

impl<'a> Node<'a> {
    pub fn new(value: &'a Value<'a>) -> Self {
        Self { value, members: None, quoted: false, written_at: None, keys: None }
    }

    /// Whether it may differ from `old`.
    pub fn is_touched(&self, old: &Value) -> bool {
        !ptr::eq(self.value, old) || self.members.is_some() || self.quoted
    }

    pub fn is_container(&self) -> bool {
        self.value.is_map() || self.value.is_list()
    }

    /// Whether it is a readable value of the text in which nothing has changed.
    pub fn is_as_written(&self) -> bool {
        let is_readable = !self.value.incomplete && !matches!(self.value.data, Data::Broken);
        self.written_at.is_some() && is_readable && !self.is_touched(self.value)
    }

    pub fn has_members(&self) -> bool {
        self.members.as_ref().map_or(count(self.value) > 0, |members| members.iter().any(|member| !member.is_gap))
    }

    pub fn open(&mut self) -> &mut Vec<Member<'a>> {
        let container = self.value;
        if self.keys.take().is_some() {
            self.slots().retain(|member| !member.is_gap);
        }
        self.members.get_or_insert_with(|| {
            let mut members = Vec::with_capacity(count(container));
            for index in 0..count(container) {
                let (key, value) = member(container, index);
                let origin = Some((container, index));
                let written_at = origin.filter(|_| !container.span.is_none());
                let (node, spelling) =
                    (Node { written_at, ..Node::new(value) }, written_at.filter(|_| container.is_map()));
                members.push(Member { node, origin, stays: true, spelling, ..Member::new(key, value) });
            }
            members
        })
    }

    /// Takes on the value `new`, and keeps every part that is already right.
    pub fn assign(&mut self, new: &'a Value<'a>) {
        let old = self.value;
        let is_shared = old.aliased || has_merge(old);
        if old.is_map() && new.is_map() && !is_shared {
            self.assign_entries(new);
        } else if old.is_list() && new.is_list() && !is_shared {
            self.assign_items(new.items());
        } else if !self.says(new) {
            *self = Self::new(new);
        }
    }

    /// Whether every reader already takes it for `new`. To a Go server `3.0` is not `3`.
    fn says(&self, new: &Value) -> bool {
        let same = match (&self.value.data, &new.data) {
            (Data::Number(old), Data::Number(new)) => old == new,
            _ => self.value == new,
        };
        same && self.members.is_none() && self.value.style != Style::Ambiguous && new.style != Style::Ambiguous
    }

    fn assign_entries(&mut self, new: &'a Value<'a>) {
        let members = self.open();
        let old_count = members.len();
        for entry in new.entries() {
            members.push(Member::new(&entry.key, &entry.value));
        }
        let mut wanted = vec![true; members.len()];
        wanted[..old_count].fill(false);
        for (first, repeat) in order::repeats(members.len(), &|index| Some(members[index].key)) {
            if repeat >= old_count {
                let value = members[repeat].node.value;
                members[first].node.assign(value);
                (wanted[first], wanted[repeat]) = (true, false);
            }
        }
        let mut wanted = wanted.into_iter();
        members.retain(|_| wanted.next() == Some(true));
    }

    /// Items that are equal at either end stay, and those between are paired in order.
    fn assign_items(&mut self, new: &'a [Value<'a>]) {
        let members = self.open();
        let (mut start, mut old_end, mut new_end) = (0, members.len(), new.len());
        while start < old_end.min(new_end) && *members[start].node.value == new[start] {
            start += 1;
        }
        while start < old_end.min(new_end) && *members[old_end - 1].node.value == new[new_end - 1] {
            (old_end, new_end) = (old_end - 1, new_end - 1);
        }
        let mut old = std::mem::take(members).into_iter();
        for (index, item) in new.iter().enumerate() {
            if index == new_end {
                (new_end..old_end).for_each(|_| drop(old.next()));
            }
            let paired = if (old_end..new_end).contains(&index) { None } else { old.next() };
            members.push(paired.map_or(Member::new("", item), |mut member| {
                member.node.assign(item);
                member
            }));
        }
    }

    /// How many lists and maps lie inside one another here, as far as they have been opened.
    pub fn height(&self) -> usize {
        self.members.iter().flatten().fold(0, |height, member| height.max(1 + member.node.height()))
    }
}
