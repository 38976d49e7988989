//! A whole text: its characters, its markers and its documents.

use super::Dialect;
use super::block::Slot;
use super::reader::{Reader, mark_incomplete};
use crate::ReadOptions;
use crate::problem::{Findings, codes};
use crate::text::scan::{self, Chunk, at_most, control, equal};
use crate::text::{Character, Span};
use crate::tree::Value;

/// The documents of a text, without the empty ones.
pub fn parse<'t>(text: &'t str, options: ReadOptions, findings: &mut Findings) -> Vec<Value<'t>> {
    let mut reader = Reader::new(text, options, findings);
    reader.refuse_control_characters();
    reader.documents(options)
}

impl<'t> Reader<'t, '_> {
    fn documents(mut self, options: ReadOptions) -> Vec<Value<'t>> {
        let mut documents = Vec::new();
        self.start_line();
        while !self.at_end() {
            self.findings.document = Some(documents.len() as u32);
            let document = match options.dialect_of {
                Some(choose) => self.document_in_own_dialect(choose),
                None => self.document(),
            };
            if !is_empty(&document) {
                documents.push(document);
            }
            if self.dialect == Dialect::Kubectl && self.at_marker() && self.peek() == b'.' {
                self.skip_ended_document();
            }
        }
        documents
    }

    /// Whose a document is shows only once it is read. So it is read as kubectl would, and again only if it is
    /// another tool's and that could change something.
    fn document_in_own_dialect(&mut self, choose: &dyn Fn(&Value) -> Dialect) -> Value<'t> {
        let (bookmark, faults) = (self.bookmark(), self.faults);
        let before = (self.line_start, self.content_start, self.piece_start, self.alias_budget);
        (self.dialect, self.dialect_mattered) = (Dialect::Kubectl, false);
        let document = self.document();
        self.dialect = choose(&document);
        if self.dialect == Dialect::Kubectl || !(self.dialect_mattered || self.faults != faults) {
            return document;
        }
        drop(document);
        self.return_to(bookmark);
        (self.line_start, self.content_start, self.piece_start, self.alias_budget) = before;
        self.document()
    }

    fn document(&mut self) -> Value<'t> {
        self.anchors.clear();
        self.count_value();
        let faults = self.faults;
        self.markers();
        let mut document = self.block_value(-1, Slot::Root);
        self.skip_space();
        if !self.at_document_end() {
            if self.faults == faults {
                self.misplaced();
            }
            mark_incomplete(&mut document);
            self.recover(self.pos, -1);
        }
        document
    }

    /// Passes over directives, and the `---` or `...` before a document.
    fn markers(&mut self) {
        self.skip_space();
        while self.column() == 0 && self.peek() == b'%' {
            let start = self.pos;
            self.skip_line();
            if self.dialect == Dialect::Kubectl {
                let span = self.span_since(start);
                self.fail(span, "kubectl takes no YAML directive", "Remove this line.");
            }
            self.skip_space();
        }
        // To kubectl a `...` starts nothing: it ends this document, which is then empty.
        self.dialect_mattered |= self.at_marker() && self.peek() == b'.';
        if self.at_marker() && !(self.dialect == Dialect::Kubectl && self.peek() == b'.') {
            let start = self.pos;
            self.pos += 3;
            self.skip_blanks();
            if self.dialect == Dialect::Kubectl && !self.at_line_end() {
                let span = Span::new(start, start + 3);
                self.fail(
                    span,
                    "kubectl takes nothing but a comment after a document marker",
                    "Start the document on the next line.",
                );
            }
            // A marker that is the first line of a piece cuts nothing.
            if start != self.piece_start && self.at_line_end() {
                self.start_piece();
            }
        }
    }

    /// Each piece may start with a byte order mark, as it does where files from Windows were joined.
    fn start_piece(&mut self) {
        let marker_end = (self.pos, self.line_start, self.content_start);
        self.skip_line();
        self.next_line();
        self.piece_start = self.line_start;
        if self.column() == 0 && self.character() == Some('\u{feff}') {
            self.pos += '\u{feff}'.len_utf8();
            self.piece_start = self.pos;
            self.start_line();
        } else {
            (self.pos, self.line_start, self.content_start) = marker_end;
        }
    }

    /// kubectl cuts a file at each `---` and reads one document from each piece, so what follows `...` is lost.
    #[cold]
    fn skip_ended_document(&mut self) {
        let marker = Span::new(self.pos, self.pos + 3);
        let mut loses_text = false;
        self.pos += 3;
        while !(self.at_end() || (self.at_marker() && self.peek() == b'-')) {
            self.skip_blanks();
            loses_text |= !self.at_line_end();
            self.skip_line();
            self.next_line();
        }
        if loses_text {
            self.findings
                .add(&codes::IGNORED_TEXT, marker, "kubectl ignores what follows this end marker")
                .help("Start another document with --- instead, or remove the marker.");
        }
    }

    fn refuse_control_characters(&mut self) {
        let text = self.text;
        if let Some((index, character)) = first_forbidden(text) {
            let span = Span::new(index, index + character.len_utf8());
            let help = "Remove it, or write it as an escape in double quotes.";
            self.error(span, format_args!("YAML cannot hold {}", Character(character)), help);
            // From here on a zero byte means the end.
            self.text = &text[..index];
            self.halted = true;
        }
    }
}

fn is_empty(document: &Value) -> bool {
    document.is_null() && document.span.is_empty()
}

/// Anything but printable ASCII and white space.
fn is_unusual(chunk: Chunk) -> Chunk {
    let space = equal(chunk, b'\n') | equal(chunk, b'\r') | equal(chunk, b'\t');
    (control(chunk) & !space) | !at_most(chunk, b'~')
}

fn first_forbidden(text: &str) -> Option<(usize, char)> {
    if !scan::any(text.as_bytes(), is_unusual) {
        return None;
    }
    let mut index = 0;
    loop {
        index = scan::find(text.as_bytes(), index, is_unusual);
        let character = text.get(index..)?.chars().next()?;
        if matches!(character, '\0'..='\u{84}' | '\u{86}'..='\u{9f}' | '\u{fffe}' | '\u{ffff}') {
            return Some((index, character));
        }
        index += character.len_utf8();
    }
}
