//! The text of unquoted, quoted and block scalars.

use super::reader::{Reader, is_blank};
use crate::Failed;
use crate::text::Span;
use crate::text::scan::{at_most, equal};
use crate::tree::{Data, Style, Value};

impl<'t> Reader<'t, '_> {
    /// The first line of an unquoted scalar. After an anchor or tag it `may_be_empty`.
    pub fn plain_scalar(&mut self, in_flow: bool, may_be_empty: bool) -> Result<Value<'t>, Failed> {
        let start = self.pos;
        if !self.peek().is_ascii_alphanumeric() {
            self.check_plain_start(in_flow, may_be_empty)?;
        }
        self.plain_line(in_flow);
        Ok(Value::new(Data::String(self.since(start).into()), self.span_since(start), Style::Plain))
    }

    fn check_plain_start(&mut self, in_flow: bool, may_be_empty: bool) -> Result<(), Failed> {
        let refused = match self.peek() {
            b',' | b']' | b'}' if in_flow && may_be_empty => false,
            b':' if may_be_empty => false,
            b':' | b'?' if in_flow => true,
            b'-' | b':' | b'?' => is_blank(self.byte(self.pos + 1)),
            byte => b",]}#&*!|>%@`\0\n\r".contains(&byte),
        };
        if refused {
            self.expected("a key or a value", "Quote text that starts with punctuation.");
        }
        if refused { Err(Failed) } else { Ok(()) }
    }

    /// Moves to the end of the scalar's text on this line.
    fn plain_line(&mut self, in_flow: bool) {
        let mut end = self.pos;
        loop {
            let word = self.pos;
            if in_flow {
                self.skip_while(|byte| !matches!(byte, 0..=b' ' | b':' | b',' | b'?' | b'[' | b']' | b'{' | b'}'));
            } else {
                self.skip_until(|chunk| at_most(chunk, b' ') | equal(chunk, b':'));
            }
            if self.peek() == b':' && !is_blank(self.byte(self.pos + 1)) {
                self.pos += 1;
                end = self.pos;
                continue;
            }
            if self.pos > word {
                end = self.pos;
            }
            let gap = self.pos;
            self.skip_blanks();
            if self.pos == gap || self.peek() == b'#' {
                self.pos = end;
                return;
            }
        }
    }

    /// Adds the following lines to an unquoted scalar while they are indented by more than `parent`.
    /// Tells whether there were any. The position must be past the blanks that follow the scalar.
    pub fn continue_plain(&mut self, node: &mut Value<'t>, parent: isize, in_flow: bool) -> bool {
        self.tabs_allowed_from = (parent + 1) as usize;
        // Nearly always the next line plainly belongs to an outer container.
        let mut next = self.pos + 1;
        while self.byte(next) == b' ' {
            next += 1;
        }
        if self.peek() == b'\n' && (next - self.pos - 1) as isize <= parent && self.byte(next) > b' ' {
            return false;
        }
        self.fold_lines(node, parent, in_flow)
    }

    fn fold_lines(&mut self, node: &mut Value<'t>, parent: isize, in_flow: bool) -> bool {
        let mut continued = false;
        loop {
            let before = self.pos;
            let mut breaks = 0;
            while self.next_line() {
                breaks += 1;
                if self.column() > parent {
                    self.skip_blanks();
                }
            }
            let start = self.pos;
            if breaks > 0 && self.column() > parent && !self.at_line_end() && !self.at_marker() {
                self.plain_line(in_flow);
            }
            let (Data::String(text), true) = (&mut node.data, self.pos > start) else {
                self.rewind(before);
                return continued;
            };
            fold(text.to_mut(), breaks);
            text.to_mut().push_str(self.since(start));
            node.span.end = self.pos as u32;
            continued = true;
            self.skip_blanks();
        }
    }

    pub fn quoted_scalar(&mut self) -> Result<Value<'t>, Failed> {
        let (start, quote) = (self.pos, self.peek());
        let escape = if quote == b'"' { b'\\' } else { quote };
        let style = if quote == b'"' { Style::DoubleQuoted } else { Style::SingleQuoted };
        let mut text = String::new();
        self.pos += 1;
        loop {
            let run_start = self.pos;
            self.skip_until(|chunk| {
                equal(chunk, quote) | equal(chunk, escape) | equal(chunk, b'\n') | equal(chunk, b'\r')
            });
            let run = self.since(run_start);
            match self.peek() {
                b'\'' if self.byte(self.pos + 1) == b'\'' => {
                    text.push_str(run);
                    text.push('\'');
                    self.pos += 2;
                }
                b'\\' => {
                    text.push_str(run);
                    self.escape(start, &mut text)?;
                }
                b'\n' | b'\r' | 0 => {
                    text.push_str(run.trim_ascii_end());
                    let breaks = self.quoted_breaks(start)?;
                    fold(&mut text, breaks);
                }
                _ => {
                    self.pos += 1;
                    let text = if text.is_empty() { run.into() } else { (text + run).into() };
                    return Ok(Value::new(Data::String(text), self.span_since(start), style));
                }
            }
        }
    }

    /// Passes over the line breaks inside the quotes opened at `start`, and counts them.
    fn quoted_breaks(&mut self, start: usize) -> Result<usize, Failed> {
        let mut breaks = 0;
        while !self.at_document_end() && self.next_line() {
            breaks += 1;
            self.skip_blanks();
        }
        if self.at_document_end() { Err(self.unclosed_quote(start)) } else { Ok(breaks) }
    }

    pub fn unclosed_quote(&mut self, start: usize) -> Failed {
        self.fail(
            Span::new(start, start + 1),
            "this quote is never closed",
            "End the value with the same kind of quote.",
        )
    }

    fn escape(&mut self, quote_start: usize, text: &mut String) -> Result<(), Failed> {
        const LETTERS: &[u8] = b"0abt\tnvfre \"'\\N_LP/";
        const MEANINGS: &str = "\0\x07\x08\t\t\n\x0b\x0c\r\x1b \"'\\\u{85}\u{a0}\u{2028}\u{2029}/";
        let start = self.pos;
        self.pos += 1;
        let letter = self.peek();
        if matches!(letter, b'\n' | b'\r' | 0) {
            (1..self.quoted_breaks(quote_start)?).for_each(|_| text.push('\n'));
            return Ok(());
        }
        self.pos = self.here().end as usize;
        let character = match letter {
            b'x' => self.hex(2).and_then(char::from_u32),
            b'u' => self.hex(4).and_then(char::from_u32),
            b'U' => self.hex(8).and_then(char::from_u32),
            b'/' if self.dialect == super::Dialect::Kubectl => None,
            _ => LETTERS.iter().position(|&known| known == letter).and_then(|index| MEANINGS.chars().nth(index)),
        };
        let span = self.span_since(start);
        let help = "Write a backslash itself as \\\\, or use single quotes.";
        text.push(character.ok_or_else(|| self.fail(span, "YAML has no such escape", help))?);
        Ok(())
    }

    /// Reads a `|` or `>` scalar. Its span runs from the header to the end of its last line of text.
    pub fn block_scalar(&mut self, parent: isize) -> Result<Value<'t>, Failed> {
        let (start, folded) = (self.pos, self.peek() == b'>');
        let (mut chomping, mut indent) = (0, None);
        self.pos += 1;
        loop {
            match self.peek() {
                sign @ (b'+' | b'-') if chomping == 0 => chomping = sign,
                digit @ b'1'..=b'9' if indent.is_none() => indent = Some(parent.max(0) + isize::from(digit - b'0')),
                _ => break,
            }
            self.pos += 1;
        }
        let mut end = self.pos;
        self.skip_blanks();
        if !self.at_line_end() {
            return Err(self.misplaced());
        }
        self.skip_line();
        // The header's own line break is not part of the text.
        let (mut text, mut breaks, mut last_was_indented) = (String::new(), -1, None);
        let mut least = (parent + 1).max(1);
        while self.next_line() {
            breaks += 1;
            let blank = matches!(self.peek(), b'\n' | b'\r' | 0);
            least = least.max(self.column());
            if blank && indent.is_none_or(|indent| self.column() <= indent) {
                continue;
            }
            let indent = *indent.get_or_insert(least);
            if self.column() < indent {
                break;
            }
            let line_text = self.line_start + indent as usize;
            let indented = matches!(self.byte(line_text), b' ' | b'\t');
            if folded && !indented && last_was_indented == Some(false) {
                fold(&mut text, breaks as usize);
            } else {
                (0..breaks).for_each(|_| text.push('\n'));
            }
            self.skip_line();
            text.push_str(self.since(line_text));
            (end, breaks, last_was_indented) = (self.pos, 0, Some(indented));
        }
        let kept = match chomping {
            b'+' => breaks,
            b'-' => 0,
            _ => breaks.min(isize::from(last_was_indented.is_some())),
        };
        (0..kept).for_each(|_| text.push('\n'));
        Ok(Value::new(Data::String(text.into()), Span::new(start, end), Style::Block))
    }
}

/// One line break reads as a space; of several, the first is dropped.
fn fold(text: &mut String, breaks: usize) {
    if breaks == 1 {
        text.push(' ');
    }
    (1..breaks).for_each(|_| text.push('\n'));
}
