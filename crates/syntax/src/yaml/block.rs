//! Lists and maps that are held together by indentation.

use super::node::Properties;
use super::reader::{Reader, mark_incomplete};
use super::resolve;
use super::shortcut::Block;
use crate::Failed;
use crate::text::Span;
use crate::tree::{Data, Entry, KeyOrigin, Style, Value};

/// What a value follows, which decides what may start on the same line.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Slot {
    Root,
    /// After `-`, `?` or the `:` that answers a `?`.
    Item,
    /// After `key:`.
    MapValue,
}

impl<'t> Reader<'t, '_> {
    /// Reads the value that follows, inside a container indented by `parent`. One that cannot be read is `Broken`.
    #[inline(always)]
    pub fn block_value(&mut self, parent: isize, slot: Slot) -> Value<'t> {
        match self.word_value(parent) {
            Some((word, span)) => self.typed_word(word, span),
            None => self.wordless_value(parent, slot),
        }
    }

    #[inline(always)]
    fn typed_word(&mut self, word: &'t str, span: Span) -> Value<'t> {
        if let Some(data) = resolve::plainly_typed(word) {
            return Value::new(data, span, Style::Plain);
        }
        let mut value = Value::new(Data::String(word.into()), span, Style::Plain);
        self.give_type(&mut value);
        value
    }

    #[inline(always)]
    fn wordless_value(&mut self, parent: isize, slot: Slot) -> Value<'t> {
        match self.enter_block(parent, slot) {
            Some(Block::Map(indent, colon)) => self.rest_of_map(indent, None, Some(colon)),
            Some(Block::List(indent)) => self.rest_of_list(indent),
            None => self.any_block_value(parent, slot),
        }
    }

    fn any_block_value(&mut self, parent: isize, slot: Slot) -> Value<'t> {
        let (empty_at, faults) = (self.pos, self.faults);
        self.skip_space();
        let start = self.pos;
        match self.block_node(parent, slot, empty_at) {
            Ok(mut value) => {
                if self.faults != faults {
                    value.incomplete = true;
                    if value.is_null() {
                        value.data = Data::Broken;
                    }
                }
                value
            }
            Err(Failed) => {
                self.rewind(start);
                self.skip_line();
                let span = self.span_since(start);
                self.recover(start, parent);
                Value::new(Data::Broken, span, Style::Plain)
            }
        }
    }

    fn block_node(&mut self, parent: isize, slot: Slot, mut empty_at: usize) -> Result<Value<'t>, Failed> {
        // Properties on a line of their own belong to the container below; others to the scalar or key beside them.
        let mut outer = Properties::default();
        loop {
            let (column, starts_line, is_item) = (self.column(), self.starts_line(), self.at_indicator(b'-'));
            let may_share_indent = (is_item && slot == Slot::MapValue) || matches!(self.peek(), b'|' | b'>');
            if self.at_document_end() || (starts_line && column < parent + isize::from(!may_share_indent)) {
                return self
                    .finish(Value::new(Data::String("".into()), Span::new(empty_at, empty_at), Style::Plain), outer);
            }
            let may_nest = starts_line || slot != Slot::MapValue;
            if is_item || self.at_indicator(b'?') {
                if !may_nest {
                    let here = self.here();
                    return Err(self.fail(
                        here,
                        "a list cannot start on its key's line",
                        "Start it on the next line, or quote the value.",
                    ));
                }
                let container = if is_item { self.block_list(column) } else { self.block_map(column, None) };
                return self.finish(container?, outer);
            }
            let (start, line) = (self.pos, self.line_start);
            if may_nest && self.colon_of_word(start).is_some() {
                let map = self.block_map(column, None)?;
                return self.finish(map, outer);
            }
            let inner = self.properties()?;
            if inner.is_some() && self.at_line_end() {
                (outer, empty_at) = (outer.and(inner), self.pos);
                self.skip_space();
                continue;
            }
            if matches!(self.peek(), b'|' | b'>') {
                let scalar = self.block_scalar(parent)?;
                return self.finish(scalar, outer.and(inner));
            }
            let mut node = self.inline_node(false, inner)?;
            self.skip_blanks();
            if self.at_indicator(b':') && self.line_start == line {
                if !may_nest {
                    return Err(self.stray_colon());
                }
                let key = self.finish_key(node, inner)?;
                let map = self.block_map(column, Some(key))?;
                return self.finish(map, outer);
            }
            if node.style == Style::Plain && !node.aliased && self.continue_plain(&mut node, parent, false) {
                self.skip_blanks();
                if self.at_indicator(b':') && may_nest {
                    // A key that is still being typed, above a finished one.
                    self.rewind(start);
                    return self.block_map(column, None);
                } else if self.at_indicator(b':') {
                    self.rewind(self.line_start);
                    self.skip_blanks();
                    return Err(self.misplaced());
                }
            }
            if !self.at_line_end() && !node.incomplete {
                return Err(self.trailing_text(&node, line));
            }
            if may_nest && node.as_str().is_some() && !node.incomplete && self.has_members_below(column, slot) {
                // No value can be followed by those, so this is a key that lacks its colon.
                self.rewind(start);
                return self.block_map(column, None);
            }
            if node.incomplete {
                self.recover(start, parent);
            }
            return self.finish(node, outer.and(inner));
        }
    }

    /// Whether the next line that holds more than a comment is indented by at least `column`, and starts a member.
    fn has_members_below(&self, column: isize, slot: Slot) -> bool {
        let mut lines = self.text[self.pos..].split_inclusive(['\r', '\n']).skip(1);
        let Some(line) = lines.find(|line| !matches!(line.trim_ascii_start().bytes().next(), None | Some(b'#'))) else {
            return false;
        };
        let content = line.trim_start_matches(' ');
        if ((line.len() - content.len()) as isize) < column || line.starts_with("---") || line.starts_with("...") {
            return false;
        }
        // Below an item, a dash is more likely the next item, indented too far.
        match content.starts_with("- ") {
            true => slot != Slot::Item,
            false => content.contains(": ") || content.trim_ascii_end().ends_with(':'),
        }
    }

    #[cold]
    fn stray_colon(&mut self) -> Failed {
        let here = self.here();
        self.fail(
            here,
            "an unquoted value cannot hold a colon and a space",
            "Quote the value, or start the key on a new line.",
        )
    }

    #[cold]
    fn trailing_text(&mut self, node: &Value, first_line: usize) -> Failed {
        // A quote left open runs on to the next quote in the file.
        if self.line_start != first_line && node.as_str().is_some() {
            return self.unclosed_quote(node.span.start as usize);
        }
        self.misplaced()
    }

    fn block_list(&mut self, indent: isize) -> Result<Value<'t>, Failed> {
        self.enter()?;
        Ok(self.rest_of_list(indent))
    }

    /// Reads a list that has been entered, and leaves it.
    fn rest_of_list(&mut self, indent: isize) -> Value<'t> {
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
    fn block_map(&mut self, indent: isize, key: Option<Value<'t>>) -> Result<Value<'t>, Failed> {
        self.enter()?;
        Ok(self.rest_of_map(indent, key, None))
    }

    /// Reads a map that has been entered, and leaves it. `colon` is that of a first key of one word, if it is known.
    fn rest_of_map(&mut self, indent: isize, mut key: Option<Value<'t>>, mut colon: Option<usize>) -> Value<'t> {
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
