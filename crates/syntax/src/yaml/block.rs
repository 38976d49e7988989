//! Tells what kind of value starts at a place outside brackets, and reads it.

use super::node::Properties;
use super::reader::Reader;
use super::resolve;
use super::shortcut::Block;
use crate::Failed;
use crate::text::Span;
use crate::tree::{Data, Style, Value};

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
    pub fn typed_word(&mut self, word: &'t str, span: Span) -> Value<'t> {
        if let Some(data) = resolve::plainly_typed(word) {
            return Value::new(data, span, Style::Plain);
        }
        let mut value = Value::new(Data::String(word.into()), span, Style::Plain);
        self.give_type(&mut value);
        value
    }

    #[inline(always)]
    pub fn wordless_value(&mut self, parent: isize, slot: Slot) -> Value<'t> {
        match self.enter_block(parent, slot) {
            Some(Block::Map { indent, first_colon }) => self.rest_of_map(indent, None, Some(first_colon)),
            Some(Block::List { indent }) => self.rest_of_list(indent),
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
}
