//! Moves through lines: white space, comments, and recovery after an error.

use super::Dialect;
use super::node::Anchor;
use crate::limits;
use crate::problem::{Findings, codes};
use crate::text::TextEdit;
use crate::text::scan::equal;
use crate::tree::{Data, Entry, Value};
use crate::{Failed, ReadOptions, Scanner};
use std::ops::{Deref, DerefMut};

pub(super) struct Reader<'t, 'f> {
    scanner: Scanner<'t, 'f>,
    pub dialect: Dialect,
    /// Whether the document so far holds something that the dialects read differently.
    pub dialect_mattered: bool,
    pub line_start: usize,
    /// Where the current line's indentation ends.
    pub content_start: usize,
    /// kubectl cuts a text into pieces at its `---` lines. This is where the last one starts, after any byte order mark.
    pub piece_start: usize,
    /// The members of all open containers, so that each container is allocated once, at its final size.
    pub entries: Vec<Entry<'t>>,
    pub items: Vec<Value<'t>>,
    pub anchors: Vec<Anchor<'t>>,
    pub alias_budget: usize,
    /// Recovery goes back to the line where a fault began. This keeps that from taking quadratic time.
    reread_budget: usize,
    /// kubectl takes a tab on a blank line only as the tail of an unquoted scalar, from this column on.
    pub tabs_allowed_from: usize,
}

impl<'t, 'f> Deref for Reader<'t, 'f> {
    type Target = Scanner<'t, 'f>;

    fn deref(&self) -> &Self::Target {
        &self.scanner
    }
}

impl DerefMut for Reader<'_, '_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.scanner
    }
}

/// A space, a tab, a line break or the end.
pub(super) fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\n' | b'\r' | b'\t' | 0)
}

impl<'t, 'f> Reader<'t, 'f> {
    pub fn new(text: &'t str, options: ReadOptions<'f>, findings: &'f mut Findings) -> Self {
        let scanner = Scanner::new(text, &codes::YAML_SYNTAX, options.progress, findings);
        Self {
            line_start: scanner.pos,
            content_start: scanner.pos,
            piece_start: scanner.pos,
            scanner,
            dialect: options.dialect,
            dialect_mattered: false,
            entries: Vec::with_capacity(32),
            items: Vec::with_capacity(8),
            anchors: Vec::new(),
            alias_budget: limits::ALIAS_VALUES,
            reread_budget: text.len() + (1 << 20),
            tabs_allowed_from: usize::MAX,
        }
    }

    pub fn column(&self) -> isize {
        self.pos as isize - self.line_start as isize
    }

    /// Whether only indentation comes before this position on its line.
    pub fn starts_line(&self) -> bool {
        self.pos == self.content_start
    }

    /// Whether `indicator` is here, followed by a blank.
    pub fn at_indicator(&self, indicator: u8) -> bool {
        self.peek() == indicator && is_blank(self.byte(self.pos + 1))
    }

    #[inline(always)]
    pub fn at_marker(&self) -> bool {
        self.pos == self.line_start
            && matches!(self.rest().first_chunk(), Some(b"---" | b"..."))
            && is_blank(self.byte(self.pos + 3))
    }

    #[inline]
    pub fn at_document_end(&self) -> bool {
        self.at_end() || self.at_marker()
    }

    pub fn at_line_end(&self) -> bool {
        matches!(self.peek(), b'\n' | b'\r' | b'#' | 0)
    }

    pub fn skip_blanks(&mut self) {
        self.skip_while(|byte| byte == b' ' || byte == b'\t');
    }

    /// Passes over one line break, if one is here, and the next line's indentation.
    pub fn next_line(&mut self) -> bool {
        let broke = self.eat(b'\r') | self.eat(b'\n');
        if broke {
            self.start_line();
        }
        broke
    }

    pub fn start_line(&mut self) {
        self.line_start = self.pos;
        self.skip_until(|chunk| !equal(chunk, b' '));
        self.content_start = self.pos;
    }

    /// Goes back to an earlier position.
    pub fn rewind(&mut self, pos: usize) {
        if self.halted {
            self.pos = self.text.len();
            return;
        }
        if pos < self.line_start {
            let before = self.text.as_bytes()[..pos].iter().rposition(|&byte| byte == b'\n' || byte == b'\r');
            let after_mark = if self.piece_start <= pos { self.piece_start } else { 0 };
            self.pos = before.map_or(0, |index| index + 1).max(after_mark);
            self.start_line();
        }
        self.pos = pos;
    }

    /// Moves to the next token outside brackets. A line indented with a tab is reported and left out.
    #[inline]
    pub fn skip_space(&mut self) {
        if self.peek() <= b'#' {
            self.skip_some_space();
        }
    }

    fn skip_some_space(&mut self) {
        loop {
            match self.peek() {
                b'\n' | b'\r' => drop(self.next_line()),
                b'\t' if self.starts_line() => self.indented_with_tab(),
                b' ' | b'\t' => self.pos += 1,
                b'#' => {
                    self.tabs_allowed_from = usize::MAX;
                    self.skip_line();
                }
                _ => break,
            }
        }
        self.tabs_allowed_from = usize::MAX;
    }

    #[cold]
    fn indented_with_tab(&mut self) {
        let start = self.pos;
        let tolerated = self.dialect != Dialect::Kubectl || self.column() as usize >= self.tabs_allowed_from;
        self.skip_blanks();
        if self.at_line_end() && tolerated {
            return;
        }
        let span = self.span_since(start);
        let spaces: String = span.of(self.text).chars().map(|blank| if blank == '\t' { "  " } else { " " }).collect();
        self.error(span, "this line is indented with a tab", "YAML is indented with spaces only.")
            .fix_edits("Indent with spaces", vec![TextEdit::new(span, &spaces)]);
        self.skip_line();
    }

    /// Reports a token that fits no open list or map.
    pub fn misplaced(&mut self) -> Failed {
        if !self.starts_line() {
            self.expected("the end of the line", "Put the whole value in quotes, or start a new line.");
            return Failed;
        }
        let start = self.pos;
        self.skip_line();
        let span = self.span_since(start);
        self.pos = start;
        self.fail(
            span,
            "this line's indentation fits nothing above it",
            "Line it up with the keys or items that it belongs to.",
        )
    }

    /// After a fault that began at `start`, moves to the first later line indented by at most `indent`.
    pub fn recover(&mut self, start: usize, indent: isize) {
        match self.reread_budget.checked_sub(self.pos.saturating_sub(start)) {
            Some(left) => self.reread_budget = left,
            None => self.halted = true,
        }
        self.rewind(start);
        loop {
            self.skip_line();
            let more = self.next_line();
            let passed_over = self.at_line_end() || matches!(self.peek(), b'\t' | b']' | b'}');
            if !more || self.at_marker() || (self.column() <= indent && !passed_over) {
                return;
            }
        }
    }
}

/// A line that could not be placed may belong to `value`, or to whatever came last inside it.
pub(super) fn mark_incomplete(value: &mut Value) {
    value.incomplete = true;
    match &mut value.data {
        Data::List(items) => items.last_mut().into_iter().for_each(mark_incomplete),
        Data::Map(entries) => entries.last_mut().into_iter().for_each(|entry| mark_incomplete(&mut entry.value)),
        Data::Null => value.data = Data::Broken,
        _ => {}
    }
}
