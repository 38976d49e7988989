//! From a valid value to the arguments that its resource takes.

use super::arg::{Arg, Kind, item_type};
use super::{
    CANNOT_HOLD, CHECK_BY_HAND, Destination, Form, REQUIRED, Target, Variable, kotlin, pulumi_yaml, python, terraform,
    typescript,
};
use plumbline_schema::shape::{Decoding, Fallback, Field, Origin, Schema, Shape, Type, Union};
use plumbline_syntax::json;
use plumbline_syntax::problem::{Findings, Place};
use plumbline_syntax::tree::{Data, Json, Path, Style, Value, pulumi};
use std::borrow::Cow;
use std::collections::BTreeMap;

/// The arguments for a valid value, as plain data.
pub fn to_args(schema: &Schema, destination: Destination, value: &Value, findings: &mut Findings) -> Json {
    Lowering::new(schema, destination, None, findings).arguments(&Type::Object(schema.root), value).to_value(false)
}

pub(super) struct Lowering<'a, 'f> {
    schema: &'a Schema,
    destination: Destination<'a>,
    /// `None` for `toArgs`.
    target: Option<Target>,
    findings: &'f mut Findings,
    /// Whether a field was met that only Terraform's beta provider has.
    pub needs_beta: bool,
    /// By their pointers, each with whether it can keep its name.
    pub variables: BTreeMap<&'a str, (&'a Variable, bool)>,
}

/// Why a target cannot write a value as it is.
pub(super) enum Limit {
    /// What the target cannot do, and what the user can.
    Refuses(&'static str, &'static str),
    Doubts(&'static str),
}

impl<'a, 'f> Lowering<'a, 'f> {
    pub fn new(
        schema: &'a Schema,
        destination: Destination<'a>,
        target: Option<Target>,
        findings: &'f mut Findings,
    ) -> Self {
        Self { schema, destination, target, findings, needs_beta: false, variables: BTreeMap::new() }
    }

    /// `root` is the model's own type.
    pub fn arguments(&mut self, root: &'a Type, value: &'a Value<'a>) -> Arg<'a> {
        self.lower("", None, if self.destination.is_untyped { &Type::Any } else { root }, value, &Path::ROOT)
    }

    /// Whether values are in another shape than the inputs. A loaded model is made from the inputs.
    fn reshapes(&self) -> bool {
        self.schema.origin == Origin::BuiltIn && self.destination.form == Form::Resource
    }

    fn lower(
        &mut self,
        name: &'a str,
        field: Option<&'a Field>,
        ty: &'a Type,
        value: &'a Value<'a>,
        path: &Path,
    ) -> Arg<'a> {
        // Only a Go server lets a null stand for text, and reads it as empty.
        static EMPTY: Value = Value::of(Data::String(Cow::Borrowed("")));
        let path = &path.hiding(value.secret);
        let ty = if let Type::Union(union) = ty { self.member(union, value) } else { ty };
        let is_null_text = value.is_null() && matches!(ty, Type::String);
        let name = self.destination.respelt.iter().find(|(own, _)| *own == name).map_or(name, |(_, spelt)| spelt);
        let mut arg = Arg::new(name, field, ty, if is_null_text { &EMPTY } else { value });
        arg.secret = path.secret;
        if arg.secret && self.target.is_some() && !arg.is_block() {
            arg.kind = Kind::Setting;
        }
        if arg.kind == Kind::Setting {
            self.name_setting(&mut arg, path);
        }
        let inner = if let Type::List(inner) | Type::Map(inner) = ty { inner } else { &Type::Any };
        match (arg.kind, ty) {
            (Kind::Object, Type::Object(shape)) => self.fields(&mut arg, self.schema.shape(*shape), path),
            (Kind::List, _) => {
                for (index, item) in value.items().iter().enumerate() {
                    arg.members.push(self.lower(name, field, inner, item, &path.index(index)));
                }
            }
            (Kind::Map, _) => {
                for entry in value.entries() {
                    let path = path.key(&entry.key, entry.key_span).hiding(field.is_some_and(|field| field.secret));
                    arg.members.push(self.lower(&entry.key, field, inner, &entry.value, &path));
                }
            }
            _ => {}
        }
        let is_untyped_field = self.destination.is_untyped && path.parent.is_some_and(|root| root.parent.is_none());
        let in_python =
            || python::limit_untyped(&arg).filter(|_| is_untyped_field && self.target == Some(Target::Python));
        if let Some(limit) = self.limit(&arg, field).or_else(in_python) {
            self.report(limit, Place::value(path, value));
        }
        arg
    }

