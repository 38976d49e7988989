//! Cursors with a type, so that a misspelt field in a rule does not compile.

use super::{Cursor, Map, Scalar, Type, Typed};
use crate::problem::Place;
use crate::tree::{Data, Value, order};
use std::borrow::Cow;
use std::fmt::{self, Display, Formatter};
use std::marker::PhantomData;
use std::ops::Deref;

/// A [`Cursor`] at a value that should be a `T`. `#[model]` gives it one accessor for each field.
pub struct At<'a, T>(Cursor<'a>, PhantomData<fn() -> T>);

impl<T> Clone for At<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for At<'_, T> {}

impl<'a> Cursor<'a> {
    #[inline(always)]
    pub fn typed<T>(self) -> At<'a, T> {
        At(self, PhantomData)
    }
}

impl<'a, T> At<'a, T> {
    #[inline(always)]
    pub fn cursor(self) -> Cursor<'a> {
        self.0
    }
}

impl<'a, T: Scalar + Typed> At<'a, T> {
    /// `None` for anything absent, malformed or not yet computed.
    pub fn known(self) -> Option<T::Known<'a>> {
        T::read(self.0.value()?)
    }

    /// Like [`Self::known`], but what is absent reads as `""`, `0` or `false`.
    pub fn or_zero(self) -> Option<T::Known<'a>> {
        T::read(or_zero(self.0, T::TYPE)?)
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

impl<'a, T> At<'a, Vec<T>> {
    /// The items that can be seen. A claim about the whole list also needs [`Cursor::count`].
    pub fn items(self) -> impl Iterator<Item = At<'a, T>> {
        (0..self.visible()).map(move |index| self.item(index))
    }

    pub fn item(self, index: usize) -> At<'a, T> {
        self.0.member(index).typed()
    }

    /// Each item whose identity an earlier item has, as `(first, repeat)`. An item with no identity is passed over.
    pub fn duplicates_by(
        self,
        identity: impl Fn(At<'a, T>) -> Option<String>,
    ) -> impl Iterator<Item = (At<'a, T>, At<'a, T>)> {
        let repeats = duplicates(self.0, &|item| identity(item.typed()));
        repeats.into_iter().map(move |(first, repeat)| (self.item(first), self.item(repeat)))
    }
}

#[inline(never)]
fn duplicates<'a>(list: Cursor<'a>, identity: &dyn Fn(Cursor<'a>) -> Option<String>) -> Vec<(usize, usize)> {
    if list.visible() < 2 {
        return Vec::new();
    }
    let identities: Vec<_> = (0..list.visible()).map(|index| identity(list.member(index))).collect();
    order::repeats(identities.len(), &|index| identities[index].as_deref())
}

impl<'a, T> At<'a, Map<String, T>> {
    /// The values that can be seen. Each one's key is its [`Cursor::label`].
    pub fn values(self) -> impl Iterator<Item = At<'a, T>> {
        (0..self.visible()).map(move |index| self.0.member(index).typed())
    }

    pub fn get(self, key: &'a str) -> At<'a, T> {
        self.0.field(key).typed()
    }
}

impl<'a, T> Deref for At<'a, T> {
    type Target = Cursor<'a>;

    #[inline(always)]
    fn deref(&self) -> &Cursor<'a> {
        &self.0
    }
}

impl<T> From<At<'_, T>> for Place {
    #[inline(always)]
    fn from(at: At<T>) -> Self {
        at.0.place()
    }
}

impl<T> Display for At<'_, T> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}
