//! Attributes and blocks. After an error, reading goes on at the next line of the same block.

use super::{is_block, is_name_character};
use crate::problem::{Findings, codes};
use crate::text::{Quoted, Span};
use crate::tree::{Data, Entry, Style, Value, order};
use crate::{Failed, Progress, Scanner};
use std::borrow::Cow;
use std::ops::{Deref, DerefMut};

/// The body of a file.
pub fn parse<'t>(text: &'t str, progress: Progress, findings: &mut Findings) -> Value<'t> {
    Reader(Scanner::new(text, &codes::HCL_SYNTAX, progress, findings)).body(None)
}

pub(super) struct Reader<'t, 'f>(Scanner<'t, 'f>);

impl<'t, 'f> Deref for Reader<'t, 'f> {
    type Target = Scanner<'t, 'f>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for Reader<'_, '_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

const ITEM_HELP: &str = "Write name = value, or a block such as name { … }, each on a line of its own.";

impl<'t> Reader<'t, '_> {
    /// Reads up to the brace that closes the one at `open`, or else to the end.
    fn body(&mut self, open: Option<usize>) -> Value<'t> {
        let (mut entries, faults) = (Vec::new(), self.faults);
        loop {
            self.skip_space(true);
            if open.is_some() && self.eat(b'}') {
                break;
            }
            if self.at_end() {
                if let Some(open) = open.filter(|_| self.faults == faults) {
                    self.unclosed(open);
                }
                break;
            }
            let start = self.pos;
            self.count_value();
            if self.item(&mut entries).is_err() && !self.halted {
                self.recover(start, open.is_some());
            }
        }
        let incomplete = self.faults != faults;
        for (first, repeat) in order::repeats(entries.len(), &|index| Some(&entries[index].key)) {
            let (first, repeat) = (&entries[first], &entries[repeat]);
            if !is_block(&repeat.value) {
                let message = format_args!("{} is set twice", Quoted(&repeat.key));
                self.error(repeat.key_span, message, "Keep one of the two.").related(first.key_span, "set here before");
            }
        }
        Value { incomplete, ..Value::new(Data::Map(entries), self.span_since(open.unwrap_or(0)), Style::Block) }
    }

    fn item(&mut self, entries: &mut Vec<Entry<'t>>) -> Result<(), Failed> {
        let (key, key_span) = self.label(false)?;
        let mut entry = Entry { key_span, ..Entry::new(key, Value::of(Data::Null)) };
        if self.eat(b'=') {
            self.skip_space(false);
            entry.value = self.expression(false)?;
        } else {
            entry.value = self.block()?;
        }
        if entry.key == "dynamic"
            && let [generated] = entry.value.entries_mut()
            && is_block(&generated.value)
        {
            let content = generated.value.remove("content").filter(|content| content.style == Style::Block);
            let written = Value { style: Style::Block, ..Value::list(content.into_iter().collect()) };
            (entry.key, entry.key_span) = (generated.key.clone(), generated.key_span);
            (entry.value.data, entry.value.style) = (Data::Unknown(Box::new(written)), Style::Expression);
        }
        entries.push(entry);
        self.skip_space(false);
        if self.at_end() || matches!(self.peek(), b'\n' | b'}') {
            return Ok(());
        }
        Err(self.wanted("the end of the line", ITEM_HELP))
    }

    /// Reads what follows a block's type: its labels, then its body.
    fn block(&mut self) -> Result<Value<'t>, Failed> {
        self.enter()?;
        let start = self.pos;
        let block = match self.eat(b'{') {
            true => Ok(self.body(Some(start))),
            false => self.label(true).and_then(|(label, key_span)| {
                let entry = Entry { key_span, ..Entry::new(label, self.block()?) };
                Ok(Value::new(Data::Map(vec![entry]), self.span_since(start), Style::Block))
            }),
        };
        self.leave();
        block
    }

    /// The first word of an item, or with `follows` one of the labels after it.
    fn label(&mut self, follows: bool) -> Result<(Cow<'t, str>, Span), Failed> {
        let start = self.pos;
        let label = match self.peek() {
            b'"' if follows => self.quoted()?,
            b'0'..=b'9' | b'-' => None,
            _ => Some(self.name()).filter(|name| !name.is_empty()).map(Cow::Borrowed),
        };
        let span = self.span_since(start);
        let Some(label) = label else {
            return Err(self.wanted(if follows { "= or {" } else { "an argument or a block" }, ITEM_HELP));
        };
        self.skip_space(false);
        Ok((label, span))
    }

    pub fn name(&mut self) -> &'t str {
        let start = self.pos;
        while let Some(character) = self.character().filter(|&character| is_name_character(character)) {
            self.pos += character.len_utf8();
        }
        self.since(start)
    }

    /// Passes over blanks and comments, and with `lines` over line breaks too.
    pub fn skip_space(&mut self, lines: bool) {
        loop {
            match self.rest() {
                [b' ' | b'\t' | b'\r', ..] => self.pos += 1,
                [b'\n', ..] if lines => self.pos += 1,
                [b'#', ..] | [b'/', b'/', ..] => self.skip_line(),
                [b'/', b'*', body @ ..] => {
                    let start = self.pos;
                    let end = body.windows(2).position(|pair| pair == b"*/");
                    self.pos += 2 + end.map_or(body.len(), |end| end + 2);
                    if end.is_none() {
                        self.unclosed(start);
                    }
                }
                _ => return,
            }
        }
    }

    /// Passes over the item that began at `start`: up to the fault, then on while its brackets are open.
    fn recover(&mut self, start: usize, in_block: bool) {
        let (fault, mut depth, mut in_string) = (self.pos, 0usize, false);
        self.pos = start;
        while !self.at_end() {
            let may_stop = depth == 0 && self.pos >= fault;
            match self.peek() {
                b'\n' if may_stop => return,
                b'\n' => in_string = false,
                b'"' => in_string = !in_string,
                b'\\' if self.byte(self.pos + 1) == b'"' => self.pos += 1,
                _ if in_string => {}
                b'}' if may_stop && in_block => return,
                b'{' | b'[' | b'(' => depth += 1,
                b'}' | b']' | b')' => depth = depth.saturating_sub(1),
                _ => {}
            }
            self.pos += 1;
        }
    }

    pub fn wanted(&mut self, wanted: &str, help: &str) -> Failed {
        self.expected(wanted, help);
        Failed
    }

    /// Reports the bracket, quote, comment or heredoc that opens at `start`.
    pub fn unclosed(&mut self, start: usize) -> Failed {
        self.fail(Span::new(start, start + 1), "what opens here is never closed", "Add the mark that ends it.")
    }

    /// An unknown that holds its own source.
    pub fn unknown(&self, span: Span) -> Value<'t> {
        let source = Value::new(Data::String(span.of(self.text).into()), span, Style::Plain);
        Value::new(Data::Unknown(Box::new(source)), span, Style::Expression)
    }
}
