//! The last look at a problem before anybody sees it. It settles `secret`, and takes out what was said by code that
//! could not know of a secret, such as a reader.

use super::Secrets;
use plumbline_syntax::problem::{Fix, Problem};
use plumbline_syntax::text::{Lines, Range, Span};

const MASK: &str = "[secret]";
/// How a message starts to name a character that it does not quote.
const LETTER: &str = "the capital letter ";

pub(in crate::file) struct Screen {
    /// In order, and apart from one another.
    values: Vec<Span>,
    /// All that must not be shown, likewise.
    pub ranges: Vec<Range>,
    is_everywhere: bool,
}

impl Screen {
    pub fn new(secrets: &Secrets, text: &str, lines: &Lines) -> Self {
        let hidden = match secrets.is_everywhere {
            true => vec![Span::new(0, text.len())],
            false => merged([&secrets.values[..], &secrets.surroundings, &secrets.untyped].concat()),
        };
        Self {
            values: merged(secrets.values.clone()),
            ranges: hidden.into_iter().filter_map(|span| lines.range(span)).collect(),
            is_everywhere: secrets.is_everywhere,
        }
    }

    /// The problem must have its ranges.
    pub fn apply(&self, problem: &mut Problem) {
        if self.ranges.is_empty() {
            return;
        }
        // Whoever named a secret place has left its keys out of the pointer, and its value out of the help.
        let was_known = problem.secret;
        let is_from_reader = problem.code.starts_with("syntax/");
        if self.covers(problem.span) || (self.is_everywhere && is_from_reader) {
            problem.message = masked(&problem.message);
            if !was_known {
                problem.pointer.clear();
                problem.related.iter_mut().for_each(|related| related.pointer.clear());
                problem.help = problem.help.take().map(|help| if is_from_reader { help } else { masked(&help) });
                problem.fix.take_if(|fix| !fix.patches.is_empty() || writes_words(fix));
            }
        }
        problem.fix.take_if(|fix| writes_words(fix) && fix.edits.iter().any(|edit| self.overlaps(edit.span)));
        let mut ranges = problem.related.iter().map(|related| related.range).chain([problem.range]).flatten();
        problem.secret |= ranges.any(|range| self.shares_line(range));
    }

    /// The first secret that ends after an offset.
    fn next_from(&self, offset: u32) -> Option<&Span> {
        self.values.get(self.values.partition_point(|secret| secret.end <= offset))
    }

    fn covers(&self, span: Span) -> bool {
        self.next_from(span.start).is_some_and(|secret| secret.start <= span.start)
    }

    fn overlaps(&self, span: Span) -> bool {
        self.next_from(span.start).is_some_and(|secret| secret.start < span.end)
    }

    fn shares_line(&self, Range { start, end }: Range) -> bool {
        let next = self.ranges.partition_point(|secret| secret.end.line < start.line);
        self.ranges.get(next).is_some_and(|secret| secret.start.line <= end.line)
    }
}

fn merged(mut spans: Vec<Span>) -> Vec<Span> {
    spans.sort_by_cached_key(|span| span.start);
    let mut apart: Vec<Span> = Vec::new();
    for span in spans.into_iter().filter(|span| !span.is_none()) {
        match apart.last_mut() {
            Some(last) if span.start <= last.end => last.end = last.end.max(span.end),
            _ => apart.push(span),
        }
    }
    apart
}

/// Whether a fix does more than mend punctuation and white space, so that it may carry what it replaces.
fn writes_words(fix: &Fix) -> bool {
    fix.edits
        .iter()
        .any(|edit| edit.text.chars().any(|character| !character.is_ascii() || character.is_ascii_alphanumeric()))
}

/// A message with a mask for each piece of the user's text. A lone mark of punctuation stays, as it explains a syntax error.
fn masked(message: &str) -> String {
    let (mut shown, mut rest) = (String::new(), message);
    while let Some((before, inside)) = rest.split_once('"') {
        let mut is_escaped = false;
        let is_closing = |byte: u8| {
            let closes = byte == b'"' && !is_escaped;
            is_escaped = byte == b'\\' && !is_escaped;
            closes
        };
        // A quotation mark that nothing closes is itself what the message speaks of.
        let Some(length) = inside.bytes().position(is_closing) else { break };
        let is_punctuation =
            matches!(inside.as_bytes()[..length], [mark] | [b'\\', mark] if mark.is_ascii_punctuation());
        shown.push_str(before);
        shown.push_str(if is_punctuation { &rest[before.len()..before.len() + length + 2] } else { MASK });
        rest = &inside[length + 1..];
    }
    shown.push_str(rest);
    if let Some(start) = shown.find(LETTER) {
        shown.replace_range(start..shown.ceil_char_boundary(start + LETTER.len() + 1), MASK);
    }
    shown
}
