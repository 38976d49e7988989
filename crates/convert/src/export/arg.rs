//! One argument of a resource, with what every language needs to know about it.

use plumbline_schema::shape::{Field, Type};
use plumbline_syntax::json;
use plumbline_syntax::tree::{Data, Entry, Value};

/// A list of scalars stays on one line while it takes about this many characters.
const SHORT_LIST: usize = 60;

pub struct Arg<'a> {
    /// The input's name or the map's key. A list's item has that of its list.
    pub name: &'a str,
    /// The name in Terraform, where snake case does not give it.
    pub terraform: Option<&'a str>,
    pub kind: Kind,
    /// Not a union, unless the value is unknown.
    pub ty: &'a Type,
    /// What a scalar holds. The members of anything else are in `members`.
    pub value: &'a Value<'a>,
    /// Whether the value, its field or anything around it is secret.
    pub secret: bool,
    pub members: Vec<Arg<'a>>,
    /// The name that a setting keeps from the file that it came from.
    pub variable: Option<&'a str>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Scalar,
    List,
    Map,
    Object,
    /// Code reads it from configuration: an unknown, or a secret. A secret object is spelt out, field by field.
    Setting,
}

/// The kinds of value that configuration tells apart.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum SettingType {
    Text,
    Boolean,
    Integer,
    Number,
    List,
    Map,
    Other,
}

impl<'a> Arg<'a> {
    pub(super) fn new(name: &'a str, field: Option<&'a Field>, ty: &'a Type, value: &'a Value<'a>) -> Self {
        let kind = match (&value.data, ty) {
            (Data::Unknown(_), _) => Kind::Setting,
            (Data::List(_), _) => Kind::List,
            (Data::Map(_), Type::Object(_)) => Kind::Object,
            (Data::Map(_), _) => Kind::Map,
            _ => Kind::Scalar,
        };
        Self {
            name,
            terraform: field.and_then(|field| field.tools.terraform),
            kind,
            ty,
            value,
            secret: value.secret,
            members: Vec::new(),
            variable: None,
        }
    }

    /// An object, or a list of them: what Terraform and Kotlin write as blocks.
    pub(super) fn is_block(&self) -> bool {
        matches!(item_type(self.ty), Type::Object(_))
    }

    /// The items of a list, and anything else by itself.
    pub(super) fn each(&self) -> &[Self] {
        if self.kind == Kind::List { &self.members } else { std::slice::from_ref(self) }
    }

    pub(super) fn holds_secret(&self) -> bool {
        self.secret || self.members.iter().any(Self::holds_secret)
    }

    /// The class and content of an asset or archive, which a value spells as Pulumi YAML does: `fn::fileAsset`.
    pub(super) fn asset(&self) -> Option<(String, &Self)> {
        let content = self.members.first().filter(|_| self.kind == Kind::Object)?;
        Some((super::names::pascal(content.name.strip_prefix("fn::")?), content))
    }

    pub(super) fn setting_type(&self) -> SettingType {
        match self.ty {
            Type::Enum(choices) if !choices.textual => SettingType::Other,
            Type::String | Type::Enum(_) | Type::Parsed(_) => SettingType::Text,
            Type::Boolean => SettingType::Boolean,
            Type::Integer(_) => SettingType::Integer,
            Type::Number => SettingType::Number,
            Type::List(item) if matches!(**item, Type::String) => SettingType::List,
            Type::Map(item) if matches!(**item, Type::String | Type::Parsed(_)) => SettingType::Map,
            _ if self.value.as_str().is_some() => SettingType::Text,
            _ => SettingType::Other,
        }
    }

    /// Whether it is a scalar, or a list or map that is short and flat enough for one line.
    pub(super) fn fits_line(&self) -> bool {
        let width = |member: &Self| match (self.kind, member.kind) {
            (Kind::List, Kind::Scalar) => member.literal().len() + ", ".len(),
            (Kind::Map, Kind::Scalar) => member.name.len() + member.literal().len() + r#""" to , "#.len(),
            _ => SHORT_LIST,
        };
        self.members.iter().map(width).sum::<usize>() < SHORT_LIST
    }

    /// A scalar as JSON spells it, which the languages do too, but for some escapes and words.
    pub(super) fn literal(&self) -> String {
        self.value.as_number().map_or_else(|| json::compact(self.value), |number| number.to_string())
    }

    /// As plain data. `in_secret` tells that something around it is already marked.
    pub fn to_value(&self, in_secret: bool) -> Value<'static> {
        let plain = |member: &Self| member.to_value(self.secret);
        let mut value = match self.kind {
            Kind::List => Value::list(self.members.iter().map(plain).collect()),
            Kind::Map | Kind::Object => Value::map(
                self.members.iter().map(|member| Entry::new(member.name.to_owned(), plain(member))).collect(),
            ),
            Kind::Scalar | Kind::Setting => self.value.to_json(),
        };
        (value.secret, value.bare) = (self.secret && !in_secret, false);
        value
    }
}

/// The type of a list's items, and any other type itself.
pub(super) fn item_type(ty: &Type) -> &Type {
    if let Type::List(item) = ty { item } else { ty }
}
