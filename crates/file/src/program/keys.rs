//! Holds the program's own keys and their values to the [outline](super::outline).

use super::codes::{GET_WITH_PROPERTIES, IGNORED_KEY, MALFORMED_TOKEN, NAME_TAKEN};
use super::expressions::is_computed;
use super::names::{Kind, PULUMI};
use super::outline::{Component, Invocation, InvokeOptions, Options, Program, Resource, Setting, Variable};
use super::{Scope, is_looked_up, is_opaque, member};
use crate::tokens;
use plumbline_schema::shape::{Field, Shape, ShapeRef, Shaped, Type};
use plumbline_syntax::problem::{Draft, Place, codes};
use plumbline_syntax::text::{Quoted, nearest};
use plumbline_syntax::tree::{Entry, Path, Value};
use plumbline_syntax::{Dialect, json, yaml};

/// The entry with one of the program's own keys, or else with a slip of it.
pub(crate) fn meant_as<'v, 't>(object: &'v Value<'t>, key: &str) -> Option<&'v Entry<'t>> {
    let is_slip = |entry: &&Entry| nearest(&entry.key, &mut [key].into_iter()).is_some();
    member(object, key).or_else(|| object.entries().iter().find(is_slip))
}

/// Whether a resource has a key that is none of a resource's, and so may be one of its inputs.
pub(crate) fn has_stray_key(resource: &Value) -> bool {
    resource.entries().iter().any(|entry| field_named(declared(Resource::SHAPE), &entry.key).is_none())
}

/// Whether a setting is secret, or would be without a slip such as `secret:true`. Any of its keys may then be a piece
/// of its value, as in `{ default:word }`.
fn may_be_secret(setting: &Value) -> bool {
    let run_together = || setting.entries().iter().find(|entry| entry.key.contains("secret"));
    meant_as(setting, "secret").or_else(run_together).is_some_and(|switch| switch.value.as_bool() != Some(false))
}

fn declared(shape: ShapeRef) -> &'static Shape {
    match shape {
        ShapeRef::Static(shape) => shape,
        ShapeRef::Loaded(_) => unreachable!("the outline is compiled in"),
    }
}

fn field_named<'s>(shape: &'s Shape, key: &str) -> Option<&'s Field> {
    shape.fields.iter().find(|field| field.name.eq_ignore_ascii_case(key))
}

