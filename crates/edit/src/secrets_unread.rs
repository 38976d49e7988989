//! Finds secrets by their signature in text that no reader made sense of: broken lines, comments, block scalars.

use super::raw_text::RawText;
use super::secrets::{CONTENT_KEYS, SECRET_FUNCTION};
use super::splicer::Splicer;
use plumbline_syntax::tree::pulumi;

/// What may come before a key on its line, in a comment too.
const MARGIN: &[u8] = b" \t#-";
/// What may lie between a key and its value.
const PUNCTUATION: &[u8] = b"\"': \t\r\n";
/// A stray line break can put two lines between a signature and its content.
const NEARBY_LINES: usize = 2;

/// Replaces each by an unknown, and counts them.
pub(super) fn remove(splicer: &mut Splicer, readable: bool) -> u32 {
    let raw = splicer.raw;
    let quote = if raw.is_json && !readable { "\"" } else { "" };
    let unknown = quote.to_owned() + pulumi::UNKNOWN + quote;
    let (mut braces, mut in_string) = (Vec::new(), false);
    let (mut at, mut floor, mut removed) = (0, 0, 0);
    while at < raw.text.len() {
        match raw.byte(at) {
            b'\\' => at += 1,
            b'"' => in_string = !in_string,
            b'\n' | b'\r' => in_string = false,
            b'{' if !in_string => braces.push(at),
            b'}' if !in_string => drop(braces.pop()),
            b'4' | b'f' if is_signature(raw, at, readable) => {
                let key = raw.back(at, b"\"'", true);
                let before = raw.byte(raw.before_space(key).wrapping_sub(1));
                let starts_line = raw.starts_line(raw.back(key, MARGIN, true));
                let is_block = starts_line && !raw.is_json && !matches!(before, b'{' | b',');
                let (mut start, mut end) = match braces.last() {
                    Some(&brace) if !is_block => {
                        braces.pop();
                        (brace, end_of_braces(raw, brace, at))
                    }
                    _ if starts_line => block_around(raw, key, floor),
                    _ => (key, if readable { raw.line_end(key) } else { at + 1 }),
                };
                if !readable {
                    (start, end) = widen(raw, start, end);
                }
                // One that holds those before it stands for them too.
                splicer.splice(start, end, if start < floor { "" } else { &unknown });
                (at, floor, in_string) = (end, end, false);
                removed += 1;
                continue;
            }
            _ => {}
        }
        at += 1;
    }
    removed
}

fn has(raw: RawText, at: usize, word: &str) -> bool {
    raw.slice(at, at + word.len()) == word
}

/// In broken text there is no telling which kind of special value a signature marks.
fn is_signature(raw: RawText, at: usize, readable: bool) -> bool {
    if has(raw, at, pulumi::SIGNATURE) {
        return !readable || has(raw, raw.forward(at + pulumi::SIGNATURE.len(), PUNCTUATION, true), pulumi::SECRET);
    }
    !readable && has(raw, at, SECRET_FUNCTION)
}

/// Brackets and indentation may lie in broken text. The rest of the line always goes, and if what they enclose
/// lacks the secret's content, so do the lines around it.
fn widen(raw: RawText, mut start: usize, mut end: usize) -> (usize, usize) {
    let (mut contents, mut signatures) = (0, 0);
    for at in start..end {
        signatures += usize::from(has(raw, at, pulumi::SIGNATURE));
        for key in CONTENT_KEYS {
            contents += usize::from(has(raw, at, key) && raw.forward(at + key.len(), PUNCTUATION, true) < end);
        }
    }
    end = end.max(raw.back(raw.line_end(end), b", \t", true));
    if contents < signatures.max(1) {
        start = raw.line_start(start);
        for _ in 0..NEARBY_LINES {
            start = raw.line_start(raw.before_space(start));
            let next = raw.after_space(raw.line_end(end));
            end = raw.end_of_deeper_lines(next, raw.column(next));
        }
    }
    (start, end)
}

/// The end of the braces that open at `brace` and hold the signature at `inside`.
fn end_of_braces(raw: RawText, brace: usize, inside: usize) -> usize {
    let (mut at, mut depth, mut in_string) = (brace, 0, false);
    while at < raw.text.len() {
        match raw.byte(at) {
            b'\\' => at += 1,
            b'"' => in_string = !in_string,
            b'\n' | b'\r' => in_string = false,
            b'{' if !in_string => depth += 1,
            b'}' if !in_string && at > inside && depth <= 1 => return at + 1,
            b'}' if !in_string => depth -= 1,
            _ => {}
        }
        at += 1;
    }
    raw.text.len()
}

/// The lines of the block map that has a key at `key`: all that lie deeper than the line that leads to it.
fn block_around(raw: RawText, key: usize, floor: usize) -> (usize, usize) {
    let depth = |at: usize| raw.column(raw.forward(raw.line_start(at), MARGIN, true));
    let follows = |at: usize, mark: u8| raw.back(at, &[mark, b'\n', b'\r'], false) > raw.line_start(at);
    let in_comment = follows(key, b'#');
    let (mut start, own_depth) = (key, depth(key));
    let mut least = own_depth;
    while !follows(start, b'-') && raw.line_start(start) > floor.max(raw.start()) {
        let above = raw.before_space(raw.line_start(start));
        if depth(above) < own_depth {
            least = depth(above) + 1;
            break;
        }
        start = raw.forward(raw.line_start(above), MARGIN, true).min(above);
    }
    let mut end = raw.line_end(key);
    loop {
        let next = raw.after_space(end);
        let margin = raw.line_start(next);
        // A tab or a comment hides how deep a line is meant to be.
        let is_unclear = raw.forward(margin, b" ", true) < next || (raw.byte(next) == b'#' && !in_comment);
        let is_next_item = raw.byte(next) == b'-' && next - margin < own_depth;
        if next == raw.text.len() || !(is_unclear || (depth(next) >= least && !is_next_item)) {
            return (start, end);
        }
        end = raw.line_end(next);
    }
}
