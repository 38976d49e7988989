//! Cursors with a type, so that a misspelt field in a rule does not compile.

use super::{Cursor, Map, Scalar, Type, Typed, View};
use plumbline_syntax::problem::Place;
use plumbline_syntax::tree::{Data, Value, order};
use std::borrow::Cow;
use std::fmt::{self, Display, Formatter};
use std::ops::Deref;

/// A [`Cursor`] at a value that should be a `T`. At a struct, it has one accessor for each field.
pub struct At<'a, T: Typed>(T::View<'a>);

impl<T: Typed> Clone for At<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Typed> Copy for At<'_, T> {}

impl<'a> Cursor<'a> {
    pub fn typed<T: Typed>(self) -> At<'a, T> {
        At(View::over(self))
    }
}

impl<'a, T: Typed> At<'a, T> {
    pub fn cursor(self) -> Cursor<'a> {
        self.0.cursor()
    }
}

impl<'a, T: Scalar + Typed> At<'a, T> {
    /// `None` for anything absent, malformed or not yet computed.
    pub fn known(self) -> Option<T::Known<'a>> {
        T::read(self.cursor().value()?)
    }

    /// Like [`Self::known`], but what is absent reads as `""`, `0` or `false`.
    pub fn or_zero(self) -> Option<T::Known<'a>> {
        T::read(or_zero(self.cursor(), T::TYPE)?)
    }
}

fn or_zero<'a>(cursor: Cursor<'a>, ty: &Type) -> Option<&'a Value<'a>> {
    static FALSE: Value = Value::bool(false);
    static ZERO: Value = Value::of(Data::Number(Cow::Borrowed("0")));
    static EMPTY: Value = Value::of(Data::String(Cow::Borrowed("")));
    match ty {
        _ if !cursor.is_absent() => cursor.value(),
        Type::Boolean => Some(&FALSE),
        Type::Integer(_) | Type::Number => Some(&ZERO),
        _ => Some(&EMPTY),
    }
}

impl<'a, T: Typed> At<'a, Vec<T>> {
    /// The items that can be seen. A claim about the whole list also needs [`Cursor::count`].
    pub fn items(self) -> impl Iterator<Item = At<'a, T>> {
        (0..self.visible()).map(move |index| self.item(index))
    }

    pub fn item(self, index: usize) -> At<'a, T> {
        self.cursor().member(index).typed()
    }

    /// Each item whose identity an earlier item has, as `(first, repeat)`. An item with no identity is passed over.
    pub fn duplicates_by<Identity: Into<Cow<'a, str>>>(
        self,
        identity: impl Fn(At<'a, T>) -> Option<Identity>,
    ) -> impl Iterator<Item = (At<'a, T>, At<'a, T>)> {
        let repeats = duplicates(self.cursor(), &|item| identity(item.typed()).map(Into::into));
        repeats.into_iter().map(move |(first, repeat)| (self.item(first), self.item(repeat)))
    }
}

fn duplicates<'a>(list: Cursor<'a>, identity: &dyn Fn(Cursor<'a>) -> Option<Cow<'a, str>>) -> Vec<(usize, usize)> {
    if list.visible() < 2 {
        return Vec::new();
    }
    let identities: Vec<_> = (0..list.visible()).map(|index| identity(list.member(index))).collect();
    order::repeats(identities.len(), &|index| identities[index].as_deref())
}

impl<'a, T: Typed> At<'a, Map<String, T>> {
    /// The values that can be seen. Each one's key is its [`Cursor::label`].
    pub fn values(self) -> impl Iterator<Item = At<'a, T>> {
        (0..self.visible()).map(move |index| self.cursor().member(index).typed())
    }

    pub fn get(self, key: &'a str) -> At<'a, T> {
        self.cursor().field(key).typed()
    }
}

impl<'a, T: Typed> Deref for At<'a, T> {
    type Target = T::View<'a>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<T: Typed> From<At<'_, T>> for Place {
    fn from(at: At<T>) -> Self {
        at.cursor().place()
    }
}

impl<T: Typed> Display for At<'_, T> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        self.cursor().fmt(out)
    }
}
