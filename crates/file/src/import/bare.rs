//! Recognises a value by its fields alone.

use super::judge::{Job, Purpose};
use super::search::name_of;
use super::source::names;
use super::{Format, Importer, Source, Spelling};
use crate::Model;
use plumbline_schema::shape::{Field, Shape, Type, snake_case};
use plumbline_syntax::text::nearest;
use plumbline_syntax::tree::{Entry, Path, Value};

const SLIP_EDITS: usize = 2;

impl<'t> Importer<'_, 't> {
    /// Tells whether the object is one of ours. Deep inside other data, only a complete one counts. What a tool wrapped
    /// around a value of its own does not.
    pub(super) fn bare(&mut self, object: &mut Value<'t>, path: &Path, is_top: bool) -> bool {
        let fits = |source: &&&Source| if is_top { resembles(object, source) } else { is_complete(object, source) };
        let Some(source) = self.sources.iter().filter(|source| !source.telltales.is_empty()).find(fits) else {
            return false;
        };
        if self.holds_native(object) {
            return false;
        }
        let mut clues = Clues::default();
        clues.gather(object, source.model.root_shape(), source.model);
        let name = name_of(object, path);
        self.format.get_or_insert(Format::Value);
        self.reach(object, &[], path, &Job::new(source, Format::Value, clues.spelling(), Purpose::Value, &name));
        true
    }
}

/// Whether it has a telltale field or a slip of one, and most of its keys are the type's. Half will do where a telltale
/// is spelt as we or Terraform spell it.
fn resembles(object: &Value, source: &Source) -> bool {
    let (fields, entries) = (&source.model.root_shape().fields, object.entries());
    if entries.len() > 2 * fields.len() {
        return false;
    }
    let (mut known, mut has_telltale, mut is_exact) = (0, false, false);
    for entry in entries {
        let field = fields.iter().find(|field| names(&entry.key, field));
        let field = field.or_else(|| source.model.root_shape().field(slip_of(&entry.key, source)?));
        let Some(name) = field.filter(|field| may_be(entry, field)).map(|field| &*field.name) else { continue };
        known += 1;
        if source.telltales.contains(&name) {
            has_telltale = true;
            is_exact |= entry.key == name || entry.key == snake_case(name);
        }
    }
    has_telltale && 2 * known + usize::from(is_exact) > entries.len()
}

/// A Nomad job's `TaskGroups` is near `taskGroup`, but is a list or null.
fn may_be(Entry { key, value, .. }: &Entry, field: &Field) -> bool {
    let is_scalar = !(value.is_list() || value.is_map() || value.is_null());
    *key == field.name || is_scalar || matches!(*field.ty, Type::List(_) | Type::Map(_))
}

/// Stricter than a suggestion, which would take `RequestId` for `requestCpu`.
fn slip_of(key: &str, source: &Source) -> Option<&'static str> {
    let name = nearest(key, &mut source.telltales.iter().copied())?;
    let is_close = |spelt: &str| strsim::osa_distance(key, spelt) <= SLIP_EDITS;
    (is_close(name) || is_close(&snake_case(name))).then_some(name)
}

fn is_complete(object: &Value, source: &Source) -> bool {
    source.model.root_shape().fields.iter().all(|field| !field.required || object.get(&field.name).is_some())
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
    fn gather(&mut self, object: &Value, shape: &Shape, model: &Model) {
        for entry in object.entries() {
            let Some(field) = shape.fields.iter().find(|field| names(&entry.key, field)) else { continue };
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
                    self.gather(member, model.shape(inner), model);
                }
            }
        }
    }

    fn spelling(&self) -> Spelling {
        match self {
            Self { camel_case: false, other_case: true, .. } => Spelling::Other,
            Self { camel_case: false, snake_case: true, .. } => Spelling::Terraform,
            Self { plural: false, singular: true, .. } => Spelling::Pulumi,
            _ => Spelling::Documented,
        }
    }
}
