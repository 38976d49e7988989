//! Writes JSON with every number as exact as it came.

use crate::text::scan::{at_most, control, equal, find};
use crate::tree::{Data, Value, pulumi};
use std::fmt::Write;

/// Indented by two spaces, with a final line break.
pub fn pretty(value: &Value) -> String {
    let mut out = String::new();
    write(&mut out, value, Some(0));
    out.push('\n');
    out
}

/// On one line, with no spaces.
pub fn compact(value: &Value) -> String {
    let mut out = String::new();
    write_compact(&mut out, value);
    out
}

pub fn write_compact(out: &mut String, value: &Value) {
    write(out, value, None);
}

/// `depth` is `None` for one line.
fn write(out: &mut String, value: &Value, depth: Option<usize>) {
    if let Some(encoded) = pulumi::encode(value) {
        return write(out, &encoded, depth);
    }
    let (brackets, count) = match &value.data {
        Data::List(items) => (['[', ']'], items.len()),
        Data::Map(entries) => (['{', '}'], entries.len()),
        Data::String(text) => return write_string(out, text),
        Data::Number(text) => return out.push_str(text),
        Data::Bool(truth) => return out.push_str(if *truth { "true" } else { "false" }),
        _ => return out.push_str("null"),
    };
    let inner = depth.map(|depth| depth + 1);
    out.push(brackets[0]);
    for index in 0..count {
        if index > 0 {
            out.push(',');
        }
        new_line(out, inner);
        if let Some(entry) = value.entries().get(index) {
            write_string(out, &entry.key);
            out.push_str(if depth.is_some() { ": " } else { ":" });
            write(out, &entry.value, inner);
        } else {
            write(out, &value.items()[index], inner);
        }
    }
    if count > 0 {
        new_line(out, depth);
    }
    out.push(brackets[1]);
}

fn new_line(out: &mut String, depth: Option<usize>) {
    if let Some(depth) = depth {
        out.push('\n');
        (0..depth).for_each(|_| out.push_str("  "));
    }
}

/// A string in double quotes. It is good YAML too, so it escapes what YAML forbids or takes for a line break.
pub fn write_string(out: &mut String, text: &str) {
    out.push('"');
    let special = |chunk| control(chunk) | !at_most(chunk, b'~') | equal(chunk, b'"') | equal(chunk, b'\\');
    let (head, tail) = text.split_at(find(text.as_bytes(), 0, special));
    out.push_str(head);
    for character in tail.chars() {
        match character {
            '"' => out.push_str("\\\""),
            '\\' => out.push_str("\\\\"),
            '\n' => out.push_str("\\n"),
            '\r' => out.push_str("\\r"),
            '\t' => out.push_str("\\t"),
            _ if needs_escape(character) => drop(write!(out, "\\u{:04x}", character as u32)),
            _ => out.push(character),
        }
    }
    out.push('"');
}

/// Characters that do not survive as themselves in a file.
pub fn needs_escape(character: char) -> bool {
    matches!(character, '\0'..='\x1f' | '\x7f'..='\u{a0}' | '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}
