//! Holds each `${…}` to the names that the program defines, and to the outputs that their schemas have.

use super::codes::{INTERPOLATION, UNDEFINED_NAME, UNDEFINED_RESOURCE, UNKNOWN_OUTPUT, UNKNOWN_OUTPUT_IN_TEXT};
use super::cycles::Use;
use super::interpolation::{self, Flaw, Reference, Step};
use super::names::{self, PULUMI};
use super::{Scope, member, text_at};
use plumbline_schema::shape::{Origin, Shape, Type};
use plumbline_syntax::problem::{Code, Draft, Place};
use plumbline_syntax::text::{Span, TextEdit, nearest};
use plumbline_syntax::tree::{Path, Value};
use std::ops::Range;

/// Finds the parts of a string in the file. Quotes, escapes and folding move them, but keep the order of the `$`s.
struct Source<'s> {
    string: &'s str,
    written: &'s str,
    span: Span,
    /// The bytes of `string` and of `written` up to which the `$`s have been paired.
    paired: (usize, usize),
}

impl Source<'_> {
    /// The span of a part that starts with a `$`, if it is written as it reads. Ask for the parts in order.
    fn find(&mut self, part: Range<usize>) -> Option<Span> {
        let (from, written_from) = std::mem::replace(&mut self.paired, (part.start, self.written.len()));
        let passed = self.string[from..part.start].matches('$').count();
        let start = written_from + self.written[written_from..].match_indices('$').nth(passed)?.0;
        self.paired.1 = start;
        let first = self.span.start as usize + start;
        self.written[start..].starts_with(&self.string[part.clone()]).then(|| Span::new(first, first + part.len()))
    }
}

/// A reference where it stands.
struct Mention<'m> {
    reference: &'m Reference,
    /// That of the reference itself, if it could be found.
    span: Option<Span>,
    /// That of the string around it.
    outer: Span,
    path: &'m Path<'m>,
}

impl Mention<'_> {
    fn span_of(&self, step: &Step) -> Option<Span> {
        let start = self.span?.start as usize + step.range.start - self.reference.range.start;
        Some(Span::new(start, start + step.range.len()))
    }

    fn place_of(&self, step: &Step) -> Place {
        Place { span: self.span_of(step).unwrap_or(self.outer), ..Place::key(self.path) }
    }

    /// Offers another name for a step, where that needs no quoting.
    fn offer(&self, draft: &mut Draft, step: &Step, name: &str) {
        let is_bare = step.name.as_ref().is_some_and(|typed| typed.len() == step.range.len());
        let is_simple = name.chars().all(|letter| letter.is_alphanumeric() || matches!(letter, '-' | '_'));
        if let Some(span) = self.span_of(step).filter(|_| is_bare && is_simple) {
            draft.fix_edits(&format!("Change to {name}"), vec![TextEdit::new(span, name)]);
        }
    }
}

