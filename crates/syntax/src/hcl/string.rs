//! Quoted strings and heredocs. One that holds `${…}` or `%{…}` is a template, and reads as `None`.

use super::body::Reader;
use crate::text::{TextEdit, lines_with_offsets};
use crate::{Failed, json};
use std::borrow::Cow;

impl<'t> Reader<'t, '_> {
    pub fn quoted(&mut self) -> Result<Option<Cow<'t, str>>, Failed> {
        let start = self.pos;
        let (mut text, mut is_literal) = (String::new(), true);
        self.pos += 1;
        while !self.eat(b'"') {
            match self.rest() {
                [] | [b'\n' | b'\r', ..] => return Err(self.unclosed(start)),
                [b'\\', ..] => text.push(self.escape()?),
                _ => is_literal &= self.piece(&mut text)?,
            }
        }
        Ok(is_literal.then_some(text.into()))
    }

    fn escape(&mut self) -> Result<char, Failed> {
        let start = self.pos;
        self.pos += 1;
        let letter = self.peek();
        self.pos = self.here().end as usize;
        let character = match letter {
            b'u' => self.hex(4).and_then(char::from_u32),
            b'U' => self.hex(8).and_then(char::from_u32),
            _ => b"nrt\"\\".iter().position(|&known| known == letter).map(|index| char::from(b"\n\r\t\"\\"[index])),
        };
        let span = self.span_since(start);
        character.ok_or_else(|| self.fail(span, "HCL has no such escape", "Write a backslash itself as \\\\."))
    }

    /// Reads one character into `text`, or passes over one part of a template. Tells whether it was text.
    fn piece(&mut self, text: &mut String) -> Result<bool, Failed> {
        match self.rest() {
            [b'$' | b'%', b'{', ..] => {
                self.pos += 1;
                return self.skip_brackets().map(|()| false);
            }
            [b'$', b'$', b'{', ..] | [b'%', b'%', b'{', ..] => {
                text.push(char::from(self.peek()));
                self.pos += 2;
            }
            _ => {}
        }
        text.extend(self.character());
        self.pos = self.here().end as usize;
        Ok(true)
    }

    /// Reads from `<<` to the end of the closing marker.
    pub fn heredoc(&mut self) -> Result<Option<String>, Failed> {
        let start = self.pos;
        self.pos += 2;
        let is_flush = self.eat(b'-');
        let marker = self.name();
        let end = self.pos;
        self.skip_while(|byte| byte == b' ' || byte == b'\t');
        if self.pos > end && matches!(self.peek(), b'\n' | b'\r') {
            let blanks = self.span_since(end);
            self.error(blanks, "a heredoc's marker is followed by spaces", "End the line right after the marker.")
                .fix_edits("Remove the spaces", vec![TextEdit::new(blanks, "")])
                .safe();
        }
        self.eat(b'\r');
        if marker.is_empty() || !self.eat(b'\n') {
            return Err(self.wanted("a marker and a line break", "Start a heredoc like <<EOT."));
        }
        let (mut text, mut is_literal) = (String::new(), true);
        loop {
            let line = self.pos;
            self.skip_line();
            if self.since(line).trim_ascii() == marker {
                return Ok(is_literal.then(|| if is_flush { unindent(&text) } else { text }));
            }
            if self.at_end() {
                return Err(self.unclosed(start));
            }
            self.pos = line;
            while !self.at_end() && self.peek() != b'\n' {
                is_literal &= self.piece(&mut text)?;
            }
            text.extend(self.eat(b'\n').then_some('\n'));
        }
    }
}

/// Takes away the indentation that all lines share. Blank lines neither count nor change.
fn unindent(text: &str) -> String {
    let (mut shared, mut flush) = (usize::MAX, String::new());
    for (_, line) in lines_with_offsets(text) {
        let content = line.trim_ascii_start().len();
        if content > 0 {
            shared = shared.min(line.len() - content);
        }
    }
    for (start, line) in lines_with_offsets(text) {
        flush.push_str(if start > 0 { "\n" } else { "" });
        flush.push_str(if line.trim_ascii().is_empty() { line } else { &line[shared..] });
    }
    flush
}

/// A quoted string that reads as exactly `text`.
pub fn quote(text: &str) -> String {
    let (mut json, mut quoted) = (String::new(), String::new());
    json::write_string(&mut json, text);
    for (index, character) in json.char_indices() {
        match json.as_bytes()[index..] {
            [b'$' | b'%', b'{', ..] => quoted.push(character),
            // Next to an escaped template, the sign would be read as part of the escape.
            [b'$', b'$', b'{', ..] | [b'%', b'%', b'{', ..] => {
                quoted.push_str(if character == '$' { "\\u0024" } else { "\\u0025" });
                continue;
            }
            _ => {}
        }
        quoted.push(character);
    }
    quoted
}
