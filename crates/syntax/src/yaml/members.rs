//! The items and entries of the lists and maps that are held together by indentation.

use super::block::Slot;
use super::reader::{Reader, mark_incomplete};
use super::resolve;
use crate::Failed;
use crate::text::Span;
use crate::tree::{Data, Entry, KeyOrigin, Style, Value};

impl<'t> Reader<'t, '_> {
    pub fn block_list(&mut self, indent: isize) -> Result<Value<'t>, Failed> {
        self.enter()?;
        Ok(self.rest_of_list(indent))
    }

    /// Reads a list that has been entered, and leaves it.
    pub fn rest_of_list(&mut self, indent: isize) -> Value<'t> {
        let (start, first, faults) = (self.pos, self.items.len(), self.faults);
        let mut end;
        loop {
            let dash = self.pos;
            self.pos += 1;
            self.count_value();
            let mut item = self.block_value(indent, Slot::Item);
            if item.span.is_empty() {
                item.span = Span::new(dash, item.span.end as usize);
            }
            end = item.span.end as usize;
            let more = self.next_member(indent, &mut item);
            self.items.push(item);
            if !more || !self.at_indicator(b'-') {
                break;
            }
        }
        self.leave();
        let list = Value::new(Data::List(self.items.split_off(first)), Span::new(start, end), Style::Block);
        Value { incomplete: self.faults != faults, ..list }
    }

    /// `key` is the first key, if it has been read already.
    pub fn block_map(&mut self, indent: isize, key: Option<Value<'t>>) -> Result<Value<'t>, Failed> {
        self.enter()?;
        Ok(self.rest_of_map(indent, key, None))
    }

    /// Reads a map that has been entered, and leaves it. `colon` is that of a first key of one word, if it is known.
    pub fn rest_of_map(&mut self, indent: isize, mut key: Option<Value<'t>>, mut colon: Option<usize>) -> Value<'t> {
        let (start, first, faults) = (self.line_start + indent as usize, self.entries.len(), self.faults);
        let mut end = start;
        loop {
            let entry_start = self.pos;
            self.count_value();
            let more = if key.is_none()
                && let Some(colon) = colon.take().filter(|_| !self.halted).or_else(|| self.colon_of_word(self.pos))
            {
                end = self.add_word_entry(colon, indent);
                if self.skip_to_member(indent) {
                    self.doubt_last_entry(first);
                }
                self.at_member(indent)
            } else if let Ok((key, mut value)) = self.block_entry(indent, key.take()) {
                end = value.span.end as usize;
                let more = self.next_member(indent, &mut value);
                self.add_entry(first, key, value);
                more
            } else {
                self.skip_entry(first, entry_start, indent)
            };
            if !more {
                break;
            }
        }
        self.leave();
        let map = Value::new(Data::Map(self.entries.split_off(first)), Span::new(start, end), Style::Block);
        Value { incomplete: self.faults != faults, ..map }
    }

    /// Reads a key of one word and its value, and tells where that ends.
    #[inline(always)]
    fn add_word_entry(&mut self, colon: usize, indent: isize) -> usize {
        let key_span = Span::new(self.pos, colon);
        let key = key_span.of(self.text);
        self.pos = colon + 1;
        let entry = |value| Entry { key: key.into(), key_span, origin: KeyOrigin::Written, value };
        let value = match self.word_value(indent) {
            // Text has a push of its own, so that it is built in its place and not copied there.
            Some((word, span)) if !resolve::may_have_type(word) => {
                self.entries.push(entry(Value::new(Data::String(word.into()), span, Style::Plain)));
                return span.end as usize;
            }
            Some((word, span)) => self.typed_word(word, span),
            None => self.wordless_value(indent, Slot::MapValue),
        };
        let end = value.span.end as usize;
        self.entries.push(entry(value));
        end
    }

    /// A line that could not be read may belong to the last entry of the map whose entries start at `first`.
    #[cold]
    fn doubt_last_entry(&mut self, first: usize) {
        if let Some(last) = self.entries[first..].last_mut() {
            mark_incomplete(&mut last.value);
        }
    }

    /// Passes over an entry that could not be read, and tells whether another follows.
    #[cold]
    fn skip_entry(&mut self, first: usize, entry_start: usize, indent: isize) -> bool {
        self.doubt_last_entry(first);
        self.recover(entry_start, indent);
        while self.column() == indent && self.at_indicator(b'-') {
            self.recover(self.pos, indent);
        }
        self.at_member(indent)
    }

    fn block_entry(&mut self, indent: isize, key: Option<Value<'t>>) -> Result<(Value<'t>, Value<'t>), Failed> {
        let key = match key {
            Some(key) => key,
            None if self.at_indicator(b'?') => return Ok(self.explicit_entry(indent)),
            None if self.at_indicator(b'-') => return Err(self.misplaced()),
            None => self.block_key()?,
        };
        self.pos += 1;
        Ok((key, self.block_value(indent, Slot::MapValue)))
    }

    fn block_key(&mut self) -> Result<Value<'t>, Failed> {
        let line = self.line_start;
        let properties = self.properties()?;
        let node = self.inline_node(false, properties)?;
        self.skip_blanks();
        if self.at_indicator(b':') && self.line_start == line {
            return self.finish_key(node, properties);
        }
        Err(self.fail(node.span, "this key has no colon and space after it", "Write it as key: value."))
    }

    #[cold]
    fn explicit_entry(&mut self, indent: isize) -> (Value<'t>, Value<'t>) {
        self.pos += 1;
        let key = self.block_value(indent, Slot::Item);
        self.skip_space();
        if self.starts_line() && self.column() == indent && self.at_indicator(b':') {
            self.pos += 1;
            return (key, self.block_value(indent, Slot::Item));
        }
        let end = key.span.end as usize;
        (key, Value::new(Data::Null, Span::new(end, end), Style::Plain))
    }

    /// Moves past the member `last`, and tells whether a line at this container's indentation follows.
    #[inline]
    fn next_member(&mut self, indent: isize, last: &mut Value) -> bool {
        if self.skip_to_member(indent) {
            mark_incomplete(last);
        }
        self.at_member(indent)
    }

    /// Moves on to where the next member would start, and tells whether misplaced text lay on the way.
    #[inline(always)]
    fn skip_to_member(&mut self, indent: isize) -> bool {
        self.skip_space();
        let is_misplaced = (self.column() > indent || !self.starts_line()) && !self.at_document_end();
        if is_misplaced {
            self.misplaced();
            self.recover(self.pos, indent);
        }
        is_misplaced
    }

    #[inline(always)]
    fn at_member(&self, indent: isize) -> bool {
        self.column() == indent && !self.at_document_end()
    }
}
