//! Reads JSON, and goes on after an error with whatever can still be read.

use super::scalar;
use crate::problem::{Findings, codes};
use crate::text::scan::{Chunk, equal};
use crate::text::{Span, TextEdit};
use crate::tree::{Data, Entry, KeyOrigin, Style, Value};
use crate::{Failed, Progress, Scanner};

/// The values of a text. There are several where objects follow one another, as `jq` and kubectl allow.
pub fn parse<'t>(text: &'t str, progress: Progress, findings: &mut Findings) -> Vec<Value<'t>> {
    Reader::new(text, progress, findings).documents()
}

/// The value of a text that is exactly one faultless JSON value.
pub fn parse_strict(text: &str) -> Option<Value<'_>> {
    let mut findings = Findings::default();
    let mut documents = parse(text, Progress::default(), &mut findings);
    documents.pop().filter(|_| documents.is_empty() && findings.errors() == 0 && !text.starts_with('\u{feff}'))
}

struct Reader<'t, 'f> {
    scanner: Scanner<'t, 'f>,
    /// The members of all open containers, so that each container is allocated once, at its final size.
    entries: Vec<Entry<'t>>,
    items: Vec<Value<'t>>,
    /// Where the last error that lost something was, so that the containers around it do not report it again.
    lost_at: Option<usize>,
}

impl<'t, 'f> Reader<'t, 'f> {
    fn new(text: &'t str, progress: Progress<'f>, findings: &'f mut Findings) -> Self {
        let scanner = Scanner::new(text, &codes::JSON_SYNTAX, progress, findings);
        Self { scanner, entries: Vec::new(), items: Vec::new(), lost_at: None }
    }

