//! Completion after `${` and `fn::`. These are not whole keys or values, so they are found in the text and not the tree.

use super::names::{self, Kind, Names, PULUMI};
use super::{functions, interpolation, text_at};
use crate::packages::Packages;
use crate::tokens;
use plumbline_schema::assist::{Completion, CompletionKind};
use plumbline_schema::shape::Type;
use plumbline_syntax::problem::Findings;
use plumbline_syntax::text::{Lines, Range, Span};
use plumbline_syntax::tree::Value;
use plumbline_syntax::{ReadOptions, parse};

/// A reference or a call that is being typed.
pub(crate) struct Unfinished<'t> {
    text: &'t str,
    /// The name at the caret, which a completion replaces.
    word: Span,
    /// In a reference, what stands between its `${` and the word.
    reference: Option<&'t str>,
}

fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, '-' | '_' | ':' | '/')
}

impl<'t> Unfinished<'t> {
    /// `offset` counts UTF-16 units.
    pub fn at(text: &'t str, offset: u32) -> Option<Self> {
        let at = Lines::new(text).byte_at(offset);
        let line = &text[text[..at].rfind(['\n', '\r']).map_or(0, |end| end + 1)..at];
        let before_word = line.trim_end_matches(is_in_name);
        let start = at - (line.len() - before_word.len());
        let end = text.len() - text[at..].trim_start_matches(is_in_name).len();
        let openings = std::iter::successors(interpolation::next_opening(before_word, 0), |opening| {
            interpolation::next_opening(before_word, opening + 2)
        });
        if let Some(inside) = openings.last().map(|opening| &before_word[opening + 2..])
            && !inside.contains('}')
        {
            let starts_step = inside.is_empty() || inside.ends_with('.');
            return starts_step.then_some(Self { text, word: Span::new(start, end), reference: Some(inside) });
        }
        let name = functions::after_prefix(&text[start..at]).and(functions::after_prefix(&text[start..end]))?;
        // The colon that ends the key is not part of it.
        let end = end - usize::from(name.ends_with(':') && at < end);
        Some(Self { text, word: Span::new(start, end), reference: None })
    }

    /// The document that holds the caret, as far as it can be read.
    pub fn document(&self) -> Option<Value<'t>> {
        let documents = parse(self.text, ReadOptions::default(), &mut Findings::default()).documents;
        documents.into_iter().rfind(|document| document.span.start <= self.word.end)
    }

    pub fn complete(&self, document: &Value, packages: Packages, loaded_functions: &[&str]) -> Vec<Completion> {
        let range = Lines::new(self.text).range(self.word).unwrap_or_default();
        let Some(inside) = self.reference else { return self.calls(range, loaded_functions) };
        let names = Names::of(names::body_around(document, self.word.start as usize));
        let mut offers = Vec::new();
        let mut offer = |kind, name: &str, r#type: &str, help: &str| {
            let (label, r#type, help) = (name.to_owned(), r#type.to_owned(), help.to_owned());
            // Any other name needs brackets, and quotes that depend on those around it.
            if name.chars().all(is_in_name) {
                offers.push(Completion { insert: label.clone(), label, kind, range, r#type, help });
            }
        };
        if inside.is_empty() {
            for (index, definition) in names.all.iter().enumerate() {
                let body = &definition.entry.value;
                let is_inside = definition.entry.key_span.start <= self.word.start && self.word.start <= body.span.end;
                let r#type = if definition.kind == Kind::Variable { "" } else { text_at(body, "type") };
                if !is_inside && names.position(definition.name) == Some(index) {
                    offer(CompletionKind::Value, definition.name, r#type, &format!("A {}.", definition.kind.noun()));
                }
            }
            offer(CompletionKind::Value, PULUMI, "", "The project and the stack that are being deployed.");
        } else if let Some(reference) = interpolation::sole(&format!("${{{inside}}}")) {
            if let Some(model) = names.outputs(reference.root(), Some(packages))
                && let (Type::Object(shape), []) = names::follow(&model, &reference.steps[1..])
            {
                for field in model.shape(shape).fields.iter().filter(|field| !is_own(&names, &reference, &field.name)) {
                    offer(CompletionKind::Field, &field.name, field.ty.noun(), &field.help);
                }
            }
            for (name, help) in OF_EVERY_RESOURCE.into_iter().filter(|(name, _)| is_own(&names, &reference, name)) {
                offer(CompletionKind::Field, name, "text", help);
            }
        }
        offers
    }

    fn calls(&self, range: Range, loaded: &[&str]) -> Vec<Completion> {
        let (before, after) = (&self.text[..self.word.start as usize], &self.text[self.word.end as usize..]);
        let (opening, closing) = match before.trim_end_matches([' ', '\t']) {
            _ if before.ends_with(['"', '\'']) || after.starts_with(':') => ("", ""),
            // A key cannot follow another on its line.
            key if key.ends_with(':') => ("{ ", ": }"),
            _ => ("", ": "),
        };
        let offer = |label: String, help: &str| Completion {
            insert: format!("{opening}{label}{closing}"),
            label,
            kind: CompletionKind::Field,
            range,
            r#type: "function".to_owned(),
            help: help.to_owned(),
        };
        let built_in = functions::ALL.iter().filter(|function| function.key != functions::DEPRECATED);
        let loaded = loaded.iter().map(|token| offer(format!("{}{}", functions::PREFIX, tokens::shorten(token)), ""));
        built_in.map(|function| offer(function.key.to_owned(), function.help)).chain(loaded).collect()
    }
}

const OF_EVERY_RESOURCE: [(&str, &str); 2] =
    [("id", "What the provider calls the resource."), ("urn", "What Pulumi calls the resource.")];

/// Whether `name` after this reference is one of the outputs that every resource has.
fn is_own(names: &Names, reference: &interpolation::Reference, name: &str) -> bool {
    reference.steps.len() == 1 && names.is_resource(reference.root()) && matches!(name, "id" | "urn")
}
