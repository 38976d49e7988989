//! A value on its way in, with what was wrong with it before any model saw it.

use plumbline_syntax::problem::{Findings, Refusal};
use plumbline_syntax::text::Span;
use plumbline_syntax::tree::{Path, Value};
use plumbline_syntax::{json, normalise};

pub struct Input<'t> {
    /// Normalised, and with spans that give its order.
    pub value: Value<'t>,
    pub findings: Findings,
}

impl<'t> Input<'t> {
    pub fn new(mut value: Value<'t>) -> Self {
        number_in_order(&mut value, &mut 0);
        Self::normalised(value)
    }

    /// The value that JSON text spells, or `None` if it is not JSON.
    pub fn json(text: &'t str) -> Option<Self> {
        json::parse_strict(text).map(Self::normalised)
    }

    fn normalised(mut value: Value<'t>) -> Self {
        let mut findings = Findings::default();
        normalise(&mut value, &Path::ROOT, "", false, &mut findings);
        Self { value, findings }
    }

    /// The value, if JSON can hold all of it.
    pub fn readable(self) -> Result<Value<'t>, Refusal> {
        self.findings.finish(None).admit(self.value)
    }
}

impl<'t> From<Value<'t>> for Input<'t> {
    fn from(value: Value<'t>) -> Self {
        Self::new(value)
    }
}

fn number_in_order(value: &mut Value, count: &mut usize) {
    value.span = next_span(count);
    value.items_mut().iter_mut().for_each(|item| number_in_order(item, count));
    for entry in value.entries_mut() {
        entry.key_span = next_span(count);
        number_in_order(&mut entry.value, count);
    }
}

fn next_span(count: &mut usize) -> Span {
    *count += 1;
    Span::new(*count, *count + 1)
}
