//! Keys that the type does not have: slips, fields in the wrong place, and other tools' spellings.

use super::home::home_of;
use super::relocate;
use crate::check::Checker;
use crate::shape::Shape;
use plumbline_syntax::problem::{Place, codes};
use plumbline_syntax::text::{Quoted, Span, is_one_slip, nearest, same_words};
use plumbline_syntax::tree::{Entry, Patch, Path, Step, Value, pointer};

/// Fewer unknown keys than this are slips, however few the known ones.
const FOREIGN_KEYS: usize = 3;
const RELATED_SHOWN: usize = 50;
const FIELDS_LISTED: usize = 12;

impl Checker<'_> {
    /// `unknown` holds the indices of the entries.
    #[cold]
    pub(super) fn unknown_fields(&mut self, object: &mut Value, unknown: &[usize], shape: &Shape, path: &Path) {
        if self.is_foreign(object, unknown, shape, path) {
            // Whatever seems to be missing is probably there under another name.
            object.incomplete = true;
            return;
        }
        let mut claimed = Vec::new();
        for &index in unknown {
            self.unknown_field(object, &object.entries()[index], shape, &mut claimed, path);
        }
    }

    /// Reports one key. `claimed` holds the fields that earlier keys stand for: two fixes for one field, applied
    /// together, would overwrite each other.
    fn unknown_field<'s>(
        &mut self,
        object: &Value,
        entry: &Entry,
        shape: &'s Shape,
        claimed: &mut Vec<&'s str>,
        path: &Path,
    ) {
        if self.findings.is_full() {
            return self.findings.count_error();
        }
        let home = home_of(&entry.key, self.schema, shape, path);
        // A name that is right for another place is taken for a slip only if it is very near to one here.
        let is_likely = |name: &&str| home.is_none() || is_one_slip(&entry.key, name) || same_words(&entry.key, name);
        let similar = nearest(&entry.key, &mut shape.fields.iter().map(|field| &*field.name)).filter(is_likely);
        let meant = similar.filter(|name| object.get(name).is_none()).and_then(|name| shape.field(name));
        let key: &dyn std::fmt::Display = if path.secret { &"of this name" } else { &Quoted(&entry.key) };
        let hint = match (similar, &home) {
            _ if path.secret => String::new(),
            (Some(name), _) => format!("; did you mean {name}?"),
            (None, Some(home)) => format!("; it belongs at {home}"),
            (None, None) => String::new(),
        };
        let place = Place::key(&path.key(&entry.key, entry.key_span));
        let mut draft =
            self.findings.add(&codes::UNKNOWN_FIELD, place, format_args!("{} has no field {key}{hint}", shape.name));
        match (meant, home) {
            _ if path.secret => draft.help("Remove it, or correct its name."),
            _ if let Some(name) = similar.filter(|name| claimed.contains(name)) => {
                draft.help(format_args!("Another key stands for {name} too. Merge the two, or remove one."))
            }
            (Some(field), _) => {
                draft.help(format_args!("Rename it to {}.", field.name)).fix_rename(&field.name);
                if same_words(&entry.key, &field.name) {
                    draft.safe();
                }
                if self.schema.requires(field) {
                    draft.related(Place::missing(path, object, &field.name), "this required field is absent");
                }
                &mut draft
            }
            (None, Some(home)) => draft.help(format_args!("Move it to {home}.")),
            (None, None) if let Some(kept) = similar.and_then(|name| object.entry(name)) => {
                draft.help(format_args!("{} is set too. Merge the two, or remove one.", kept.key));
                let at = |entry: &Entry| pointer::child(&path.pointer(), &entry.key);
                match relocate::merge(&entry.value, &at(entry), &kept.value, &at(kept)) {
                    Some(patches) if matches!(patches[..], [Patch::Remove { .. }]) => {
                        draft.fix("Remove this one", patches)
                    }
                    Some(patches) => draft.fix(format_args!("Merge it into {}", kept.key), patches),
                    None => &mut draft,
                }
            }
            (None, None) if shape.fields.len() <= FIELDS_LISTED => {
                let names: Vec<&str> = shape.fields.iter().map(|field| &*field.name).collect();
                draft
                    .help(format_args!("Remove it, or use one of: {}.", names.join(", ")))
                    .fix_remove("Remove this field")
            }
            (None, None) => draft.help("Remove it, or correct its name.").fix_remove("Remove this field"),
        };
        claimed.extend(similar);
        if let Some(field) = meant {
            self.faults.mark(&path.key(&field.name, Span::NONE));
        }
    }

    /// Reports, once, a document that another tool wrote: most of its keys are ours in another spelling, or it has
    /// hardly any of ours.
    fn is_foreign(&mut self, object: &Value, unknown: &[usize], shape: &Shape, path: &Path) -> bool {
        let entries = object.entries();
        let is_document = std::ptr::eq(shape, self.schema.root_shape()) && !matches!(path.step, Step::Key(_));
        if !is_document || unknown.len() < FOREIGN_KEYS || unknown.len() * 2 <= entries.len() {
            return false;
        }
        let sample = || unknown.iter().take(RELATED_SHOWN).map(|&index| &entries[index]);
        let respelt =
            sample().filter(|entry| shape.fields.iter().any(|field| same_words(&entry.key, &field.name))).count();
        let slips =
            sample().filter(|entry| nearest(&entry.key, &mut shape.fields.iter().map(|field| &*field.name)).is_some());
        let message = match respelt {
            FOREIGN_KEYS.. => format!("most keys are in another tool's spelling, not that of {}", self.schema.name),
            _ if unknown.len() - slips.count() > entries.len() * 2 / 3 || unknown.len() > RELATED_SHOWN => {
                format!("most keys are not those of {}", self.schema.name)
            }
            _ => return false,
        };
        let place = Place { span: entries[unknown[0]].key_span, ..Place::value(path, object) };
        let mut draft = self.findings.add(&codes::FOREIGN, place, message);
        draft.help(
            "Check the whole file without naming a model, which reads Terraform, gcloud, Nomad and Pulumi files.",
        );
        for entry in sample() {
            draft.related(Place::key(&path.key(&entry.key, entry.key_span)), "unknown field");
        }
        true
    }
}
