//! Types, as plain data. `#[model]` writes it into the binary; a loaded package builds the same at run time.

use super::{Constraints, Cursor, FieldIndex, FormHints, Format, InTools, Storage};
use plumbline_syntax::json;
use plumbline_syntax::tree::{Data, Json, Value, same_key};
use std::borrow::Cow;
use std::ops::Deref;

pub type Text = Cow<'static, str>;

/// A part of the table that is either compiled in or built at run time.
#[derive(Clone)]
pub enum Link<T: 'static> {
    Static(&'static T),
    Owned(Box<T>),
}

impl<T> Deref for Link<T> {
    type Target = T;

    fn deref(&self) -> &T {
        match self {
            Link::Static(target) => target,
            Link::Owned(target) => target,
        }
    }
}

/// An object type. It is resolved through [`super::Schema::shape`], which lets loaded types be recursive.
#[derive(Clone, Copy)]
pub enum ShapeRef {
    Static(&'static Shape),
    Loaded(usize),
}

#[derive(Clone)]
pub enum Type {
    Any,
    Boolean,
    Integer(Width),
    Number,
    String,
    /// A scalar with a grammar of its own, such as a time. Unlike a string with a format, it cannot be empty.
    Parsed(&'static Format),
    Enum(Link<Choices>),
    List(Link<Type>),
    Map(Link<Type>),
    Object(ShapeRef),
    Union(Link<Union>),
    /// A type that is defined somewhere we cannot see.
    Unchecked,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Width {
    I32,
    I64,
    U64,
}

#[derive(Clone)]
pub struct Shape {
    pub name: Text,
    pub token: Text,
    pub help: Text,
    pub shorthand: Option<&'static str>,
    /// What to use instead.
    pub deprecated: Option<Text>,
    pub fields: Cow<'static, [Field]>,
    /// Whoever changes more of the fields than their types must replace it.
    pub index: FieldIndex,
    /// Whether it takes other keys too, with any values.
    pub is_open: bool,
    pub needs: Needs,
}

/// Which passes have work to do in a type or anywhere inside it. They pass over the others, such as a long status.
#[derive(Clone, Copy)]
pub struct Needs {
    pub defaults: bool,
    pub constraints: bool,
    /// Whether a field is secret.
    pub secrets: bool,
}

impl Needs {
    pub const NOTHING: Self = Self { defaults: false, constraints: false, secrets: false };
    pub const ALL: Self = Self { defaults: true, constraints: true, secrets: true };

    pub const fn and(self, other: Self) -> Self {
        Self {
            defaults: self.defaults || other.defaults,
            constraints: self.constraints || other.constraints,
            secrets: self.secrets || other.secrets,
        }
    }
}

#[derive(Clone)]
pub struct Field {
    pub name: Text,
    pub help: Text,
    pub ty: Link<Type>,
    pub required: bool,
    /// Whether defaulting completes the field with its type's zero value when it has no other default.
    pub zero: bool,
    /// Its value is never shown. Nor are the keys of a map, except a Kubernetes object's, which the server names too.
    pub secret: bool,
    /// Whether a change replaces the resource.
    pub replaces: bool,
    /// What to use instead.
    pub deprecated: Option<Text>,
    pub default: Fallback,
    pub constraints: Link<Constraints>,
    pub form: &'static FormHints,
    pub storage: &'static Storage,
    pub tools: &'static InTools,
}

/// The reason of a default that needs no other.
pub const DOCUMENTED: &str = "This is the documented default.";

#[derive(Clone)]
pub enum Fallback {
    None,
    Literal {
        json: Text,
        reason: &'static str,
    },
    /// Gets the object that lacks the field, with the fields declared before it already filled in.
    Computed(fn(Cursor) -> Fill),
}

/// What an absent field should become.
pub enum Fill {
    /// A value, and the reason as a sentence.
    With(Json, &'static str),
    /// A value that the real system fills in, but that is not offered to the user: a copy of what is unknown or at fault.
    Unoffered(Json),
    /// No default applies, though the zero value may.
    Nothing,
    /// It depends on a value that is unknown or malformed.
    CannotTell,
}

#[derive(Clone)]
pub struct Choices {
    pub list: Cow<'static, [Choice]>,
    pub case: Case,
    /// Whether the values are strings. If not, each is held as its JSON.
    pub textual: bool,
}

#[derive(Clone)]
pub struct Choice {
    pub value: Text,
    pub help: Text,
    /// What to use instead.
    pub deprecated: Option<Text>,
}

/// What becomes of a choice in another letter case.
#[derive(Clone, Copy, PartialEq)]
pub enum Case {
    Exact,
    Warn,
    Any,
}

#[derive(Clone)]
pub struct Union {
    pub members: Cow<'static, [Type]>,
    pub discriminator: Option<Discriminator>,
}

/// A field whose value picks the member of a union.
#[derive(Clone)]
pub struct Discriminator {
    pub field: Text,
    pub tags: Choices,
    /// For each tag, the object type that it picks.
    pub shapes: Vec<ShapeRef>,
}

impl Union {
    fn fits_kind(&self, value: &Value) -> bool {
        self.members.iter().any(|member| member.fits_kind(value))
    }

    /// The object type that the discriminator of `value` picks.
    pub fn tagged(&self, value: &Value) -> Option<ShapeRef> {
        let Discriminator { field, tags, shapes } = self.discriminator.as_ref()?;
        shapes.get(tags.position(value.get(field)?)?).copied()
    }
}

impl Shape {
    pub fn field(&self, name: &str) -> Option<&Field> {
        self.find(name)
    }

    /// [`Self::field`] without the call, for the passes, which look up each key.
    #[inline(always)]
    pub(crate) fn find(&self, name: &str) -> Option<&Field> {
        self.index.find(&self.fields, name)
    }

    #[inline]
    pub fn required_fields(&self) -> impl Iterator<Item = &Field> {
        self.index.required.among(&self.fields).filter(|field| field.required)
    }

    #[inline]
    pub fn fields_with_defaults(&self) -> impl Iterator<Item = &Field> {
        self.index.defaulted.among(&self.fields).filter(|field| field.has_default())
    }
}

impl Field {
    pub const fn has_default(&self) -> bool {
        self.zero || !matches!(self.default, Fallback::None)
    }

    /// The name among a Pulumi resource's inputs, and in its state.
    pub fn input_name(&self) -> &str {
        self.tools.input.unwrap_or(&self.name)
    }

    /// Whether this is a list of at most one object, which a Pulumi resource takes as that object.
    pub fn is_single(&self) -> bool {
        self.constraints.max_items == Some(1)
    }

    /// The name of the Terraform argument or block.
    pub fn terraform_name(&self) -> String {
        self.tools.terraform.map_or_else(|| snake_case(self.input_name()), str::to_owned)
    }
}

/// `podCIDRs` becomes `pod_cidrs`.
pub fn snake_case(name: &str) -> String {
    let mut snake = String::new();
    let mut in_word = false;
    for character in name.chars() {
        if in_word && character.is_ascii_uppercase() {
            snake.push('_');
        }
        in_word = !character.is_ascii_uppercase();
        snake.push(character.to_ascii_lowercase());
    }
    snake
}

impl Fill {
    /// The value of another field. A copy of a secret is a secret.
    pub fn copy_of(source: Cursor, reason: &'static str) -> Self {
        match source.copy() {
            Some(value) if source.is_set() || !source.is_filled() => Fill::With(value, reason),
            _ if source.is_opaque() => Fill::CannotTell,
            _ => Fill::Nothing,
        }
    }
}

impl Choice {
    /// Choices that the help of their field explains.
    pub const fn all<const COUNT: usize>(values: [&'static str; COUNT]) -> [Self; COUNT] {
        let mut all = [const { Self { value: Text::Borrowed(""), help: Text::Borrowed(""), deprecated: None } }; COUNT];
        let mut index = 0;
        while index < COUNT {
            // An assignment would drop the old value, which a constant may not do.
            std::mem::forget(std::mem::replace(&mut all[index].value, Text::Borrowed(values[index])));
            index += 1;
        }
        all
    }
}

impl Choices {
    pub const fn exactly(list: &'static [Choice]) -> Self {
        Self { list: Cow::Borrowed(list), case: Case::Exact, textual: true }
    }

    /// The index of the choice that `value` is.
    pub fn position(&self, value: &Value) -> Option<usize> {
        self.list.iter().position(|choice| match value.as_str() {
            _ if !self.textual => self.json(choice) == *value,
            Some(text) if self.case == Case::Exact => same_key(&choice.value, text),
            Some(text) => choice.value.eq_ignore_ascii_case(text),
            None => false,
        })
    }

    pub fn json(&self, choice: &Choice) -> Json {
        let literal = json::parse_strict(&choice.value).filter(|_| !self.textual);
        literal.map_or_else(|| Value::string(choice.value.clone()), |value| value.to_json())
    }
}

impl Type {
    /// What Go and Terraform write for "unset".
    pub fn zero(&self) -> Json {
        match self {
            Type::Boolean => Value::bool(false),
            Type::Integer(_) | Type::Number => Value::integer(0),
            Type::String | Type::Enum(_) => Value::string(""),
            Type::List(_) => Value::list(Vec::new()),
            Type::Map(_) | Type::Object(_) => Value::map(Vec::new()),
            Type::Any | Type::Parsed(_) | Type::Union(_) | Type::Unchecked => Value::of(Data::Null),
        }
    }

    /// Whether `value` is the right kind of JSON, whatever it holds.
    #[inline]
    pub fn fits_kind(&self, value: &Value) -> bool {
        match (self, &value.data) {
            (Type::Union(union), _) => union.fits_kind(value),
            (Type::Enum(choices), Data::Number(_) | Data::Bool(_)) => !choices.textual,
            (Type::Parsed(format), Data::Number(_)) => format.takes_numbers,
            (Type::Any | Type::Unchecked, _)
            | (Type::Boolean, Data::Bool(_))
            | (Type::Integer(_) | Type::Number, Data::Number(_))
            | (Type::String | Type::Parsed(_) | Type::Enum(_), Data::String(_))
            | (Type::List(_), Data::List(_))
            | (Type::Map(_) | Type::Object(_), Data::Map(_)) => true,
            _ => false,
        }
    }

    /// The kind of value, for a message.
    pub fn noun(&self) -> &'static str {
        match self {
            Type::Boolean => "true or false",
            Type::Integer(_) => "a whole number",
            Type::Number => "a number",
            Type::Enum(choices) if !choices.textual => "one of its choices",
            Type::String | Type::Enum(_) => "text",
            Type::Parsed(format) => format.noun,
            Type::List(_) => "a list",
            Type::Map(_) => "a map of keys to values",
            Type::Object(_) => "an object",
            Type::Any | Type::Union(_) | Type::Unchecked => "a value",
        }
    }
}

impl Width {
    pub fn bounds(self) -> (i64, u64) {
        match self {
            Width::I32 => (i32::MIN.into(), i32::MAX as u64),
            Width::I64 => (i64::MIN, i64::MAX as u64),
            Width::U64 => (0, u64::MAX),
        }
    }
}
