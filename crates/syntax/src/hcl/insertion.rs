//! Adds an argument to a block.

use crate::text::{Span, TextEdit};
use crate::tree::Value;

/// The edit that makes `argument`, such as `a = 1`, the first line of a block. A block on one line can hold only one
/// argument, so it is spread over several.
pub fn insertion(text: &str, block: &Value, argument: &str) -> Option<TextEdit> {
    let inside = block.span.of(text).strip_prefix('{')?.strip_suffix('}')?;
    let start = block.span.start as usize + 1;
    let outer = indentation_at(text, start);
    let line_break = if text.split_once('\n').is_some_and(|(first, _)| first.ends_with('\r')) { "\r\n" } else { "\n" };
    let deeper = format!("{outer}{}", if outer.contains('\t') { "\t" } else { "  " });
    let first_item = block.entries().first().map(|first| first.key_span.start as usize);
    // The line of the brace may end in a comment, and a comment below it belongs to what follows.
    let opening = inside.split_once('\n').map(|(opening, _)| opening).filter(|opening| !opening.contains("/*"));
    match opening.map(|opening| start + opening.len() + 1) {
        Some(next_line) if first_item.is_none_or(|first| first >= next_line) => {
            let indentation = first_item.map_or(&*deeper, |first| indentation_at(text, first));
            Some(TextEdit::new(Span::new(next_line, next_line), &format!("{indentation}{argument}{line_break}")))
        }
        _ => {
            let lines = [argument, inside.trim_ascii()].into_iter().filter(|line| !line.is_empty());
            let body: String = lines.map(|line| format!("{line_break}{deeper}{line}")).collect();
            Some(TextEdit::new(Span::new(start, start + inside.len()), &format!("{body}{line_break}{outer}")))
        }
    }
}

/// The blanks that start the line in which an offset lies.
fn indentation_at(text: &str, offset: usize) -> &str {
    let line = &text[text[..offset].rfind('\n').map_or(0, |end| end + 1)..];
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}
