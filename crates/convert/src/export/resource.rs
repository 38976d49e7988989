//! One resource of a program: a value's arguments, put into whatever must stand around them.

use super::arg::Arg;
use super::destination::Destination;
use super::names::Token;
use plumbline_schema::formats::names::{LOWER, tidy};
use plumbline_schema::shape::{Schema, Type};
use plumbline_syntax::json;
use plumbline_syntax::tree::Value;

/// The name of a resource that has no other.
pub(super) const EXAMPLE: &str = "example";

pub(super) struct Resource<'a> {
    pub schema: &'a Schema,
    pub destination: Destination<'a>,
    pub token: Token<'a>,
    /// Any text.
    pub name: &'a str,
    pub arguments: Arg<'a>,
    /// Whether it has a field that only Terraform's beta provider knows.
    pub needs_beta: bool,
}

/// The placeholders around a value that is only a part of its resource. See [`Destination::frame`].
pub(super) struct Frame<'a> {
    outline: Value<'a>,
    /// What stands for `""`.
    name: Value<'static>,
    /// The type that every map of the outline is given, so that it is written as an object.
    object: &'a Type,
}

impl<'a> Frame<'a> {
    pub fn new(destination: &Destination<'a>, name: &str, object: &'a Type) -> Self {
        let outline = json::parse_strict(destination.frame).expect("a destination's frame is JSON");
        Self { outline, name: Value::string(physical_name(name)), object }
    }

    /// The resource's arguments, with `core` in the place of `null`.
    pub fn around(&'a self, core: Arg<'a>) -> Arg<'a> {
        self.argument("", &self.outline, &mut Some(core))
    }

    /// An object with only `core` in it, under its key in the frame, and whether that key lies below the top.
    pub fn only(&'a self, mut core: Arg<'a>) -> (Arg<'a>, bool) {
        let Some((key, depth)) = place_in(&self.outline) else { return (core, false) };
        core.name = key;
        (Arg { members: vec![core], ..Arg::new("", None, self.object, &self.outline) }, depth > 0)
    }

    fn argument(&'a self, key: &'a str, outline: &'a Value, core: &mut Option<Arg<'a>>) -> Arg<'a> {
        let holds_objects = outline.items().first().unwrap_or(outline).is_map();
        let mut arg = match core.take_if(|_| outline.is_null()) {
            Some(core) => core,
            None if outline.as_str() == Some("") => Arg::new(key, None, &Type::Any, &self.name),
            None if holds_objects => Arg::new(key, None, self.object, outline),
            None => Arg::new(key, None, &Type::Any, outline),
        };
        (arg.name, arg.terraform) = match key.split_once(' ') {
            Some((name, terraform)) => (name, Some(terraform)),
            None => (key, None),
        };
        arg.members.extend(outline.items().iter().map(|item| self.argument(key, item, core)));
        arg.members.extend(outline.entries().iter().map(|entry| self.argument(&entry.key, &entry.value, core)));
        arg
    }
}

/// The key of the `null` in an outline, and how many objects lie between that key's and the top.
fn place_in<'v>(outline: &'v Value) -> Option<(&'v str, usize)> {
    let in_entries = outline.entries().iter().find_map(|entry| match entry.value.is_null() {
        true => Some((&*entry.key, 0)),
        false => place_in(&entry.value).map(|(key, depth)| (key, depth + 1)),
    });
    in_entries.or_else(|| outline.items().iter().find_map(place_in))
}

/// `name` as a cloud takes it: in lower case, with a letter first.
fn physical_name(name: &str) -> String {
    let name = tidy(name, &LOWER);
    let fits = name.is_ascii() && name.len() < 64 && name.starts_with(|first: char| first.is_ascii_lowercase());
    if fits { name } else { EXAMPLE.to_owned() }
}
