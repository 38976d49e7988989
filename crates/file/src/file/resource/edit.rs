//! Applies patches in the documented shape to a resource, whatever its file's own shape is.
//!
//! Each patch becomes one change in the file's terms. The file is then read again, and the patch is refused unless the
//! resource now is what the patch asked for.

use super::mirror::{Form, Mirror};
use super::{ResourceId, Subject};
use crate::Input;
use crate::file::File;
use crate::packages::Packages;
use plumbline_edit::{Edited, NO_TARGET, UNWRITABLE, edit, read_patches};
use plumbline_syntax::Progress;
use plumbline_syntax::problem::{Code, Findings, Place, Problem};
use plumbline_syntax::text::Span;
use plumbline_syntax::tree::{Data, Json, Patch, Value, pointer};

/// What a patch does, with its value still in the documented shape.
pub(super) enum Change<'c> {
    Replace { parent: &'c Mirror<'c>, old: &'c Mirror<'c>, value: &'c Json },
    AddEntry { parent: &'c Mirror<'c>, step: &'c str, value: &'c Json },
    AddItem { list: &'c Mirror<'c>, index: usize, value: &'c Json },
    Remove { parent: &'c Mirror<'c>, old: &'c Mirror<'c> },
    Rename { parent: &'c Mirror<'c>, old: &'c Mirror<'c>, step: &'c str },
}

/// Why a patch is refused: a code, what is wrong, and what to do.
pub(super) struct Obstacle(&'static Code, &'static str, &'static str);

const IN_THE_TEXT: &str = "Make the change in the text.";
const NO_RESOURCE: Obstacle =
    Obstacle(&NO_TARGET, "the file has no such resource that is checked", "Take an id from its outline.");
const NO_PLACE: Obstacle = Obstacle(&NO_TARGET, "the resource has no such place", "Add what should hold it first.");
const BROKEN: Obstacle = Obstacle(&UNWRITABLE, "the file has a syntax error", "Mend that first.");
const COMPUTED: Obstacle = Obstacle(&UNWRITABLE, "an expression stands here, and is left alone", IN_THE_TEXT);
const LOST: Obstacle = Obstacle(&UNWRITABLE, "the resource would no longer be of its type", IN_THE_TEXT);
pub(super) const NO_WAY: Obstacle = Obstacle(&UNWRITABLE, "this file cannot say that in its own terms", IN_THE_TEXT);

pub(super) type Refused = Vec<Problem>;

impl Obstacle {
    pub(super) fn at(&self, pointer: &str) -> Refused {
        let mut findings = Findings::default();
        findings
            .add(self.0, Place { pointer: pointer.to_owned(), span: Span::NONE, secret: false }, self.1)
            .help(self.2);
        findings.finish(None).problems
    }
}

impl File<'_, '_> {
    /// Applies all of a list of RFC 6902 operations to a resource, or none of them. They are in the shape that
    /// [`Self::inspect_resource`] gives, and a move only renames a key.
    pub fn edit_resource(
        &self,
        id: &ResourceId,
        Input { mut value, mut findings }: Input,
        packages: Option<Packages>,
    ) -> Edited {
        let edited = match read_patches(&mut value, &mut findings) {
            Some(patches) => self.patched(id, &patches, packages),
            None => Err(findings.finish(None).problems),
        };
        match edited {
            Ok(text) => Edited::between(self.text, text),
            Err(problems) => Edited { text: self.text.to_owned(), edits: Vec::new(), problems },
        }
    }

    fn patched(&self, id: &ResourceId, patches: &[Patch], packages: Option<Packages>) -> Result<String, Refused> {
        if !self.parsed.readable {
            return Err(BROKEN.at(""));
        }
        let subject = self.subject(id, packages).ok_or_else(|| NO_RESOURCE.at(""))?;
        let read_again = |text: &str, path: &str, work: &mut dyn FnMut(Subject) -> Result<(), Refused>| {
            let file = File::open(text, self.name, self.models, Progress::default());
            let file = file.with_definitions(self.definitions.supplied.clone());
            match file.subject(id, packages) {
                _ if !file.parsed.readable => Err(NO_WAY.at(path)),
                Some(again) if again.part.model.name == subject.part.model.name => work(again),
                _ => Err(LOST.at(path)),
            }
        };
        if subject.spelling().is_plain() {
            // `edit` verifies its own result.
            let text = subject.edit_data(&subject.rebased(patches), id)?;
            return read_again(&text, "", &mut |_| Ok(())).map(|()| text);
        }

        let (mut text, mut wanted) = (self.text.to_owned(), subject.value());
        for patch in patches {
            let path = path_of(patch);
            apply(&mut wanted, patch).ok_or_else(|| subject.why_no_place(path))?;
            let mut next = String::new();
            read_again(&text, path, &mut |before| before.with_patch(patch, &wanted, id).map(|text| next = text))?;
            read_again(&next, path, &mut |after| {
                // The empty lists of blocks that a patch asked for are not in the text, though the next may fill them.
                let (found, asked) = (without_gaps(after.value()), without_gaps(wanted.clone()));
                if found == asked { Ok(()) } else { Err(NO_WAY.at(path)) }
            })?;
            text = next;
        }
        Ok(text)
    }
}

impl Subject<'_> {
    /// The text with one patch applied. `wanted` is the whole value as it should then be.
    fn with_patch(&self, patch: &Patch, wanted: &Json, id: &ResourceId) -> Result<String, Refused> {
        let path = path_of(patch);
        let in_place = self.with_mirror(|root| {
            let steps = pointer::split(path);
            // What holds nothing may be missing from the text. It is then written with what it now holds.
            let known = (0..steps.len()).rev().find(|&depth| root.at(&steps[..depth]).is_some()).unwrap_or(0);
            let filling = wanted.at(&pointer::join(steps.get(..=known).unwrap_or_default()));
            let change = match (root.at(&steps[..known]), filling) {
                (Some(parent), Some(value)) if known + 1 < steps.len() => {
                    Ok(Change::AddEntry { parent, step: &steps[known], value })
                }
                _ => change_for(root, patch, &steps),
            };
            let change = change.map_err(|obstacle| obstacle.at(path))?;
            match self.part.conventions.is_hcl() {
                true => self.change_in_hcl(&change).ok_or_else(|| NO_WAY.at(path)),
                false => self.edit_data(&[self.change_in_data(&change).ok_or_else(|| NO_WAY.at(path))?], id),
            }
        });
        in_place.unwrap_or_else(|| {
            let value = self.spelling().write(wanted, self.spelling().root());
            match self.part.conventions.is_hcl() {
                true => self.add_own_block(value).ok_or_else(|| NO_WAY.at(path)),
                false => self.edit_data(&[Patch::Add { path: id.pointer.clone(), value }], id),
            }
        })
    }

    fn edit_data(&self, patches: &[Patch], id: &ResourceId) -> Result<String, Refused> {
        let Edited { text, problems, .. } = edit(self.text, patches, id.document as usize);
        if problems.is_empty() { Ok(text) } else { Err(problems) }
    }

    fn why_no_place(&self, path: &str) -> Refused {
        let is_computed = self.with_mirror(|root| matches!(root.nearest(&pointer::split(path)).form, Form::Expression));
        if is_computed == Some(true) { COMPUTED.at(path) } else { NO_PLACE.at(path) }
    }
}

fn change_for<'c>(root: &'c Mirror<'c>, patch: &'c Patch, steps: &'c [String]) -> Result<Change<'c>, Obstacle> {
    let (step, way) = steps.split_last().ok_or(NO_WAY)?;
    let parent = root.at(way).ok_or(NO_PLACE)?;
    let is_list = matches!(parent.form, Form::List | Form::Blocks);
    Ok(match (patch, parent.member(step)) {
        (Patch::Move { from, .. }, _) => {
            let old = root.at(&pointer::split(from)).ok_or(NO_PLACE)?;
            Change::Rename { parent, old, step }
        }
        (Patch::Remove { .. }, old) => Change::Remove { parent, old: old.ok_or(NO_PLACE)? },
        (Patch::Add { value, .. }, _) if is_list => {
            Change::AddItem { list: parent, index: pointer::index(step).unwrap_or(parent.members.len()), value }
        }
        (_, Some(old)) if old.computed.is_some() => return Err(COMPUTED),
        (Patch::Add { value, .. } | Patch::Replace { value, .. }, Some(old)) => Change::Replace { parent, old, value },
        (Patch::Add { value, .. } | Patch::Replace { value, .. }, None) => Change::AddEntry { parent, step, value },
    })
}

fn path_of(patch: &Patch) -> &str {
    let (Patch::Add { path, .. } | Patch::Remove { path } | Patch::Replace { path, .. } | Patch::Move { path, .. }) =
        patch;
    path
}

/// `None` where the value has no such place.
fn apply(root: &mut Json, patch: &Patch) -> Option<()> {
    let path = path_of(patch);
    let (parent, step) = (root.at_mut(pointer::parent(path))?, pointer::steps(path).last()?);
    match (patch, &mut parent.data) {
        (Patch::Add { value, .. }, Data::List(items)) => {
            let index =
                if step == "-" { items.len() } else { pointer::index(&step).filter(|&at| at <= items.len())? };
            items.insert(index, value.clone());
        }
        (Patch::Remove { .. }, Data::List(items)) => {
            drop(items.remove(pointer::index(&step).filter(|&at| at < items.len())?))
        }
        (Patch::Add { value, .. }, Data::Map(_)) => parent.set(&step, value.clone()),
        (Patch::Remove { .. }, Data::Map(_)) => drop(parent.remove(&step)?),
        (Patch::Replace { value, .. }, _) => *parent.child_mut(&step)? = value.clone(),
        (Patch::Move { from, .. }, Data::Map(_)) if pointer::parent(from) == pointer::parent(path) => {
            let value = parent.remove(&pointer::steps(from).last()?)?;
            parent.set(&step, value);
        }
        _ => return None,
    }
    Some(())
}

/// Blocks cannot be null or an empty list, so those say the same as a field that is absent.
fn without_gaps(mut value: Json) -> Json {
    fn close(value: &mut Value) {
        if let Data::Map(entries) = &mut value.data {
            entries.retain(|entry| !(entry.value.is_null() || entry.value.is_list() && entry.value.is_zero()));
        }
        value.for_each_member(&mut close);
    }
    close(&mut value);
    value
}
