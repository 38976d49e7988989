//! YAML that is indented as a whole. With spaces that is legal, until a `---` is among the lines.

use super::{Damage, Repair, Symptoms};
use crate::problem::codes;
use crate::text::search::lines;
use crate::text::{Span, TextEdit};

static INDENT: Damage = Damage {
    code: codes::INDENTED.name,
    message: "every line is indented",
    help: "YAML takes --- only at the start of a line, and no tabs there.",
    fix: "Remove the shared indentation",
    safe: true,
};

pub(super) fn find(text: &str, symptoms: Symptoms) -> Option<Repair> {
    symptoms.first_error.filter(|_| symptoms.is_yaml)?;
    let (mut shared, mut has_marker) = (None, false);
    for (_, line) in lines(text) {
        let content = line.trim_ascii_start();
        if !content.is_empty() && !content.starts_with('#') {
            let indent = &line[..line.len() - content.len()];
            let so_far: &str = shared.unwrap_or(indent);
            let kept = &so_far[..so_far.bytes().zip(indent.bytes()).take_while(|(left, right)| left == right).count()];
            has_marker = (has_marker && kept == so_far) || (kept == indent && content.starts_with("---"));
            shared = Some(kept);
        }
    }
    let shared =
        shared.filter(|shared| !shared.is_empty() && (has_marker || shared.bytes().any(|byte| byte == b'\t')))?;
    let mut edits = Vec::new();
    for (start, line) in lines(text) {
        if line.starts_with(shared) {
            edits.push(TextEdit::new(Span::new(start, start + shared.len()), ""));
        }
    }
    Some(Repair { damage: &INDENT, edits, certain: true })
}
