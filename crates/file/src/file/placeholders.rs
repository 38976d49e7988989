//! Placeholders such as `${TAG}`, which another tool fills in before the file is used. They are judged as unknowns.
//!
//! A placeholder need not be YAML or JSON, so the readers get the text with digits in its place: a run of digits may
//! stand anywhere in both. Every offset stays as it was.

use super::partial::open_up;
use super::template::first_helm_action;
use crate::find::is_project;
use plumbline_syntax::hcl;
use plumbline_syntax::problem::Problem;
use plumbline_syntax::text::{Span, lines_with_offsets};
use plumbline_syntax::tree::{Data, Style, Value, pulumi};

/// Where the placeholders of a text stood.
#[derive(Clone, Default)]
pub struct Placeholders {
    /// In order, and apart from one another.
    spans: Vec<Span>,
    /// Those that have a line to themselves, and so may stand for any number of fields or items.
    lines: Vec<Span>,
}

impl Placeholders {
    /// Finds what matches the patterns, and writes over it. In a pattern, `*` stands for any text within the line, or at
    /// the pattern's end for a name. Terraform, Pulumi and Helm have expressions of their own, so their files stay as they are.
    pub fn mask(text: &mut String, file_name: &str, patterns: &[String]) -> Self {
        let mut found = Self::default();
        if patterns.is_empty() || has_own_expressions(text, file_name) {
            return found;
        }
        let takes_comments = !file_name.ends_with(".json");
        let mut masked = text.clone().into_bytes();
        for (offset, line) in lines_with_offsets(text) {
            for (start, end) in matches_in(line, patterns) {
                let span = Span::new(offset + start, offset + end);
                let bytes = &mut masked[offset + start..offset + end];
                bytes.iter_mut().filter(|byte| byte.is_ascii()).for_each(|byte| *byte = b'1');
                if takes_comments && line.trim() == &line[start..end] && bytes[0].is_ascii() {
                    bytes[0] = b'#';
                    found.lines.push(span);
                }
                found.spans.push(span);
            }
        }
        *text = String::from_utf8(masked).expect("only ASCII was replaced, by ASCII");
        found
    }

    /// Makes an unknown of each value that holds a placeholder, and of each map that has one in a key.
    pub(super) fn make_unknown(&self, documents: &mut [Value]) {
        if self.spans.is_empty() {
            return;
        }
        let bounds: Vec<Span> = documents.iter().map(|document| document.span).collect();
        for (index, document) in documents.iter_mut().enumerate() {
            let from = index.checked_sub(1).map_or(0, |before| bounds[before].end);
            let to = bounds.get(index + 1).map_or(u32::MAX, |after| after.start);
            let lines = &self.lines[self.lines.partition_point(|line| line.start < from)..];
            let is_between_values = |line: &Span| !document.any(&|part| is_scalar(part) && overlap(part.span, *line));
            if lines.iter().take_while(|line| line.start < to).any(is_between_values) {
                open_up(document);
            }
            // As an unknown, the document would no longer say what it is.
            if let Data::Map(entries) = &mut document.data {
                let count = entries.len();
                entries.retain(|entry| !self.are_in(entry.key_span));
                document.incomplete |= entries.len() < count;
            }
            self.in_value(document, &mut Vec::new());
        }
    }

    /// `earlier` holds the masked scalars so far. An alias of one has its data, and a place of its own.
    fn in_value<'t>(&self, value: &mut Value<'t>, earlier: &mut Vec<Value<'t>>) {
        let is_unknown = match is_scalar(value) {
            true => self.are_in(value.span) || (value.aliased && earlier.contains(value)),
            false => value.entries().iter().any(|entry| self.are_in(entry.key_span)),
        };
        if is_unknown {
            if is_scalar(value) && !value.aliased {
                earlier.push(value.clone());
            }
            (value.secret, value.incomplete) = (value.holds_secret(), false);
            (value.data, value.style) = (pulumi::unknown().data, Style::Expression);
        }
        value.items_mut().iter_mut().for_each(|item| self.in_value(item, earlier));
        value.entries_mut().iter_mut().for_each(|entry| self.in_value(&mut entry.value, earlier));
    }

    /// An edit of the masked text must not write the mask into the file.
    pub(super) fn protect(&self, problem: &mut Problem) {
        problem.fix.take_if(|fix| fix.edits.iter().any(|edit| self.are_in(edit.span)));
    }

    fn are_in(&self, span: Span) -> bool {
        let next = self.spans.partition_point(|placeholder| placeholder.end <= span.start);
        self.spans.get(next).is_some_and(|&placeholder| overlap(placeholder, span))
    }
}

fn is_scalar(value: &Value) -> bool {
    !(value.is_map() || value.is_list() || value.is_null() || matches!(value.data, Data::Broken))
}

fn overlap(one: Span, other: Span) -> bool {
    one.start < other.end && other.start < one.end
}

fn has_own_expressions(text: &str, file_name: &str) -> bool {
    [".tf", ".tf.json", ".tfvars"].iter().any(|ending| file_name.ends_with(ending))
        || is_project(file_name)
        || hcl::is_meant(text)
        || first_helm_action(text).is_some()
}

/// The start and end of each placeholder in a line, in order. Of two that overlap, the earlier and then the longer counts.
fn matches_in(line: &str, patterns: &[String]) -> Vec<(usize, usize)> {
    let mut all: Vec<_> = patterns.iter().flat_map(|pattern| matches_of(line, pattern)).collect();
    all.sort_by_cached_key(|&(start, end)| (start, usize::MAX - end));
    let mut reached = 0;
    all.retain(|&(start, end)| {
        let is_apart = start >= reached;
        reached = if is_apart { end } else { reached };
        is_apart
    });
    all
}

fn matches_of(line: &str, pattern: &str) -> Vec<(usize, usize)> {
    let mut pieces = pattern.split('*');
    let opening = pieces.next().unwrap_or_default();
    let (mut found, mut from) = (Vec::new(), 0);
    'search: while let Some(skipped) = line[from..].find(opening).filter(|_| !opening.is_empty()) {
        let start = from + skipped;
        from = start + opening.len();
        for piece in pieces.clone() {
            let rest = &line[from..];
            if piece.is_empty() {
                match rest.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'_').count() {
                    0 => continue 'search,
                    name => from += name,
                }
            } else if let Some(inside) = rest.find(piece) {
                from += inside + piece.len();
            } else {
                // No later opening is closed either.
                break 'search;
            }
        }
        found.push((start, from));
    }
    found
}
