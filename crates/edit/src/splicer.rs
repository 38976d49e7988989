//! Walks what was read beside the draft, and collects the replacements that turn one into the other.

use super::draft::{Member, Node, count, key_text, member};
use super::habits::Habits;
use super::raw_text::RawText;
use plumbline_syntax::text::{Span, TextEdit};
use plumbline_syntax::tree::{Style, Value};
use plumbline_syntax::{Parsed, Syntax, yaml};
use std::ptr;

pub(super) struct Splicer<'t> {
    pub raw: RawText<'t>,
    pub habits: Habits<'t>,
    /// Their texts end lines with `\n`.
    splices: Vec<TextEdit>,
}

/// Where a value stands: the container and the index there, or `None` for a whole document.
pub(super) type Slot<'a> = Option<(&'a Value<'a>, usize)>;

impl<'t> Splicer<'t> {
    pub fn new(text: &'t str, parsed: &Parsed) -> Self {
        let raw = RawText { text, is_json: parsed.syntax == Syntax::Json };
        Self { raw, habits: Habits::default(), splices: Vec::new() }
    }

    pub fn document(&mut self, old: &Value, new: &mut Node) {
        self.habits = Habits::of(self.raw, old);
        if !old.span.is_none() {
            self.value(old, new, None);
        } else if new.is_touched(old) {
            let end = self.raw.text.len();
            let mut out = String::from(if self.raw.column(end) > 0 { "\n" } else { "" });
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
            match key_text(new.spelling, self.raw.text) {
                // kubectl reads some keys differently in quotes.
                typed if typed == new.key && yaml::respelt_key(typed).is_some() => key.push_str(typed),
                _ => self.write_text(&mut key, new.key, self.raw.byte(start)),
            }
            self.splice(start, entry.key_span.end as usize, &key);
        }
        self.value(member(container, index).1, &mut new.node, Some((container, index)));
    }

    /// Passes over the anchor and tag that lie between `from` and the value `old`, and tells where they end.
    /// The tag goes, unless it is as true of `new`.
    pub fn properties(&mut self, from: usize, old: &Value, new: &Node) -> usize {
        let properties = self.raw.properties(from, old);
        for span in &properties {
            let property = span.of(self.raw.text);
            if property.starts_with('!') && (property == "!!binary" || old.kind() != new.value.kind()) {
                self.splice(self.raw.before_blanks(span.start as usize), span.end as usize, "");
            }
        }
        properties.last().map_or(from, |last| last.end as usize)
    }

    pub fn splice(&mut self, start: usize, end: usize, text: &str) {
        self.splices.push(TextEdit::new(Span::new(start, end), text));
    }

    /// The new text, and the edits that make it. Splices that meet are joined, then trimmed to what differs.
    pub fn finish(self) -> (String, Vec<TextEdit>) {
        let Self { raw, mut splices, .. } = self;
        let line_break = raw.line_break();
        let (mut text, mut edits) = (String::with_capacity(raw.text.len()), Vec::new());
        let (mut copied, mut start, mut new) = (0, 0, String::new());
        splices.sort_by_cached_key(|splice| splice.span.start);
        for (position, splice) in splices.iter().enumerate() {
            if position == 0 || copied < splice.span.start as usize {
                start = splice.span.start as usize;
                text.push_str(raw.slice(copied, start));
            }
            copied = copied.max(splice.span.end as usize);
            for character in splice.text.chars() {
                if character == '\n' { new.push_str(line_break) } else { new.push(character) }
            }
            if splices.get(position + 1).is_none_or(|next| copied < next.span.start as usize) {
                text.push_str(&new);
                if raw.slice(start, copied) != new {
                    edits.push(trimmed(start, raw.slice(start, copied), &new));
                }
                new.clear();
            }
        }
        text.push_str(raw.slice(copied, raw.text.len()));
        (text, edits)
    }
}

/// The edit from `old`, which lies at `start`, to `new`, less what they share at either end. It splits no `\r\n`.
pub(super) fn trimmed(mut start: usize, mut old: &str, mut new: &str) -> TextEdit {
    while let Some(first) = old.chars().next().filter(|&first| first != '\r' && new.starts_with(first)) {
        let width = first.len_utf8();
        (start, old, new) = (start + width, &old[width..], &new[width..]);
    }
    while let Some(last) = old.chars().next_back().filter(|&last| last != '\n' && new.ends_with(last)) {
        (old, new) = (&old[..old.len() - last.len_utf8()], &new[..new.len() - last.len_utf8()]);
    }
    TextEdit::new(Span::new(start, start + old.len()), new)
}

/// For each member of `old`, whether the draft has it in its place.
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
