//! A value, with where and how it was written.

use super::Number;
use crate::text::Span;
use std::borrow::Cow;

/// A value that borrows from no text.
pub type Json = Value<'static>;

#[derive(Clone, Debug)]
pub struct Value<'t> {
    pub data: Data<'t>,
    /// The value with its quotes or brackets, without anchor, tag or comment. A value that came from no text
    /// has spans that only give its order.
    pub span: Span,
    pub style: Style,
    /// Checked like any other value, but never shown. This holds for everything inside it too.
    pub secret: bool,
    /// A secret that came without Pulumi's wrapper, as one in a secret field does, and is written back without it.
    pub bare: bool,
    /// Reached through a YAML alias: the spans of what it holds lie at the anchor.
    pub aliased: bool,
    /// A list or map of which some part could not be read, so nothing is known to be absent from it.
    pub incomplete: bool,
    /// Written by nobody: a default, or what a conversion supplied.
    pub filled: bool,
}

#[derive(Clone, Debug)]
pub enum Data<'t> {
    Null,
    Bool(bool),
    /// In JSON's spelling. It stays text so that no digit is lost; [`Number`] reads it.
    Number(Cow<'t, str>),
    String(Cow<'t, str>),
    List(Vec<Value<'t>>),
    Map(Vec<Entry<'t>>),
    /// Not computed yet. It holds what stood in its place, which is what gets written back.
    Unknown(Box<Value<'t>>),
    /// Something that JSON cannot hold, with the reason. Normalising reports it and leaves `Broken`.
    Unreadable(Cow<'t, str>),
    /// Could not be read, and has been reported.
    Broken,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// An unquoted scalar.
    Plain,
    /// An unquoted scalar on which YAML 1.1 and 1.2 disagree, such as `yes` or `010`.
    Ambiguous,
    SingleQuoted,
    DoubleQuoted,
    /// An indented YAML list or map, or a `|` or `>` scalar.
    Block,
    /// A list or map in brackets.
    Flow,
    /// A number that was a JavaScript `number`, and so may have been rounded.
    Double,
    /// An unknown that stands for an expression, whose source text it holds.
    Expression,
    /// An unknown that stands for an object of the host, such as a Pulumi `Output`, whose index it holds.
    Live,
}

#[derive(Clone, Debug)]
pub struct Entry<'t> {
    pub key: Cow<'t, str>,
    pub key_span: Span,
    pub origin: KeyOrigin,
    pub value: Value<'t>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyOrigin {
    Written,
    /// Read as a number or boolean and turned back into other text, as kubectl turns `on` into `true`.
    Respelt,
    /// Brought in by a YAML `<<`.
    Merged,
}

impl<'t> Entry<'t> {
    pub fn new(key: impl Into<Cow<'t, str>>, value: Value<'t>) -> Self {
        Self { key: key.into(), key_span: Span::NONE, origin: KeyOrigin::Written, value }
    }

    /// Whether nothing is written after the key.
    fn lacks_value(&self) -> bool {
        self.value.is_null() && (self.value.span.is_empty() || self.value.span == self.key_span)
    }

    /// Whether the key may have taken in its value, or the start of it, as in the unquoted `password:a: b`.
    pub fn key_may_hold_value(&self) -> bool {
        let is_unquoted = (self.key_span.end - self.key_span.start) as usize == self.key.len();
        self.lacks_value() || (is_unquoted && self.key.contains([':', '=']))
    }
}

impl<'t> Value<'t> {
    pub const fn new(data: Data<'t>, span: Span, style: Style) -> Self {
        Self { data, span, style, secret: false, bare: false, aliased: false, incomplete: false, filled: false }
    }

    /// A value that was written nowhere.
    pub const fn of(data: Data<'t>) -> Self {
        Self::new(data, Span::NONE, Style::Plain)
    }

    pub fn string(text: impl Into<Cow<'t, str>>) -> Self {
        Self::of(Data::String(text.into()))
    }

    pub fn integer(number: i64) -> Self {
        Self::of(Data::Number(number.to_string().into()))
    }

    pub const fn bool(truth: bool) -> Self {
        Self::of(Data::Bool(truth))
    }

    pub const fn list(items: Vec<Self>) -> Self {
        Self::of(Data::List(items))
    }

    pub const fn map(entries: Vec<Entry<'t>>) -> Self {
        Self::of(Data::Map(entries))
    }

    pub fn is_null(&self) -> bool {
        matches!(self.data, Data::Null)
    }

    pub fn is_map(&self) -> bool {
        matches!(self.data, Data::Map(_))
    }

    pub fn is_list(&self) -> bool {
        matches!(self.data, Data::List(_))
    }

    /// Null, `""`, `0`, `false`, or an empty list or map: how Go and Terraform write "unset".
    pub fn is_zero(&self) -> bool {
        match &self.data {
            Data::Null | Data::Bool(false) => true,
            Data::Number(text) => Number::spells_zero(text),
            Data::String(text) => text.is_empty(),
            Data::List(items) => items.is_empty(),
            Data::Map(entries) => entries.is_empty(),
            _ => false,
        }
    }

    pub fn as_str(&self) -> Option<&str> {
        if let Data::String(text) = &self.data { Some(text) } else { None }
    }

    pub fn as_bool(&self) -> Option<bool> {
        if let Data::Bool(truth) = self.data { Some(truth) } else { None }
    }

    pub fn as_number(&self) -> Option<Number> {
        if let Data::Number(text) = &self.data { Some(Number::new(text)) } else { None }
    }

    /// A number that is written in digits and fits 64 bits, as nearly all are. It is quicker than [`Self::as_number`].
    pub fn as_plain_integer(&self) -> Option<i64> {
        if let Data::Number(text) = &self.data { text.parse().ok() } else { None }
    }

    /// The items of a list; none for anything else.
    pub fn items(&self) -> &[Self] {
        if let Data::List(items) = &self.data { items } else { &[] }
    }

    pub fn items_mut(&mut self) -> &mut [Self] {
        if let Data::List(items) = &mut self.data { items } else { &mut [] }
    }

    /// The entries of a map; none for anything else.
    pub fn entries(&self) -> &[Entry<'t>] {
        if let Data::Map(entries) = &self.data { entries } else { &[] }
    }

    pub fn entries_mut(&mut self) -> &mut [Entry<'t>] {
        if let Data::Map(entries) = &mut self.data { entries } else { &mut [] }
    }

    /// Whether `test` holds for this value or any inside it.
    pub fn any(&self, test: &dyn Fn(&Self) -> bool) -> bool {
        test(self)
            || self.items().iter().any(|item| item.any(test))
            || self.entries().iter().any(|entry| entry.value.any(test))
    }

    /// Makes this a secret, without changing how it is written back.
    pub fn conceal(&mut self) {
        self.bare |= !self.secret;
        self.secret = true;
    }

    /// Whether this is a secret that is written back in Pulumi's wrapper.
    pub fn is_wrapped(&self) -> bool {
        self.secret && !self.bare
    }

    pub fn holds_secret(&self) -> bool {
        self.any(&|value| value.secret)
    }

    /// Whether a part of it is written elsewhere, at a YAML anchor.
    pub fn uses_alias(&self) -> bool {
        self.any(&|part| part.aliased || part.entries().iter().any(|entry| entry.origin == KeyOrigin::Merged))
    }

    /// Whether every part is known and well formed.
    pub fn is_certain(&self) -> bool {
        !self.any(&|value| value.incomplete || matches!(value.data, Data::Unknown(_) | Data::Broken))
    }

    /// What kind of value this is, for a message.
    pub fn kind(&self) -> &'static str {
        match self.data {
            Data::Null => "null",
            Data::Bool(_) => "a boolean",
            Data::Number(_) => "a number",
            Data::String(_) => "text",
            Data::List(_) => "a list",
            Data::Map(_) => "an object",
            Data::Unknown(_) => "an unknown",
            Data::Unreadable(_) | Data::Broken => "something unreadable",
        }
    }

    /// A copy that borrows from no text.
    pub fn to_json(&self) -> Json {
        let own = |text: &str| Cow::Owned(text.to_owned());
        let data = match &self.data {
            Data::Null => Data::Null,
            Data::Bool(truth) => Data::Bool(*truth),
            Data::Number(text) => Data::Number(own(text)),
            Data::String(text) => Data::String(own(text)),
            Data::List(items) => Data::List(items.iter().map(Self::to_json).collect()),
            Data::Map(entries) => Data::Map(
                entries
                    .iter()
                    .map(|entry| Entry { key: own(&entry.key), value: entry.value.to_json(), ..*entry })
                    .collect(),
            ),
            Data::Unknown(written) => Data::Unknown(Box::new(written.to_json())),
            Data::Unreadable(reason) => Data::Unreadable(own(reason)),
            Data::Broken => Data::Broken,
        };
        Value { data, ..*self }
    }
}

/// Values are equal when they mean the same: spelling, place and the order of keys do not count.
impl PartialEq for Value<'_> {
    fn eq(&self, other: &Self) -> bool {
        match (&self.data, &other.data) {
            (Data::Null, Data::Null) | (Data::Broken, Data::Broken) => true,
            (Data::Bool(left), Data::Bool(right)) => left == right,
            (Data::Number(left), Data::Number(right)) => left == right || Number::new(left) == Number::new(right),
            (Data::String(left), Data::String(right)) | (Data::Unreadable(left), Data::Unreadable(right)) => {
                left == right
            }
            (Data::List(left), Data::List(right)) => left == right,
            (Data::Map(left), Data::Map(right)) => super::order::same_entries(left, right),
            (Data::Unknown(left), Data::Unknown(right)) => left == right,
            _ => false,
        }
    }
}
