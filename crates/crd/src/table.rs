//! The table of a custom resource: its fields and their types, help, choices and defaults.

use crate::prelude::*;
use plumbline_kubernetes::types::ObjectMeta;
use plumbline_schema::shape::{
    Case, Choice, Choices, Constraints, Fallback, Field, FieldIndex, FormHints, InTools, Link, Needs, Shape, ShapeRef,
    Shaped, Storage, Type, Union, Width,
};
use plumbline_syntax::json;

/// The server keeps a `0` or a `""` that it is given.
const STORED: Storage = Storage { keeps_zero: true, ..Storage::NONE };
const REPORTED: Storage = Storage { read_only: true, ..STORED };
const INLINE: FormHints = FormHints { primary: true, inline: true, ..FormHints::NONE };
const CHOSEN: FormHints = FormHints { primary: true, one_of: Some("one of"), ..FormHints::NONE };
const DEFAULT_REASON: &str = "The definition gives this default.";

/// Every object type of a kind, the root first.
pub fn shapes(root: &Node, api_version: &str, kind: &str, has_status: bool) -> Vec<Shape> {
    let mut table = Table { shapes: Vec::new(), metadata: None, api_version };
    table.object(root, kind, false);
    for field in table.shapes[0].fields.to_mut() {
        let literal =
            |text: &str| Fallback::Literal { json: json::compact(&Value::string(text)).into(), reason: DEFAULT_REASON };
        match &*field.name {
            "apiVersion" => field.default = literal(api_version),
            "kind" => field.default = literal(kind),
            "metadata" | "spec" => field.form = &INLINE,
            // The server drops it from a new object, so its default is not offered.
            "status" if has_status => (field.storage, field.default) = (&REPORTED, Fallback::None),
            _ => {}
        }
    }
    table.shapes
}

struct Table<'v> {
    shapes: Vec<Shape>,
    metadata: Option<ShapeRef>,
    api_version: &'v str,
}

impl Table<'_> {
    /// `is_open` says that the list around the node keeps unknown fields, which then holds for its items.
    fn type_of(&mut self, node: &Node, name: &str, is_open: bool) -> Type {
        let is_open = is_open || node.keeps_unknown_fields;
        match node.kind {
            Kind::Any => Type::Any,
            Kind::Boolean => Type::Boolean,
            Kind::Integer => Type::Integer(Width::I64),
            Kind::Number => Type::Number,
            Kind::String => choices(node).unwrap_or(Type::String),
            Kind::IntOrString => {
                let members = vec![Type::Integer(Width::I64), Type::String].into();
                Type::Union(owned(Union { members, discriminator: None }))
            }
            Kind::Array => {
                Type::List(owned(node.items.as_ref().map_or(Type::Any, |item| self.type_of(item, name, is_open))))
            }
            Kind::Object if node.is_resource || !node.properties.is_empty() => {
                Type::Object(self.object(node, name, is_open))
            }
            Kind::Object => match &node.values {
                Some(values) => Type::Map(owned(self.type_of(values, name, false))),
                None if is_open => Type::Map(owned(Type::Any)),
                None => Type::Object(self.object(node, name, false)),
            },
        }
    }

    fn object(&mut self, node: &Node, name: &str, is_open: bool) -> ShapeRef {
        let index = self.shapes.len();
        self.shapes.push(Shape {
            name: name.to_owned().into(),
            token: format!("kubernetes:{}:{name}", self.api_version).into(),
            help: node.description.clone().into(),
            shorthand: None,
            deprecated: None,
            fields: Vec::new().into(),
            index: FieldIndex::NONE,
            is_open: is_open || node.keeps_unknown_fields || node.values.is_some(),
            needs: Needs { secrets: false, ..Needs::ALL },
        });
        let mut fields = if node.is_resource { self.fields_of_any_resource() } else { Vec::new() };
        let own = fields.len();
        let exclusive = exclusive_fields(node);
        for (key, member) in &node.properties {
            if !fields[..own].iter().any(|field| field.name == *key) {
                let ty = self.type_of(member, &format!("{name}.{key}"), false);
                fields.push(Field {
                    required: node.required.contains(key),
                    default: default_of(member),
                    form: if exclusive.contains(&key) { &CHOSEN } else { &FormHints::NONE },
                    ..field(key, &member.description, ty)
                });
            }
        }
        // A form shows them in this order.
        fields[own..].sort_by_key(|field| !field.required);
        self.shapes[index].fields = fields.into();
        ShapeRef::Loaded(index)
    }

    fn fields_of_any_resource(&mut self) -> Vec<Field> {
        let metadata = self.metadata.unwrap_or_else(|| self.copy(ObjectMeta::SHAPE));
        self.metadata = Some(metadata);
        vec![
            field("apiVersion", "The API that defines this kind.", Type::String),
            field("kind", "The kind of object.", Type::String),
            field("metadata", "The name, namespace, labels and annotations.", Type::Object(metadata)),
        ]
    }

    /// A loaded table holds every type that it reaches, so it gets copies of the built-in ones.
    fn copy(&mut self, shape: ShapeRef) -> ShapeRef {
        let ShapeRef::Static(shape) = shape else { return shape };
        let index = self.shapes.len();
        self.shapes.push(shape.clone());
        for (position, field) in shape.fields.iter().enumerate() {
            if let Type::List(item) = &*field.ty
                && let Type::Object(item) = **item
            {
                let list = Type::List(owned(Type::Object(self.copy(item))));
                self.shapes[index].fields.to_mut()[position].ty = owned(list);
            }
        }
        ShapeRef::Loaded(index)
    }
}

fn field(name: &str, help: &str, ty: Type) -> Field {
    Field {
        name: name.to_owned().into(),
        help: help.to_owned().into(),
        ty: owned(ty),
        required: false,
        zero: false,
        secret: false,
        replaces: false,
        deprecated: None,
        default: Fallback::None,
        constraints: Link::Static(&Constraints::NONE),
        form: &FormHints::NONE,
        storage: &STORED,
        tools: &InTools::NONE,
    }
}

/// The fields of which exactly one is set, where each form of a `oneOf` does nothing but require a field of its own.
fn exclusive_fields(node: &Node) -> Vec<&String> {
    let asks_more = |member: &Node| !member.choices.is_empty() || member.pattern.is_some();
    let names = node.one_of.iter().map(|form| match &form.required[..] {
        [name] if !form.properties.values().any(asks_more) && !node.required.contains(name) => Some(name),
        _ => None,
    });
    names.collect::<Option<Vec<_>>>().filter(|names| names.len() > 1).unwrap_or_default()
}

/// The table would put its default in place of a null, which a nullable field keeps.
fn default_of(node: &Node) -> Fallback {
    match node.default.as_ref().filter(|_| !node.is_nullable) {
        Some(value) => Fallback::Literal { json: json::compact(value).into(), reason: DEFAULT_REASON },
        None => Fallback::None,
    }
}

fn choices(node: &Node) -> Option<Type> {
    let choice =
        |value: &Json| Some(Choice { value: value.as_str()?.to_owned().into(), help: "".into(), deprecated: None });
    let list: Vec<Choice> = node.choices.iter().filter_map(choice).collect();
    (!list.is_empty()).then(|| Type::Enum(owned(Choices { list: list.into(), case: Case::Exact, textual: true })))
}

fn owned<T>(part: T) -> Link<T> {
    Link::Owned(Box::new(part))
}
