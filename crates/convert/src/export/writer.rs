//! What the languages share: lines, indentation and the names of settings.

use super::arg::{Arg, Kind};
use super::names::{camel, pascal};
use super::program::Program;
use plumbline_schema::shape::Type;
use plumbline_syntax::json;
use plumbline_syntax::text::search::trim_end;

/// Past this many settings, each gets a number and none is compared with the others.
const SETTINGS_COMPARED: usize = 200;
/// A list of scalars stays on one line while it takes about this many characters.
const SHORT_LIST: usize = 60;

pub(super) struct Writer<'a> {
    pub program: &'a Program<'a>,
    pub out: String,
    /// In spaces.
    pub indent: usize,
    /// What the code reads from configuration, by key.
    pub settings: Vec<(String, &'a Arg<'a>)>,
    /// Lines that the body turned out to need above it.
    pub imports: Vec<&'static str>,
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

impl<'a> Writer<'a> {
    pub fn new(program: &'a Program<'a>) -> Self {
        Self { program, out: String::new(), indent: 0, settings: Vec::new(), imports: Vec::new() }
    }

    #[inline(never)]
    pub fn put(&mut self, parts: &[&str]) {
        parts.iter().for_each(|part| self.out.push_str(part));
    }

    /// Starts a new line.
    #[inline(never)]
    pub fn line(&mut self, parts: &[&str]) {
        self.out.push('\n');
        (0..self.indent).for_each(|_| self.out.push(' '));
        self.put(parts);
    }

    /// The members of `arg` between brackets: on one line if they are few, and else one on each, `step` further in.
    pub fn sequence(
        &mut self,
        brackets: [&str; 2],
        step: usize,
        arg: &'a Arg<'a>,
        write: &dyn Fn(&mut Self, &'a Arg<'a>),
    ) {
        let is_inline = arg.members.is_empty() || (brackets[0] != "{" && arg.fits_line());
        self.put(&[brackets[0]]);
        self.indent += step;
        for (index, member) in arg.members.iter().enumerate() {
            if is_inline {
                self.put(&[if index > 0 { ", " } else { "" }])
            } else {
                self.line(&[])
            }
            write(self, member);
            self.put(&[if is_inline { "" } else { "," }]);
        }
        self.indent -= step;
        if is_inline { self.put(&[brackets[1]]) } else { self.line(&[brackets[1]]) }
    }

    /// The comment on the frame's placeholders, if there are any, on a line of its own.
    pub fn todo(&mut self, marker: &str) {
        let todo = self.program.destination.todo;
        if !todo.is_empty() {
            self.line(&[marker, " TODO: ", todo]);
        }
    }

    pub fn import(&mut self, line: &'static str) {
        if !self.imports.contains(&line) {
            self.imports.push(line);
        }
    }

    /// Takes the text so far, so that what it needs can be written above it.
    pub fn take(&mut self) -> String {
        std::mem::take(&mut self.out)
    }

    /// A new configuration key for an unknown or a secret. The resource's name comes first, so it is no reserved word.
    pub fn setting(&mut self, arg: &'a Arg<'a>) -> String {
        let mut key = camel(self.program.name);
        let prefix = key.len();
        // Only the number below may end a key, or two could be alike.
        key.push_str(trim_end(&pascal(arg.name), |character| character.is_ascii_digit()));
        let is_taken = self.settings.len() > SETTINGS_COMPARED
            || self.settings.iter().any(|(taken, _)| taken.eq_ignore_ascii_case(&key));
        if is_taken || key.len() == prefix {
            key.push_str(&(self.settings.len() + 1).to_string());
        }
        self.settings.push((key.clone(), arg));
        key
    }
}

impl Arg<'_> {
    pub(super) fn setting_type(&self) -> SettingType {
        match self.ty {
            Type::Enum(choices) if !choices.textual => SettingType::Other,
            Type::String | Type::Enum(_) | Type::Parsed(_) => SettingType::Text,
            Type::Boolean => SettingType::Boolean,
            Type::Integer(_) => SettingType::Integer,
            Type::Number => SettingType::Number,
            Type::List(item) if matches!(**item, Type::String) => SettingType::List,
            Type::Map(item) if matches!(**item, Type::String) => SettingType::Map,
            _ if self.value.as_str().is_some() => SettingType::Text,
            _ => SettingType::Other,
        }
    }

    /// Whether it is a scalar, or a list or map that is short and flat enough for one line.
    pub(super) fn fits_line(&self) -> bool {
        let mut length = 0;
        for item in &self.members {
            length += match (self.kind, item.kind) {
                (Kind::List, Kind::Scalar) => item.literal().len() + 2,
                (Kind::Map, Kind::Scalar) => item.literal().len() + item.name.len() + 8,
                _ => SHORT_LIST,
            };
        }
        length < SHORT_LIST
    }

    /// A scalar as JSON spells it, which all four languages do too, but for their escapes.
    pub(super) fn literal(&self) -> String {
        self.value.as_number().map_or_else(|| json::compact(self.value), |number| number.to_string())
    }
}

/// `text` in double quotes, with JSON's escapes.
pub(super) fn quoted(text: &str) -> String {
    let mut out = String::new();
    json::write_string(&mut out, text);
    out
}
