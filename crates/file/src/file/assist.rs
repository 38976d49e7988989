//! Completion and hover anywhere in a file, each by the model of the value that holds the caret.

use super::resource::{complete_in_hcl, complete_respelt};
use super::{File, Models, contents_of, is_list};
use crate::definitions::Definitions;
use crate::find::{Finder, Part, is_program};
use crate::packages::{Lookup, Packages};
use crate::program::Unfinished;
use crate::{Model, Program, Registry};
use plumbline_convert::import::Naming;
use plumbline_schema::assist::{Caret, Completion, CompletionKind, Hover};
use plumbline_schema::shape::Faults;
use plumbline_syntax::problem::Findings;
use plumbline_syntax::text::Lines;
use plumbline_syntax::tree::{Value, pointer};

/// The loaded packages, as a Pulumi program needs them.
#[derive(Clone, Copy)]
pub struct Tokens<'t> {
    pub packages: Packages<'t>,
    /// Those that `packages` has models for.
    pub resources: &'t [&'t str],
    pub functions: &'t [&'t str],
}

impl Tokens<'_> {
    pub const NONE: Self = Self { packages: &|_, _| Lookup::NotLoaded, resources: &[], functions: &[] };
}

impl<'t> File<'t, '_> {
    /// The field names or values that may stand at a UTF-16 offset.
    pub fn complete(&self, offset: u32, tokens: Tokens) -> Vec<Completion> {
        match self.models {
            Models::Recognised(registry) if self.parsed.is_hcl => {
                complete_in_hcl(self.text, offset, registry, self.name)
            }
            _ => complete(self.text, self.name, self.models, &self.definitions, offset, tokens),
        }
    }

    /// The type and help of the field at a UTF-16 offset.
    pub fn hover(&self, offset: u32, tokens: Tokens) -> Option<Hover> {
        let dialect_of = |document: &Value| self.models.dialect_of(document);
        let caret = || Caret::resting(&self.parsed, self.text, offset, self.models.reading(&dialect_of));
        let registry = match self.models {
            Models::One(model) => return caret().and_then(|caret| caret.hover(model, depth_in_list(&caret, model)?)),
            Models::Recognised(registry) => registry,
        };
        let in_documented_shape = || {
            let caret = caret().filter(|_| !self.parsed.is_hcl)?;
            if let Some(program) = program_around(&caret, self.name, registry, tokens) {
                return program.hover_at(&caret);
            }
            let (part, depth) = documented_part_around(&caret, registry, &self.definitions, tokens)?;
            caret.hover(&part.model, depth)
        };
        match in_documented_shape() {
            // Of inputs that it has no model for, a program can say only that they are inputs.
            Some(hover) if hover.r#type != "any" => Some(hover),
            general => self.hover_in_other_spelling(offset, registry).or(general),
        }
    }

    /// Bringing a value into the documented shape keeps its spans, so the caret can be found in the result.
    fn hover_in_other_spelling(&self, offset: u32, registry: &Registry) -> Option<Hover> {
        let (at, mut ignored) = (Lines::new(self.text).byte_at(offset), Findings::default());
        let document = self.normalised(self.parsed.documents.iter().position(|document| document.span.touches(at))?)?;
        let parts =
            contents_of(Finder::new(registry, None, &mut ignored).in_file(self.name), document, self.parsed.is_hcl)
                .parts;
        let mut part = parts
            .into_iter()
            .find(|part| part.conventions.naming != Naming::Documented && part.site.span.touches(at))?;
        let value = part.documented_value(self.text, &mut ignored, &mut Faults::default());
        Caret::in_value(value.to_json(), self.text, at)?.hover(&part.model, 0)
    }
}

