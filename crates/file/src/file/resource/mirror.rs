//! A value in the documented shape, each part of which knows where and how the file has it.
//!
//! Unlike the value that is judged, it has nothing that the user did not write: no default, and no variable's value.

use super::spelling::{Expected, Spelling, holds_objects};
use crate::program;
use plumbline_convert::import::{Purpose, partial};
use plumbline_edit::RawText;
use plumbline_schema::shape::Type;
use plumbline_syntax::hcl;
use plumbline_syntax::text::Span;
use plumbline_syntax::tree::{Data, Entry, Json, Style, Value, pointer, pulumi};

pub struct Mirror<'m> {
    /// The documented key, or the index of an item.
    pub step: String,
    /// The pointer in the file's own structure.
    pub place: String,
    pub key_span: Span,
    pub written: &'m Value<'m>,
    pub expected: Expected<'m>,
    pub form: Form,
    pub members: Vec<Mirror<'m>>,
    /// The source of the expression that it is, or that gives it more members.
    pub computed: Option<Span>,
    pub is_secret: bool,
}

pub enum Form {
    Scalar(Json),
    Expression,
    Object,
    List,
    /// A list that the file has as repeated blocks, or as its one object. `written` is the first.
    Blocks,
}

impl<'m> Mirror<'m> {
    pub fn root(written: &'m Value<'m>, place: String, spelling: Spelling<'m>) -> Self {
        let mut root = Self::new(written, place, spelling.root(), spelling);
        // Such as `count` and `lifecycle`.
        root.members.retain(|member| {
            member.expected.field.is_some() || !spelling.conventions.reserved.contains(&&*member.step)
        });
        root
    }

    pub fn member(&self, step: &str) -> Option<&Self> {
        self.members.iter().find(|member| member.step == step)
    }

    pub fn at(&self, steps: &[String]) -> Option<&Self> {
        steps.iter().try_fold(self, |mirror, step| mirror.member(step))
    }

    /// What the steps lead to, or else its nearest parent that is there.
    pub fn nearest(&self, steps: &[String]) -> &Self {
        let next = steps.split_first().and_then(|(step, rest)| Some(self.member(step)?.nearest(rest)));
        next.unwrap_or(self)
    }

    /// The documented value, with the spans of the file. An expression is an unknown.
    pub fn value(&self) -> Json {
        let entry =
            |member: &Self| Entry { key_span: member.key_span, ..Entry::new(member.step.clone(), member.value()) };
        let value = match &self.form {
            Form::Scalar(scalar) => scalar.clone(),
            Form::Expression => pulumi::unknown(),
            Form::Object => Value { style: self.written.style, ..Value::map(self.members.iter().map(entry).collect()) },
            Form::List | Form::Blocks => Value::list(self.members.iter().map(Self::value).collect()),
        };
        Value { span: self.written.span, secret: self.is_secret, aliased: self.written.aliased, ..value }
    }

    fn new(written: &'m Value<'m>, place: String, expected: Expected<'m>, spelling: Spelling<'m>) -> Self {
        let call = program::call_in(written).filter(|_| spelling.is_program());
        if let Some(call) = call.filter(|_| program::is_secret(written)) {
            let inside = Self::new(&call.value, pointer::child(&place, &call.key), expected, spelling);
            return Self { is_secret: true, ..inside };
        }
        let mut mirror = Self {
            step: String::new(),
            place,
            key_span: Span::NONE,
            written,
            expected,
            form: Form::Expression,
            members: Vec::new(),
            computed: None,
            is_secret: written.secret,
        };
        match &written.data {
            _ if call.is_some() || hcl::is_dynamic(written) => {}
            Data::Unknown(_) if written.style == Style::Expression => {}
            Data::Map(_) => mirror.take_entries(spelling),
            Data::List(items) => {
                mirror.form = Form::List;
                for (index, item) in items.iter().enumerate() {
                    mirror.take_item(item, Span::NONE, pointer::child(&mirror.place, &index.to_string()), spelling);
                }
            }
            _ => mirror.form = scalar(written, expected, spelling).map_or(Form::Expression, Form::Scalar),
        }
        if matches!(mirror.form, Form::Expression) || partial::is_partial(written) {
            mirror.computed = Some(written.span);
        }
        mirror
    }

