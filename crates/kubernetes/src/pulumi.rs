//! Where an object as Pulumi's SDKs take it differs from its manifest.

use crate::kind::{Kind, Sdks, a_kind};
use crate::prelude::*;
use plumbline_convert::export::{CANNOT_HOLD, NO_RESOURCE, Target};
use plumbline_schema::shape::{Checks, Field, Shape, ShapeRef, Type};
use plumbline_syntax::problem::Place;
use plumbline_syntax::tree::{Data, Path};

/// The one kind that has hyphens in the names of its fields.
const DEFINITION: &str = "CustomResourceDefinition";

/// Each such field, with its name in Pulumi. The provider renames them at any depth.
const HYPHENATED: &[(&str, &str)] = &[
    ("x-kubernetes-embedded-resource", "x_kubernetes_embedded_resource"),
    ("x-kubernetes-int-or-string", "x_kubernetes_int_or_string"),
    ("x-kubernetes-list-map-keys", "x_kubernetes_list_map_keys"),
    ("x-kubernetes-list-type", "x_kubernetes_list_type"),
    ("x-kubernetes-map-type", "x_kubernetes_map_type"),
    ("x-kubernetes-preserve-unknown-fields", "x_kubernetes_preserve_unknown_fields"),
    ("x-kubernetes-validations", "x_kubernetes_validations"),
];

/// The keys of a kind that Pulumi spells otherwise.
pub const fn respelt(kind: &str) -> &'static [(&'static str, &'static str)] {
    if kind.eq_ignore_ascii_case(DEFINITION) { HYPHENATED } else { &[] }
}

/// Gives the `respelt` keys their names in a manifest, as the provider does.
pub fn restore_keys(value: &mut Value, respelt: &[(&'static str, &str)]) {
    if respelt.is_empty() {
        return;
    }
    for entry in value.entries_mut() {
        if let Some(&(own, _)) = respelt.iter().find(|(_, in_pulumi)| *in_pulumi == entry.key) {
            entry.key = own.into();
        }
    }
    value.for_each_member(&mut |member| restore_keys(member, respelt));
}

/// Makes of a valid object one that fits the SDK's types, and means the same to the server.
pub fn fit<K: Kind>(object: &mut Value, target: Option<Target>, findings: &mut Findings) {
    let is_kotlin = target == Some(Target::Kotlin);
    match K::SDKS {
        Sdks::None => {
            findings
                .add(&NO_RESOURCE, Place::ROOT, format_args!("Pulumi has no resource for {}", a_kind(K::KIND)))
                .help("The server answers it and stores nothing. Send it with kubectl.");
        }
        Sdks::AllButKotlin if is_kotlin => {
            findings
                .add(&NO_RESOURCE, Place::ROOT, format_args!("no Kotlin resource is known for {}", K::KIND))
                .help("Choose another target, such as typescript.");
        }
        _ => {}
    }
    name_kind(object, K::API_VERSION, K::KIND);
    let mut fitting = Fitting { is_kotlin, knows_zeros: K::CHECKS == Checks::Rules, findings };
    fitting.value(object, &Type::Object(K::SHAPE), &Path::ROOT);
}

/// The SDKs have constants here, and the server takes an empty name too, or in a StatefulSet's claim any name.
fn name_kind(object: &mut Value, api_version: &'static str, kind: &'static str) {
    for (key, constant) in [("apiVersion", api_version), ("kind", kind)] {
        if let Some(given) = object.get_mut(key).filter(|given| given.as_str().is_some()) {
            given.data = Data::String(constant.into());
        }
    }
}

struct Fitting<'f> {
    is_kotlin: bool,
    /// Whether the check has shown that the server does without each field that is absent.
    knows_zeros: bool,
    findings: &'f mut Findings,
}

impl Fitting<'_> {
    fn value(&mut self, value: &mut Value, ty: &Type, path: &Path) {
        let path = &path.hiding(value.secret);
        match (ty, &value.data) {
            // The SDKs take a quantity only as text.
            (Type::Parsed(_), Data::Number(digits)) => value.data = Data::String(digits.clone()),
            (Type::Object(ShapeRef::Static(shape)), Data::Map(_)) => self.object(value, shape, path),
            (Type::List(item) | Type::Map(item), _) => value.for_each_member_at(path, |member, path| {
                if member.is_null() {
                    member.data = zero_of(item).data;
                }
                self.value(member, item, path);
            }),
            _ => {}
        }
    }

    fn object(&mut self, object: &mut Value, shape: &Shape, path: &Path) {
        if shape.token == "kubernetes:core/v1:PersistentVolumeClaim" {
            name_kind(object, "v1", "PersistentVolumeClaim");
        }
        for field in shape.fields.iter().filter(|field| !field.storage.read_only) {
            let is_needed = (field.required || field.tools.input_required) && !object.incomplete;
            let is_absent = object.get(&field.name).is_none_or(Value::is_null);
            if is_absent && is_needed && self.knows_zeros && !field.storage.keeps_zero {
                object.set(&field.name, zero_of(&field.ty));
            }
            let Some(index) = object.entries().iter().position(|entry| entry.key == field.name) else { continue };
            let entry = &mut object.entries_mut()[index];
            let path = &path.field(&field.name, entry.key_span);
            // A program that states a default owns that field.
            if (entry.value.filled && !is_needed) || self.kotlin_refuses(field, &entry.value, is_needed, path) {
                object.remove(&field.name);
            } else {
                self.value(&mut entry.value, &field.ty, path);
            }
        }
    }

    fn kotlin_refuses(&mut self, field: &Field, value: &Value, is_needed: bool, path: &Path) -> bool {
        if !self.is_kotlin || value.is_null() {
            return false;
        }
        let takes_blocks = matches!(&*field.ty, Type::List(item) if matches!(**item, Type::Object(_)));
        let reason = if field.tools.newer_than_kotlin {
            "is newer than the last release of pulumi-kotlin"
        } else if is_needed && takes_blocks && value.is_zero() {
            "needs an item in pulumi-kotlin"
        } else {
            return false;
        };
        self.findings
            .add(&CANNOT_HOLD, Place::key(path), format_args!("{} {reason}", field.name))
            .help("Do without it, or choose another target.");
        !is_needed
    }
}

/// What the server reads where nothing is given, or null if no value says the same.
fn zero_of(ty: &Type) -> Value<'static> {
    match ty {
        Type::Union(_) => Value::integer(0),
        Type::Parsed(format) if format.takes_numbers => Value::string("0"),
        _ => ty.zero(),
    }
}
