//! Lists and maps in brackets.

use super::reader::Reader;
use crate::Failed;
use crate::text::Span;
use crate::tree::{Data, Style, Value};

impl<'t> Reader<'t, '_> {
    /// Reads the list or map whose bracket is here. After a fault it holds what came before, and is `incomplete`.
    #[inline(never)]
    pub fn flow_container(&mut self) -> Result<Value<'t>, Failed> {
        self.enter()?;
        let (start, first_entry, first_item) = (self.pos, self.entries.len(), self.items.len());
        let is_map = self.peek() == b'{';
        self.pos += 1;
        let incomplete = self.flow_members(start, is_map).is_err();
        self.leave();
        let data = match is_map {
            true => Data::Map(self.entries.split_off(first_entry)),
            false => Data::List(self.items.split_off(first_item)),
        };
        Ok(Value { incomplete, ..Value::new(data, self.span_since(start), Style::Flow) })
    }

    fn flow_members(&mut self, start: usize, is_map: bool) -> Result<(), Failed> {
        let close = if is_map { b'}' } else { b']' };
        let first = self.entries.len();
        loop {
            self.skip_flow_space();
            if self.eat(close) {
                return Ok(());
            }
            if self.at_document_end() {
                return Err(self.unclosed_bracket(start));
            }
            self.count_value();
            let (member_start, explicit) = (self.pos, self.eat(b'?'));
            let (key, mut value) = self.flow_member(is_map || explicit)?;
            let cut_short = value.incomplete;
            let delimited = cut_short || self.peek() == close || self.eat(b',');
            // With no delimiter after it, an unquoted scalar may have run on into the lines below.
            if !delimited && value.style == Style::Plain {
                value.data = Data::Broken;
            }
            match key {
                Some(key) if is_map => self.add_entry(first, key, value),
                Some(key) => {
                    let (pair, span) = (self.entries.len(), Span::new(member_start, value.span.end as usize));
                    self.add_entry(pair, key, value);
                    let data = Data::Map(self.entries.split_off(pair));
                    self.items.push(Value::new(data, span, Style::Flow));
                }
                None => self.items.push(value),
            }
            if cut_short {
                return Err(Failed);
            } else if !delimited {
                return Err(self.unclosed_bracket(start));
            }
        }
    }

    /// An item, or a key with its value.
    fn flow_member(&mut self, has_key: bool) -> Result<(Option<Value<'t>>, Value<'t>), Failed> {
        self.skip_flow_space();
        let (line, properties) = (self.line_start, self.properties()?);
        let node = self.flow_node(properties)?;
        let has_colon = self.peek() == b':' && self.line_start == line && !node.incomplete;
        if !has_key && !has_colon {
            return Ok((None, self.finish(node, properties)?));
        }
        let key = self.finish_key(node, properties)?;
        self.pos += usize::from(has_colon);
        let empty_at = if has_colon { self.pos } else { key.span.end as usize };
        self.skip_flow_space();
        if !has_colon || matches!(self.peek(), b',' | b'}' | b']' | 0) {
            return Ok((Some(key), Value::new(Data::Null, Span::new(empty_at, empty_at), Style::Plain)));
        }
        let properties = self.properties()?;
        let node = self.flow_node(properties)?;
        Ok((Some(key), self.finish(node, properties)?))
    }

    fn flow_node(&mut self, properties: super::node::Properties<'t>) -> Result<Value<'t>, Failed> {
        self.skip_flow_space();
        // The document ends here, with its bracket still open.
        if self.at_marker() {
            return Ok(Value::new(Data::Broken, Span::new(self.pos, self.pos), Style::Plain));
        }
        let mut node = self.inline_node(true, properties)?;
        if node.style == Style::Plain && !node.aliased {
            self.skip_blanks();
            self.continue_plain(&mut node, -1, true);
        }
        self.skip_flow_space();
        Ok(node)
    }

    /// Inside brackets, indentation means nothing and may hold tabs.
    fn skip_flow_space(&mut self) {
        loop {
            self.skip_blanks();
            if self.peek() == b'#' {
                self.skip_line();
            }
            if !self.next_line() {
                return;
            }
        }
    }

    fn unclosed_bracket(&mut self, start: usize) -> Failed {
        let bracket = Span::new(start, start + 1);
        if start >= self.line_start && !self.at_end() {
            self.expected(
                "a comma or a closing bracket",
                "Put a comma between members, and quote a value that holds punctuation.",
            );
            return Failed;
        }
        self.fail(bracket, "this bracket is never closed", "Close it, and put a comma between its members.")
    }
}
