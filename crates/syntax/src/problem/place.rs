//! Where a problem lies.

use crate::text::Span;
use crate::tree::{Path, Value};

#[derive(Clone, Debug)]
pub struct Place {
    pub pointer: String,
    pub span: Span,
    /// A fix is made from the value, so none is offered for a secret.
    pub secret: bool,
}

impl Place {
    /// The input as a whole.
    pub const ROOT: Self = Self::text(Span::new(0, 0));

    /// A run of text that belongs to no value.
    pub const fn text(span: Span) -> Self {
        Self { pointer: String::new(), span, secret: false }
    }

    /// A value. One that takes up no text, such as the null of `key:`, is shown at its key.
    pub fn value(path: &Path, value: &Value) -> Self {
        Self { pointer: path.pointer(), span: value.span.or(path.key_span), secret: path.secret || value.secret }
    }

    /// The key that leads to a value.
    pub fn key(path: &Path) -> Self {
        Self { pointer: path.pointer(), span: path.key_span, secret: path.secret }
    }

    /// A field that `object` lacks.
    pub fn missing(path: &Path, object: &Value, name: &str) -> Self {
        let span = Self::heading(path.key_span, object);
        Self { pointer: path.field(name, span).pointer(), span, secret: path.secret }
    }

    /// A short stand-in for a whole object: its own key, or else its first one.
    pub fn heading(key_span: Span, object: &Value) -> Span {
        key_span.or(object.entries().first().map_or(object.span, |entry| entry.key_span.or(object.span)))
    }
}

impl From<Span> for Place {
    fn from(span: Span) -> Self {
        Self::text(span)
    }
}
