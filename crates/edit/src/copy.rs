//! Copies the text of what was only moved, so that it keeps its spelling, tags, escapes and comments.

use super::draft::{Member, Node, count, is_merged, key_text};
use super::splicer::{Splicer, member_end};
use plumbline_syntax::tree::{Data, Style, Value};
use plumbline_syntax::yaml::new_line;

/// Where a copy goes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Context {
    Block,
    Brackets,
}

/// Each method that returns an option writes nothing where it gives `None`.
impl Splicer<'_> {
    /// Copies all that follows the colon or dash of a member of a block, to follow one at `column`.
    pub fn copy_member(&self, out: &mut String, moved: &Member, in_map: bool, column: usize) -> Option<()> {
        let (container, index) = moved.node.written_at.filter(|_| moved.node.is_as_written())?;
        // A block starts on the line of a dash, but below a key.
        let fits = container.is_map() == in_map || !is_block_container(moved.node.value);
        if !fits || container.style != Style::Block || container.aliased || is_merged(container, index) {
            return None;
        }
        let (start, end) = (self.raw.after_indicator(container, index)?, member_end(container, index));
        self.copy_lines(out, start, self.raw.line_end(end), self.raw.column(container.span.start as usize), column);
        Some(())
    }

    /// Copies a value that begins here, at `column` of a block.
    pub fn copy_into_block(&self, out: &mut String, node: &Node, column: usize) -> Option<()> {
        let (raw, value) = (self.raw, node.value);
        let (start, end) = (value.span.start as usize, value.span.end as usize);
        if node.is_as_written() && is_block_container(value) {
            self.copy_lines(out, start, raw.line_end(end), raw.column(start), column);
        } else if let Some(text) = self.one_line(node, Context::Block) {
            out.push_str(text);
        } else if node.is_as_written() && value.as_str().is_some() && value.style != Style::Block && column > 0 {
            // The indentation of a scalar's further lines means nothing.
            value.span.of(raw.text).contains(['\r', '\n']).then_some(())?;
            self.copy_lines(out, start, end, raw.text.len(), column);
        } else {
            return None;
        }
        Some(())
    }

    /// The text of a value that lies on one line, and means the same in `context`.
    pub fn one_line(&self, node: &Node, context: Context) -> Option<&str> {
        let (value, text) = (node.value, node.value.span.of(self.raw.text));
        let fits = match &value.data {
            _ if value.aliased && text.starts_with('*') => true,
            _ if value.style == Style::Block => false,
            // `[a: 1]` holds a map that has no brackets of its own.
            Data::Map(_) => {
                text.starts_with('{')
                    && value.entries().first().is_none_or(|first| first.key_span.start > value.span.start)
            }
            Data::List(_) => true,
            // An empty item's span is its dash.
            Data::Null => matches!(text, "~" | "null" | "Null" | "NULL"),
            Data::String(read) if read.is_empty() && value.style == Style::Plain => false,
            _ => fits_scalar(text, context),
        };
        Some(text).filter(|_| fits && node.is_as_written() && !text.contains(['\r', '\n']))
    }

    /// Copies a key as it was written, with its anchor and tag.
    pub fn copy_key(&self, out: &mut String, member: &Member, context: Context) -> Option<()> {
        let (map, index) = member.spelling?;
        let key = key_text(member.spelling, self.raw.text);
        let end = map.entries().get(index)?.key_span.end as usize;
        let has_place = !map.aliased && !is_merged(map, index);
        if key.starts_with(['*', '|', '>']) || key.contains(['\r', '\n']) || !fits_scalar(key, context) {
            return None;
        }
        let whole = if has_place { self.raw.slice(self.raw.member_start(map, index), end) } else { key };
        out.push_str(if whole.starts_with(['&', '!']) { whole } else { key });
        Some(())
    }

    /// The anchor and tag of a value that was moved, each after a space.
    pub fn moved_properties(&self, node: &Node, context: Context) -> String {
        let mut out = String::new();
        let Some((container, index)) = node.written_at else { return out };
        if container.aliased || is_merged(container, index) {
            return out;
        }
        let Some(lead) = self.raw.before_properties(container, index) else { return out };
        for span in self.raw.properties(lead, node.value) {
            let property = span.of(self.raw.text);
            // What cannot be copied is written decoded.
            if property != "!!binary" || self.one_line(node, context).is_some() {
                out.extend([" ", property]);
            }
        }
        out
    }

    /// Copies lines, and shifts those after the first from `old_column` to `column`.
    fn copy_lines(&self, out: &mut String, mut at: usize, end: usize, old_column: usize, column: usize) {
        let raw = self.raw;
        loop {
            let line_end = raw.line_end(at).min(end);
            out.push_str(raw.slice(at, line_end));
            if line_end == end {
                return;
            }
            let line = line_end + if raw.slice(line_end, line_end + 2) == "\r\n" { 2 } else { 1 };
            at = raw.forward(line, b" ", true).min(line + old_column);
            new_line(out, if at == raw.line_end(at) { 0 } else { column });
        }
    }
}

fn is_block_container(value: &Value) -> bool {
    value.style == Style::Block && !value.aliased && count(value) > 0
}

/// Without quotes, a scalar may hold signs that mean something in its new place.
fn fits_scalar(text: &str, context: Context) -> bool {
    let upsets_brackets = || text.starts_with(':') || text.contains([',', '[', ']', '{', '}', '?']);
    let upsets_block = matches!(text, "" | "-" | "?") || text.ends_with(':') || text.starts_with("---");
    text.starts_with(['"', '\'']) || !(upsets_block || (context == Context::Brackets && upsets_brackets()))
}