impl Scope<'_> {
    /// `string` is a value or a key that is written at `span`.
    pub(super) fn references(&mut self, string: &str, span: Span, path: &Path) {
        let mut source = Source { string, written: span.of(self.text), span, paired: (0, 0) };
        let mut from = 0;
        while let Some(start) = interpolation::next_opening(string, from) {
            match interpolation::read(string, start) {
                Ok(reference) => {
                    let found = source.find(reference.range.clone());
                    let code = if reference.is_all_of(string) { &UNKNOWN_OUTPUT } else { &UNKNOWN_OUTPUT_IN_TEXT };
                    self.reference(
                        &Mention { reference: &reference, span: found, outer: span, path },
                        &UNDEFINED_NAME,
                        code,
                    );
                    from = reference.range.end;
                }
                Err(Flaw { start, message }) => {
                    let place = Place { span: source.find(start..start + 2).unwrap_or(span), ..Place::key(path) };
                    self.findings
                        .add(&INTERPOLATION, place, message)
                        .help("Write ${name} or ${name.property}. For the text ${ itself, write $${.");
                    return;
                }
            }
        }
    }

    /// A reference that is the whole of `value`, where only a resource will do.
    pub(super) fn sole_resource(&mut self, reference: &Reference, value: &Value, path: &Path) {
        let (string, outer) = (value.as_str().unwrap_or(""), value.span);
        let span = Source { string, written: outer.of(self.text), span: outer, paired: (0, 0) }.find(0..string.len());
        self.reference(&Mention { reference, span, outer, path }, &UNDEFINED_RESOURCE, &UNKNOWN_OUTPUT);
    }

    fn reference(&mut self, mention: &Mention, undefined: &Code, unknown_output: &Code) {
        let (root, steps) = (mention.reference.root(), &mention.reference.steps);
        match (self.names.position(root), self.user) {
            (Some(target), Some(user)) => self.uses[user].push(Use { target, place: mention.place_of(&steps[0]) }),
            (None, _) if root != PULUMI => return self.undefined(mention, undefined),
            _ => {}
        }
        let Some(first) = steps.get(1) else { return };
        let is_resource = self.names.is_resource(root);
        if !(is_resource && matches!(first.name.as_deref(), Some("id" | "urn"))) {
            self.output(mention, is_resource, unknown_output);
        }
    }

    fn undefined(&mut self, mention: &Mention, code: &Code) {
        let (name, step) = (mention.reference.root(), &mention.reference.steps[0]);
        let is_word = |word: &str| {
            word.starts_with(char::is_alphabetic) && word.chars().all(|one| one.is_alphanumeric() || "-_".contains(one))
        };
        // Such a setting is a provider's or another project's, and only a stack gives it.
        let has_namespace = name.split_once(':').is_some_and(|(space, key)| is_word(space) && is_word(key));
        if has_namespace || !self.names.is_complete {
            return;
        }
        let mut similar = None;
        if self.suggestions_left > 0 && !mention.path.secret {
            self.suggestions_left -= 1;
            similar = nearest(name, &mut self.names.all.iter().map(|definition| definition.name).chain([PULUMI]));
        }
        let hint = similar.map(|name| format!("; did you mean {}?", self.shown(name, mention.path)));
        let message =
            format!("nothing in this program is named {}{}", self.shown(name, mention.path), hint.unwrap_or_default());
        let mut draft = self.findings.add(code, mention.place_of(step), message);
        draft.help("Define it under resources, variables or config. For the text ${ itself, write $${.");
        if let Some(name) = similar {
            mention.offer(&mut draft, step, name);
        }
    }

    fn output(&mut self, mention: &Mention, is_resource: bool, code: &Code) {
        let steps = &mention.reference.steps[1..];
        let Some(model) = self.names.outputs(mention.reference.root(), self.packages) else { return };
        let (ty, rest) = names::follow(&model, steps);
        let Some(step) = rest.first() else { return };
        let place = mention.place_of(step);
        match (&ty, &step.name) {
            (Type::Object(shape), Some(name)) => {
                let own: &[&str] = if is_resource && rest.len() == steps.len() { &["id", "urn"] } else { &[] };
                let shown = self.shown(name, mention.path);
                let (message, similar) = lacks(model.shape(*shape), own, name, &shown);
                let mut draft = self.findings.add(code, place, message);
                draft.help(CHECK_THE_SCHEMA);
                if let Some(similar) = similar {
                    mention.offer(&mut draft, step, similar);
                }
            }
            (Type::Any | Type::Union(_) | Type::Unchecked, _) => {}
            (_, name) => {
                let wanted = if name.is_some() { "properties" } else { "items" };
                let help = match ty {
                    Type::List(_) => "Take one of its items first, as with [0].",
                    _ => "Remove this part of the reference.",
                };
                let message = format_args!("what comes before this is {}, which has no {wanted}", ty.noun());
                self.findings.add(code, place, message).help(help);
            }
        }
    }

    /// The `return` of a `fn::invoke`. Pulumi's type check takes it in any letter case.
    pub(super) fn returned(&mut self, call: &Value, path: &Path) {
        let Some(entry) = member(call, "return") else { return };
        let (Some(name), Some(packages)) = (entry.value.as_str(), self.packages) else { return };
        let Some(model) = names::outputs_of(text_at(call, "function"), Origin::Function, packages) else { return };
        let path = &path.key(&entry.key, entry.key_span);
        if !model.root_shape().fields.iter().any(|field| field.name.eq_ignore_ascii_case(name)) {
            let (message, similar) = lacks(model.root_shape(), &[], name, &self.shown(name, path));
            let mut draft = self.findings.add(&UNKNOWN_OUTPUT, Place::value(path, &entry.value), message);
            draft.help(CHECK_THE_SCHEMA);
            if let Some(similar) = similar {
                draft.fix_text(similar);
            }
        }
    }
}

const CHECK_THE_SCHEMA: &str = "Check the spelling, and the version of the schema.";

/// The message for an output that neither `shape` nor `own` has, and the one that was probably meant.
fn lacks<'s>(shape: &'s Shape, own: &[&'s str], name: &str, shown: &str) -> (String, Option<&'s str>) {
    let similar = nearest(name, &mut shape.fields.iter().map(|field| &*field.name).chain(own.iter().copied()));
    let hint = similar.map(|name| format!("; did you mean {name}?")).unwrap_or_default();
    (format!("{} has no output {shown}{hint}", crate::tokens::last_part(&shape.token)), similar)
}
