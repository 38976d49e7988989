//! How a text is laid out, so that what is added looks like the rest.

use super::draft::{count, is_merged, member};
use super::raw_text::RawText;
use plumbline_syntax::tree::{Style, Value};

#[derive(Default)]
pub(super) struct Habits<'t> {
    /// How much deeper than its key a block map lies.
    map_indent: Option<usize>,
    /// The same for a block list. kubectl writes 0.
    list_indent: Option<usize>,
    /// Whether what is in brackets is written as JSON.
    pub json: bool,
    /// One level of JSON's indentation.
    pub json_indent: &'t str,
    /// What follows a colon or a comma in brackets.
    pub space: &'t str,
}

impl<'t> Habits<'t> {
    pub fn of(raw: RawText<'t>, document: &Value) -> Self {
        let mut habits = Self { json: raw.is_json, json_indent: "  ", space: " ", ..Self::default() };
        if document.style == Style::Flow && count(document) > 0 {
            let first = raw.flow_member_start(document, 0);
            let outer = raw.indentation(document.span.start as usize).unwrap_or("");
            let inner = raw.indentation(first).and_then(|inner| inner.get(outer.len()..));
            habits.json_indent = inner.unwrap_or("  ");
            habits.json |= raw.byte(first) == b'"';
            let first_map = if document.is_list() { member(document, 0).1 } else { document };
            if let Some(entry) = first_map.entries().first()
                && habits.json
                && entry.value.span.start == entry.key_span.end + 1
            {
                habits.space = "";
            }
        }
        habits.measure(raw, document);
        habits
    }

    /// Learns from the first nested map and the first nested list.
    fn measure(&mut self, raw: RawText, container: &Value) {
        let is_block = |value: &Value| value.style == Style::Block && !value.aliased && count(value) > 0;
        for index in 0..count(container) {
            let inner = member(container, index).1;
            if !is_block(inner) || is_merged(container, index) {
                continue;
            }
            let habit = if inner.is_map() { &mut self.map_indent } else { &mut self.list_indent };
            if container.is_map() && habit.is_none() {
                let column = |value: &Value| raw.column(value.span.start as usize);
                *habit = column(inner).checked_sub(column(container));
            }
            self.measure(raw, inner);
        }
    }

    /// How much deeper than its key a value on the lines below goes.
    pub fn indent(&self, is_list: bool) -> usize {
        let step = self.map_indent.or(self.list_indent).filter(|&step| step > 0).unwrap_or(2);
        self.list_indent.filter(|_| is_list).unwrap_or(step)
    }
}
