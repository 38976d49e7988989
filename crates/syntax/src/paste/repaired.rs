//! A copy of a text with edits applied, and the way back from it.

use crate::problem::Problem;
use crate::text::{Span, TextEdit};
use crate::tree::{Json, Value};

pub(super) struct Repaired {
    pub text: String,
    /// Each edit's span in the copy, and in the original.
    moves: Vec<(Span, Span)>,
}

impl Repaired {
    pub fn new(original: &str, edits: &[TextEdit]) -> Self {
        let (mut text, mut moves, mut done) = (String::with_capacity(original.len()), Vec::new(), 0);
        for edit in edits {
            text.push_str(Span { start: done, end: edit.span.start }.of(original));
            moves.push((Span::new(text.len(), text.len() + edit.text.len()), edit.span));
            text.push_str(&edit.text);
            done = edit.span.end;
        }
        text.push_str(&original[done as usize..]);
        Self { text, moves }
    }

    /// A value of the copy, with spans in the original.
    pub fn restore(&self, value: &Value) -> Json {
        let mut value = value.to_json();
        self.restore_spans(&mut value);
        value
    }

    pub fn restore_problem(&self, problem: &mut Problem) {
        self.restore_span(&mut problem.span);
        problem.related.iter_mut().for_each(|related| self.restore_span(&mut related.span));
        problem.fix.iter_mut().flat_map(|fix| &mut fix.edits).for_each(|edit| self.restore_span(&mut edit.span));
    }

    fn restore_spans(&self, value: &mut Value) {
        self.restore_span(&mut value.span);
        value.items_mut().iter_mut().for_each(|item| self.restore_spans(item));
        for entry in value.entries_mut() {
            self.restore_span(&mut entry.key_span);
            self.restore_spans(&mut entry.value);
        }
    }

    /// What was deleted at either end of a span stays outside it.
    fn restore_span(&self, span: &mut Span) {
        if !span.is_none() {
            let end = self.original(span.end, span.end);
            let start = if span.is_empty() { end } else { self.original(span.start, span.start + 1) };
            *span = Span { start, end };
        }
    }

    /// Where `offset` was, counting the edits that start before `bound`.
    fn original(&self, offset: u32, bound: u32) -> u32 {
        match self.moves[..self.moves.partition_point(|(new, _)| new.start < bound)].last() {
            Some((new, old)) if offset < new.end => old.start,
            Some((new, old)) => old.end + (offset - new.end),
            None => offset,
        }
    }
}
