//! Completion in Terraform source, and in the other values that a file does not write in the documented shape.

use super::Subject;
use super::mirror::Form;
use super::spelling::holds_objects;
use crate::Registry;
use crate::find::{BLOCK_KINDS, Finder, Part};
use plumbline_convert::import::{Naming, Purpose};
use plumbline_schema::assist::{Caret, Completion, CompletionKind};
use plumbline_schema::shape::snake_case;
use plumbline_syntax::hcl;
use plumbline_syntax::problem::Findings;
use plumbline_syntax::tree::{Entry, Value, pointer};

/// For a caret in YAML or JSON.
pub fn complete_respelt(caret: &Caret, registry: &Registry, file_name: &str) -> Vec<Completion> {
    let mut ignored = Findings::default();
    let parts = Finder::new(registry, None, &mut ignored).in_file(file_name).in_data(caret.finished_part()).parts;
    let holds_caret = |part: &Part| caret.steps.starts_with(&pointer::split(&part.site.pointer));
    let part = parts.into_iter().find(|part| part.conventions.naming != Naming::Documented && holds_caret(part));
    part.and_then(|part| in_part(caret, part)).unwrap_or_default()
}

pub fn complete_in_hcl(text: &str, offset: u32, registry: &Registry, file_name: &str) -> Vec<Completion> {
    let Some(caret) = Caret::typing_in_hcl(text, offset) else { return Vec::new() };
    let mut ignored = Findings::default();
    let finder = Finder::new(registry, None, &mut ignored).in_file(file_name);
    let parts = finder.in_terraform_source(caret.document.clone()).parts;
    let part = parts.into_iter().find(|part| caret.is_in(part.site.span) && !part.written.filled);
    let mut offers = match part {
        // To the part, such a block is one unknown value, so its own fields would be offered there.
        Some(part) if is_in_dynamic_block(&caret, &part) => Vec::new(),
        _ => part.and_then(|part| in_part(&caret, part)).unwrap_or_else(|| around_parts(&caret, registry)),
    };
    if caret.takes_reference() {
        offers.extend(references(&caret));
    }
    offers
}

fn is_in_dynamic_block(caret: &Caret, part: &Part) -> bool {
    let is_in_part = |value: &Value| part.site.span.start < value.span.start;
    caret.document.any(&|value| hcl::is_dynamic(value) && is_in_part(value) && caret.is_in(value.span))
}

/// What the model offers in the documented shape, in the file's own names.
fn in_part(caret: &Caret, part: Part<'static>) -> Option<Vec<Completion>> {
    let subject = Subject { text: "", document: caret.document.clone(), part };
    let (spelling, conventions) = (subject.spelling(), &subject.part.conventions);
    subject.with_mirror(|root| {
        let mut inner = caret.within(root.value())?;
        let way = inner.steps.split_last()?.1.to_vec();
        let parent = root.at(&way)?;
        if conventions.is_hcl() {
            // A block that may repeat is offered again.
            let repeats = parent.members.iter().filter(|member| {
                matches!(member.form, Form::Blocks) && member.expected.field.is_some_and(|field| !field.is_single())
            });
            let map = inner.document.at_mut(&pointer::join(&way))?;
            repeats.for_each(|member| drop(map.remove(&member.step)));
        }
        let shape = parent.expected.shape.or(spelling.of_type(parent.expected.member).shape);
        let respell = |offer: Completion| {
            if offer.kind == CompletionKind::Value {
                return Some(offer);
            }
            let field = shape?.field(&offer.label)?;
            let key = spelling.key_of(field);
            let insert = match conventions.is_hcl() {
                true => caret.key_in_hcl(&key, holds_objects(field)),
                false => offer.insert.replacen(&offer.label, &key, 1),
            };
            let may_be_set = conventions.purpose != Purpose::Request || !field.storage.read_only;
            may_be_set.then_some(Completion { label: key, insert, ..offer })
        };
        Some(inner.complete(&subject.part.model, 0).into_iter().filter_map(respell).collect())
    })?
}

/// The kinds of block, the types of resource that are checked, and the blocks that lead to what is checked in them.
fn around_parts(caret: &Caret, registry: &Registry) -> Vec<Completion> {
    let steps: Vec<&str> = caret.steps.iter().map(String::as_str).collect();
    let block = |key: &str, insert: String, help: &str| Completion {
        insert,
        ..caret.offer(CompletionKind::Field, key, "block", help)
    };
    match steps[..] {
        _ if !caret.is_on_key() => Vec::new(),
        [_] => BLOCK_KINDS.iter().map(|kind| block(kind, (*kind).to_owned(), "")).collect(),
        ["resource", _] => {
            let types = registry
                .occurrences()
                .flat_map(|(model, occurrence)| occurrence.terraform.iter().map(move |ty| (ty, model)));
            types
                .map(|(ty, model)| caret.offer(CompletionKind::Value, ty, "resource type", &model.root_shape().help))
                .collect()
        }
        ["resource", ty, _, ref way @ .., _] => {
            let holders = registry.occurrences().filter(|(_, occurrence)| occurrence.terraform.contains(&ty));
            let next = holders.filter_map(|(model, occurrence)| {
                let path: Vec<String> = occurrence.path.iter().map(|step| snake_case(step)).collect();
                let key = path.get(way.len()).filter(|_| path[..way.len()] == *way)?;
                let help = if path.len() == way.len() + 1 { &*model.root_shape().help } else { "" };
                Some(block(key, caret.key_in_hcl(key, true), help))
            });
            next.collect()
        }
        _ => Vec::new(),
    }
}

/// The variables and locals that the file declares.
fn references(caret: &Caret) -> Vec<Completion> {
    let mut offers = Vec::new();
    for Entry { key: kind, value: block, .. } in caret.document.entries() {
        let Some((prefix, ty)) = [("variable", "var", "variable"), ("locals", "local", "local value")]
            .iter()
            .find_map(|&(block, prefix, ty)| (block == kind).then_some((prefix, ty)))
        else {
            continue;
        };
        for Entry { key: name, value, .. } in block.entries().iter().filter(|entry| !caret.is_in(entry.value.span)) {
            let label = format!("{prefix}.{name}");
            let help = if kind == "variable" { value.str_at("description") } else { "" };
            offers.push(Completion { insert: label.clone(), ..caret.offer(CompletionKind::Value, &label, ty, help) });
        }
    }
    offers
}
