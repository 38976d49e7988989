//! Walks what was read beside the draft, and collects the replacements that turn one into the other.

use super::draft::{Member, Node, count, member};
use super::habits::Habits;
use super::source::Source;
use crate::syntax::{Parsed, Syntax};
use crate::text::{Span, TextEdit};
use crate::tree::{Style, Value, order};
use std::ptr;

pub(super) struct Splicer<'t> {
    pub source: Source<'t>,
    pub habits: Habits<'t>,
    /// Their texts end lines with `\n`.
    splices: Vec<TextEdit>,
}

/// Where a value stands: the container and the index there, or `None` for a whole document.
pub(super) type Slot<'a> = Option<(&'a Value<'a>, usize)>;

impl<'t> Splicer<'t> {
    pub fn new(text: &'t str, parsed: &Parsed) -> Self {
        let source = Source { text, is_json: parsed.syntax == Syntax::Json };
        Self { source, habits: Habits::default(), splices: Vec::new() }
    }

    pub fn document(&mut self, old: &Value, new: &mut Node) {
        self.habits = Habits::of(self.source, old);
        if !old.span.is_none() {
            self.value(old, new, None);
        } else if new.is_touched(old) {
            let end = self.source.text.len();
            let mut out = String::from(if self.source.column(end) > 0 { "\n" } else { "" });
            match self.habits.json {
                true => self.write_flow(&mut out, new, old, Some("")),
                false => self.write_block(&mut out, new, old, 0),
            }
            self.splice(end, end, &(out + "\n"));
        }
    }

    pub fn value(&mut self, old: &Value, new: &mut Node, slot: Slot) {
        if !new.is_touched(old) {
            return;
        }
        if !ptr::eq(old, new.value) || new.quoted {
            self.overwrite(old, old.span.end as usize, new, slot);
        } else if old.style == Style::Block {
            self.block_members(old, new, slot);
        } else {
            self.flow_members(old, new, slot);
        }
    }

    /// Writes `new` in place of `old`, whose text counts up to `end`.
    pub fn overwrite(&mut self, old: &Value, end: usize, new: &mut Node, slot: Slot) {
        let in_brackets = slot.is_some_and(|(container, _)| container.style == Style::Flow);
        if in_brackets || self.habits.json || (old.style == Style::Flow && count(old) > 0) {
            self.overwrite_in_flow(old, new, slot);
        } else {
            self.overwrite_in_block(old, end, new, slot);
        }
    }

    /// Brings a member that keeps its place up to date.
    pub fn update(&mut self, container: &Value, index: usize, new: &mut Member) {
        // A renamed key may be the same text: `on` becomes `"on"`.
        if let Some(entry) = container.entries().get(index)
            && !ptr::eq(&*entry.key, new.key)
        {
            let (start, mut key) = (entry.key_span.start as usize, String::new());
            self.write_text(&mut key, new.key, self.source.byte(start));
            self.splice(start, entry.key_span.end as usize, &key);
        }
        self.value(member(container, index).1, &mut new.node, Some((container, index)));
    }

    /// Passes over the anchor and tag that lie between `from` and the value `old`, and tells where they end.
    /// The tag goes, unless it is as true of `new`.
    pub fn properties(&mut self, mut from: usize, old: &Value, new: &Node) -> usize {
        loop {
            let start = self.source.next_token(from);
            let is_own = start < old.span.start as usize || (old.is_null() && start < old.span.end as usize);
            if !is_own || !matches!(self.source.byte(start), b'&' | b'!') {
                return from;
            }
            let end = self.source.forward(start, b" \t\r\n,]}", false);
            let property = self.source.slice(start, end);
            if property.starts_with('!') && (property == "!!binary" || old.kind() != new.value.kind()) {
                self.splice(self.source.before_blanks(start), end, "");
            }
            from = end;
        }
    }

    pub fn splice(&mut self, start: usize, end: usize, text: &str) {
        self.splices.push(TextEdit::new(Span::new(start, end), text));
    }

    /// The new text, and the edits that make it. Splices that meet are joined, then trimmed to what differs.
    pub fn finish(self) -> (String, Vec<TextEdit>) {
        let Self { source, splices, .. } = self;
        let first_break = source.line_end(0);
        let line_break = match (source.byte(first_break), source.byte(first_break + 1)) {
            (b'\r', b'\n') => "\r\n",
            (b'\r', _) => "\r",
            _ => "\n",
        };
        let mut edits: Vec<TextEdit> = Vec::new();
        for index in
            order::sorted(splices.len(), &|left, right| splices[left].span.start.cmp(&splices[right].span.start))
        {
            let TextEdit { span, text, .. } = &splices[index];
            if edits.last().is_none_or(|last| last.span.end < span.start) {
                edits.push(TextEdit::new(*span, ""));
            }
            if let Some(last) = edits.last_mut() {
                last.span.end = last.span.end.max(span.end);
                for character in text.chars() {
                    if character == '\n' { last.text.push_str(line_break) } else { last.text.push(character) }
                }
            }
        }
        let (mut text, mut copied, mut trimmed) = (String::with_capacity(source.text.len()), 0, Vec::new());
        for edit in &edits {
            let edit = trim(edit, source.text);
            if !(edit.span.is_empty() && edit.text.is_empty()) {
                text.push_str(source.slice(copied, edit.span.start as usize));
                text.push_str(&edit.text);
                copied = edit.span.end as usize;
                trimmed.push(edit);
            }
        }
        text.push_str(source.slice(copied, source.text.len()));
        (text, trimmed)
    }
}

/// Leaves out what the old and new text share at either end, but splits no character and no `\r\n`.
fn trim(edit: &TextEdit, text: &str) -> TextEdit {
    let (old, new) = (edit.span.of(text), &edit.text[..]);
    let splits = |text: &str, at: usize| !text.is_char_boundary(at) || text[..at].ends_with('\r');
    let mut head = old.bytes().zip(new.bytes()).take_while(|(old, new)| old == new).count();
    while head > 0 && splits(old, head) {
        head -= 1;
    }
    let (old, new) = (&old[head..], &new[head..]);
    let mut tail = old.bytes().rev().zip(new.bytes().rev()).take_while(|(old, new)| old == new).count();
    while tail > 0 && splits(old, old.len() - tail) {
        tail -= 1;
    }
    TextEdit::new(Span::new(edit.span.start as usize + head, edit.span.end as usize - tail), &new[..new.len() - tail])
}

/// For each member of `old`, whether the draft has it in its place. What a merge brought in always stays.
pub(super) fn staying(old: &Value, members: &[Member]) -> Vec<bool> {
    let mut stays = vec![false; count(old)];
    for index in members.iter().filter_map(Member::home) {
        stays[index] = true;
    }
    stays
}

/// Where a member's value ends.
pub(super) fn member_end(container: &Value, index: usize) -> usize {
    member(container, index).1.span.end as usize
}
