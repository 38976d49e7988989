//! How other tools name the fields of a type.

use plumbline_schema::shape::Field;
use plumbline_syntax::text::same_words;

/// How a file names and nests the fields of a type.
#[derive(Clone, Copy, PartialEq)]
pub enum Naming {
    /// As the table does, so the value is checked where it lies.
    Documented,
    /// As a Pulumi resource's inputs do.
    Pulumi,
    Terraform,
    /// In the same words, but in a way that the table cannot write.
    Other,
}

impl Naming {
    /// The key of a field, if this naming can say it.
    pub fn key(self, field: &Field) -> Option<String> {
        match self {
            Naming::Documented => Some(field.name.to_string()),
            Naming::Pulumi => Some(field.input_name().to_owned()),
            Naming::Terraform => Some(field.terraform_name()),
            Naming::Other => None,
        }
    }
}

/// Whether `key` names the field in any tool's spelling.
pub fn names_field(key: &str, field: &Field) -> bool {
    [Some(&*field.name), field.tools.input, field.tools.terraform].iter().flatten().any(|name| same_words(key, name))
}
