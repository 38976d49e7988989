//! Finds what the tree does not record: lines, comments, dashes and commas.

use plumbline_syntax::text::Span;
use plumbline_syntax::tree::{Style, Value};

/// A text, with positions in bytes.
#[derive(Clone, Copy)]
pub struct RawText<'t> {
    pub text: &'t str,
    /// Which kind of comment it has.
    pub is_json: bool,
}

impl<'t> RawText<'t> {
    /// 0 past the end.
    pub fn byte(&self, at: usize) -> u8 {
        self.text.as_bytes().get(at).copied().unwrap_or(0)
    }

    /// `""` where the positions are out of order.
    pub fn slice(&self, start: usize, end: usize) -> &'t str {
        self.text.get(start..end).unwrap_or("")
    }

    /// Where the text begins, after any byte order mark.
    pub fn start(&self) -> usize {
        if self.text.starts_with('\u{feff}') { 3 } else { 0 }
    }

    /// Moves forward over bytes that are in `set`, or with `inside` false over those that are not.
    pub fn forward(&self, mut at: usize, set: &[u8], inside: bool) -> usize {
        while at < self.text.len() && set.contains(&self.byte(at)) == inside {
            at += 1;
        }
        at
    }

    /// The end of a header such as `|2-`, which starts a block scalar at `start`.
    pub fn block_header_end(&self, start: usize) -> usize {
        self.forward(start, b"|>+-123456789", true)
    }

    /// As [`Self::forward`], but backward.
    pub fn back(&self, mut at: usize, set: &[u8], inside: bool) -> usize {
        let start = self.start();
        while at > start && set.contains(&self.byte(at - 1)) == inside {
            at -= 1;
        }
        at
    }

    pub fn after_blanks(&self, at: usize) -> usize {
        self.forward(at, b" \t", true)
    }

    pub fn before_blanks(&self, at: usize) -> usize {
        self.back(at, b" \t", true)
    }

    pub fn after_space(&self, at: usize) -> usize {
        self.forward(at, b" \t\r\n", true)
    }

    pub fn before_space(&self, at: usize) -> usize {
        self.back(at, b" \t\r\n", true)
    }

    /// After the byte order mark that a later document may start with too.
    pub fn line_start(&self, at: usize) -> usize {
        let start = self.back(at, b"\r\n", false);
        if self.slice(start, at).starts_with('\u{feff}') { start + 3 } else { start }
    }

    /// Before the line break.
    pub fn line_end(&self, at: usize) -> usize {
        self.forward(at, b"\r\n", false)
    }

    /// The end of the line above the one that holds `at`.
    pub fn end_of_line_above(&self, at: usize) -> usize {
        let start = self.line_start(at);
        let width = if self.slice(0, start).ends_with("\r\n") { 2 } else { 1 };
        start.saturating_sub(width).max(self.start())
    }

    pub fn column(&self, at: usize) -> usize {
        at - self.line_start(at)
    }

    pub fn starts_line(&self, at: usize) -> bool {
        let at = self.before_blanks(at);
        at <= self.start() || matches!(self.byte(at - 1), b'\n' | b'\r')
    }

    /// The blanks before `at`, if nothing else comes before it on its line.
    pub fn indentation(&self, at: usize) -> Option<&'t str> {
        self.starts_line(at).then(|| self.slice(self.before_blanks(at), at))
    }

    pub fn at_comment(&self, at: usize) -> bool {
        if self.is_json { self.slice(at, at + 2) == "//" } else { self.byte(at) == b'#' }
    }

    /// Whether at most a comment follows on this line.
    pub fn ends_line(&self, at: usize) -> bool {
        let at = self.after_blanks(at);
        matches!(self.byte(at), b'\n' | b'\r' | 0) || self.at_comment(at)
    }

    /// Where the comment ends that starts at `at`, if one does.
    pub fn comment_end(&self, at: usize) -> Option<usize> {
        if self.at_comment(at) {
            Some(self.line_end(at))
        } else if self.is_json && self.slice(at, at + 2) == "/*" {
            Some(self.text[at + 2..].find("*/").map_or(self.text.len(), |inside| at + inside + "/**/".len()))
        } else {
            None
        }
    }

    /// The next thing that is neither white space nor a comment.
    pub fn next_token(&self, mut at: usize) -> usize {
        loop {
            at = self.after_space(at);
            match self.comment_end(at) {
                Some(end) => at = end,
                None => return at,
            }
        }
    }

    /// What ends the first line.
    pub fn line_break(&self) -> &'static str {
        let first = self.line_end(0);
        match (self.byte(first), self.byte(first + 1)) {
            (b'\r', b'\n') => "\r\n",
            (b'\r', _) => "\r",
            _ => "\n",
        }
    }

    /// The end of the last line, from the one that holds `at` on, before one that is indented by `column` or less.
    pub fn end_of_deeper_lines(&self, at: usize, column: usize) -> usize {
        let mut end = self.line_end(at);
        loop {
            let next = self.after_space(end);
            if next == self.text.len() || self.column(next) <= column {
                return end;
            }
            end = self.line_end(next);
        }
    }

    pub(super) fn member_start(&self, container: &Value, index: usize) -> usize {
        match container.style {
            Style::Block => self.block_member_start(container, index),
            _ => self.flow_member_start(container, index),
        }
    }

    /// Where a member of a block container begins: at its dash, or at its key with any anchor or tag.
    pub(super) fn block_member_start(&self, container: &Value, index: usize) -> usize {
        let column = self.column(container.span.start as usize);
        let inside = first_span_start(container, index);
        let mut line = self.line_start(inside);
        let has_dash = |line| self.byte(line + column) == b'-' && self.forward(line, b" -?:", true) > line + column;
        while container.is_list() && line > container.span.start as usize && !has_dash(line) {
            line = self.line_start(self.end_of_line_above(line));
        }
        inside.min(line + column)
    }

    /// Where a member in brackets begins, with any anchor or tag.
    pub(super) fn flow_member_start(&self, container: &Value, index: usize) -> usize {
        let inside = first_span_start(container, index);
        let start = self.after_blanks(self.back(inside, b",[{\"\r\n", false));
        if start < inside && matches!(self.byte(start), b'&' | b'!' | b'?') { start } else { inside }
    }

    /// Where the anchor and tag of a member's value would begin.
    pub(super) fn before_properties(&self, container: &Value, index: usize) -> Option<usize> {
        if container.is_list() && container.style == Style::Flow {
            return Some(self.flow_member_start(container, index));
        }
        self.after_indicator(container, index)
    }

    /// The anchor and tag that lie between `from` and `value`.
    pub(super) fn properties(&self, mut from: usize, value: &Value) -> Vec<Span> {
        let mut properties = Vec::new();
        // The span of an empty item starts at its dash.
        let is_empty = value.is_null() || (value.as_str() == Some("") && value.style == Style::Plain);
        let limit = if is_empty { value.span.end } else { value.span.start } as usize;
        loop {
            let start = self.next_token(from);
            if start >= limit || !matches!(self.byte(start), b'&' | b'!') {
                return properties;
            }
            from = self.forward(start, b" \t\r\n,]}", false);
            properties.push(Span::new(start, from));
        }
    }

    /// Just after the colon or dash that leads to a member's value, if there is one.
    pub(super) fn after_indicator(&self, container: &Value, index: usize) -> Option<usize> {
        let Some(entry) = container.entries().get(index) else {
            return Some(self.block_member_start(container, index) + 1);
        };
        let colon = self.next_token(entry.key_span.end as usize);
        (self.byte(colon) == b':').then_some(colon + 1)
    }
}

fn first_span_start(container: &Value, index: usize) -> usize {
    container.entries().get(index).map_or_else(|| container.items()[index].span, |entry| entry.key_span).start as usize
}
