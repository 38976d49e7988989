//! A change to a resource, as a patch to its YAML or JSON file.

use super::edit::Change;
use super::mirror::{Form, Mirror};
use super::spelling::Expected;
use super::{Subject, way_to};
use plumbline_convert::import::Naming;
use plumbline_syntax::tree::{Json, Patch, Value, pointer};

impl Subject<'_> {
    /// For a file that has the documented shape itself.
    pub(super) fn rebased(&self, patches: &[Patch]) -> Vec<Patch> {
        let place = |path: &str| format!("{}{path}", self.part.site.pointer);
        let written = |value: &Json| self.spelling().write(value, Expected::default());
        let rebase = |patch: &Patch| match patch {
            Patch::Add { path, value } => Patch::Add { path: place(path), value: written(value) },
            Patch::Replace { path, value } => Patch::Replace { path: place(path), value: written(value) },
            Patch::Remove { path } => Patch::Remove { path: place(path) },
            Patch::Move { from, path } => Patch::Move { from: place(from), path: place(path) },
        };
        patches.iter().map(rebase).collect()
    }

    pub(super) fn change_in_data(&self, change: &Change) -> Option<Patch> {
        let spelling = self.spelling();
        let key_in = |parent: &Mirror, step: &str| {
            Some(pointer::child(&self.place_of(parent)?, &spelling.key_below(parent.expected, step)))
        };
        Some(match *change {
            Change::Replace { old, value, .. } => {
                Patch::Replace { path: self.place_of(old)?, value: spelling.write(value, old.expected) }
            }
            Change::AddEntry { parent, step, value } => Patch::Add {
                path: key_in(parent, step)?,
                value: spelling.write(value, spelling.below(parent.expected, step)),
            },
            Change::AddItem { list, index, value } => {
                let (place, item) =
                    (self.place_of(list)?, spelling.write(value, spelling.of_type(list.expected.member)));
                if matches!(list.form, Form::List) {
                    return Some(Patch::Add { path: pointer::child(&place, &index.to_string()), value: item });
                }
                // The lone object gets a list around it.
                let mut items = vec![list.written.to_json()];
                items.insert(index.min(1), item);
                Patch::Replace { path: place, value: Value::list(items) }
            }
            Change::Remove { parent, old } => Patch::Remove { path: self.slot_of(parent, old)? },
            Change::Rename { parent, old, step } => {
                Patch::Move { from: self.slot_of(parent, old)?, path: key_in(parent, step)? }
            }
        })
    }

    /// A reply was reshaped before it was mirrored, so its values are found by their spans. One that was cut out of a
    /// longer one, such as a zone out of its URL, has no place of its own.
    fn place_of(&self, mirror: &Mirror) -> Option<String> {
        if self.part.conventions.naming != Naming::Other {
            return Some(mirror.place.clone());
        }
        let stop = way_to(&self.document, mirror.written.span).pop()?;
        let is_whole = stop.value.span == mirror.written.span && stop.value.as_str() == mirror.written.as_str();
        is_whole.then_some(stop.pointer)
    }

    /// The place of a member, outside any `fn::secret` that is around it.
    fn slot_of(&self, parent: &Mirror, member: &Mirror) -> Option<String> {
        if !self.spelling().is_program() {
            return self.place_of(member);
        }
        if matches!(parent.form, Form::Blocks) {
            return Some(parent.place.clone());
        }
        let step = pointer::steps(member.place.strip_prefix(&parent.place)?).next()?;
        Some(pointer::child(&parent.place, &step))
    }
}
