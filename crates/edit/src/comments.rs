//! Puts back the comments that a move could not take along, such as one that has no room between brackets.

use super::draft::{count, member};
use super::raw_text::RawText;
use super::splicer::member_end;
use plumbline_syntax::text::{Span, TextEdit};
use plumbline_syntax::tree::{Style, Value};
use std::borrow::Cow;
use std::collections::BTreeMap;

/// A text, and where its scalars and comments lie. Both lists are in order.
pub(super) struct Layout<'t> {
    raw: RawText<'t>,
    scalars: Vec<Span>,
    comments: Vec<Span>,
}

impl<'t> Layout<'t> {
    pub fn of(raw: RawText<'t>, documents: &[Value]) -> Self {
        let mut layout = Self { raw, scalars: Vec::new(), comments: Vec::new() };
        documents.iter().for_each(|document| layout.note_scalars(document));
        layout.scalars.sort_by_cached_key(|span| span.start);
        let (mut at, mut scalars) = (0, layout.scalars.iter().peekable());
        while at < raw.text.len() {
            if let Some(scalar) = scalars.next_if(|scalar| scalar.start as usize <= at) {
                at = at.max(scalar.end as usize);
            } else if let Some(end) = raw.comment_end(at) {
                layout.comments.push(Span::new(at, raw.before_blanks(end)));
                at = end;
            } else {
                at += 1;
            }
        }
        layout
    }

    pub fn has_comments(&self) -> bool {
        !self.comments.is_empty()
    }

    fn note_scalars(&mut self, value: &Value) {
        if value.is_map() || value.is_list() {
            if !value.aliased {
                self.scalars.extend(value.entries().iter().map(|entry| entry.key_span));
                (0..count(value)).for_each(|index| self.note_scalars(member(value, index).1));
            }
        } else if value.style == Style::Block && !value.aliased {
            // A comment may follow the `|`.
            let start = self.raw.line_end(value.span.start as usize);
            self.scalars.push(Span::new(start, start.max(value.span.end as usize)));
        } else if value.as_str() != Some("") && !value.is_null() {
            self.scalars.push(value.span);
        }
    }

    /// The start of the line that holds the first thing from `at` on, or of an earlier one if that lies in a scalar.
    fn room_above(&self, at: usize) -> usize {
        let mut line = self.raw.after_space(at);
        while line < self.raw.text.len() {
            line = self.raw.line_start(line);
            let before = self.scalars.partition_point(|scalar| (scalar.start as usize) < line);
            match self.scalars[..before].last() {
                Some(scalar) if scalar.end as usize > line => line = scalar.start as usize,
                _ => break,
            }
        }
        line
    }
}

/// Gives the new text with each lost comment of the `moved` members on a line of its own, near where it was. `edits`
/// lead from `old` to `new`. The result is `None` where nothing was lost.
pub(super) fn restore(old: &Layout, new: &Layout, edits: &[TextEdit], moved: &[(&Value, usize)]) -> Option<String> {
    let mut owed: Vec<Span> = moved.iter().map(|&(container, index)| extent(old.raw, container, index)).collect();
    owed.sort_by_cached_key(|span| span.start);
    let (mut owed, mut owed_until) = (owed.into_iter().peekable(), 0);
    let (mut text, mut copied, line_break) = (String::new(), 0, old.raw.line_break());
    for (comment, place) in lost(old, new, edits) {
        while let Some(span) = owed.next_if(|span| span.start <= comment.start) {
            owed_until = owed_until.max(span.end);
        }
        if comment.start < owed_until {
            let line = new.room_above(place).max(copied);
            text.push_str(new.raw.slice(copied, line));
            copied = line;
            if !text.ends_with(['\r', '\n', '\u{feff}']) && !text.is_empty() {
                text.push_str(line_break);
            }
            text.extend([new.raw.slice(line, new.raw.after_blanks(line)), comment.of(old.raw.text), line_break]);
        }
    }
    (!text.is_empty()).then(|| text + new.raw.slice(copied, new.raw.text.len()))
}

/// A member's text, and the first character of what follows on its line.
fn extent(raw: RawText, container: &Value, index: usize) -> Span {
    Span::new(raw.member_start(container, index), raw.forward(member_end(container, index), b", \t", true) + 1)
}

/// The comments that the edits took out and did not write again, each with the place of its edit in the new text.
fn lost(old: &Layout, new: &Layout, edits: &[TextEdit]) -> Vec<(Span, usize)> {
    let mut unmatched: BTreeMap<Cow<str>, usize> = BTreeMap::new();
    for comment in &new.comments {
        let text = comment.of(new.raw.text);
        unmatched.insert(text.into(), unmatched.get(text).map_or(1, |count| count + 1));
    }
    let mut is_matched = |comment: Span| {
        let count = unmatched.get_mut(comment.of(old.raw.text)).filter(|count| **count > 0);
        count.map(|count| *count -= 1).is_some()
    };
    let (mut edits, mut added, mut removed) = (edits.iter().peekable(), 0, 0);
    let mut disturbed = Vec::new();
    for &comment in &old.comments {
        while let Some(edit) = edits.next_if(|edit| edit.span.end <= comment.start) {
            (added, removed) = (added + edit.text.len(), removed + edit.span.of(old.raw.text).len());
        }
        match edits.peek().filter(|edit| edit.span.start < comment.end) {
            Some(edit) => disturbed.push((comment, edit.span.start as usize + added - removed)),
            None => drop(is_matched(comment)),
        }
    }
    disturbed.retain(|&(comment, _)| !is_matched(comment));
    disturbed
}
