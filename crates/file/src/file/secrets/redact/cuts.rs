//! The pieces of a text that are to go, and what takes their places.

use super::{GAP, Gap, GapReason};
use plumbline_syntax::hcl;
use plumbline_syntax::text::{Lines, Span};
use plumbline_syntax::tree::{Style, Value};
use std::cmp::Reverse;

struct Cut {
    span: Span,
    /// What goes before and after [`GAP`].
    around: (&'static str, &'static str),
    name: String,
    reason: GapReason,
}

pub(super) struct Cuts<'t> {
    text: &'t str,
    /// Whether the syntax has no unquoted text.
    needs_quotes: bool,
    all: Vec<Cut>,
}

impl<'t> Cuts<'t> {
    pub fn new(text: &'t str, needs_quotes: bool) -> Self {
        Self { text, needs_quotes, all: Vec::new() }
    }

    /// Cuts a whole value, so that the text reads as before.
    pub fn value(&mut self, value: &Value, name: &str, reason: GapReason) {
        let around = match value.style {
            // Whatever fills the gap is then still marked.
            _ if hcl::expression_source(value).is_some_and(|source| source.contains("sensitive(")) => {
                ("sensitive(\"", "\")")
            }
            Style::SingleQuoted => ("'", "'"),
            style if style == Style::DoubleQuoted || self.needs_quotes => ("\"", "\""),
            _ => ("", ""),
        };
        self.add(value.span, around, name, reason);
    }

    /// Cuts a part of a string or a comment, or what could not be read.
    pub fn words(&mut self, span: Span, name: &str, reason: GapReason) {
        self.add(span, ("", ""), name, reason);
    }

    fn add(&mut self, span: Span, around: (&'static str, &'static str), name: &str, reason: GapReason) {
        let written = span.of(self.text).trim_ascii_end();
        let inside = written.strip_prefix(around.0).and_then(|rest| rest.strip_suffix(around.1));
        if !written.is_empty() && inside != Some(GAP) {
            let span = Span::new(span.start as usize, span.start as usize + written.len());
            self.all.push(Cut { span, around, name: name.to_owned(), reason });
        }
    }

    /// Of cuts that overlap, the first and widest stands for all.
    pub fn apply(mut self, lines: &Lines) -> (String, Vec<Gap>) {
        self.all.sort_by_cached_key(|cut| (cut.span.start, Reverse(cut.span.end)));
        let (mut text, mut gaps, mut done) = (String::new(), Vec::new(), 0);
        for Cut { span, around: (before, after), name, reason } in self.all {
            if span.start >= done {
                text.extend([Span { start: done, end: span.start }.of(self.text), before, GAP, after]);
                gaps.push(Gap { range: lines.range(span).unwrap_or_default(), name, reason });
            }
            done = done.max(span.end);
        }
        text.push_str(&self.text[done as usize..]);
        (text, gaps)
    }
}
