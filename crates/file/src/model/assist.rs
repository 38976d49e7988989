//! Completion and hover in a text that holds values of one model.

use super::is_list;
use crate::Model;
use plumbline_schema::assist::{Caret, Completion, Hover};

impl Model {
    /// The field names or values that may stand at a UTF-16 offset.
    pub fn complete(&self, text: &str, offset: u32) -> Vec<Completion> {
        Caret::typing(text, offset, self.dialect())
            .map_or_else(Vec::new, |caret| caret.complete(self, self.depth(&caret)))
    }

    /// The type and help of the field at a UTF-16 offset.
    pub fn hover(&self, text: &str, offset: u32) -> Option<Hover> {
        let caret = Caret::resting(text, offset, self.dialect())?;
        caret.hover(self, self.depth(&caret))
    }

    /// How many steps lead to the value that holds the caret: in a list, `items` and an index.
    fn depth(&self, caret: &Caret) -> usize {
        match caret.steps.first() {
            _ if !is_list(&caret.document, self) => 0,
            Some(first) if first == "items" => 2,
            // The list's own fields are not the model's.
            _ => usize::MAX,
        }
    }
}
