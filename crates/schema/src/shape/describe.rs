//! The table as a form needs it.

use super::{Field, Schema, Shape, Type};
use plumbline_macros::wire;
use plumbline_syntax::tree::Json;

#[wire]
pub struct ModelDescription {
    pub name: String,
    /// The root comes first. Loaded types may be recursive.
    pub shapes: Vec<ShapeDescription>,
    /// The kind of object that an API server stores its values as.
    pub kind: Option<String>,
    /// The Pulumi resource that `emit` writes with the option `patch`.
    pub patch_resource: Option<&'static str>,
    /// True where a server adds the defaults, so that generated code holds none of them.
    pub server_adds_defaults: Option<bool>,
}

#[wire]
pub struct ShapeDescription {
    pub name: String,
    pub token: String,
    pub help: String,
    pub fields: Vec<FieldDescription>,
    /// A one-line form by field names, such as `key=value:effect`.
    pub shorthand: Option<&'static str>,
}

#[wire]
pub struct FieldDescription {
    pub name: String,
    pub help: String,
    pub r#type: TypeDescription,
    /// The user must give it: it has no default and no zero value.
    pub required: bool,
    /// Worth showing even when it is absent.
    pub primary: bool,
    /// The real system writes it.
    pub read_only: bool,
    pub secret: bool,
    pub multiline: bool,
    pub deprecated: Option<String>,
    pub unit: Option<&'static str>,
    pub min: Option<f64>,
    pub max: Option<f64>,
    pub max_items: Option<u32>,
    /// The sibling that may be set in its place, never both.
    pub alternative: Option<&'static str>,
    /// An object's fields, or a list's items, stand among its siblings, with no box around them.
    pub inline: Option<bool>,
    /// Among fields that are gathered from inline objects, it comes last.
    pub late: Option<bool>,
    /// The name of a choice. Of the siblings that share it, only one may be set.
    pub one_of: Option<&'static str>,
    /// It applies only while a sibling has a value.
    pub when: Option<FieldCondition>,
    /// The keys of a map that are worth a control each, set or not.
    pub usual_keys: Option<Vec<&'static str>>,
}

#[wire]
pub struct FieldCondition {
    pub field: &'static str,
    pub value: &'static str,
}

#[wire]
#[serde(tag = "kind")]
pub enum TypeDescription {
    Any,
    Boolean,
    Integer,
    Number,
    String,
    /// A string or a number.
    Quantity,
    Unchecked,
    /// The choice `""` means unset.
    Enum {
        choices: Vec<ChoiceDescription>,
    },
    List {
        item: Box<TypeDescription>,
    },
    Map {
        item: Box<TypeDescription>,
    },
    /// `shape` is an index into the model's `shapes`.
    Object {
        shape: u32,
    },
    Union {
        members: Vec<TypeDescription>,
    },
}

#[wire]
pub struct ChoiceDescription {
    pub value: Json,
    pub help: String,
}

impl Schema {
    pub fn describe(&self) -> ModelDescription {
        let shapes = self.shapes();
        let describe = |shape: &&Shape| ShapeDescription {
            name: shape.name.to_string(),
            token: shape.token.to_string(),
            help: shape.help.to_string(),
            fields: shape.fields.iter().map(|field| self.describe_field(field, &shapes)).collect(),
            shorthand: shape.shorthand,
        };
        ModelDescription {
            name: self.name.to_string(),
            shapes: shapes.iter().map(describe).collect(),
            kind: self.server().map(|server| server.type_name().1.to_owned()),
            patch_resource: None,
            server_adds_defaults: None,
        }
    }

    fn describe_field(&self, field: &Field, shapes: &[&Shape]) -> FieldDescription {
        FieldDescription {
            name: field.name.to_string(),
            help: field.help.to_string(),
            r#type: self.describe_type(&field.ty, shapes),
            // A definition's own checks ask for its required fields, and not the table's.
            required: (self.requires(field) || (field.required && !self.loaded.is_empty())) && !field.has_default(),
            primary: field.form.primary,
            read_only: field.storage.read_only,
            secret: field.secret,
            multiline: field.form.multiline,
            deprecated: field.deprecated.as_deref().map(str::to_owned),
            unit: field.constraints.unit,
            min: field.constraints.min.map(|min| min as f64),
            max: field.constraints.max.map(|max| max as f64),
            max_items: field.constraints.max_items.map(|max| max as u32),
            alternative: field.storage.alternative,
            inline: field.form.inline.then_some(true),
            late: field.form.late.then_some(true),
            one_of: field.form.one_of,
            when: field
                .form
                .when
                .and_then(|when| when.split_once('='))
                .map(|(field, value)| FieldCondition { field, value }),
            usual_keys: field.form.usual_keys.map(|keys| keys.split(' ').collect()),
        }
    }

    fn describe_type(&self, ty: &Type, shapes: &[&Shape]) -> TypeDescription {
        let inner = |ty: &Type| self.describe_type(ty, shapes);
        match ty {
            Type::Any => TypeDescription::Any,
            Type::Boolean => TypeDescription::Boolean,
            Type::Integer(_) => TypeDescription::Integer,
            Type::Number => TypeDescription::Number,
            Type::Parsed(format) if format.takes_numbers => TypeDescription::Quantity,
            Type::String | Type::Parsed(_) => TypeDescription::String,
            Type::Unchecked => TypeDescription::Unchecked,
            Type::Enum(choices) => {
                let describe =
                    |choice| ChoiceDescription { value: choices.json(choice), help: choice.help.to_string() };
                TypeDescription::Enum { choices: choices.list.iter().map(describe).collect() }
            }
            Type::List(item) => TypeDescription::List { item: Box::new(inner(item)) },
            Type::Map(item) => TypeDescription::Map { item: Box::new(inner(item)) },
            Type::Object(shape) => TypeDescription::Object { shape: self.position(shapes, *shape).unwrap_or(0) as u32 },
            Type::Union(union) => TypeDescription::Union { members: union.members.iter().map(inner).collect() },
        }
    }
}
