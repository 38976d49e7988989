//! One schema of a definition's `openAPIV3Schema`, read into what the checks need. Reading never fails: a keyword that
//! is malformed is left out here, and reported where the definition itself is checked.

use crate::cel::Rule;
use crate::pattern::Pattern;
use plumbline_syntax::tree::{Data, Json, Number, Value};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    /// The schema names no type.
    #[default]
    Any,
    Object,
    Array,
    String,
    Integer,
    Number,
    Boolean,
    IntOrString,
}

/// How the items of a list are told apart.
#[derive(Default, PartialEq)]
pub enum ListType {
    #[default]
    Atomic,
    Set,
    /// By these fields.
    Map(Vec<String>),
}

/// A limit on a number.
pub struct Bound {
    pub value: Number,
    pub is_exclusive: bool,
}

/// The fewest and the most characters, items or properties.
#[derive(Default)]
pub struct Sizes {
    pub min: Option<usize>,
    pub max: Option<usize>,
}

#[derive(Default)]
pub struct Node {
    pub kind: Kind,
    pub description: String,
    pub format: String,
    pub is_nullable: bool,
    pub default: Option<Json>,
    pub choices: Vec<Json>,
    pub minimum: Option<Bound>,
    pub maximum: Option<Bound>,
    pub multiple_of: Option<Number>,
    pub length: Sizes,
    pub pattern: Option<Pattern>,

    pub items: Option<Box<Node>>,
    pub item_count: Sizes,
    pub list_type: ListType,

    pub properties: BTreeMap<String, Node>,
    /// The schema of each value of a map. `additionalProperties: true` is a schema that takes anything.
    pub values: Option<Box<Node>>,
    pub required: Vec<String>,
    pub property_count: Sizes,
    pub keeps_unknown_fields: bool,
    /// The object has an `apiVersion`, a `kind` and `metadata`, declared or not. So does the root.
    pub is_resource: bool,
    /// Whether any schema below this one is such a resource.
    pub has_resources: bool,

    pub all_of: Vec<Node>,
    pub any_of: Vec<Node>,
    pub one_of: Vec<Node>,
    pub not: Option<Box<Node>>,
    /// `x-kubernetes-validations`.
    pub rules: Vec<Rule>,
}

impl Node {
    pub fn root(schema: &Value) -> Self {
        Self { is_resource: true, ..Self::read(schema) }
    }

    pub fn read(schema: &Value) -> Self {
        let flag = |key| schema.get(key).and_then(Value::as_bool) == Some(true);
        let list = |key| schema.get(key).map(Value::items).unwrap_or_default();
        let texts = |key| list(key).iter().filter_map(Value::as_str).map(str::to_owned).collect::<Vec<_>>();
        let number = |key| schema.get(key).and_then(Value::as_number);
        let size = |key| Some(number(key)?.whole()?.clamp(0, u32::MAX.into()) as usize);
        let sizes = |min, max| Sizes { min: size(min), max: size(max) };
        let bound = |key, exclusive| Some(Bound { value: number(key)?, is_exclusive: flag(exclusive) });
        let child = |key| schema.get(key).filter(|child| child.is_map()).map(|child| Box::new(Self::read(child)));
        let children = |key| list(key).iter().map(Self::read).collect();
        let properties = schema.get("properties").map(Value::entries).unwrap_or_default();
        let node = Self {
            kind: if flag("x-kubernetes-int-or-string") {
                Kind::IntOrString
            } else {
                Kind::named(schema.str_at("type"))
            },
            description: schema.str_at("description").to_owned(),
            format: schema.str_at("format").to_owned(),
            is_nullable: flag("nullable"),
            default: schema.get("default").filter(|value| !value.is_null()).map(Value::to_json),
            choices: list("enum").iter().map(Value::to_json).collect(),
            minimum: bound("minimum", "exclusiveMinimum"),
            maximum: bound("maximum", "exclusiveMaximum"),
            multiple_of: number("multipleOf"),
            length: sizes("minLength", "maxLength"),
            pattern: Some(schema.str_at("pattern")).filter(|text| !text.is_empty()).map(Pattern::new),
            items: child("items"),
            item_count: sizes("minItems", "maxItems"),
            list_type: match schema.str_at("x-kubernetes-list-type") {
                "set" => ListType::Set,
                "map" => ListType::Map(texts("x-kubernetes-list-map-keys")),
                _ => ListType::Atomic,
            },
            properties: properties.iter().map(|entry| (entry.key.to_string(), Self::read(&entry.value))).collect(),
            values: child("additionalProperties").or_else(|| flag("additionalProperties").then(Box::default)),
            required: texts("required"),
            property_count: sizes("minProperties", "maxProperties"),
            keeps_unknown_fields: flag("x-kubernetes-preserve-unknown-fields"),
            is_resource: flag("x-kubernetes-embedded-resource"),
            all_of: children("allOf"),
            any_of: children("anyOf"),
            one_of: children("oneOf"),
            not: child("not"),
            rules: list("x-kubernetes-validations").iter().map(Rule::read).collect(),
            has_resources: false,
        };
        let has_resources = node.children().any(|child| child.is_resource || child.has_resources);
        Self { has_resources, ..node }
    }

    fn children(&self) -> impl Iterator<Item = &Self> {
        self.properties.values().chain(self.items.as_deref()).chain(self.values.as_deref())
    }

    /// Whether this schema or any below it has a rule.
    pub fn has_rules(&self) -> bool {
        !self.rules.is_empty() || self.children().any(Self::has_rules)
    }

    /// The schema of an object's field, or of a map's value.
    pub fn member(&self, key: &str) -> Option<&Self> {
        self.properties.get(key).or(self.values.as_deref())
    }
}

impl Kind {
    pub fn takes(self, value: &Value) -> bool {
        match (self, &value.data) {
            (Self::Integer | Self::IntOrString, Data::Number(text)) => Number::new(text).is_whole(),
            (Self::Any, _)
            | (Self::Object, Data::Map(_))
            | (Self::Array, Data::List(_))
            | (Self::String | Self::IntOrString, Data::String(_))
            | (Self::Number, Data::Number(_))
            | (Self::Boolean, Data::Bool(_)) => true,
            _ => false,
        }
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Any => "a value",
            Self::Object => "an object",
            Self::Array => "a list",
            Self::String => "text",
            Self::Integer => "a whole number",
            Self::Number => "a number",
            Self::Boolean => "true or false",
            Self::IntOrString => "a whole number or text",
        }
    }

    pub fn named(name: &str) -> Self {
        match name {
            "object" => Self::Object,
            "array" => Self::Array,
            "string" => Self::String,
            "integer" => Self::Integer,
            "number" => Self::Number,
            "boolean" => Self::Boolean,
            _ => Self::Any,
        }
    }
}
