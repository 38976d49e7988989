//! Follows a value and its type side by side.

use super::Applied;
use super::subject::Subject;
use crate::shape::{Constraints, Cursor, Decoding, Schema, Scope, Type};
use plumbline_syntax::problem::{Findings, Place, codes};
use plumbline_syntax::tree::{Data, Entry, Path, Value};

/// Checks normalised values. It marks what it reports as `faulty`, so that rules do not reason from it, and stands
/// placeholders in for missing fields: call [`super::remove_placeholders`] before handing a value on.
pub struct Checker<'c> {
    pub schema: &'c Schema,
    /// What the values were read from, or `""`. Fixes quote a scalar as it was typed.
    pub text: &'c str,
    /// Whether to fill in absent fields.
    pub defaults: bool,
    /// Whether the real system turns a number or a boolean into text where a field takes text.
    pub converts_to_text: bool,
    pub findings: &'c mut Findings,
    /// What was filled in.
    pub applied: Vec<Applied>,
    /// The pointers of plain values in fields that the table marks secret.
    pub secrets: Vec<String>,
    /// How many more values may be copied to try the members of unions.
    pub(super) trials_left: usize,
}

impl<'c> Checker<'c> {
    pub fn new(schema: &'c Schema, text: &'c str, defaults: bool, findings: &'c mut Findings) -> Self {
        Self {
            schema,
            text,
            defaults,
            converts_to_text: false,
            findings,
            applied: Vec::new(),
            secrets: Vec::new(),
            trials_left: super::union::TRIALS,
        }
    }

    /// Checks one value of the model, which lies at `path`.
    pub fn root(&mut self, value: &mut Value, path: &Path) {
        self.value(value, &Type::Object(self.schema.root), &Constraints::NONE, path);
    }

    pub fn value(&mut self, value: &mut Value, ty: &Type, constraints: &Constraints, path: &Path) {
        let path = &path.hiding(value.secret);
        let sound = match (ty, &value.data) {
            (_, Data::Broken) => false,
            (_, Data::Unknown(_)) | (Type::Unchecked, _) => {
                self.findings.leave_unchecked(path.pointer());
                true
            }
            // By far the most common case.
            (Type::String, Data::String(_)) => self.string(value, constraints, path),
            (Type::Union(union), _) => self.union(value, union, constraints, path),
            _ if !ty.fits_kind(value) => self.wrong_type(value, ty, path),
            (Type::Object(shape), _) => self.object(value, self.schema.shape(*shape), path),
            (Type::List(item), _) => {
                self.length(value, constraints, path);
                self.members(value, item, constraints, path)
            }
            (Type::Map(item), _) => self.members(value, item, constraints, path),
            (Type::Any, _) => self.members(value, ty, constraints, path),
            _ => self.scalar(value, ty, constraints, path),
        };
        value.faulty |= !sound;
    }

    fn members(&mut self, container: &mut Value, ty: &Type, constraints: &Constraints, path: &Path) -> bool {
        for (index, item) in container.items_mut().iter_mut().enumerate() {
            self.member(item, ty, constraints, &path.index(index));
        }
        for Entry { key, key_span, value, .. } in container.entries_mut() {
            let path = &path.key(key, *key_span);
            if let Some(format) = constraints.keys {
                self.key(key, format, path);
            }
            self.member(value, ty, constraints, path);
        }
        true
    }

    /// A null field is absent, but a null item or map value is there: Go reads it as the zero value.
    fn member(&mut self, value: &mut Value, ty: &Type, constraints: &Constraints, path: &Path) {
        if !value.is_null() || self.schema.decoding == Decoding::Pulumi {
            return self.value(value, ty, constraints, path);
        }
        self.null_member(value, ty, constraints, path);
    }

    /// Whatever the zero value lacks is one problem: somebody left a line unfinished.
    #[cold]
    fn null_member(&mut self, null: &mut Value, ty: &Type, constraints: &Constraints, path: &Path) {
        let (mut zero, mut lacks) = (ty.zero(), Findings::default());
        if !zero.is_null() {
            Checker::new(self.schema, "", false, &mut lacks).value(&mut zero, ty, constraints, path);
        }
        if lacks.errors() > 0 {
            null.faulty = true;
            self.findings
                .add(&codes::EMPTY_VALUE, Place::value(path, null), format_args!("{} is empty", Subject(path)))
                .help("Fill it in, or remove it.")
                .fix_remove("Remove it");
        }
    }

    fn length(&mut self, list: &Value, constraints: &Constraints, path: &Path) {
        let (items, name) = (list.items(), Subject(path));
        if constraints.min_items.is_some_and(|min| items.len() < min) && !list.incomplete {
            self.findings
                .add(&codes::EMPTY_VALUE, Place::value(path, list), format_args!("{name} has too few items"))
                .help("Add an item.");
        }
        if let Some(max) = constraints.max_items
            && let Some(extra) = items.get(max)
        {
            let message = format_args!("{name} has {} items, but takes at most {max}", items.len());
            self.findings
                .add(&codes::TOO_MANY_ITEMS, Place::value(&path.index(max), extra), message)
                .help("Remove the items too many, or merge them into the first.")
                .fix_remove("Remove this item");
        }
    }

    /// Runs `act` with a cursor at `value`.
    pub(super) fn at<R>(&mut self, value: &Value, path: &Path, act: impl FnOnce(Cursor, &mut Findings) -> R) -> R {
        act(Scope::new(path, value).cursor(), self.findings)
    }
}
