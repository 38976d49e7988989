//! What the table expects at a place. Below a union that is several types at once.

use crate::shape::{Field, Schema, Shape, Type};
use plumbline_syntax::tree::{Value, pointer};
use std::ptr;

/// More choices than this make a type's name too long to read.
const NAMED_CHOICES: usize = 6;

pub(super) struct Expected<'m> {
    schema: &'m Schema,
    /// The object types.
    pub shapes: Vec<&'m Shape>,
    /// The other types. None is a union.
    pub types: Vec<&'m Type>,
    /// The field here, or the one that holds this item or map value.
    pub field: Option<&'m Field>,
}

impl<'m> Expected<'m> {
    pub fn root(schema: &'m Schema) -> Self {
        Self { schema, shapes: vec![schema.root_shape()], types: Vec::new(), field: None }
    }

    /// What is expected one step down, where the document has `value`.
    pub fn child(&self, step: &str, value: Option<&Value>) -> Self {
        let mut child = Self { schema: self.schema, shapes: Vec::new(), types: Vec::new(), field: None };
        for shape in &self.shapes {
            if let Some(field) = shape.field(step) {
                child.field = child.field.or(Some(field));
                child.add(&field.ty, value);
            }
        }
        for ty in &self.types {
            match ty {
                Type::List(_) if step != "-" && pointer::index(step).is_none() => {}
                Type::List(item) | Type::Map(item) => child.add(item, value),
                _ => {}
            }
        }
        child.field = child.field.or(self.field);
        child
    }

    /// What is expected at the end of `steps` from `root`.
    pub fn at(schema: &'m Schema, root: Option<&Value>, steps: &[String]) -> Self {
        let (mut expected, mut value) = (Self::root(schema), root);
        for step in steps {
            value = value.and_then(|value| value.child(step));
            expected = expected.child(step, value);
        }
        expected
    }

    fn add(&mut self, ty: &'m Type, value: Option<&Value>) {
        let shape = match ty {
            Type::Object(shape) => *shape,
            Type::Union(union) => match value.and_then(|value| union.tagged(value)) {
                Some(shape) => shape,
                None => return union.members.iter().for_each(|member| self.add(member, value)),
            },
            _ if self.types.iter().any(|&known| ptr::eq(known, ty)) => return,
            _ => return self.types.push(ty),
        };
        let shape = self.schema.shape(shape);
        if !self.shapes.iter().any(|&known| ptr::eq(known, shape)) {
            self.shapes.push(shape);
        }
    }

    pub fn is_list(&self) -> bool {
        self.types.iter().any(|ty| matches!(ty, Type::List(_)))
    }

    /// Whether only lists, maps and objects fit.
    pub fn is_container(&self) -> bool {
        self.types.iter().all(|ty| matches!(ty, Type::List(_) | Type::Map(_)))
    }

    /// Such as `list of Taint`, or `""` where the table knows nothing.
    pub fn name(&self) -> String {
        let mut name = String::new();
        for shape in &self.shapes {
            alternative(&mut name, &shape.name);
        }
        for ty in &self.types {
            self.write_name(&mut name, ty);
        }
        name
    }

    fn write_name(&self, name: &mut String, ty: &Type) {
        let word = match ty {
            Type::List(item) | Type::Map(item) => {
                alternative(name, if matches!(ty, Type::List(_)) { "list of " } else { "map of " });
                return self.write_name(name, item);
            }
            Type::Union(union) => return union.members.iter().for_each(|member| self.write_name(name, member)),
            Type::Enum(choices) if choices.list.len() <= NAMED_CHOICES => {
                return choices.list.iter().for_each(|choice| alternative(name, &choice.value));
            }
            Type::Object(shape) => &self.schema.shape(*shape).name,
            Type::Enum(_) => "enum",
            Type::Boolean => "boolean",
            Type::Integer(_) => "integer",
            Type::Number => "number",
            Type::Parsed(format) if format.takes_numbers => "quantity",
            Type::String | Type::Parsed(_) => "string",
            Type::Any | Type::Unchecked => "any",
        };
        alternative(name, word);
    }

    /// The field's help, with what to use instead if it is deprecated.
    pub fn help(&self) -> String {
        self.field.map_or_else(String::new, |field| with_deprecation(&field.help, field.deprecated.as_deref()))
    }
}

pub(super) fn with_deprecation(help: &str, deprecated: Option<&str>) -> String {
    deprecated.map_or_else(|| help.to_owned(), |instead| help.to_owned() + " Deprecated: " + instead)
}

fn alternative(name: &mut String, other: &str) {
    if !other.is_empty() && name != other {
        name.push_str(if name.is_empty() || name.ends_with(" of ") { "" } else { " | " });
        name.push_str(other);
    }
}
