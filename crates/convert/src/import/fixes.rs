//! Checks offer fixes for the documented shape. This makes them fit the user's file, or withdraws them.

use super::provided::field_at;
use super::{Conventions, FileFormat, Naming};
use plumbline_schema::shape::{Field, Schema};
use plumbline_syntax::problem::Problem;
use plumbline_syntax::text::{Span, TextEdit};
use plumbline_syntax::tree::{Data, Json, Patch, Path, Value, pointer};
use plumbline_syntax::{hcl, json};

pub struct FixTranslator<'a> {
    pub schema: &'a Schema,
    pub conventions: &'a Conventions,
    pub text: &'a str,
    /// The value as the file has it, and the pointer at which it lies there.
    pub written: &'a Value<'a>,
    pub base: &'a str,
    /// The value as it was checked.
    pub value: &'a Value<'a>,
}

/// A part of the file.
struct Spot<'a> {
    pointer: String,
    key_span: Span,
    value: &'a Value<'a>,
}

enum Change<'a> {
    Replace(&'a Json),
    /// Adds a key to the object.
    Insert(String, &'a Json),
    Rename(String),
    Remove,
}

impl<'a> FixTranslator<'a> {
    /// Makes the problem's words, and its fix, those of the file.
    #[inline(never)]
    pub fn translate(&self, problem: &mut Problem) {
        super::wording::respell_fields(problem, self.schema, self.conventions);
        let Some(fix) = &mut problem.fix else { return };
        for mut patch in std::mem::take(&mut fix.patches) {
            if self.conventions.naming == Naming::Documented {
                self.rebase(&mut patch);
                fix.patches.push(patch);
                continue;
            }
            match self.change(&patch, problem.span) {
                Some((spot, change)) if !self.conventions.is_hcl() => {
                    fix.patches.push(self.file_patch(spot, change));
                }
                Some((spot, change)) if let Some(edit) = self.text_edit(&spot, &change) => {
                    let place = fix.edits.partition_point(|earlier| earlier.span.start < edit.span.start);
                    fix.edits.insert(place, edit);
                }
                _ => return problem.fix = None,
            }
        }
    }

    fn rebase(&self, patch: &mut Patch) {
        let (Patch::Add { path, .. } | Patch::Remove { path } | Patch::Replace { path, .. } | Patch::Move { path, .. }) =
            patch;
        path.insert_str(0, self.base);
        match patch {
            Patch::Move { from, .. } => from.insert_str(0, self.base),
            Patch::Add { value, .. } | Patch::Replace { value, .. } => self.escape(value),
            Patch::Remove { .. } => {}
        }
    }

    /// A Pulumi program would take a `$` for the start of an expression.
    fn escape(&self, value: &mut Json) {
        if let Data::String(text) = &mut value.data
            && self.conventions.format == FileFormat::PulumiYaml
        {
            *text = text.replace('$', "$$").into();
        }
    }

    /// What a patch does to the file. A key that was left out of the value is known only by the problem's `span`.
    fn change<'p>(&self, patch: &'p Patch, span: Span) -> Option<(Spot<'a>, Change<'p>)> {
        let target = |path: &str| self.value.at(path).filter(|target| !target.filled);
        match patch {
            Patch::Move { from, path } if pointer::parent(from) == pointer::parent(path) => {
                let spot = self.locate(target(from).map_or(span, |target| target.span))?;
                let key = match target(from).and(field_at(self.schema, path)) {
                    Some(field) => self.conventions.naming.key(field)?,
                    None => pointer::steps(path).last()?,
                };
                Some((spot, Change::Rename(key)))
            }
            Patch::Move { .. } => None,
            Patch::Remove { path } => match self.value.at(path) {
                Some(old) => self.removal(old),
                None => Some((self.locate(span)?, Change::Remove)),
            },
            Patch::Add { path, value } | Patch::Replace { path, value } => match target(path) {
                Some(old) if self.unsets(path, value) => self.removal(old),
                _ if value.is_list() || value.is_map() => None,
                // A value that was cut out of a longer one, such as a zone out of its URL, cannot be put back.
                Some(old) => {
                    let is_whole = |spot: &Spot| spot.value.kind() != old.kind() || spot.value.as_str() == old.as_str();
                    Some((self.locate(old.span).filter(is_whole)?, Change::Replace(value)))
                }
                None => {
                    let object = self.locate(target(pointer::parent(path))?.span)?;
                    let key = self.conventions.naming.key(field_at(self.schema, path)?)?;
                    match object.value.get(&key).filter(|stated| stated.is_null()) {
                        Some(null) => Some((self.locate(null.span)?, Change::Replace(value))),
                        None => Some((object, Change::Insert(key, value))),
                    }
                }
            },
        }
    }

    /// Whether `value` stands for "unset", as `""`, `[]` and the 0 beside an alternative do. Other tools refuse those.
    fn unsets(&self, path: &str, value: &Json) -> bool {
        let is_unset = |field: &Field| {
            value.as_number().is_none() || field.storage.alternative.is_some() && !field.storage.keeps_zero
        };
        value.is_zero()
            && value.as_bool().is_none()
            && field_at(self.schema, path).is_some_and(|field| field.zero && is_unset(field))
    }

    fn removal<'p>(&self, old: &Value) -> Option<(Spot<'a>, Change<'p>)> {
        let is_several_blocks = self.conventions.is_hcl() && old.items().len() > 1;
        self.locate(old.span).filter(|_| !old.filled && !is_several_blocks).map(|spot| (spot, Change::Remove))
    }

    fn locate(&self, span: Span) -> Option<Spot<'a>> {
        locate(self.written, &Path::at(self.base), span).filter(|_| !span.is_none())
    }

    fn file_patch(&self, Spot { pointer: path, .. }: Spot, change: Change) -> Patch {
        let escaped = |value: &Json| {
            let mut value = value.clone();
            self.escape(&mut value);
            value
        };
        match change {
            Change::Replace(value) => Patch::Replace { path, value: escaped(value) },
            Change::Insert(key, value) => Patch::Add { path: pointer::child(&path, &key), value: escaped(value) },
            Change::Rename(key) => Patch::Move { path: pointer::child(pointer::parent(&path), &key), from: path },
            Change::Remove => Patch::Remove { path },
        }
    }

    fn text_edit(&self, spot: &Spot, change: &Change) -> Option<TextEdit> {
        let (end, bytes) = (spot.value.span.end, self.text.as_bytes());
        Some(match change {
            Change::Replace(value) => TextEdit::new(spot.value.span, &literal(value)),
            Change::Rename(key) if key.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_') => {
                TextEdit::new(spot.key_span, key)
            }
            Change::Rename(key) => TextEdit::new(spot.key_span, &hcl::quote(key)),
            Change::Remove if spot.key_span.is_none() || hcl::is_dynamic(spot.value) => return None,
            Change::Remove => {
                let blanks = bytes[..spot.key_span.start as usize].trim_ascii_end().len();
                let ends_line = matches!(bytes.get(end as usize), Some(b'\n' | b'\r'));
                TextEdit::new(Span { start: if ends_line { blanks as u32 } else { spot.key_span.start }, end }, "")
            }
            Change::Insert(key, _) if spot.value.get(key).is_some() => return None,
            Change::Insert(key, value) => {
                hcl::insertion(self.text, spot.value, &format!("{key} = {}", literal(value)))?
            }
        })
    }
}

fn literal(scalar: &Json) -> String {
    match scalar.as_str() {
        Some(text) => hcl::quote(text),
        None => json::compact(scalar),
    }
}

/// The part of `value` whose key or value has this span.
fn locate<'a>(value: &'a Value<'a>, path: &Path, span: Span) -> Option<Spot<'a>> {
    if value.span == span || path.key_span == span {
        return Some(Spot { pointer: path.pointer(), key_span: path.key_span, value });
    }
    // Members are in the order of the text, so a long list need not be searched item by item.
    let items = value.items();
    let index = items.partition_point(|item| item.span.end < span.end);
    let in_item = items.get(index).and_then(|item| locate(item, &path.index(index), span));
    in_item.or_else(|| {
        value.entries().iter().find_map(|entry| locate(&entry.value, &path.key(&entry.key, entry.key_span), span))
    })
}
