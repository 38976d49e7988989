//! Finds, takes and places the members of a draft's list or map, at a cost that does not grow with the map.
//!
//! A member that is taken from a map leaves a gap, so the others keep their indices. [`Node::open`] closes the gaps.

use super::draft::{Member, NULL, Node, key_text};
use plumbline_syntax::tree::pointer;
use plumbline_syntax::yaml;
use std::borrow::Cow;
use std::collections::BTreeMap;

/// The index of the last member that had each key.
#[derive(Default)]
pub(super) struct Keys<'a> {
    as_written: BTreeMap<Cow<'a, str>, usize>,
    /// An unquoted key such as `on` also answers to what kubectl makes of it.
    as_kubectl_reads: BTreeMap<Cow<'a, str>, usize>,
}

impl<'a> Keys<'a> {
    fn add(&mut self, index: usize, member: &mut Member<'a>, text: &str) {
        member.hides = self.as_written.insert(member.key.into(), index).filter(|&earlier| earlier < index);
        if let Some(key) = kubectl_key(member, text) {
            self.as_kubectl_reads.insert(key.into(), index);
        }
    }
}

fn kubectl_key(member: &Member, text: &str) -> Option<String> {
    let is_unquoted = member.spelling.is_some() && key_text(member.spelling, text) == member.key;
    yaml::respelt_key(member.key).filter(|key| is_unquoted && key != member.key)
}

impl<'a> Node<'a> {
    /// The members, with the gaps.
    pub fn slots(&mut self) -> &mut Vec<Member<'a>> {
        if self.members.is_none() {
            self.open();
        }
        self.members.get_or_insert_default()
    }

    /// The member that `step` names.
    pub fn find(&mut self, step: &str, text: &str) -> Option<usize> {
        if self.value.is_list() {
            return pointer::index(step).filter(|&index| index < self.slots().len());
        }
        self.look_up(step, false, text)
    }

    /// The gap that a member of this name has left in a map.
    pub fn find_gap(&mut self, step: &str, text: &str) -> Option<usize> {
        self.look_up(step, true, text)
    }

    fn look_up(&mut self, step: &str, is_gap: bool, text: &str) -> Option<usize> {
        if self.keys.is_none() && self.value.is_map() {
            let mut keys = Keys::default();
            self.slots().iter_mut().enumerate().for_each(|(index, member)| keys.add(index, member, text));
            self.keys = Some(Box::new(keys));
        }
        let (keys, members) = (self.keys.as_ref()?, self.members.as_ref()?);
        // The member may have been renamed since.
        let answers = |member: &Member| member.key == step || kubectl_key(member, text).is_some_and(|key| key == step);
        let candidates = [&keys.as_written, &keys.as_kubectl_reads].into_iter().filter_map(|keys| keys.get(step));
        candidates.copied().find(|&index| members[index].is_gap == is_gap && answers(&members[index]))
    }

    /// Takes out a member that [`Self::find`] gave. The repeat of its key that it hid can then be found.
    pub fn take(&mut self, index: usize, text: &str) -> Member<'a> {
        let (Some(keys), Some(members)) = (&mut self.keys, &mut self.members) else {
            return self.slots().remove(index);
        };
        let Member { key, spelling, hides, .. } = members[index];
        if let Some(hidden) = hides.filter(|&hidden| members[hidden].key == key) {
            keys.as_written.insert(key.into(), hidden);
            if let Some(key) = kubectl_key(&members[hidden], text) {
                keys.as_kubectl_reads.insert(key.into(), hidden);
            }
        }
        std::mem::replace(&mut members[index], Member { is_gap: true, spelling, ..Member::new(key, &NULL) })
    }

    /// Puts a member into a gap of a map, or else at its end, and tells where that is.
    pub fn place(&mut self, gap: Option<usize>, mut member: Member<'a>, text: &str) -> usize {
        let index = gap.unwrap_or(self.slots().len());
        if let Some(keys) = &mut self.keys {
            keys.add(index, &mut member, text);
        }
        match gap {
            Some(gap) => self.slots()[gap] = member,
            None => self.slots().push(member),
        }
        index
    }
}