    fn documents(mut self) -> Vec<Value<'t>> {
        let mut documents: Vec<Value> = Vec::new();
        self.skip_space();
        while !self.scanner.at_end() {
            if let Some(last) = documents.last_mut()
                && (self.scanner.peek() != b'{' || self.lost_at.is_some())
            {
                if self.lost_at.is_none() {
                    self.scanner
                        .expected("the end of the text", "Remove what follows, or look for a bracket too many.");
                }
                last.incomplete = true;
                break;
            }
            self.scanner.findings.document = Some(documents.len() as u32);
            self.scanner.count_value();
            documents.push(self.value());
            self.skip_space();
        }
        documents
    }

    fn value(&mut self) -> Value<'t> {
        let start = self.scanner.pos;
        let read = match self.scanner.peek() {
            b'{' | b'[' => self.container(),
            b'"' => scalar::quoted(&mut self.scanner)
                .map(|text| self.finish(Data::String(text), start, Style::DoubleQuoted)),
            _ => scalar::word(&mut self.scanner).map(|data| self.finish(data, start, Style::Plain)),
        };
        read.unwrap_or_else(|Failed| {
            self.lost_at = Some(self.scanner.pos);
            self.finish(Data::Broken, start, Style::Plain)
        })
    }

    fn finish(&self, data: Data<'t>, start: usize, style: Style) -> Value<'t> {
        Value::new(data, self.scanner.span_since(start), style)
    }

    fn container(&mut self) -> Result<Value<'t>, Failed> {
        self.scanner.enter()?;
        let start = self.scanner.pos;
        let is_map = self.scanner.peek() == b'{';
        let close = if is_map { b'}' } else { b']' };
        let (first_entry, first_item, lost_before) = (self.entries.len(), self.items.len(), self.lost_at);
        self.scanner.pos += 1;
        self.skip_space();
        while !self.scanner.eat(close) {
            if self.scanner.at_end() || matches!(self.scanner.peek(), b'}' | b']') {
                self.unclosed(start, close);
                break;
            }
            self.scanner.count_value();
            if !is_map {
                self.item();
            } else if self.entry().is_err() {
                self.lost_at = Some(self.scanner.pos);
            }
            self.separator(close);
        }
        self.scanner.leave();
        let data = match is_map {
            true => Data::Map(self.entries.split_off(first_entry)),
            false => Data::List(self.items.split_off(first_item)),
        };
        Ok(Value { incomplete: self.lost_at != lost_before, ..self.finish(data, start, Style::Flow) })
    }

    fn item(&mut self) {
        if let Some((text, span)) = scalar::without_escapes(&mut self.scanner) {
            self.items.push(string(text, span));
        } else {
            let item = self.value();
            self.items.push(item);
        }
    }

    fn entry(&mut self) -> Result<(), Failed> {
        let start = self.scanner.pos;
        if self.scanner.peek() != b'"' {
            self.scanner.expected("a key in double quotes", "JSON keys are written like \"name\".");
            return Err(Failed);
        }
        let key = scalar::quoted(&mut self.scanner)?;
        let key_span = self.scanner.span_since(start);
        if self.scanner.rest().starts_with(b": ") {
            self.scanner.pos += 2;
        } else {
            self.skip_space();
            if !self.scanner.eat(b':') {
                return Err(self.scanner.fail(key_span, "this key has no colon after it", "Add a colon and a value."));
            }
        }
        self.skip_space();
        let entry = |value| Entry { key, key_span, origin: KeyOrigin::Written, value };
        // Most values are such strings. On a branch of their own they are built in place, and not copied there.
        if let Some((text, span)) = scalar::without_escapes(&mut self.scanner) {
            self.entries.push(entry(string(text, span)));
        } else {
            let value = self.value();
            self.entries.push(entry(value));
        }
        Ok(())
    }

    /// Moves from the end of one member to the start of the next, or to a closing bracket.
    fn separator(&mut self, close: u8) {
        let end = self.scanner.pos;
        self.skip_space();
        let comma = Span::new(self.scanner.pos, self.scanner.pos + 1);
        if self.scanner.eat(b',') {
            self.skip_space();
            if self.scanner.peek() == close {
                self.remove(comma, "JSON allows no trailing comma", "Remove the comma");
            }
        } else if !self.scanner.at_end() && !matches!(self.scanner.peek(), b'}' | b']') {
            self.no_comma(end);
        }
    }

    #[cold]
    fn no_comma(&mut self, end: usize) {
        let reported = self.lost_at == Some(end);
        let on_next_line = self.scanner.since(end).contains('\n');
        if !reported {
            let member_follows = matches!(self.scanner.peek(), b'"' | b'{' | b'[') || on_next_line;
            let mut draft = self.scanner.expected("a comma or a closing bracket", "Put a comma between members.");
            if member_follows {
                draft.fix_edits("Add the comma", vec![TextEdit::new(Span::new(end, end), ",")]);
                return;
            }
        }
        if !on_next_line {
            self.skip_member();
            self.lost_at = Some(self.scanner.pos);
        }
    }

    /// Passes over the rest of a member that cannot be read, and the comma after it.
    fn skip_member(&mut self) {
        let (mut depth, mut in_string) = (0, false);
        while !self.scanner.at_end() {
            match self.scanner.peek() {
                b'\n' if depth == 0 => break,
                b'\n' => in_string = false,
                b'"' => in_string = !in_string,
                b'\\' if self.scanner.byte(self.scanner.pos + 1) == b'"' => self.scanner.pos += 1,
                _ if in_string => {}
                b',' | b'}' | b']' if depth == 0 => break,
                b'{' | b'[' => depth += 1,
                b'}' | b']' => depth -= 1,
                _ => {}
            }
            self.scanner.pos += 1;
        }
        self.scanner.eat(b',');
        self.skip_space();
    }

    #[cold]
    fn unclosed(&mut self, start: usize, close: u8) {
        if self.lost_at != Some(self.scanner.pos) {
            let wanted = if close == b'}' { "a closing }" } else { "a closing ]" };
            self.scanner
                .expected(wanted, "Close every bracket that is open.")
                .related(Span::new(start, start + 1), "opened here");
        }
        self.lost_at = Some(self.scanner.pos);
    }

    #[inline]
    fn skip_space(&mut self) {
        if matches!(self.scanner.peek(), 0..=b' ' | b'/') {
            self.skip_some_space();
        }
    }

    fn skip_some_space(&mut self) {
        self.scanner.skip_until(is_not_space);
        if self.scanner.peek() == b'/' {
            self.skip_comments();
        }
    }

    #[cold]
    fn skip_comments(&mut self) {
        loop {
            let start = self.scanner.pos;
            match self.scanner.rest() {
                [b'/', b'/', ..] => self.scanner.skip_line(),
                [b'/', b'*', body @ ..] => {
                    self.scanner.pos +=
                        2 + body.windows(2).position(|pair| pair == b"*/").map_or(body.len(), |end| end + 2);
                }
                _ => return,
            }
            self.remove(self.scanner.span_since(start), "JSON allows no comments", "Remove the comment");
            self.scanner.skip_until(is_not_space);
        }
    }

    /// Reports something that lenient readers pass over. Only a comma is safe to drop: a comment is the user's text.
    #[cold]
    fn remove(&mut self, span: Span, message: &str, title: &str) {
        let is_comma = span.of(self.scanner.text) == ",";
        let mut draft = self.scanner.error(span, message, "Remove it: a strict JSON reader refuses the file.");
        draft.fix_edits(title, vec![TextEdit::new(span, "")]);
        if is_comma {
            draft.safe();
        }
    }
}

fn string(text: &str, span: Span) -> Value<'_> {
    Value::new(Data::String(text.into()), span, Style::DoubleQuoted)
}

#[inline]
fn is_not_space(chunk: Chunk) -> Chunk {
    !(equal(chunk, b' ') | equal(chunk, b'\n') | equal(chunk, b'\r') | equal(chunk, b'\t'))
}
