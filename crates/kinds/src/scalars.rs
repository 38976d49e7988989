//! What a field may hold that is neither a plain scalar nor a struct.

use crate::formats::BASE64;
use plumbline_schema::shape::{Cursor, Link, Scalar, Type, Typed, Union, Width};
use plumbline_syntax::tree::Value;
use std::borrow::Cow;

/// A number, or else text such as a port's name or a percentage. A field's bounds hold for the one, and its format for
/// the other.
#[derive(Clone, Copy, PartialEq)]
pub enum IntOrText<'a> {
    Int(i32),
    Text(&'a str),
}

pub struct IntOrString;

static MEMBERS: [Type; 2] = [Type::Integer(Width::I32), Type::String];
static INT_OR_STRING: Union = Union { members: Cow::Borrowed(&MEMBERS), discriminator: None };

impl Typed for IntOrString {
    const TYPE: &'static Type = &Type::Union(Link::Static(&INT_OR_STRING));
    type View<'a> = Cursor<'a>;
}

impl Scalar for IntOrString {
    type Known<'a> = IntOrText<'a>;

    fn read<'a>(value: &'a Value) -> Option<IntOrText<'a>> {
        value.as_str().map(IntOrText::Text).or_else(|| i32::read(value).map(IntOrText::Int))
    }
}

/// Bytes, written in base64. A cursor reads that text.
pub struct Bytes;

impl Typed for Bytes {
    const TYPE: &'static Type = &Type::Parsed(BASE64);
    type View<'a> = Cursor<'a>;
}

impl Scalar for Bytes {
    type Known<'a> = &'a str;

    fn read<'a>(value: &'a Value) -> Option<&'a str> {
        value.as_str()
    }
}