impl Scope<'_> {
    /// A value that must be written out, down to the places where `ty` takes anything. Those are expressions.
    pub(super) fn value(&mut self, value: &Value, ty: &Type, path: &Path) {
        let token = if let Type::Object(shape) = ty { &*declared(*shape).token } else { "" };
        match ty {
            _ if is_opaque(value) => {}
            _ if token == Variable::TOKEN || matches!(ty, Type::Any) => self.expression(value, path),
            // A setting may be just its value.
            _ if token == Setting::TOKEN && !value.is_map() => {}
            _ if !ty.fits_kind(value) || (value.as_str().is_some() && is_computed(value)) => {
                self.wrong_type(value, ty, path);
            }
            Type::Object(_) if token == Resource::TOKEN => self.resource(value, path),
            Type::Object(shape) => self.object(value, declared(*shape), path),
            Type::List(item) => {
                for (index, member) in value.items().iter().enumerate() {
                    self.value(member, item, &path.index(index));
                }
            }
            Type::Map(item) => {
                for entry in value.entries() {
                    self.value(&entry.value, item, &path.key(&entry.key, entry.key_span));
                }
            }
            _ => {}
        }
    }

    fn object(&mut self, object: &Value, shape: &'static Shape, path: &Path) {
        let path = path.hiding(shape.token == Setting::TOKEN && may_be_secret(object));
        for entry in object.entries() {
            let path = &path.key(&entry.key, entry.key_span);
            let Some(field) = field_named(shape, &entry.key) else {
                self.unknown_key(object, &entry.key, shape, path);
                continue;
            };
            self.letter_case(&entry.key, &field.name, path);
            self.field(&entry.value, shape, field, path);
        }
    }

    fn field(&mut self, value: &Value, shape: &Shape, field: &Field, path: &Path) {
        match (&*shape.token, &*field.name, &*field.ty) {
            (Program::TOKEN | Component::TOKEN, name, Type::Map(item)) if value.is_map() && !value.aliased => {
                for entry in value.entries() {
                    self.definition(entry, name, item, &path.key(&entry.key, entry.key_span));
                }
            }
            // These belong to the project or to a stack, and hold no expressions.
            (Program::TOKEN | Component::TOKEN | Setting::TOKEN, _, Type::String | Type::Any) => {}
            (Resource::TOKEN, "type", _) | (Invocation::TOKEN, "function", _) => self.token(value, path),
            (Resource::TOKEN, "properties", _) | (Invocation::TOKEN, "arguments", _) => match value.is_map() {
                false if !value.is_null() && !is_computed(value) => self.value(value, &field.ty, path),
                _ => self.expression(value, path),
            },
            (Options::TOKEN | InvokeOptions::TOKEN, ..) => self.option(value, field, path),
            _ => self.value(value, &field.ty, path),
        }
    }

    /// One entry of a section, such as `resources`.
    fn definition(&mut self, entry: &Entry, section: &str, ty: &Type, path: &Path) {
        if section == "components" {
            return Scope::check(&entry.value, ty, path, self.text, self.packages, self.findings);
        }
        if entry.key == PULUMI && section != "outputs" {
            self.findings.add(&NAME_TAKEN, Place::key(path), "the name pulumi is reserved").help("Choose another.");
        } else if section == "variables"
            && let Some(other) = self.names.get(&entry.key).filter(|other| other.kind == Kind::Resource)
        {
            let message = format_args!("a variable and a resource are both named {}", Quoted(&entry.key));
            self.findings
                .add(&NAME_TAKEN, Place::key(path), message)
                .related(other.entry.key_span, "the resource")
                .help("Rename one of the two.");
        }
        let is_own = |&index: &usize| self.names.all[index].entry.key_span == entry.key_span;
        self.user = self.names.position(&entry.key).filter(is_own);
        self.value(&entry.value, ty, path);
        self.user = None;
    }

    fn resource(&mut self, resource: &Value, path: &Path) {
        let shape = declared(Resource::SHAPE);
        if meant_as(resource, "type").is_none() && !resource.incomplete {
            let name = path.key_span.of(self.text);
            let place = Place::missing(path, resource, "type");
            let mut draft = self.findings.add(&codes::MISSING_FIELD, place, "this resource has no type");
            if let Some(field) = shape.field(name) {
                draft.help(format_args!("If these are the {} of the resource above, indent them.", field.name));
                return;
            }
            draft.help("Add one, such as type: aws:s3:Bucket.");
        }
        if let (Some(get), Some(properties)) = (member(resource, "get"), member(resource, "properties"))
            && is_looked_up(resource)
            && !properties.value.is_zero()
        {
            let place = |entry: &Entry| Place::key(&path.key(&entry.key, entry.key_span));
            self.findings
                .add(&GET_WITH_PROPERTIES, place(get), "a resource cannot have both get and properties")
                .related(place(properties), "its properties")
                .help("Keep get to read what exists. To manage it, keep properties and use the option import.");
        }
        self.object(resource, shape, path);
    }

    /// The argument of `fn::invoke`.
    pub(super) fn invocation(&mut self, call: &Value, path: &Path) {
        if call.is_map() && !call.incomplete && meant_as(call, "function").is_none() {
            self.findings
                .add(&codes::MISSING_FIELD, Place::missing(path, call, "function"), "this call names no function")
                .help("Add one, such as function: aws:getRegion.");
        }
        self.value(call, &Type::Object(Invocation::SHAPE), path);
        self.returned(call, path);
    }

    fn token(&mut self, value: &Value, path: &Path) {
        match value.as_str() {
            Some(token) if !value.aliased && !is_computed(value) && !tokens::is_well_formed(token) => {
                let message = format_args!("{} is not a token", self.shown(token, path));
                self.findings
                    .add(&MALFORMED_TOKEN, Place::value(path, value), message)
                    .help("Write package:module:Name, such as aws:s3:Bucket.");
            }
            _ => self.value(value, &Type::String, path),
        }
    }

    pub(super) fn letter_case(&mut self, key: &str, right: &str, path: &Path) {
        if key != right {
            self.findings
                .add(&codes::LETTER_CASE, Place::key(path), format_args!("Pulumi spells this key {right}"))
                .help("It takes another letter case, with a warning.")
                .fix_rename(right);
        }
    }

    fn unknown_key(&mut self, object: &Value, key: &str, shape: &Shape, path: &Path) {
        let similar = nearest(key, &mut shape.fields.iter().map(|field| &*field.name)).filter(|_| !path.secret);
        let hint = similar.map(|name| format!("; did you mean {name}?")).unwrap_or_default();
        let is_resource = shape.token == Resource::TOKEN;
        let shown = self.shown(key, path);
        let (code, message) = match &*shape.token {
            Resource::TOKEN if !matches!(key, "condition" | "metadata") => {
                (&codes::UNKNOWN_FIELD, format!("a resource has no key {shown}{hint}"))
            }
            Options::TOKEN => (&codes::UNKNOWN_FIELD, format!("there is no resource option {shown}{hint}")),
            _ => (&IGNORED_KEY, format!("Pulumi ignores the key {shown} here{hint}")),
        };
        let mut draft = self.findings.add(code, Place::key(path), message);
        match similar {
            _ if is_resource && field_named(declared(Options::SHAPE), key).is_some() => {
                draft.help("Move it under options.")
            }
            Some(name) if member(object, name).is_none() => {
                draft.help(format_args!("Rename it to {name}.")).fix_rename(name)
            }
            Some(name) => draft.help(format_args!("Merge it into {name}.")),
            None if is_resource => draft.help("If it is an input, move it under properties."),
            None if shape.token == Invocation::TOKEN => draft.help("If it is an input, move it under arguments."),
            None => draft.help("Correct its name or its indentation, or remove it."),
        };
    }

    pub(super) fn wrong_type(&mut self, value: &Value, ty: &Type, path: &Path) {
        let found = if is_computed(value) { "an expression" } else { value.kind() };
        let typed = value.span.of(self.text);
        let mut draft = self.must_be(ty.noun(), found, value, path);
        let meant = value.as_str().and_then(|text| yaml::unquoted(text, Dialect::Kubectl));
        match (ty, meant.filter(|meant| ty.fits_kind(meant))) {
            _ if is_computed(value) => draft.help("Write it out. Pulumi reads it before it computes anything."),
            _ if value.is_null() => draft.help("Fill it in, or remove it.").fix_remove("Remove it"),
            (Type::Boolean, Some(meant)) => draft
                .help("Write true or false.")
                .fix_replace(format_args!("Change to {}", json::compact(&meant)), meant),
            (Type::String, _) if !value.is_list() && !value.is_map() => draft.help("Put it in quotes.").fix_text(typed),
            _ => draft.help(format_args!("Write {} here.", ty.noun())),
        };
    }

    pub(super) fn must_be(&mut self, wanted: &str, found: &str, value: &Value, path: &Path) -> Draft<'_> {
        let subject = match path.key_span.of(self.text) {
            key if key.is_empty() || path.secret => "this value".to_owned(),
            key if key.len() < 64 && key.bytes().all(|byte| byte.is_ascii_graphic()) => key.to_owned(),
            key => Quoted(key).to_string(),
        };
        let message = format_args!("{subject} must be {wanted}, but this is {found}");
        self.findings.add(&codes::WRONG_TYPE, Place::value(path, value), message)
    }

    /// A user's text, for a message.
    pub(super) fn shown(&self, text: &str, path: &Path) -> String {
        if path.secret { "[secret]".to_owned() } else { Quoted(text).to_string() }
    }
}
