//! Compares the edited text, read again, with the draft.

use super::apply::BROKEN;
use super::draft::{NULL, Node, count, member};
use super::{Obstacle, Reason, SHARED, UNWRITABLE};
use plumbline_syntax::tree::{Style, Value};

#[derive(Default)]
pub(super) struct Verdict {
    pub differs: bool,
    /// A copy made by an alias is among what differs.
    at_alias: bool,
    /// A block scalar is among what differs, and the draft now has it in quotes. Such a scalar's value depends on
    /// the blank lines and comments after it, and on whether the text ends there.
    pub requoted: bool,
}

/// `draft` stands for the document at `edited`. The others must be as they were.
pub(super) fn documents(before: &[Value], edited: usize, draft: &mut Node, after: &[Value]) -> Verdict {
    let mut verdict = Verdict { differs: after.len() != before.len().max(1), ..Verdict::default() };
    verdict.compare(draft, after.get(edited).unwrap_or(&NULL));
    for (index, (before, after)) in before.iter().zip(after).enumerate() {
        verdict.differs |= index != edited && before != after;
    }
    verdict
}

impl Verdict {
    fn compare(&mut self, draft: &mut Node, read: &Value) {
        if draft.members.as_ref().is_none_or(|_| !draft.is_container()) && draft.value == read {
            return;
        }
        let is_copy = draft.value.aliased;
        if draft.is_container() && draft.value.kind() == read.kind() && draft.open().len() == count(read) {
            let differed = std::mem::take(&mut self.differs);
            for (index, wanted) in draft.open().iter_mut().enumerate() {
                let (key, value) = member(read, index);
                self.differs |= key != wanted.key;
                self.compare(&mut wanted.node, value);
            }
            self.at_alias |= is_copy && self.differs;
            self.differs |= differed;
        } else if read.style == Style::Block && read.as_str().is_some() && !read.aliased && !draft.quoted {
            (draft.quoted, self.requoted) = (true, true);
        } else {
            self.differs = true;
            self.at_alias |= is_copy || draft.open().iter().any(|member| member.is_merged());
        }
    }

    pub fn obstacle(&self, was_readable: bool) -> Obstacle {
        if self.at_alias {
            &Reason(
                SHARED,
                "a YAML alias copies this value, so other places would change too",
                "Change it in the text, or write the copies out.",
            )
        } else if was_readable {
            &Reason(UNWRITABLE, "this change cannot be written in the text's layout", "Make it in the text.")
        } else {
            BROKEN
        }
    }
}
