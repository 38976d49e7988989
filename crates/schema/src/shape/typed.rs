//! Ties Rust types to entries of the table.

use super::{Cursor, Link, Needs, ShapeRef, Type, Width};
use plumbline_syntax::tree::{Number, Value};

/// A field that holds text keys.
pub use std::collections::BTreeMap as Map;

/// A field that holds any JSON.
#[cfg(feature = "serde-models")]
pub type Any = serde_json::Value;
/// A field that holds any JSON.
#[cfg(not(feature = "serde-models"))]
pub type Any = plumbline_syntax::tree::Json;

/// What a model's field may be.
pub trait Typed {
    const TYPE: &'static Type;
    const NEEDS: Needs = Needs::NOTHING;
    /// What [`super::At`] offers at a value of this type. Only a struct needs more than a plain [`Cursor`].
    type View<'a>: View<'a>;
}

/// A cursor with methods of its own. `#[model]` writes one for each struct, with an accessor for each field.
pub trait View<'a>: Copy {
    fn over(cursor: Cursor<'a>) -> Self;
    fn cursor(self) -> Cursor<'a>;
}

impl<'a> View<'a> for Cursor<'a> {
    fn over(cursor: Cursor<'a>) -> Self {
        cursor
    }

    fn cursor(self) -> Cursor<'a> {
        self
    }
}

/// A `#[model]` struct.
pub trait Shaped: Typed {
    const TOKEN: &'static str;
    const SHAPE: ShapeRef;
}

/// What a cursor can read in one piece.
pub trait Scalar {
    type Known<'a>;

    fn read<'a>(value: &'a Value) -> Option<Self::Known<'a>>;
}

macro_rules! scalar {
    ($rust:ty, $ty:expr, $known:ty, $read:expr) => {
        impl Typed for $rust {
            const TYPE: &'static Type = &$ty;
            type View<'a> = Cursor<'a>;
        }

        impl Scalar for $rust {
            type Known<'a> = $known;

            fn read<'v>(value: &'v Value) -> Option<Self::Known<'v>> {
                $read(value)
            }
        }
    };
}

scalar!(String, Type::String, &'a str, Value::as_str);
scalar!(bool, Type::Boolean, bool, Value::as_bool);
scalar!(i32, Type::Integer(Width::I32), i32, whole);
scalar!(i64, Type::Integer(Width::I64), i64, whole);
scalar!(u64, Type::Integer(Width::U64), u64, whole);
scalar!(f64, Type::Number, Number, Value::as_number);

fn whole<T: TryFrom<i128>>(value: &Value) -> Option<T> {
    let whole = value.as_plain_integer().map(i128::from).or_else(|| value.as_number()?.whole());
    whole?.try_into().ok()
}

impl Typed for Any {
    const TYPE: &'static Type = &Type::Any;
    type View<'a> = Cursor<'a>;
}

impl<T: Typed> Typed for Vec<T> {
    const TYPE: &'static Type = &Type::List(Link::Static(T::TYPE));
    const NEEDS: Needs = T::NEEDS;
    type View<'a> = Cursor<'a>;
}

impl<T: Typed> Typed for Map<String, T> {
    const TYPE: &'static Type = &Type::Map(Link::Static(T::TYPE));
    const NEEDS: Needs = T::NEEDS;
    type View<'a> = Cursor<'a>;
}
