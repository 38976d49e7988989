//! Writes parts of a draft in the habits of the text. `old` is the value that one replaces, whose quoting it takes.

use super::copy::Context;
use super::draft::{Member, NULL, Node};
use super::splicer::Splicer;
use plumbline_syntax::json;
use plumbline_syntax::tree::{Data, Style, Value};
use plumbline_syntax::yaml::{self, new_line};

impl Splicer<'_> {
    /// Writes a value that begins here, at `column`.
    pub fn write_block(&self, out: &mut String, node: &mut Node, old: &Value, column: usize) {
        let is_map = node.value.is_map();
        if self.copy_into_block(out, node, column).is_some() {
            return;
        } else if !node.has_members() {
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
            self.write_key(out, member, Context::Block);
            if out.len() - start > yaml::LONGEST_SIMPLE_KEY {
                out.insert_str(start, "? ");
                new_line(out, column);
            }
        }
        out.push(if in_map { ':' } else { '-' });
        if self.copy_member(out, member, in_map, column).is_some() {
            return;
        }
        let old = member.node.value;
        let properties = self.moved_properties(&member.node, Context::Block);
        out.push_str(&properties);
        if in_map {
            return self.write_after_key(out, &mut member.node, old, column);
        } else if !properties.is_empty() && self.takes_lines(&member.node) {
            new_line(out, column + 2);
        } else {
            out.push(' ');
        }
        self.write_block(out, &mut member.node, old, column + 2);
    }

    fn write_key(&self, out: &mut String, member: &Member, context: Context) {
        if self.copy_key(out, member, context).is_none() {
            self.write_text(out, member.key, 0);
        }
    }

    /// Whether it is written as a block list or map.
    pub fn takes_lines(&self, node: &Node) -> bool {
        node.has_members() && self.one_line(node, Context::Block).is_none()
    }

    /// Writes what follows the colon of a key at `column`.
    pub fn write_after_key(&self, out: &mut String, node: &mut Node, old: &Value, column: usize) {
        let inner = column + self.habits.indent(node.value.is_list());
        if self.takes_lines(node) {
            new_line(out, inner)
        } else {
            out.push(' ')
        }
        self.write_block(out, node, old, inner);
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
        if let Some(text) = self.one_line(node, Context::Brackets) {
            return out.push_str(text);
        }
        let brackets = match &node.value.data {
            Data::Map(_) => ['{', '}'],
            Data::List(_) => ['[', ']'],
            Data::String(text) => return self.write_text(out, text, quote(old)),
            Data::Number(text) if self.habits.json || node.value.style == Style::Ambiguous => {
                return out.push_str(text);
            }
            _ => return yaml::write_inline(out, node.value),
        };
        let outer = indentation.filter(|_| self.habits.json && node.has_members());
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
            self.write_key(out, member, Context::Brackets);
            out.push(':');
            out.push_str(if self.raw.is_json || out.ends_with("\":") { self.habits.space } else { " " });
        }
        if let Some(properties) = self.moved_properties(&member.node, Context::Brackets).strip_prefix(' ') {
            out.extend([properties, " "]);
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
