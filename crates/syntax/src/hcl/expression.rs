//! Expressions. Literals, lists and objects become values, in parentheses too. Everything else is only passed over.

use super::body::Reader;
use crate::tree::{Data, Entry, Number, Style, Value};
use crate::{Failed, json};

const VALUE_HELP: &str = "Write text in double quotes, a number, true, false, a list, an object or a reference.";
const OPERATORS: [&[u8]; 13] = [b"==", b"!=", b"<=", b">=", b"&&", b"||", b"<", b">", b"+", b"-", b"*", b"/", b"%"];

impl<'t> Reader<'t, '_> {
    /// Reads one expression, and stops right after it. Inside `( )` and `[ ]` it may span `lines`.
    pub fn expression(&mut self, lines: bool) -> Result<Value<'t>, Failed> {
        self.enter()?;
        let start = self.pos;
        let data = self.operation(lines);
        self.leave();
        let span = self.span_since(start);
        let style = match self.byte(start) {
            b'"' => Style::DoubleQuoted,
            b'[' | b'{' => Style::Flow,
            _ => Style::Plain,
        };
        let Some(mut data) = data? else { return Ok(self.unknown(span)) };
        let mut incomplete = false;
        if let Data::Map(entries) = &mut data {
            let count = entries.len();
            entries.retain(|entry| !entry.key_span.is_none());
            incomplete = entries.len() < count;
        }
        Ok(Value { incomplete, ..Value::new(data, span, if incomplete { Style::Expression } else { style }) })
    }

    /// An operand and whatever is applied to it. Here and below, `None` is a value that would have to be evaluated.
    fn operation(&mut self, lines: bool) -> Result<Option<Data<'t>>, Failed> {
        let mut data = self.operand()?;
        loop {
            let end = self.pos;
            self.skip_space(lines);
            let rest = self.rest();
            if let Some(operator) = OPERATORS.iter().find(|operator| rest.starts_with(operator)) {
                self.pos += operator.len();
                self.skip_space(lines);
                self.operand()?;
            } else if self.eat(b'?') {
                self.skip_space(lines);
                self.expression(lines)?;
                self.skip_space(lines);
                if !self.eat(b':') {
                    return Err(self.wanted("a colon", "Write condition ? value : other."));
                }
                self.skip_space(lines);
                self.operand()?;
            } else if matches!(self.peek(), b'[' | b'(') {
                self.skip_brackets()?;
            } else if self.eat(b'.') || (rest.starts_with(b"::") && self.eat(b':') && self.eat(b':')) {
                self.skip_space(lines);
                if !self.eat(b'*') && self.name().is_empty() {
                    return Err(self.wanted("a name", VALUE_HELP));
                }
            } else {
                self.pos = if self.halted { self.pos } else { end };
                return Ok(data);
            }
            data = None;
        }
    }

    fn operand(&mut self) -> Result<Option<Data<'t>>, Failed> {
        let start = self.pos;
        while matches!(self.rest(), [b'!', ..] | [b'-', ..=b'/' | b':'.., ..]) {
            self.pos += 1;
            self.skip_space(false);
        }
        let has_sign = self.pos > start;
        let data = match self.rest() {
            [b'"', ..] => self.quoted()?.map(Data::String),
            [b'<', b'<', ..] => self.heredoc()?.map(|text| Data::String(text.into())),
            [b'0'..=b'9' | b'-', ..] => Some(self.number()?),
            [b'[' | b'{', ..] => self.collection()?,
            [b'(', ..] => self.parenthesised()?,
            _ => match self.name() {
                "" => return Err(self.wanted("a value", VALUE_HELP)),
                "true" => Some(Data::Bool(true)),
                "false" => Some(Data::Bool(false)),
                "null" => Some(Data::Null),
                _ => None,
            },
        };
        Ok(data.filter(|_| !has_sign))
    }

    fn parenthesised(&mut self) -> Result<Option<Data<'t>>, Failed> {
        let start = self.pos;
        self.pos += 1;
        self.skip_space(true);
        let inner = self.expression(true)?;
        self.skip_space(true);
        if !self.eat(b')') {
            return Err(self.unclosed(start));
        }
        Ok((inner.style != Style::Expression).then_some(inner.data))
    }

    fn number(&mut self) -> Result<Data<'t>, Failed> {
        let start = self.pos;
        loop {
            self.pos += match self.rest() {
                [b'-', ..] if self.pos == start => 1,
                [b'0'..=b'9', ..] | [b'.' | b'e' | b'E', b'0'..=b'9', ..] => 1,
                [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] => 2,
                _ => break,
            };
        }
        let (text, span) = (self.since(start), self.span_since(start));
        self.allow_number(span)?;
        match text {
            _ if json::is_number(text) => Ok(Data::Number(text.into())),
            _ if is_number(text) => Ok(Data::Number(Number::new(text).to_string().into())),
            _ => Err(self.fail(span, "this is not a number", VALUE_HELP)),
        }
    }

    fn collection(&mut self) -> Result<Option<Data<'t>>, Failed> {
        let (start, is_list) = (self.pos, self.peek() == b'[');
        self.pos += 1;
        self.skip_space(true);
        if matches!(self.rest(), [b'f', b'o', b'r', ..=b' ', ..]) {
            self.pos = start;
            return self.skip_brackets().map(|()| None);
        }
        let close = if is_list { b']' } else { b'}' };
        let (mut items, mut entries) = (Vec::new(), Vec::new());
        while !self.eat(close) {
            if self.at_end() {
                return Err(self.unclosed(start));
            }
            self.count_value();
            if is_list {
                items.push(self.expression(true)?);
            } else {
                entries.push(self.entry()?);
            }
            self.skip_space(is_list);
            if !self.eat(b',') && self.peek() != close && self.peek() != b'\n' && !self.at_end() {
                return Err(self.wanted("a comma or a closing bracket", "Put a comma between members."));
            }
            self.skip_space(true);
        }
        Ok(Some(if is_list { Data::List(items) } else { Data::Map(entries) }))
    }

    /// One member of an object. A bare name as its key is text, not a reference. A computed key has no span.
    fn entry(&mut self) -> Result<Entry<'t>, Failed> {
        let key = self.expression(false)?;
        self.skip_space(false);
        if !self.eat(b'=') && !self.eat(b':') {
            return Err(self.wanted("= after the key", "Write key = value."));
        }
        self.skip_space(false);
        let (value, typed) = (self.expression(false)?, key.span.of(self.text));
        let text = match key.data {
            Data::String(text) | Data::Number(text) => text,
            _ if typed.chars().all(super::is_name_character) => typed.into(),
            _ => return Ok(Entry::new(typed, value)),
        };
        Ok(Entry { key_span: key.span, ..Entry::new(text, value) })
    }

    /// Passes over the bracket that is here and all that it holds.
    pub fn skip_brackets(&mut self) -> Result<(), Failed> {
        self.enter()?;
        let outcome = self.skip_to_close();
        self.leave();
        outcome
    }

    fn skip_to_close(&mut self) -> Result<(), Failed> {
        let start = self.pos;
        let close = if self.peek() == b'(' { b')' } else { self.peek() + 2 };
        self.pos += 1;
        loop {
            self.skip_space(true);
            match self.rest() {
                [byte, ..] if *byte == close => break,
                [] | [b')' | b']' | b'}', ..] => return Err(self.unclosed(start)),
                [b'(' | b'[' | b'{', ..] => self.skip_brackets()?,
                [b'"', ..] => drop(self.quoted()?),
                [b'<', b'<', ..] => drop(self.heredoc()?),
                [byte, ..] if b".,:=?!<>+*/%&|~".contains(byte) => self.pos += 1,
                _ if self.name().is_empty() => return Err(self.wanted("a value", VALUE_HELP)),
                _ => {}
            }
        }
        self.pos += 1;
        Ok(())
    }
}

/// Whether `text` is a number in HCL's grammar, which is JSON's with leading zeros allowed.
pub fn is_number(text: &str) -> bool {
    let mut digits = text.strip_prefix('-').unwrap_or(text);
    while let [b'0', b'0'..=b'9', ..] = digits.as_bytes() {
        digits = &digits[1..];
    }
    !digits.starts_with('-') && json::is_number(digits)
}
