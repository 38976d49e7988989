//! The way to a value: a chain on the stack while walking, an RFC 6901 pointer once somebody needs it.

use crate::text::Span;

#[derive(Clone, Copy, Debug)]
pub enum Step<'a> {
    /// The pointer at which a walk began.
    Root(&'a str),
    Key(&'a str),
    Index(usize),
}

impl Step<'_> {
    pub fn write(self, out: &mut String) {
        match self {
            Step::Root(pointer) => out.push_str(pointer),
            Step::Key(key) => pointer::push(out, key),
            Step::Index(index) => pointer::push(out, &index.to_string()),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Path<'a> {
    pub parent: Option<&'a Path<'a>>,
    pub step: Step<'a>,
    /// Where the last step's key was written.
    pub key_span: Span,
    /// Whether a value on the way here is secret.
    pub secret: bool,
    /// Whether the last step is the name of a field, and so no word of the user's.
    pub is_field: bool,
}

impl<'a> Path<'a> {
    pub const ROOT: Self = Self::at("");

    pub const fn at(pointer: &'a str) -> Self {
        Self { parent: None, step: Step::Root(pointer), key_span: Span::NONE, secret: false, is_field: false }
    }

    pub fn key(&'a self, key: &'a str, key_span: Span) -> Self {
        Self { parent: Some(self), step: Step::Key(key), key_span, secret: self.secret, is_field: false }
    }

    /// Like [`Self::key`], for a key that the table has.
    pub fn field(&'a self, name: &'a str, key_span: Span) -> Self {
        Self { is_field: true, ..self.key(name, key_span) }
    }

    pub fn index(&'a self, index: usize) -> Self {
        Self {
            parent: Some(self),
            step: Step::Index(index),
            key_span: Span::NONE,
            secret: self.secret,
            is_field: false,
        }
    }

    /// The same path, secret from here on if `secret` is set.
    pub fn hiding(&self, secret: bool) -> Self {
        Self { secret: self.secret || secret, ..*self }
    }

    /// Whether the last step is a key of a secret map, which is part of the secret.
    pub fn is_secret_key(&self) -> bool {
        matches!(self.step, Step::Key(_)) && !self.is_field && self.parent.is_some_and(|parent| parent.secret)
    }

    /// Whether any step is, so that [`Self::pointer`] stops short.
    pub fn has_secret_key(&self) -> bool {
        self.secret && (self.is_secret_key() || self.parent.is_some_and(Path::has_secret_key))
    }

    /// The pointer as a report may show it. It ends at a secret map, and names none of its keys.
    pub fn pointer(&self) -> String {
        match self.parent {
            Some(parent) if self.has_secret_key() => parent.pointer(),
            _ => self.full_pointer(),
        }
    }

    /// The pointer with every step, which must not be shown.
    pub fn full_pointer(&self) -> String {
        let mut pointer = self.parent.map(Path::full_pointer).unwrap_or_default();
        self.step.write(&mut pointer);
        pointer
    }
}

/// RFC 6901 pointers as text.
pub mod pointer {
    use std::borrow::Cow;

    /// Appends one step, escaping `~` and `/`.
    pub fn push(pointer: &mut String, step: &str) {
        pointer.push('/');
        for character in step.chars() {
            match character {
                '~' => pointer.push_str("~0"),
                '/' => pointer.push_str("~1"),
                _ => pointer.push(character),
            }
        }
    }

    pub fn child(parent: &str, step: &str) -> String {
        let mut pointer = parent.to_owned();
        push(&mut pointer, step);
        pointer
    }

    pub fn parent(pointer: &str) -> &str {
        &pointer[..pointer.rfind('/').unwrap_or(0)]
    }

    /// The pointers of the values around this one, from its parent out to the root.
    pub fn ancestors(pointer: &str) -> impl Iterator<Item = &str> {
        pointer.rmatch_indices('/').map(|(slash, _)| &pointer[..slash])
    }

    /// The unescaped steps.
    pub fn steps(pointer: &str) -> impl Iterator<Item = String> {
        borrowed_steps(pointer).map(Cow::into_owned)
    }

    /// The same, with a copy only of a step that has an escape.
    pub fn borrowed_steps(pointer: &str) -> impl Iterator<Item = Cow<'_, str>> {
        pointer.split('/').skip(1).map(|step| if step.contains('~') { unescape(step).into() } else { step.into() })
    }

    /// All the unescaped steps.
    pub fn split(pointer: &str) -> Vec<String> {
        steps(pointer).collect()
    }

    pub fn join(steps: &[String]) -> String {
        let mut pointer = String::new();
        for step in steps {
            push(&mut pointer, step);
        }
        pointer
    }

    /// The list index that a step spells: digits, with no leading zero.
    pub fn index(step: &str) -> Option<usize> {
        step.parse().ok().filter(|index: &usize| index.to_string() == step)
    }

    fn unescape(step: &str) -> String {
        let mut key = String::new();
        let mut characters = step.chars();
        while let Some(character) = characters.next() {
            let slash = character == '~' && characters.next() == Some('1');
            key.push(if slash { '/' } else { character });
        }
        key
    }
}
