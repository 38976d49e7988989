//! Finds secrets by their signature in text that no reader made sense of: broken lines, comments, block scalars.

use super::secrets::SECRET_FUNCTION;
use super::source::Source;
use super::splicer::Splicer;
use crate::tree::pulumi;

/// What may come before a key on its line, in a comment too.
const MARGIN: &[u8] = b" \t#-";

/// Replaces each by an unknown, and counts them.
pub(super) fn remove(splicer: &mut Splicer, readable: bool) -> u32 {
    let source = splicer.source;
    let quote = if source.is_json && !readable { "\"" } else { "" };
    let unknown = quote.to_owned() + pulumi::UNKNOWN + quote;
    let (mut braces, mut in_string) = (Vec::new(), false);
    let (mut at, mut floor, mut removed) = (0, 0, 0);
    while at < source.text.len() {
        match source.byte(at) {
            b'\\' => at += 1,
            b'"' => in_string = !in_string,
            b'\n' | b'\r' => in_string = false,
            b'{' if !in_string => braces.push(at),
            b'}' if !in_string => drop(braces.pop()),
            b'4' | b'f' if is_signature(source, at, readable) => {
                let key = source.back(at, b"\"'", true);
                let before = source.byte(source.before_space(key).wrapping_sub(1));
                let starts_line = source.starts_line(source.back(key, MARGIN, true));
                let is_block = starts_line && !source.is_json && !matches!(before, b'{' | b',');
                let (start, end) = match braces.last() {
                    Some(&brace) if !is_block => {
                        braces.pop();
                        (brace, end_of_braces(source, brace, at, readable))
                    }
                    _ if starts_line || !readable => block_around(source, key, floor),
                    _ => (key, source.line_end(key)),
                };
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

fn is_signature(source: Source, at: usize, readable: bool) -> bool {
    let has = |at: usize, word: &str| source.slice(at, at + word.len()) == word;
    if !has(at, pulumi::SIGNATURE) {
        return !readable && has(at, SECRET_FUNCTION);
    }
    let kind = source.forward(at + pulumi::SIGNATURE.len(), b"\"': \t\r\n", true);
    // In broken text there is no telling whether an output is marked secret.
    has(kind, pulumi::SECRET) || (!readable && has(kind, pulumi::OUTPUT))
}

/// The end of the braces that open at `brace` and hold the signature at `inside`.
fn end_of_braces(source: Source, brace: usize, inside: usize, readable: bool) -> usize {
    let (mut at, mut depth, mut in_string) = (brace, 0, false);
    while at < source.text.len() {
        match source.byte(at) {
            b'\\' => at += 1,
            b'"' => in_string = !in_string,
            b'\n' | b'\r' => in_string = false,
            b'{' if !in_string => depth += 1,
            b'}' if !in_string && at > inside && depth <= 1 => {
                // A lost quote may have let a brace of the secret out, so the rest of the line goes too.
                return if readable { at + 1 } else { source.back(source.line_end(at), b", \t", true) };
            }
            b'}' if !in_string => depth -= 1,
            _ => {}
        }
        at += 1;
    }
    source.text.len()
}

/// The lines of the block map that has a key at `key`: all that lie deeper than the line that leads to it.
fn block_around(source: Source, key: usize, floor: usize) -> (usize, usize) {
    let depth = |at: usize| source.column(source.forward(source.line_start(at), MARGIN, true));
    let follows = |at: usize, mark: u8| source.back(at, &[mark, b'\n', b'\r'], false) > source.line_start(at);
    let in_comment = follows(key, b'#');
    let (mut start, own_depth) = (key, depth(key));
    let mut least = own_depth;
    while !follows(start, b'-') && source.line_start(start) > floor.max(source.start()) {
        let above = source.before_space(source.line_start(start));
        if depth(above) < own_depth {
            least = depth(above) + 1;
            break;
        }
        start = source.forward(source.line_start(above), MARGIN, true).min(above);
    }
    let mut end = source.line_end(key);
    loop {
        let next = source.after_space(end);
        let margin = source.line_start(next);
        // A tab or a comment hides how deep a line is meant to be.
        let is_unclear = source.forward(margin, b" ", true) < next || (source.byte(next) == b'#' && !in_comment);
        let is_next_item = source.byte(next) == b'-' && next - margin < own_depth;
        if next == source.text.len() || !(is_unclear || (depth(next) >= least && !is_next_item)) {
            return (start, end);
        }
        end = source.line_end(next);
    }
}
