//! Every span and range must lie inside its text, between characters.

use plumbline::problem::Problem;
use plumbline::text::{Range, Span};
use plumbline::tree::Value;

#[track_caller]
fn span_fits(span: Span, text: &str) {
    assert!(text.get(span.start as usize..span.end as usize).is_some(), "{span:?} in {text:?}");
}

pub fn spans_fit(value: &Value, text: &str) {
    span_fits(value.span, text);
    value.items().iter().for_each(|item| spans_fit(item, text));
    for entry in value.entries() {
        span_fits(entry.key_span, text);
        spans_fit(&entry.value, text);
    }
}

#[track_caller]
pub fn range_fits(range: Range, text: &str) {
    let fits = range.start.offset <= range.end.offset && range.end.offset as usize <= text.encode_utf16().count();
    assert!(fits, "{range:?} in {text:?}");
}

pub fn problems_fit(problems: &[Problem], text: &str) {
    for problem in problems {
        let related = problem.related.iter().map(|related| related.span);
        let edits = problem.fix.iter().flat_map(|fix| &fix.edits).map(|edit| edit.span);
        related
            .chain(edits)
            .chain([problem.span])
            .filter(|span| !span.is_none())
            .for_each(|span| span_fits(span, text));
    }
}
