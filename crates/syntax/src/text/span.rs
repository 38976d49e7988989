//! Byte spans, and replacements of them.

use super::Range;
use plumbline_macros::wire;

/// A run of bytes in a text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    /// The span of what was never written, such as a default. It sorts last.
    pub const NONE: Self = Self { start: u32::MAX, end: u32::MAX };

    /// Offsets fit because texts are capped at [`crate::limits::TEXT_BYTES`].
    pub const fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

    pub fn is_none(self) -> bool {
        self.start == u32::MAX
    }

    pub fn is_empty(self) -> bool {
        self.start == self.end
    }

    /// Whether a caret at the byte `at` is in this span or at one of its ends. It touches no empty span.
    pub fn touches(self, at: usize) -> bool {
        !self.is_empty() && (self.start as usize..=self.end as usize).contains(&at)
    }

    /// This span, or `other` where this one covers nothing.
    pub fn or(self, other: Self) -> Self {
        if self.is_empty() && !other.is_none() { other } else { self }
    }

    /// What the span covers, or `""` if it does not lie in `text`.
    pub fn of(self, text: &str) -> &str {
        text.get(self.start as usize..self.end as usize).unwrap_or("")
    }
}

/// One replacement in a text.
#[wire]
pub struct TextEdit {
    #[serde(skip)]
    pub span: Span,
    /// What is replaced, in the text as it was before any edit.
    pub range: Range,
    pub text: String,
}

impl TextEdit {
    /// The range stays unset until a report is finished.
    pub fn new(span: Span, text: &str) -> Self {
        Self { span, range: Range::default(), text: text.to_owned() }
    }
}
