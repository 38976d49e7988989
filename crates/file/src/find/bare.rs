//! Recognises a value by its fields alone.

use super::search::name_of;
use super::{Finder, Wanted};
use crate::packages::ModelRef;
use plumbline_convert::import::{FileFormat, Naming, Purpose, names_field};
use plumbline_schema::shape::{Field, Schema, Shape, Type, snake_case};
use plumbline_syntax::text::nearest;
use plumbline_syntax::tree::{Entry, Path, Value};
use std::cmp::Ordering;

const SLIP_EDITS: usize = 2;

impl<'t> Finder<'_, 't> {
    /// Tells whether the object is one of ours. Deep inside other data, only a complete one counts. What a tool wrapped
    /// around a value of its own does not.
    pub(super) fn bare(&mut self, object: &mut Value<'t>, path: &Path, is_top: bool) -> bool {
        let candidates =
            self.registry.occurrences().filter(|(model, occurrence)| match occurrence.distinctive_fields {
                [] => false,
                distinctive if is_top => resembles(object, model.root_shape(), distinctive),
                _ => is_complete(object, model.root_shape()),
            });
        // Two types may share most of their fields.
        let candidate = candidates.min_by_key(|(model, _)| stray_keys(object, model.root_shape()));
        let Some((model, occurrence)) = candidate.filter(|_| !self.holds_native(object)) else { return false };
        let mut clues = Clues::default();
        clues.gather(object, model.root_shape(), model);
        let conventions = occurrence.conventions(FileFormat::Value, clues.naming(), Purpose::Value);
        let wanted = Wanted { model: ModelRef::BuiltIn(model), conventions, name: &name_of(object, path) };
        self.contents.format.get_or_insert(FileFormat::Value);
        self.follow(object, &[], path, &wanted);
        true
    }
}

/// Whether the object has a distinctive field of the type, and most of its keys are the type's.
fn resembles(object: &Value, shape: &Shape, distinctive: &[&'static str]) -> bool {
    let entries = object.entries();
    // Each field can account for one key, so a long map is settled without a look at its keys.
    if entries.len() > 2 * shape.fields.len() {
        return false;
    }
    let known: Vec<(&Entry, &Field)> =
        entries.iter().filter_map(|entry| Some((entry, field_meant(entry, shape, distinctive)?))).collect();
    let mut evidence = known.iter().filter(|(_, field)| distinctive.contains(&&*field.name));
    let is_spelt_exactly =
        |(entry, field): &(&Entry, &Field)| entry.key == field.name || entry.key == snake_case(&field.name);
    match (2 * known.len()).cmp(&entries.len()) {
        Ordering::Greater => evidence.next().is_some(),
        // With only half of the keys, a slip or another letter case is too weak a sign.
        Ordering::Equal => evidence.any(is_spelt_exactly),
        Ordering::Less => false,
    }
}

/// The field that an entry stands for. A key that is only near a field's name must also have its kind of value.
fn field_meant<'s>(entry: &Entry, shape: &'s Shape, distinctive: &[&'static str]) -> Option<&'s Field> {
    let named = shape.fields.iter().find(|field| names_field(&entry.key, field));
    let field = named.or_else(|| shape.field(slip_of(&entry.key, distinctive)?))?;
    let takes_container = matches!(*field.ty, Type::List(_) | Type::Map(_));
    let is_scalar = !(entry.value.is_list() || entry.value.is_map() || entry.value.is_null());
    (entry.key == field.name || takes_container || is_scalar).then_some(field)
}

/// Stricter than a suggestion, which would take `RequestId` for `requestCpu`.
fn slip_of(key: &str, distinctive: &[&'static str]) -> Option<&'static str> {
    let name = nearest(key, &mut distinctive.iter().copied())?;
    let is_close = |spelt: &str| strsim::osa_distance(key, spelt) <= SLIP_EDITS;
    (is_close(name) || is_close(&snake_case(name))).then_some(name)
}

fn stray_keys(object: &Value, shape: &Shape) -> usize {
    object.entries().iter().filter(|entry| !shape.fields.iter().any(|field| names_field(&entry.key, field))).count()
}

/// The `properties` of a type's schema have all its keys too, but an object under each.
fn is_complete(object: &Value, shape: &Shape) -> bool {
    shape.fields.iter().all(|field| !field.required || object.get(&field.name).is_some())
        && !object.entries().iter().all(|entry| entry.value.is_map())
}

/// Which spellings the keys show. A mixture is the documented one with slips, which the check then names.
#[derive(Default)]
struct Clues {
    camel_case: bool,
    snake_case: bool,
    other_case: bool,
    /// A list of one as only the documented shape has it, or as only inputs do.
    plural: bool,
    singular: bool,
}

impl Clues {
    fn gather(&mut self, object: &Value, shape: &Shape, schema: &Schema) {
        for entry in object.entries() {
            let Some(field) = shape.fields.iter().find(|field| names_field(&entry.key, field)) else { continue };
            if entry.key == field.name || entry.key == field.input_name() {
                self.camel_case |= entry.key.bytes().any(|byte| byte.is_ascii_uppercase());
                self.plural |= entry.key != field.input_name() || (field.is_single() && entry.value.is_list());
                self.singular |= field.is_single() && entry.value.is_map() && entry.key == field.input_name();
            } else if entry.key == field.terraform_name() {
                self.snake_case = true;
            } else {
                self.other_case = true;
            }
            if let Type::List(item) = &*field.ty
                && let Type::Object(inner) = **item
            {
                for member in entry.value.items() {
                    self.gather(member, schema.shape(inner), schema);
                }
            }
        }
    }

    fn naming(&self) -> Naming {
        match self {
            Self { camel_case: false, other_case: true, .. } => Naming::Other,
            Self { camel_case: false, snake_case: true, .. } => Naming::Terraform,
            Self { plural: false, singular: true, .. } => Naming::Pulumi,
            _ => Naming::Documented,
        }
    }
}
