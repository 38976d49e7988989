//! The field names and values that may stand at the caret.

use super::Caret;
use super::expected::{Expected, with_deprecation};
use crate::shape::{Fallback, Schema, Shape, Type};
use plumbline_macros::wire;
use plumbline_syntax::text::Range;
use plumbline_syntax::tree::{Style, Value};
use plumbline_syntax::{json, yaml};

#[wire]
pub struct Completion {
    pub label: String,
    pub kind: CompletionKind,
    /// With the quotes, colon or dash that the text needs.
    pub insert: String,
    /// What `insert` replaces: the whole word at the caret, with its quotes.
    pub range: Range,
    pub r#type: String,
    pub help: String,
}

#[wire]
#[derive(Copy)]
pub enum CompletionKind {
    Field,
    Value,
}

impl Caret {
    /// All that may stand here, whatever has been typed of it. `schema` describes the value `depth` steps down.
    pub fn complete(&self, schema: &Schema, depth: usize) -> Vec<Completion> {
        let mut offers = Offers { caret: self, prefix: self.prefix, list: Vec::new() };
        let end = self.steps.len() - usize::from(self.on_key);
        let Some(steps) = self.steps.get(depth..end) else { return offers.list };
        let mut expected = Expected::at(schema, self.value(depth), steps);
        let Some(map) = self.value(end).filter(|_| self.on_key) else {
            offers.values(&expected);
            return offers.list;
        };
        // A word alone below a key or after a dash may as well be a value, or the start of a first item.
        if map.entries().len() == 1 && !self.has_colon && !self.is_json {
            if expected.is_list() && expected.shapes.is_empty() && map.style == Style::Block {
                (expected, offers.prefix) = (expected.child("0", None), "- ");
            }
            offers.values(&expected);
        }
        for shape in &expected.shapes {
            offers.fields(&expected, shape, map);
        }
        offers.list
    }

    /// An offer of a key, or of a value that is text, that comes from no table.
    pub fn offer(&self, kind: CompletionKind, label: &str, ty: &str, help: &str) -> Completion {
        let colon = if kind == CompletionKind::Field && !self.has_colon { ": " } else { "" };
        let insert = format!("{}{}{colon}", self.prefix, self.written(&Value::string(label)));
        Completion {
            label: label.to_owned(),
            kind,
            insert,
            range: self.range,
            r#type: ty.to_owned(),
            help: help.to_owned(),
        }
    }

    fn written(&self, value: &Value) -> String {
        let mut text = String::new();
        if self.is_json || self.is_quoted {
            json::write_compact(&mut text, value);
        } else {
            yaml::write_inline(&mut text, value);
        }
        text
    }
}

struct Offers<'c> {
    caret: &'c Caret,
    prefix: &'static str,
    list: Vec<Completion>,
}

impl Offers<'_> {
    fn fields(&mut self, parent: &Expected, shape: &Shape, map: &Value) {
        for field in &*shape.fields {
            if map.get(&field.name).is_none() {
                let expected = parent.child(&field.name, None);
                let colon = match self.caret {
                    Caret { has_colon: true, .. } => "",
                    Caret { is_json: false, .. } if expected.is_container() => ":",
                    _ => ": ",
                };
                self.add(CompletionKind::Field, &Value::string(&*field.name), colon, &expected, expected.help());
            }
        }
    }

    fn values(&mut self, expected: &Expected) {
        for ty in &expected.types {
            match ty {
                Type::Boolean => {
                    for truth in [true, false] {
                        self.add(CompletionKind::Value, &Value::bool(truth), "", expected, expected.help());
                    }
                }
                Type::Enum(choices) => {
                    for choice in choices.list.iter().filter(|choice| !choice.value.is_empty()) {
                        let help = with_deprecation(&choice.help, choice.deprecated.as_deref());
                        self.add(CompletionKind::Value, &choices.json(choice), "", expected, help);
                    }
                }
                _ if let Some(field) =
                    expected.field.filter(|field| !field.secret && std::ptr::eq(&*field.ty, *ty))
                    && let Fallback::Literal { json, reason } = &field.default
                    && let Some(default) = json::parse_strict(json).filter(|default| !default.is_zero()) =>
                {
                    self.add(CompletionKind::Value, &default, "", expected, (*reason).to_owned());
                }
                _ => {}
            }
        }
    }

    fn add(&mut self, kind: CompletionKind, value: &Value, suffix: &str, expected: &Expected, help: String) {
        let label = value.as_str().map_or_else(|| json::compact(value), str::to_owned);
        if self.list.iter().any(|offer| offer.label == label) {
            return;
        }
        let insert = format!("{}{}{suffix}", self.prefix, self.caret.written(value));
        self.list.push(Completion { label, kind, insert, range: self.caret.range, r#type: expected.name(), help });
    }
}