/// Completion reads the text with a stand-in for the word being typed, so it has no use for a file that is parsed.
pub(crate) fn complete(
    text: &str,
    name: &str,
    models: Models,
    definitions: &Definitions,
    offset: u32,
    tokens: Tokens,
) -> Vec<Completion> {
    if let Models::Recognised(_) = models
        && let Some(unfinished) = Unfinished::at(text, offset)
        && let Some(document) = unfinished.document()
        && is_program(name, &document)
    {
        return unfinished.complete(&document, tokens.packages, tokens.functions);
    }
    let dialect_of = |document: &Value| models.dialect_of(document);
    let Some(caret) = Caret::typing(text, offset, models.reading(&dialect_of)) else { return Vec::new() };
    let registry = match models {
        Models::One(model) => {
            return depth_in_list(&caret, model).map_or_else(Vec::new, |depth| caret.complete(model, depth));
        }
        Models::Recognised(registry) => registry,
    };
    let offers = match program_around(&caret, name, registry, tokens) {
        Some(program) => program.complete_at(&caret),
        None => match documented_part_around(&caret, registry, definitions, tokens) {
            Some((part, depth)) => return caret.complete(&part.model, depth),
            None => complete_type_name(&caret, registry),
        },
    };
    if offers.is_empty() { complete_respelt(&caret, registry, name) } else { offers }
}

/// The `apiVersion` and `kind` of a manifest that does not say yet what it is. Each narrows the other's choice.
fn complete_type_name(caret: &Caret, registry: &Registry) -> Vec<Completion> {
    const KEYS: [&str; 2] = ["apiVersion", "kind"];
    let ([key], document) = (&caret.steps[..], caret.finished_part()) else { return Vec::new() };
    if caret.is_on_key() {
        let is_begun = document.entries().iter().all(|entry| KEYS.contains(&&*entry.key) || entry.key == "metadata");
        let missing = KEYS.into_iter().filter(|key| is_begun && document.get(key).is_none());
        return missing.map(|key| caret.offer(CompletionKind::Field, key, "string", "")).collect();
    }
    let Some(wanted) = KEYS.iter().position(|known| known == key) else { return Vec::new() };
    let other = document.str_at(KEYS[1 - wanted]);
    let mut offers: Vec<Completion> = Vec::new();
    for model in registry.models.iter().chain(registry.kinds) {
        let Some(names) = model.server().map(|server| <[&str; 2]>::from(server.type_name())) else { continue };
        if (other.is_empty() || names[1 - wanted] == other) && !offers.iter().any(|offer| offer.label == names[wanted])
        {
            let (ty, help) = if key == "kind" { (names[0], &*model.root_shape().help) } else { ("string", "") };
            offers.push(caret.offer(CompletionKind::Value, names[wanted], ty, help));
        }
    }
    offers
}

/// How many steps lead to the value that holds the caret: in a list, `items` and an index. The list's own fields are
/// in no value.
fn depth_in_list(caret: &Caret, model: &Model) -> Option<usize> {
    if !is_list(&caret.document, model) {
        return Some(0);
    }
    (caret.steps.first()? == "items").then_some(2)
}

fn program_around<'p>(caret: &Caret, name: &str, registry: &'p Registry, tokens: Tokens<'p>) -> Option<Program<'p>> {
    is_program(name, &caret.document)
        .then(|| Program::new(registry, tokens.packages, tokens.resources, tokens.functions))
}

/// The part that holds the caret, and how many steps lead to it.
fn documented_part_around(
    caret: &Caret,
    registry: &Registry,
    definitions: &Definitions,
    tokens: Tokens,
) -> Option<(Part<'static>, usize)> {
    let parts = Finder::new(registry, Some(tokens.packages), &mut Findings::default())
        .knowing(definitions)
        .in_data(caret.finished_part())
        .parts;
    parts.into_iter().filter(|part| part.conventions.naming == Naming::Documented).find_map(|part| {
        let steps: Vec<String> = pointer::steps(&part.site.pointer).collect();
        (caret.steps.starts_with(&steps) && caret.steps.len() > steps.len()).then_some((part, steps.len()))
    })
}
