//! Converts between byte offsets and the UTF-16 positions that JavaScript and editors count in.

use super::{Span, scan};
use memchr::memrchr;
use plumbline_macros::wire;
use std::cell::{Cell, RefCell};

/// A place in a text, in UTF-16 units.
#[wire]
#[derive(Copy, Default)]
pub struct Position {
    /// From 0.
    pub offset: u32,
    /// From 1.
    pub line: u32,
    /// From 1.
    pub column: u32,
}

/// The text from `start` up to, but not including, `end`.
#[wire]
#[derive(Copy, Default)]
pub struct Range {
    pub start: Position,
    pub end: Position,
}

/// The lines of a text, each with the offset of its start, and without its line feed or a byte order mark.
pub fn lines_with_offsets(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let body = text.strip_prefix('\u{feff}').unwrap_or(text);
    let mut next = text.len() - body.len();
    body.split('\n').map(move |line| {
        let start = next;
        next += line.len() + 1;
        (start, line)
    })
}

/// Checkpoints lie at a fixed stride and not at line starts, so that minified JSON is as cheap as any other text.
const STRIDE: usize = 256;

/// One character beyond ASCII slows the count of no more than this.
const LONGEST_STEP: usize = 4096;

const START: Position = Position { offset: 0, line: 1, column: 1 };

/// An index of one text, built only as far as it is asked about.
pub struct Lines<'t> {
    text: &'t str,
    /// The last byte of all that were asked about. Questions mostly come in order, and then need no checkpoints.
    furthest: Cell<(usize, Position)>,
    checkpoints: RefCell<Vec<Position>>,
}

impl<'t> Lines<'t> {
    pub fn new(text: &'t str) -> Self {
        Self { text, furthest: Cell::new((0, START)), checkpoints: RefCell::default() }
    }

    pub fn range(&self, span: Span) -> Option<Range> {
        (!span.is_none())
            .then(|| Range { start: self.position(span.start as usize), end: self.position(span.end as usize) })
    }

    pub fn position(&self, byte: usize) -> Position {
        let byte = byte.min(self.text.len());
        let (mut from, mut position) = self.furthest.get();
        if byte < from {
            return self.earlier_position(byte);
        }
        while from < byte {
            let to = byte.min(from + LONGEST_STEP);
            (from, position) = (to, self.advance(position, from, to));
        }
        self.furthest.set((byte, position));
        position
    }

    fn earlier_position(&self, byte: usize) -> Position {
        let block = byte / STRIDE;
        let mut checkpoints = self.checkpoints.borrow_mut();
        if checkpoints.is_empty() {
            checkpoints.push(START);
        }
        for next in checkpoints.len()..=block {
            let position = self.advance(checkpoints[next - 1], (next - 1) * STRIDE, next * STRIDE);
            checkpoints.push(position);
        }
        self.advance(checkpoints[block], block * STRIDE, byte)
    }

    /// The byte at a UTF-16 offset. An offset past the end, or inside a character, moves to the next boundary.
    pub fn byte_at(&self, offset: u32) -> usize {
        let mut units = 0;
        let reached = |(_, character): &(usize, char)| {
            let here = units;
            units += character.len_utf16() as u32;
            here >= offset
        };
        self.text.char_indices().find(reached).map_or(self.text.len(), |(byte, _)| byte)
    }

    fn advance(&self, mut position: Position, from: usize, to: usize) -> Position {
        let bytes = self.text.as_bytes();
        let part = &bytes[from..to];
        // Most text is like this, and can be counted many bytes at a time.
        if let Some(breaks) = scan::line_feeds_in_plain(part) {
            let column = memrchr(b'\n', part).map_or(position.column as usize + part.len(), |end| part.len() - end);
            return Position {
                offset: position.offset + part.len() as u32,
                line: position.line + breaks,
                column: column as u32,
            };
        }
        for (index, &byte) in (from..).zip(part) {
            let units = match byte {
                0x80..=0xBF => 0,
                0xF0.. => 2,
                _ => 1,
            };
            position.offset += units;
            position.column += units;
            if byte == b'\n' || (byte == b'\r' && bytes.get(index + 1) != Some(&b'\n')) {
                position.line += 1;
                position.column = 1;
            }
        }
        position
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_utf16_units_and_every_kind_of_line_end() {
        let text = format!("{}\r\né\r😀x", "a".repeat(255));
        let lines = Lines::new(&text);
        let x = text.len() - 1;
        assert_eq!(lines.position(x), Position { offset: 261, line: 3, column: 3 });
        assert_eq!(lines.byte_at(261), x);
        assert_eq!(lines.byte_at(9999), text.len());
    }

    #[test]
    fn answers_alike_in_any_order() {
        let text = "plain line\n".repeat(400) + &"é😀\r\nword\r".repeat(400);
        let (forwards, backwards) = (Lines::new(&text), Lines::new(&text));
        let bytes: Vec<usize> = text.char_indices().map(|(byte, _)| byte).collect();
        let positions: Vec<Position> = bytes.iter().map(|&byte| forwards.position(byte)).collect();
        for (&byte, &position) in bytes.iter().zip(&positions).rev() {
            assert_eq!(backwards.position(byte), position, "{byte}");
        }
    }
}
