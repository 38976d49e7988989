//! Writes parts of a draft in the habits of the text. `old` is the value that one replaces, whose quoting it takes.

use super::draft::{Member, NULL, Node, is_merged, member};
use super::splicer::{Splicer, member_end};
use crate::json;
use crate::tree::{Data, Style, Value};
use crate::yaml::{self, new_line};

impl Splicer<'_> {
    /// Writes a value that begins here, at `column`.
    pub fn write_block(&self, out: &mut String, node: &mut Node, old: &Value, column: usize) {
        let is_map = node.value.is_map();
        if node.open().is_empty() {
            return self.write_scalar(out, node, old, column);
        }
        for (index, member) in node.open().iter_mut().enumerate() {
            if index > 0 {
                new_line(out, column);
            }
            self.write_block_member(out, member, is_map, column);
        }
    }

    pub fn write_block_member(&self, out: &mut String, member: &mut Member, in_map: bool, column: usize) {
        if in_map {
            let start = out.len();
            self.write_text(out, member.key, 0);
            if out.len() - start > yaml::LONGEST_SIMPLE_KEY {
                out.insert_str(start, "? ");
                new_line(out, column);
            }
        }
        out.push(if in_map { ':' } else { '-' });
        if self.copy_moved(out, member, in_map, column).is_some() {
            return;
        }
        let old = member.node.value;
        if in_map {
            self.write_after_key(out, &mut member.node, old, column);
        } else {
            out.push(' ');
            self.write_block(out, &mut member.node, old, column + 2);
        }
    }

    /// Writes what follows the colon of a key at `column`.
    pub fn write_after_key(&self, out: &mut String, node: &mut Node, old: &Value, column: usize) {
        let inner = column + self.habits.indent(node.value.is_list());
        if node.open().is_empty() {
            out.push(' ')
        } else {
            new_line(out, inner)
        }
        self.write_block(out, node, old, inner);
    }

    /// Copies all that follows the colon or dash of a member that was only moved, so its comments move with it.
    fn copy_moved(&self, out: &mut String, moved: &Member, in_map: bool, column: usize) -> Option<()> {
        let (raw, (container, index)) = (self.raw, moved.origin?);
        let is_alike = container.style == Style::Block && container.is_map() == in_map && !container.aliased;
        if !is_alike || is_merged(container, index) || moved.node.is_touched(member(container, index).1) {
            return None;
        }
        let old_column = raw.column(container.span.start as usize);
        let (mut at, end) = (raw.after_indicator(container, index)?, member_end(container, index));
        loop {
            let line_end = raw.line_end(at);
            out.push_str(raw.slice(at, line_end));
            if line_end >= end {
                return Some(());
            }
            let line = line_end + if raw.slice(line_end, line_end + 2) == "\r\n" { 2 } else { 1 };
            at = raw.forward(line, b" ", true).min(line + old_column);
            new_line(out, if at == raw.line_end(at) { 0 } else { column });
        }
    }

    /// Writes a value without members. The lines of a block scalar go at `column`.
    fn write_scalar(&self, out: &mut String, node: &mut Node, old: &Value, column: usize) {
        let was_block = old.style == Style::Block && old.as_str().is_some();
        let is_lines = |text: &str| yaml::fits_literal(text) && text.trim_ascii_end().contains('\n');
        match node.value.as_str() {
            Some(text) if node.quoted || column == 0 => self.write_text(out, text, quote(old)),
            Some(text) if was_block && yaml::fits_literal(text) => {
                let is_folded = self.raw.byte(old.span.start as usize) == b'>' && !is_lines(text);
                yaml::write_literal(out, if is_folded { '>' } else { '|' }, text, column);
            }
            // Lines that were in quotes by choice stay in quotes.
            Some(text) if is_lines(text) && !old.as_str().is_some_and(|text| quote(old) != 0 && is_lines(text)) => {
                yaml::write_literal(out, '|', text, column);
            }
            _ => self.write_flow(out, node, old, None),
        }
    }

    /// With an `indentation`, JSON gets one line for each member.
    pub fn write_flow(&self, out: &mut String, node: &mut Node, old: &Value, indentation: Option<&str>) {
        let brackets = match &node.value.data {
            Data::Map(_) => ['{', '}'],
            Data::List(_) => ['[', ']'],
            Data::String(text) => return self.write_text(out, text, quote(old)),
            Data::Number(text) if self.habits.json || node.value.style == Style::Ambiguous => {
                return out.push_str(text);
            }
            _ => return yaml::write_inline(out, node.value),
        };
        let outer = indentation.filter(|_| self.habits.json && !node.open().is_empty());
        let inner = outer.map(|outer| outer.to_owned() + self.habits.json_indent);
        let start_line = |out: &mut String, blanks: Option<&str>| {
            if let Some(blanks) = blanks {
                out.push('\n');
                out.push_str(blanks);
            }
        };
        out.push(brackets[0]);
        for (index, member) in node.open().iter_mut().enumerate() {
            if index > 0 {
                out.push(',');
                out.push_str(if inner.is_none() { self.habits.space } else { "" });
            }
            start_line(out, inner.as_deref());
            self.write_flow_member(out, member, brackets[0] == '{', inner.as_deref());
        }
        start_line(out, outer);
        out.push(brackets[1]);
    }

    pub fn write_flow_member(&self, out: &mut String, member: &mut Member, in_map: bool, indentation: Option<&str>) {
        if in_map {
            self.write_text(out, member.key, 0);
            out.push(':');
            out.push_str(self.habits.space);
        }
        self.write_flow(out, &mut member.node, &NULL, indentation);
    }

    /// Writes text on one line, in the given kind of quote where it can be.
    pub fn write_text(&self, out: &mut String, text: &str, quote: u8) {
        if quote == b'\'' && !text.chars().any(json::needs_escape) {
            out.push('\'');
            for character in text.chars() {
                out.push(character);
                out.push_str(if character == '\'' { "'" } else { "" });
            }
            out.push('\'');
        } else if quote == b'"' || self.habits.json {
            json::write_string(out, text);
        } else {
            yaml::write_key(out, text);
        }
    }
}

fn quote(value: &Value) -> u8 {
    match value.style {
        Style::SingleQuoted => b'\'',
        Style::DoubleQuoted => b'"',
        _ => 0,
    }
}
