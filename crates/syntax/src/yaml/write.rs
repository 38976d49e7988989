//! Writes YAML that 1.1 and 1.2 readers read alike.

use super::{Dialect, resolve};
use crate::json;
use crate::tree::{Data, Value, pulumi};

/// Readers look no further than 1,024 characters for a key's colon.
pub const LONGEST_SIMPLE_KEY: usize = 1000;

/// One document in block style, with a final line break.
pub fn document(value: &Value) -> String {
    let mut out = String::new();
    write_block(&mut out, value, 0);
    out.push('\n');
    out
}

/// Writes a value from the current position, with its further lines indented by `indent`, and no final line break.
pub fn write_block(out: &mut String, value: &Value, indent: usize) {
    if let Some(encoded) = pulumi::encode(value) {
        return write_block(out, &encoded, indent);
    }
    match &value.data {
        Data::String(text) if indent > 0 && text.trim_ascii_end().contains('\n') && fits_literal(text) => {
            write_literal(out, '|', text, indent)
        }
        _ if !is_container(value) => write_inline(out, value),
        _ => {}
    }
    for (index, item) in value.items().iter().enumerate() {
        start_member(out, index, indent);
        out.push_str("- ");
        write_block(out, item, indent + 2);
    }
    for (index, entry) in value.entries().iter().enumerate() {
        start_member(out, index, indent);
        let start = out.len();
        write_key(out, &entry.key);
        if out.len() - start > LONGEST_SIMPLE_KEY {
            out.insert_str(start, "? ");
            new_line(out, indent);
        }
        out.push(':');
        let encoded = pulumi::encode(&entry.value);
        let value = encoded.as_ref().unwrap_or(&entry.value);
        if is_container(value) {
            new_line(out, indent + 2)
        } else {
            out.push(' ')
        }
        write_block(out, value, indent + 2);
    }
}

/// Writes a value on one line, in a form that is good inside brackets too.
pub fn write_inline(out: &mut String, value: &Value) {
    if let Some(encoded) = pulumi::encode(value) {
        return write_inline(out, &encoded);
    }
    match &value.data {
        Data::String(text) => write_key(out, text),
        Data::Number(text) => write_number(out, text),
        Data::List(_) | Data::Map(_) => {
            out.push(if value.is_map() { '{' } else { '[' });
            for (index, item) in value.items().iter().enumerate() {
                out.push_str(if index > 0 { ", " } else { "" });
                write_inline(out, item);
            }
            for (index, entry) in value.entries().iter().enumerate() {
                out.push_str(if index > 0 { ", " } else { "" });
                write_key(out, &entry.key);
                out.push_str(": ");
                write_inline(out, &entry.value);
            }
            out.push(if value.is_map() { '}' } else { ']' });
        }
        _ => json::write_compact(out, value),
    }
}

/// Writes text on one line, in quotes only where it needs them.
pub fn write_key(out: &mut String, text: &str) {
    if is_plain_safe(text) { out.push_str(text) } else { json::write_string(out, text) }
}

/// Whether every YAML reader takes `text`, unquoted and wherever it stands, for that same text.
pub fn is_plain_safe(text: &str) -> bool {
    let bytes = text.as_bytes();
    let (Some(&first), Some(&last)) = (bytes.first(), bytes.last()) else { return false };
    // Besides numbers, YAML 1.1 has dates and base 60, which begin with digits and then a `-` or `:`.
    let after_digits = bytes.iter().position(|byte| !matches!(byte, b'0'..=b'9' | b'_')).unwrap_or(0);
    let dots = bytes.iter().filter(|&&byte| byte == b'.').count();
    let numeric = first.is_ascii_digit()
        && (matches!(bytes[after_digits], b':' | b'-' if after_digits == 4 || bytes[after_digits] == b':')
            || bytes.get(1).is_some_and(|letter| first == b'0' && b"xob".contains(letter))
            || (dots < 2 && bytes.iter().all(|byte| b"0123456789_.eE+-".contains(byte))));
    (first.is_ascii_alphanumeric() || first == b'/' || first == b'_')
        && !numeric
        && !matches!(last, b' ' | b':')
        && !text.chars().any(|character| json::needs_escape(character) || ",?[]{}#“”‘’".contains(character))
        && !bytes.windows(2).any(|pair| pair == b": ")
        && resolve::typed(&text.into(), Dialect::Kubectl).is_none()
}

/// YAML 1.1 takes an exponent only after a point, and only with a sign.
fn write_number(out: &mut String, text: &str) {
    let Some(at) = text.bytes().position(|byte| byte | 0x20 == b'e') else { return out.push_str(text) };
    let (mantissa, exponent) = (&text[..at], &text[at + 1..]);
    out.push_str(mantissa);
    out.push_str(if mantissa.contains('.') { "e" } else { ".0e" });
    out.push_str(if exponent.starts_with(['+', '-']) { "" } else { "+" });
    out.push_str(exponent);
}

fn is_container(value: &Value) -> bool {
    !(value.items().is_empty() && value.entries().is_empty())
}

/// Whether a `|` scalar holds `text` with no indentation or keep indicator.
pub fn fits_literal(text: &str) -> bool {
    let body = text.strip_suffix('\n').unwrap_or(text);
    !body.is_empty()
        && !body.starts_with([' ', '\n'])
        && !body.ends_with('\n')
        && body.split('\n').all(|line| !line.ends_with(' ') && !line.chars().any(json::needs_escape))
}

/// Writes a block scalar whose lines are indented by `indent`. For one line, `header` may be `>` as well as `|`.
pub fn write_literal(out: &mut String, header: char, text: &str, indent: usize) {
    let body = text.strip_suffix('\n');
    out.push(header);
    out.push_str(if body.is_some() { "" } else { "-" });
    for line in body.unwrap_or(text).split('\n') {
        new_line(out, if line.is_empty() { 0 } else { indent });
        out.push_str(line);
    }
}

fn start_member(out: &mut String, index: usize, indent: usize) {
    if index > 0 {
        new_line(out, indent);
    }
}

pub fn new_line(out: &mut String, indent: usize) {
    out.push('\n');
    (0..indent).for_each(|_| out.push(' '));
}
