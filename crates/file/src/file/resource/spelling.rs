//! How one file writes the documented shape: its names, its blocks, and what it takes for an expression.

use plumbline_convert::import::{Conventions, FileFormat, Naming, Purpose, names_field};
use plumbline_schema::shape::{Field, Schema, Shape, Type};
use plumbline_syntax::tree::{Data, Entry, Json, Style, Value};

#[derive(Clone, Copy)]
pub struct Spelling<'s> {
    pub schema: &'s Schema,
    pub conventions: &'s Conventions,
    pub text: &'s str,
}

/// What the table expects at a place. It is not consulted where the file has the documented names.
#[derive(Clone, Copy, Default)]
pub struct Expected<'s> {
    pub field: Option<&'s Field>,
    /// That of an object.
    pub shape: Option<&'s Shape>,
    /// That of each member of a list or a map.
    pub member: Option<&'s Type>,
}

impl<'s> Spelling<'s> {
    /// Whether the file's value is the documented one just as it stands.
    pub fn is_plain(self) -> bool {
        self.conventions.naming == Naming::Documented && !self.is_program()
    }

    pub fn is_program(self) -> bool {
        self.conventions.format == FileFormat::PulumiYaml
    }

    pub fn root(self) -> Expected<'s> {
        let shape = (self.conventions.naming != Naming::Documented).then(|| self.schema.root_shape());
        Expected { shape, ..Expected::default() }
    }

    pub fn in_field(self, field: &'s Field) -> Expected<'s> {
        Expected { field: Some(field), ..self.of_type(Some(&*field.ty)) }
    }

    pub fn of_type(self, ty: Option<&'s Type>) -> Expected<'s> {
        match ty {
            Some(Type::Object(shape)) => Expected { shape: Some(self.schema.shape(*shape)), ..Expected::default() },
            Some(Type::List(member) | Type::Map(member)) => Expected { member: Some(&**member), ..Expected::default() },
            _ => Expected::default(),
        }
    }

    /// What is expected one step down, by the documented name.
    pub fn below(self, parent: Expected<'s>, step: &str) -> Expected<'s> {
        match parent.shape.and_then(|shape| shape.field(step)) {
            Some(field) => self.in_field(field),
            None => self.of_type(parent.member),
        }
    }

    /// The key that the file has for a field.
    pub fn key_of(self, field: &Field) -> String {
        match self.conventions.naming {
            Naming::Pulumi if self.stays_list(field) => field.name.to_string(),
            // The replies of these two start each key with a capital.
            Naming::Other if matches!(self.conventions.format, FileFormat::Nomad | FileFormat::Emr) => {
                let (first, rest) = field.input_name().split_at(1);
                first.to_ascii_uppercase() + rest
            }
            naming => naming.key(field).unwrap_or_else(|| field.input_name().to_owned()),
        }
    }

    /// The field that a key of the file stands for. A tool that reads the file takes only its own spelling.
    pub fn field_for(self, shape: &'s Shape, key: &str) -> Option<&'s Field> {
        let is_strict = self.conventions.purpose == Purpose::Request;
        shape.fields.iter().find(|field| names_field(key, field) && (!is_strict || self.key_of(field) == key))
    }

    /// Whether the file writes a list of one object as that object.
    pub fn writes_lone(self, field: &Field) -> bool {
        let wraps = self.conventions.naming == Naming::Terraform && !self.conventions.is_json;
        holds_objects(field) && field.is_single() && !wraps && !self.stays_list(field)
    }

    fn stays_list(self, field: &Field) -> bool {
        self.conventions.purpose == Purpose::Request && field.name == self.conventions.habits.stays_list
    }

    /// The text that a string of the file stands for, unless it is a template. The reader of HCL has settled this itself.
    pub fn literal(self, written: &str) -> Option<String> {
        let escapes = self.escapes();
        let bare = escapes.iter().fold(written.to_owned(), |text, (_, escaped)| text.replace(escaped, " "));
        let is_template = !escapes.is_empty() && (bare.contains("${") || (!self.is_program() && bare.contains("%{")));
        (!is_template)
            .then(|| escapes.iter().fold(written.to_owned(), |text, (plain, escaped)| text.replace(escaped, plain)))
    }

    pub fn escape(self, text: &str) -> String {
        self.escapes().iter().fold(text.to_owned(), |text, (plain, escaped)| text.replace(plain, escaped))
    }

    fn escapes(self) -> &'static [(&'static str, &'static str)] {
        match self.conventions.format {
            FileFormat::PulumiYaml => &[("$", "$$")],
            FileFormat::Terraform if self.conventions.is_json => &[("${", "$${"), ("%{", "%%{")],
            _ => &[],
        }
    }

    /// The key in the file for a documented step.
    pub fn key_below(self, parent: Expected<'s>, step: &str) -> String {
        self.below(parent, step).field.map_or_else(|| self.escape(step), |field| self.key_of(field))
    }

    /// A documented value as the file would have it.
    pub fn write(self, value: &Value, expected: Expected<'s>) -> Json {
        match &value.data {
            Data::String(text) => Value::string(self.escape(text)),
            // This is how `edit` is told to keep a number's spelling.
            Data::Number(digits) if value.style == Style::Ambiguous && !self.conventions.is_hcl() => {
                Value::map(vec![Entry::new("$number", Value::string(digits.to_string()))])
            }
            Data::Map(entries) => {
                let entry = |Entry { key, value, .. }: &Entry| {
                    Entry::new(self.key_below(expected, key), self.write(value, self.below(expected, key)))
                };
                Value::map(entries.iter().map(entry).collect())
            }
            Data::List(items) => {
                let mut items: Vec<Json> =
                    items.iter().map(|item| self.write(item, self.of_type(expected.member))).collect();
                match expected.field {
                    Some(field) if self.conventions.is_hcl() && holds_objects(field) => {
                        Value { style: Style::Block, ..Value::list(items) }
                    }
                    Some(field) if self.writes_lone(field) && items.len() == 1 => items.remove(0),
                    _ => Value::list(items),
                }
            }
            _ => value.to_json(),
        }
    }
}

pub fn holds_objects(field: &Field) -> bool {
    matches!(&*field.ty, Type::List(item) if matches!(**item, Type::Object(_)))
}
