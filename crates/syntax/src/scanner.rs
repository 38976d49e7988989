//! What every reader shares: a position in the text, syntax errors, and the limits.

use super::Progress;
use crate::limits;
use crate::problem::{Code, Draft, Findings, codes};
use crate::text::scan::{self, Chunk, equal};
use crate::text::{Character, Span};
use std::fmt::Display;

/// Reading stopped at a fault that has been reported.
#[derive(Debug)]
pub struct Failed;

const VALUES_PER_PROGRESS_REPORT: usize = 1 << 15;

pub struct Scanner<'t, 'f> {
    pub text: &'t str,
    pub pos: usize,
    pub findings: &'f mut Findings,
    /// Syntax errors and passed limits so far.
    pub faults: usize,
    /// Set once a limit is passed. The position is then at the end, and nothing more is reported.
    pub halted: bool,
    code: &'static Code,
    depth: usize,
    values: usize,
    progress: Progress<'f>,
}

/// How far a scanner had come.
pub struct Bookmark {
    pos: usize,
    faults: usize,
    halted: bool,
    values: usize,
    problems: usize,
}

impl<'t, 'f> Scanner<'t, 'f> {
    /// Starts after the byte order mark, if there is one. Syntax errors get `code`.
    pub fn new(text: &'t str, code: &'static Code, progress: Progress<'f>, findings: &'f mut Findings) -> Self {
        let pos = if text.starts_with('\u{feff}') { 3 } else { 0 };
        Self { text, pos, findings, faults: 0, halted: false, code, depth: 0, values: 0, progress }
    }

    pub fn bookmark(&self) -> Bookmark {
        let Self { pos, faults, halted, values, .. } = *self;
        Bookmark { pos, faults, halted, values, problems: self.findings.problems.len() }
    }

    /// Goes back, and forgets what was reported since.
    pub fn return_to(&mut self, bookmark: Bookmark) {
        Bookmark { pos: self.pos, faults: self.faults, halted: self.halted, values: self.values, .. } = bookmark;
        self.findings.truncate(bookmark.problems);
    }

    /// The byte at `index`, or 0 past the end.
    pub fn byte(&self, index: usize) -> u8 {
        self.text.as_bytes().get(index).copied().unwrap_or(0)
    }

    pub fn peek(&self) -> u8 {
        self.byte(self.pos)
    }

    pub fn at_end(&self) -> bool {
        self.pos >= self.text.len()
    }

    pub fn rest(&self) -> &'t [u8] {
        self.text.as_bytes().get(self.pos..).unwrap_or_default()
    }

    pub fn eat(&mut self, byte: u8) -> bool {
        let found = self.peek() == byte;
        if found {
            self.pos += 1;
        }
        found
    }

    pub fn skip_while(&mut self, test: impl Fn(u8) -> bool) {
        self.pos += self.rest().iter().take_while(|&&byte| test(byte)).count();
    }

    /// Moves to the first byte that a test of [`scan`] holds for. Faster than [`Self::skip_while`] on long runs.
    #[inline]
    pub fn skip_until(&mut self, test: impl Fn(Chunk) -> Chunk) {
        self.pos = scan::find(self.text.as_bytes(), self.pos, test);
    }

    /// Moves to the line's end, before its line break.
    pub fn skip_line(&mut self) {
        self.skip_until(|chunk| equal(chunk, b'\n') | equal(chunk, b'\r'));
    }

    /// The text from `start` to here.
    #[inline]
    pub fn since(&self, start: usize) -> &'t str {
        self.text.get(start..self.pos).unwrap_or("")
    }

    pub fn span_since(&self, start: usize) -> Span {
        Span::new(start, self.pos)
    }

    /// The character here, unless the text has ended.
    pub fn character(&self) -> Option<char> {
        self.text.get(self.pos..)?.chars().next()
    }

    /// The span of the character here.
    pub fn here(&self) -> Span {
        Span::new(self.pos, self.pos + self.character().map_or(0, char::len_utf8))
    }

    /// Reads `count` hexadecimal digits.
    pub fn hex(&mut self, count: usize) -> Option<u32> {
        let digits = self.rest().get(..count)?;
        let value = digits.iter().try_fold(0, |sum: u32, &digit| Some(sum << 4 | char::from(digit).to_digit(16)?))?;
        self.pos += count;
        Some(value)
    }

    /// Reports a syntax error.
    #[cold]
    pub fn error(&mut self, span: Span, message: impl Display, help: &str) -> Draft<'_> {
        if self.faults == limits::SYNTAX_ERRORS {
            self.halt(&codes::TOO_LARGE, "syntax errors, so the rest was not read", limits::SYNTAX_ERRORS);
        }
        if self.halted {
            return Draft::discarded();
        }
        self.faults += 1;
        let mut draft = self.findings.add(self.code, span, message);
        draft.help(help);
        draft
    }

    /// Reports a syntax error that ends the value being read.
    pub fn fail(&mut self, span: Span, message: &str, help: &str) -> Failed {
        self.error(span, message, help);
        Failed
    }

    /// Reports that something else stands where `wanted` should.
    pub fn expected(&mut self, wanted: &str, help: &str) -> Draft<'_> {
        match self.character() {
            Some(found) => {
                self.error(self.here(), format_args!("expected {wanted}, but found {}", Character(found)), help)
            }
            None => self.error(self.here(), format_args!("expected {wanted}, but the text ends"), help),
        }
    }

    /// Gives up on the text because it has more of `what` than `limit`.
    pub fn halt(&mut self, code: &Code, what: &str, limit: usize) -> Failed {
        if !self.halted {
            let here = self.here();
            self.findings.past_limit(code, here.into(), what, limit);
        }
        self.faults += 1;
        (self.halted, self.pos) = (true, self.text.len());
        Failed
    }

    /// Goes into a list or map.
    pub fn enter(&mut self) -> Result<(), Failed> {
        if self.depth == limits::DEPTH {
            return Err(self.halt(&codes::TOO_DEEP, "levels of nesting", limits::DEPTH));
        }
        self.depth += 1;
        Ok(())
    }

    pub fn leave(&mut self) {
        self.depth -= 1;
    }

    pub fn depth(&self) -> usize {
        self.depth
    }

    /// Counts one entry or item.
    pub fn count_value(&mut self) {
        self.values += 1;
        if self.values.is_multiple_of(VALUES_PER_PROGRESS_REPORT) {
            self.checkpoint();
        }
    }

    #[cold]
    fn checkpoint(&mut self) {
        if self.values > limits::VALUES {
            self.halt(&codes::TOO_LARGE, "values", limits::VALUES);
        }
        self.progress.report(self.pos, self.text.len());
    }

    /// Refuses the number at `span` if it is too long.
    pub fn allow_number(&mut self, span: Span) -> Result<(), Failed> {
        if (span.end - span.start) as usize <= limits::NUMBER_LENGTH {
            return Ok(());
        }
        self.pos = span.start as usize;
        Err(self.halt(&codes::NUMBER_TOO_LONG, "characters in one number", limits::NUMBER_LENGTH))
    }
}