    fn name_setting(&mut self, setting: &mut Arg<'a>, path: &Path) {
        let Some(&(variable, keeps_name)) = self.variables.get(&*path.full_pointer()) else { return };
        setting.secret |= variable.secret;
        if keeps_name {
            setting.variable = Some(&variable.name);
        } else {
            let limit = Limit::Doubts("the target has another use for this variable's name, so it gets a new one");
            self.report(limit, Place::value(path, setting.value));
        }
    }

    /// The member of a union that a valid value is.
    fn member(&self, union: &'a Union, value: &Value) -> &'a Type {
        let tagged = union.tagged(value).map(|shape| self.schema.shape(shape));
        let fits = |member: &&Type| match (member, tagged) {
            (Type::Object(shape), Some(tagged)) => std::ptr::eq(self.schema.shape(*shape), tagged),
            (Type::Object(shape), None) => {
                value.is_map()
                    && value.entries().iter().all(|entry| self.schema.shape(*shape).field(&entry.key).is_some())
            }
            _ => member.fits_kind(value),
        };
        union.members.iter().find(fits).unwrap_or(&Type::Any)
    }

    /// Gives an object those of its fields that the resource should get.
    fn fields(&mut self, object: &mut Arg<'a>, shape: &'a Shape, path: &Path) {
        // A lookup gives every field, with zero for unset, so its zeros are not arguments.
        let is_lookup = self.reshapes() && shape.fields.iter().any(|field| field.zero);
        for field in shape.fields.iter() {
            let is_needed = match self.schema.decoding {
                // A patch is incomplete, and needs nothing.
                Decoding::Go => (field.required || field.tools.input_required) && !object.value.incomplete,
                Decoding::Pulumi if is_lookup => field.tools.input_required,
                Decoding::Pulumi => field.required,
            };
            let entry = object.value.entry(&field.name).filter(|entry| !entry.value.is_null());
            // An API server takes an empty choice, where a provider does not.
            let needs_choice = matches!(*field.ty, Type::Enum(_)) && self.schema.decoding == Decoding::Pulumi;
            let is_unset = entry.is_none_or(|entry| needs_choice && entry.value.is_zero());
            if is_needed && is_unset && self.reshapes() {
                let place = Place::missing(path, object.value, &field.name);
                self.findings
                    .add(&REQUIRED, place, format_args!("the resource requires {}", field.name))
                    .help(format!("Set it. {}", field.help).trim_end());
            }
            let Some(entry) = entry else { continue };
            if !is_needed && self.leaves_out(field, &entry.value, object.value, is_lookup) {
                continue;
            }
            let path = &path.key(&entry.key, entry.key_span);
            // The keys of a Kubernetes Secret are public, so each of its values is a secret by itself.
            let has_public_keys = self.schema.decoding == Decoding::Go && entry.value.is_map();
            let arg = self.field(field, &entry.value, &path.hiding(field.secret && !has_public_keys));
            if is_lookup && arg.kind == Kind::Object && arg.members.is_empty() {
                continue;
            }
            self.needs_beta |= field.tools.terraform_beta;
            if field.tools.newer_than_kotlin && self.target == Some(Target::Kotlin) {
                self.report(
                    Limit::Doubts("this field is newer than the last release of pulumi-kotlin"),
                    Place::key(path),
                );
            }
            object.members.push(arg);
        }
    }

    /// A field under its input's name. A list of at most one item becomes that item.
    fn field(&mut self, field: &'a Field, value: &'a Value<'a>, path: &Path) -> Arg<'a> {
        let name = if self.reshapes() { field.input_name() } else { &field.name };
        if !(self.reshapes() && field.is_single()) {
            return self.lower(name, Some(field), &field.ty, value, path);
        }
        match value.items().first() {
            Some(only) => {
                self.lower(name, Some(field), item_type(&field.ty), only, &path.hiding(value.secret).index(0))
            }
            None => self.lower(name, Some(field), item_type(&field.ty), value, path),
        }
    }

    /// Whether a field that the resource can do without is better not written.
    fn leaves_out(&self, field: &Field, value: &Value, object: &Value, is_lookup: bool) -> bool {
        if !self.reshapes() {
            // The SDK fills in a schema's defaults itself, but its types may ask for a constant.
            return value.filled && !matches!(&*field.ty, Type::Enum(choices) if choices.list.len() == 1);
        }
        let is_default = matches!(&field.default, Fallback::Literal { json, .. } if json::compact(value) == **json);
        match &value.data {
            _ if field.storage.read_only => true,
            // A default alone is no reason to need another provider.
            _ if field.tools.terraform_beta && self.target == Some(Target::Terraform) && is_default => true,
            Data::Unknown(_) => value.filled,
            _ if !value.is_zero() => false,
            // Terraform cannot tell no blocks from none given.
            Data::List(_) => self.destination.terraform.is_some(),
            Data::Number(_) | Data::Bool(_) if is_lookup => match field.storage.alternative {
                // The provider sees a conflict even where one of the two is 0.
                Some(other) => !field.storage.keeps_zero || object.get(other).is_some_and(|other| !other.is_zero()),
                None => !field.storage.keeps_zero && !value.secret,
            },
            _ => is_lookup,
        }
    }

    /// Why the target cannot write this argument as it is, if there is a reason.
    fn limit(&self, arg: &Arg, field: Option<&Field>) -> Option<Limit> {
        if self.target.is_none()
            && arg.value.style == Style::Live
            && let Type::Object(shape) = item_type(arg.ty)
            && (field.is_some_and(Field::is_single) || self.schema.shape(*shape).fields.iter().any(Field::is_single))
        {
            return Some(Limit::Refuses(
                "the resource takes another shape than this Output holds",
                "Call toArgs inside apply.",
            ));
        }
        let is_unsafe = arg.kind == Kind::Scalar
            && !matches!(arg.ty, Type::Number)
            && arg.value.as_number().is_some_and(|number| number.is_unsafe_integer());
        match self.target? {
            _ if arg.kind == Kind::Object && arg.value.get(pulumi::SIGNATURE).is_some() => Some(Limit::Refuses(
                "code cannot spell an asset as a state holds it",
                "Write it as fn::fileAsset or the like.",
            )),
            Target::Kotlin => kotlin::limit(arg),
            Target::Terraform => terraform::limit(arg),
            _ if is_unsafe && self.destination.form != Form::Literal => Some(Limit::Refuses(
                "Pulumi sends numbers as doubles, which would round this one",
                "Use a number below 2^53.",
            )),
            Target::PulumiYaml => pulumi_yaml::limit(arg),
            Target::TypeScript => typescript::limit(arg),
            Target::Python => None,
        }
    }

    fn report(&mut self, limit: Limit, place: Place) {
        let (code, message, help) = match limit {
            Limit::Refuses(message, help) => (&CANNOT_HOLD, message, help),
            Limit::Doubts(message) => (&CHECK_BY_HAND, message, "Check this place in the generated code."),
        };
        self.findings.add(code, place, message).help(help);
    }
}
