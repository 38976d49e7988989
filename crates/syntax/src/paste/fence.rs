//! Code in Markdown fences, with or without prose around it.

use super::{Damage, Repair, Symptoms};
use crate::problem::codes;
use crate::text::{Span, TextEdit, lines_with_offsets};
use crate::{hcl, json};

static FENCE: Damage = Damage {
    code: codes::FENCE,
    code_if_kept: None,
    message: "the code is in a Markdown fence",
    help: "Keep only what is between the fence lines.",
    fix: "Keep only the code",
    safe: false,
};

const LANGUAGES: [&str; 7] = ["json", "jsonc", "yaml", "yml", "hcl", "tf", "terraform"];

struct Block<'t> {
    language: &'t str,
    code: Span,
}

impl Block<'_> {
    /// How likely it is to be the file, and not a command or its output.
    fn rank(&self) -> u8 {
        let is_data = LANGUAGES.iter().any(|known| known.eq_ignore_ascii_case(self.language));
        if is_data { 2 } else { u8::from(self.language.is_empty()) }
    }
}

pub(super) fn find(text: &str, symptoms: Symptoms) -> Option<Repair> {
    let blocks = blocks(text, symptoms.first_error?);
    let mut first = blocks.first()?;
    for block in &blocks {
        if block.rank() > first.rank() {
            first = block;
        }
    }
    let code = first.code.of(text);
    let between = if json::is_meant(code) || hcl::is_meant(code) { "" } else { "---\n" };
    let (mut edits, mut done) = (Vec::new(), 0);
    for block in blocks.iter().filter(|block| block.language == first.language) {
        edits.push(TextEdit::new(Span { start: done, end: block.code.start }, if done == 0 { "" } else { between }));
        done = block.code.end;
    }
    edits.push(TextEdit::new(Span::new(done as usize, text.len()), ""));
    edits.retain(|edit| !edit.span.is_empty());
    Some(Repair { damage: &FENCE, edits, certain: true })
}

fn blocks(text: &str, first_error: usize) -> Vec<Block<'_>> {
    let (mut blocks, mut open) = (Vec::<Block>::new(), None);
    for (start, line) in lines_with_offsets(text) {
        let content = line.trim_ascii();
        let language = content.trim_start_matches(['`', '~']);
        let (marks, end) = (&content[..content.len() - language.len()], text.len().min(start + line.len() + 1));
        let indent = line.len() - line.trim_ascii_start().len();
        match (open, blocks.last_mut()) {
            _ if marks.len() < 3 => {}
            // A fence that is indented further is part of the code.
            (Some((opening, least)), Some(block)) => {
                if language.is_empty() && marks.starts_with(opening) && indent <= least {
                    (block.code.end, open) = (start as u32, None);
                }
            }
            // What could be read up to here is code, so this fence is in a string, or ends a paste that lacks the first.
            (_, None) if first_error >= end => {}
            (_, None) if text[end..].trim_ascii().is_empty() && language.is_empty() && start > 0 => {
                blocks.push(Block { language, code: Span::new(0, start) });
            }
            _ => {
                let language = language.trim_ascii_start().split(' ').next().unwrap_or_default();
                blocks.push(Block { language, code: Span::new(end, text.len()) });
                open = Some((marks, indent));
            }
        }
    }
    blocks
}
