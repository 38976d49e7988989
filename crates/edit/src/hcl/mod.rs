//! The smallest changes to Terraform source. Each is made on the tree that [`plumbline_syntax::hcl::parse`] gave, and
//! leaves every other line as it is. The caller reads the result again to verify it.
//!
//! In a value that is to be written, a list in [`Style::Block`] stands for a run of blocks.

mod write;

use crate::RawText;
use plumbline_syntax::hcl;
use plumbline_syntax::text::{Span, TextEdit};
use plumbline_syntax::tree::{Style, Value};

/// An argument, a block, or a member of a list or an object.
#[derive(Clone, Copy)]
pub struct Member<'v> {
    /// [`Span::NONE`] for an item of a list.
    pub key_span: Span,
    pub value: &'v Value<'v>,
}

impl Member<'_> {
    fn start(&self) -> usize {
        self.key_span.start.min(self.value.span.start) as usize
    }

    fn end(&self) -> usize {
        self.value.span.end as usize
    }
}

pub struct HclText<'t>(RawText<'t>);

impl<'t> HclText<'t> {
    pub fn new(text: &'t str) -> Self {
        Self(RawText { text, is_json: false })
    }

    /// Puts a value in the place of another. A heredoc stays one if it can.
    pub fn replace(&self, old: &Value, new: &Value) -> TextEdit {
        let indent = self.indent_at(old.span.start as usize);
        let heredoc = new.as_str().and_then(|text| self.heredoc(old.span.of(self.0.text), text));
        TextEdit::new(old.span, &heredoc.unwrap_or_else(|| self.expression(new, indent)))
    }

    /// Puts an argument, or a run of blocks, in the place of an argument or a block.
    pub fn replace_member(&self, old: Member, key: &str, new: &Value) -> TextEdit {
        TextEdit::new(Span::new(old.start(), old.end()), &self.entry(key, new, self.indent_at(old.start()), 0))
    }

    /// The sign after a padded key stays in its column.
    pub fn rename(&self, member: Member, key: &str) -> TextEdit {
        let Span { start, end } = member.key_span;
        let was_quoted = self.0.byte(start as usize) == b'"';
        let key = if was_quoted { hcl::quote(key) } else { write::key(key) };
        let sign = self.0.after_blanks(end as usize);
        if sign - end as usize <= 1 {
            return TextEdit::new(member.key_span, &key);
        }
        let width = self.key_width(member);
        TextEdit::new(Span::new(start as usize, sign), &format!("{key:width$} "))
    }

    /// Adds an argument after the last one of a block or an object, or blocks at the end of a block.
    pub fn add_entry(&self, parent: &Value, key: &str, value: &Value) -> Option<Vec<TextEdit>> {
        let is_blocks = value.style == Style::Block;
        let last = parent.entries().iter().rev().find(|entry| is_blocks || !hcl::is_block(&entry.value));
        let last = last.map(|entry| Member { key_span: entry.key_span, value: &entry.value });
        let is_body = parent.style == Style::Block;
        let Some(last) = last.filter(|&last| !is_body || self.end_of_own_lines(last).is_some()) else {
            let outer = self.indent_at(parent.span.start as usize);
            let first_line = self.entry(key, value, &self.deeper(outer), 0);
            return Some(vec![hcl::insertion(self.0.text, parent, &first_line)?]);
        };
        if is_blocks {
            return Some(vec![self.add_blocks_after(last, key, value)?]);
        }
        // Terraform's formatter aligns the signs of arguments on lines that follow one another.
        let is_one_line = self.0.starts_line(last.start()) && !last.value.span.of(self.0.text).contains('\n');
        let width = if is_one_line { self.key_width(last) } else { 0 };
        Some(self.add_after(last, &self.entry(key, value, self.indent_at(last.start()), width), false))
    }

    pub fn add_blocks_after(&self, earlier: Member, key: &str, blocks: &Value) -> Option<TextEdit> {
        let at = self.line_end_after(earlier.end())?;
        let (indent, line_break) = (self.indent_at(earlier.start()), self.0.line_break());
        let blocks = self.entry(key, blocks, indent, 0);
        Some(TextEdit::new(Span::new(at, at), &format!("{line_break}{line_break}{indent}{blocks}")))
    }

    pub fn add_blocks_before(&self, later: Member, key: &str, blocks: &Value) -> TextEdit {
        let at = later.start();
        let (indent, line_break) = (self.indent_at(at), self.0.line_break());
        let blocks = self.entry(key, blocks, indent, 0);
        TextEdit::new(Span::new(at, at), &format!("{blocks}{line_break}{line_break}{indent}"))
    }

