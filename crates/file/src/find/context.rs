//! What the resource around a value tells about it.

use plumbline_syntax::problem::Problem;
use plumbline_syntax::text::Span;
use plumbline_syntax::tree::{Json, Style, Value, pulumi};

#[derive(Clone, Default)]
pub struct Context {
    /// The arguments that its rules ask for. See [`plumbline_convert::import::Beside`].
    pub beside: Option<Json>,
    /// The arguments that a planned update leaves as they are.
    pub unchanged: Vec<Span>,
    /// In the order of the text.
    pub references: Vec<Reference>,
}

/// A variable or a local in whose place its value is judged. Every part of that value has the reference's span.
#[derive(Clone)]
pub struct Reference {
    pub span: Span,
    /// Names the reference, and says where its value comes from.
    pub note: String,
    /// It leads to a variable, which may be given another value, and not to a constant.
    pub is_variable: bool,
}

impl Context {
    /// Names in the message each reference that the problem rests on. A fix must not write over one.
    pub fn note_references(&self, problem: &mut Problem) {
        if self.reference_at(problem.span).is_some() {
            problem.fix = None;
        }
        let spans = [problem.span].into_iter().chain(problem.related.iter().map(|related| related.span));
        let mut notes: Vec<&str> = spans.filter_map(|span| Some(&*self.reference_at(span)?.note)).collect();
        notes.dedup();
        for note in notes {
            problem.message += &format!("; {note}");
        }
    }

    pub fn has_variables(&self) -> bool {
        self.references.iter().any(|reference| reference.is_variable)
    }

    /// Makes unknown again each part of `written` that a variable gave.
    pub fn open_variables(&self, written: &mut Value) {
        match self.reference_at(written.span) {
            Some(Reference { is_variable: true, .. }) => {
                (written.data, written.style) = (pulumi::unknown().data, Style::Expression);
            }
            _ => written.for_each_member(&mut |member| self.open_variables(member)),
        }
    }

    fn reference_at(&self, span: Span) -> Option<&Reference> {
        let index = self.references.partition_point(|reference| reference.span.start < span.start);
        self.references.get(index).filter(|reference| reference.span == span)
    }
}
