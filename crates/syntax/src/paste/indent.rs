//! YAML that is indented as a whole. With spaces that is legal, until a `---` is among the lines, or the
//! selection began at the first key and so left out its indentation.

use super::{Damage, Repair, Symptoms};
use crate::problem::codes;
use crate::text::{Span, TextEdit, lines_with_offsets};

static INDENT: Damage = Damage {
    code: codes::INDENTED,
    code_if_kept: None,
    message: "the text is indented as a whole",
    help: "Start the outermost keys, and any ---, at the left edge.",
    fix: "Remove the shared indentation",
    safe: true,
};

pub(super) fn find(text: &str, symptoms: Symptoms) -> Option<Repair> {
    let first_error = symptoms.first_error.filter(|_| symptoms.is_yaml)?;
    let (mut shared, mut has_marker) = (None, false);
    let mut rest = lines_with_offsets(text);
    let lost_first_indent = lost_first_indent(text, first_error);
    if lost_first_indent {
        rest.next();
    }
    for (_, line) in rest {
        let content = line.trim_ascii_start();
        if !content.is_empty() && !content.starts_with('#') {
            let indent = &line[..line.len() - content.len()];
            let so_far: &str = shared.unwrap_or(indent);
            let kept = &so_far[..so_far.bytes().zip(indent.bytes()).take_while(|(left, right)| left == right).count()];
            has_marker = (has_marker && kept == so_far) || (kept == indent && content.starts_with("---"));
            shared = Some(kept);
        }
    }
    let shared = shared.filter(|shared| {
        !shared.is_empty() && (lost_first_indent || has_marker || shared.bytes().any(|byte| byte == b'\t'))
    })?;
    let mut edits = Vec::new();
    for (start, line) in lines_with_offsets(text) {
        if line.starts_with(shared) {
            edits.push(TextEdit::new(Span::new(start, start + shared.len()), ""));
        }
    }
    Some(Repair { damage: &INDENT, edits, certain: true })
}

/// Whether the first line is an unindented `key: value`, and reading failed at the second, which is not the last.
fn lost_first_indent(text: &str, first_error: usize) -> bool {
    let mut lines = lines_with_offsets(text);
    let (Some((_, first)), Some((second, _)), Some((third, more))) = (lines.next(), lines.next(), lines.next()) else {
        return false;
    };
    let has_value = first
        .split_once(": ")
        .is_some_and(|(_, value)| value.as_bytes().first().is_some_and(u8::is_ascii_alphanumeric));
    has_value
        && !first.starts_with([' ', '\t'])
        && (second..third).contains(&first_error)
        && !more.trim_ascii().is_empty()
}