    pub fn add_item(&self, list: &Value, index: usize, value: &Value) -> Vec<TextEdit> {
        let item_at = |index: usize| list.items().get(index).map(|value| Member { key_span: Span::NONE, value });
        let written = |beside: usize| self.expression(value, self.indent_at(beside));
        if let Some(earlier) = index.checked_sub(1).and_then(item_at) {
            return self.add_after(earlier, &written(earlier.start()), true);
        }
        let Some(at) = item_at(0).map(|first| first.start()) else {
            let inside = self.0.forward(list.span.start as usize, b"[", false) + 1;
            return vec![TextEdit::new(Span::new(inside, inside), &written(inside))];
        };
        let gap = self.0.indentation(at).map_or(" ".to_owned(), |indent| format!("{}{indent}", self.0.line_break()));
        vec![TextEdit::new(Span::new(at, at), &format!("{},{gap}", written(at)))]
    }

    /// A member that has its lines to itself takes them along, with the comment at their end.
    pub fn remove(&self, member: Member) -> TextEdit {
        let raw = self.0;
        if let Some(end) = self.end_of_own_lines(member) {
            let above = raw.end_of_line_above(member.start());
            let next = raw.after_space(end);
            // One blank line is enough between two neighbours, and none is needed before a closing brace.
            let has_gap_below = raw.slice(end, next).matches('\n').count() > 1;
            let is_first = matches!(raw.byte(raw.before_space(above).wrapping_sub(1)), b'{' | b'[');
            let span = match () {
                _ if is_first && has_gap_below => Span::new(raw.line_start(member.start()), raw.line_start(next)),
                _ if raw.starts_line(above) && (has_gap_below || raw.byte(next) == b'}') => {
                    Span::new(raw.end_of_line_above(above), end)
                }
                _ => Span::new(above, end),
            };
            return TextEdit::new(span, "");
        }
        let before = raw.before_blanks(member.start());
        let span = match self.comma_after(member.end()) {
            Some(comma) => Span::new(member.start(), raw.after_blanks(comma + 1)),
            None if raw.byte(before.wrapping_sub(1)) == b',' => Span::new(before - 1, member.end()),
            None => Span::new(before, raw.after_blanks(member.end())),
        };
        TextEdit::new(span, "")
    }

    /// The items of a list need commas between them. The members of an object get one if their neighbour has.
    fn add_after(&self, earlier: Member, written: &str, needs_comma: bool) -> Vec<TextEdit> {
        let insert = |at: usize, text: &str| TextEdit::new(Span::new(at, at), text);
        let Some(line_end) = self.end_of_own_lines(earlier) else {
            return vec![insert(earlier.end(), &format!(", {written}"))];
        };
        let has_comma = self.comma_after(earlier.end()).is_some();
        let (indent, comma) = (self.indent_at(earlier.start()), if has_comma { "," } else { "" });
        let line = insert(line_end, &format!("{}{indent}{written}{comma}", self.0.line_break()));
        if needs_comma && !has_comma { vec![insert(earlier.end(), ","), line] } else { vec![line] }
    }

    fn comma_after(&self, end: usize) -> Option<usize> {
        Some(self.0.after_blanks(end)).filter(|&at| self.0.byte(at) == b',')
    }

    /// Where the last line of a member ends, if it shares none with another.
    fn end_of_own_lines(&self, member: Member) -> Option<usize> {
        self.line_end_after(member.end()).filter(|_| self.0.starts_line(member.start()))
    }

    /// The end of the line, if at most a comma and a comment come before it.
    fn line_end_after(&self, end: usize) -> Option<usize> {
        let after = self.comma_after(end).map_or(end, |comma| comma + 1);
        let rest = self.0.slice(after, self.0.line_end(after)).trim();
        let is_closed_comment =
            rest.strip_prefix("/*").and_then(|rest| rest.split_once("*/")).is_some_and(|(_, rest)| rest.is_empty());
        let is_free = rest.is_empty() || rest.starts_with('#') || rest.starts_with("//") || is_closed_comment;
        is_free.then(|| self.0.line_end(after))
    }

    /// How wide a key is with its padding, less the one space before the sign.
    fn key_width(&self, member: Member) -> usize {
        let sign = self.0.after_blanks(member.key_span.end as usize);
        self.0.slice(member.start(), sign).chars().count().saturating_sub(1)
    }

    /// The blanks that start the line in which an offset lies.
    fn indent_at(&self, at: usize) -> &'t str {
        let start = self.0.line_start(at);
        self.0.slice(start, self.0.after_blanks(start))
    }
}
