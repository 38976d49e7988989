//! Scalars with a grammar of their own.

use plumbline_schema::formats::quantity::Amount;
use plumbline_schema::formats::{GO_TIME, QUANTITY};
use plumbline_schema::shape::{Cursor, Scalar, Type, Typed};
use plumbline_syntax::tree::{Data, Value};

/// An amount of a resource, such as `"500m"`, `"32Gi"` or `110`.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde-models", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[cfg_attr(any(feature = "serde-models", target_arch = "wasm32"), serde(untagged))]
pub enum Quantity {
    Text(String),
    Number(f64),
}

impl Typed for Quantity {
    const TYPE: &'static Type = &Type::Parsed(QUANTITY);
    type View<'a> = Cursor<'a>;
}

impl Scalar for Quantity {
    type Known<'a> = Amount<'a>;

    fn read<'a>(value: &'a Value) -> Option<Amount<'a>> {
        let (Data::String(text) | Data::Number(text)) = &value.data else { return None };
        Amount::parse(text).ok()
    }
}

/// A timestamp, such as `"2026-01-15T09:30:00Z"`.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde-models", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Time(pub String);

impl Typed for Time {
    const TYPE: &'static Type = &Type::Parsed(GO_TIME);
    type View<'a> = Cursor<'a>;
}