    fn take_item(&mut self, item: &'m Value<'m>, key_span: Span, place: String, spelling: Spelling<'m>) {
        let item = Self::new(item, place, spelling.of_type(self.expected.member), spelling);
        self.members.push(Self { step: self.members.len().to_string(), key_span, ..item });
    }

    fn take_entries(&mut self, spelling: Spelling<'m>) {
        self.form = Form::Object;
        let mut strays = Vec::new();
        for entry in self.written.entries().iter().filter(|entry| !entry.value.filled) {
            let Some(shape) = self.expected.shape else {
                match spelling.literal(&entry.key) {
                    Some(key) => self.take_entry(key, entry, spelling.of_type(self.expected.member), spelling),
                    None => self.computed = Some(Span { start: entry.key_span.start, end: entry.value.span.end }),
                }
                continue;
            };
            match spelling.field_for(shape, &entry.key) {
                Some(field) if is_block_of(&entry.value, spelling.in_field(field), spelling) => {
                    self.take_block(&field.name, entry, spelling.in_field(field), spelling);
                }
                Some(field) if self.member(&field.name).is_none() => {
                    self.take_entry(field.name.to_string(), entry, spelling.in_field(field), spelling);
                }
                Some(_) => {}
                None if spelling.conventions.is_json && entry.key == "dynamic" => {
                    self.computed = Some(entry.value.span)
                }
                // A record holds much that the type lacks, and that is no fault.
                None if spelling.conventions.purpose == Purpose::Record || entry.key == "//" => {}
                None => strays.push(entry),
            }
        }
        for stray in strays {
            if self.member(&stray.key).is_none() {
                self.take_entry(stray.key.to_string(), stray, Expected::default(), spelling);
            }
        }
    }

    fn take_entry(&mut self, step: String, entry: &'m Entry<'m>, expected: Expected<'m>, spelling: Spelling<'m>) {
        let member = Self::new(&entry.value, pointer::child(&self.place, &entry.key), expected, spelling);
        self.members.push(Self { step, key_span: entry.key_span, ..member });
    }

    /// Adds a block, or a lone object, to the list that it is an item of.
    fn take_block(&mut self, name: &str, entry: &'m Entry<'m>, expected: Expected<'m>, spelling: Spelling<'m>) {
        let place = pointer::child(&self.place, &entry.key);
        if self.member(name).is_none() {
            self.members.push(Self {
                step: name.to_owned(),
                place: place.clone(),
                key_span: entry.key_span,
                written: &entry.value,
                expected,
                form: Form::Expression,
                members: Vec::new(),
                computed: None,
                is_secret: false,
            });
        }
        let Some(list) = self.members.iter_mut().find(|member| member.step == name) else { return };
        if hcl::is_dynamic(&entry.value) {
            // Its key is the label, which follows the word `dynamic`.
            let raw = RawText { text: spelling.text, is_json: false };
            let start = raw.before_blanks(entry.key_span.start as usize).saturating_sub("dynamic".len());
            list.computed = Some(Span::new(start, entry.value.span.end as usize));
        } else {
            list.form = Form::Blocks;
            list.take_item(&entry.value, entry.key_span, place, spelling);
        }
    }
}

/// Whether a value stands for one item of the list that its field is.
fn is_block_of(value: &Value, expected: Expected, spelling: Spelling) -> bool {
    let Some(field) = expected.field.filter(|field| holds_objects(field)) else { return false };
    let is_computed = spelling.is_program() && program::call_in(value).is_some() && !program::is_secret(value);
    let may_be_lone = !spelling.is_program() || spelling.writes_lone(field);
    hcl::is_dynamic(value) || (value.is_map() && may_be_lone && !is_computed)
}

/// `None` for a template.
fn scalar(written: &Value, expected: Expected, spelling: Spelling) -> Option<Json> {
    let is_flag = expected.field.is_some_and(|field| matches!(*field.ty, Type::Boolean));
    Some(match written.as_str() {
        // Terraform and the APIs take these for booleans.
        Some(truth @ ("true" | "false")) if is_flag && !spelling.is_program() => Value::bool(truth == "true"),
        Some(text) => Value::string(spelling.literal(text)?),
        None => written.to_json(),
    })
}
