//! A check that the rules of several providers share.

use super::prelude::*;
use plumbline_schema::shape::{Any, Cursor};

/// Reports each item of `list` whose `field` holds the same text as an earlier item's. Empty text is passed over.
pub fn report_repeats<'a>(list: Cursor<'a>, field: &'a str, code: &Code, help: &str, findings: &mut Findings) {
    let text =
        |item: At<'a, Any>| Some(item.field(field).value()?.as_str().filter(|text| !text.is_empty())?.to_owned());
    for (first, repeat) in list.typed::<Vec<Any>>().duplicates_by(text) {
        let repeat = repeat.field(field);
        findings
            .add(code, repeat, format_args!("{field} {repeat} is used twice in {}", list.label()))
            .related(first.field(field), "first used here")
            .help(help);
    }
}
