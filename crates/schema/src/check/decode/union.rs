//! A value that may have one of several types is checked as the one it fits best.

use crate::check::Checker;
use crate::check::constraints::choices_help;
use crate::shape::{Constraints, Discriminator, Type, Union};
use plumbline_syntax::problem::{Findings, Place, codes};
use plumbline_syntax::tree::{Entry, Path, Value};
use std::borrow::Cow;
use std::collections::BTreeMap;

/// Trying members nests, so recursive unions could take exponential time. Past this many values the rest is unchecked.
const TRIALS: usize = 200_000;

/// What trying the members of unions has shown, kept for the later passes.
#[derive(Default)]
pub struct UnionChoices {
    /// The index of the member, by the value's pointer and the union's address. Unions may nest at one place.
    chosen: BTreeMap<(String, *const Union), usize>,
    /// How many values were copied for trials.
    tried: usize,
}

impl Checker<'_> {
    /// The type that decoding took a value of a union for.
    pub(in crate::check) fn member_of<'u>(&self, union: &'u Union, value: &Value, path: &Path) -> Cow<'u, Type> {
        if !self.unions.chosen.is_empty()
            && let Some(&index) = self.unions.chosen.get(&(path.full_pointer(), union as *const Union))
        {
            return Cow::Borrowed(&union.members[index]);
        }
        let mut candidates = candidates(union, value);
        match (union.tagged(value), candidates.next(), candidates.next()) {
            (Some(shape), ..) => Cow::Owned(Type::Object(shape)),
            (None, Some(only), None) => Cow::Borrowed(&union.members[only]),
            (None, ..) => Cow::Owned(Type::Unchecked),
        }
    }

    /// Tells whether the value is sound.
    pub(super) fn union(&mut self, value: &mut Value, union: &Union, constraints: &Constraints, path: &Path) -> bool {
        if union.tagged(value).is_none() && !self.choose_member(value, union, constraints, path) {
            return false;
        }
        self.decode_as(value, &self.member_of(union, value, path), constraints, path);
        true
    }

    /// Tells whether any member could be meant.
    fn choose_member(&mut self, value: &Value, union: &Union, constraints: &Constraints, path: &Path) -> bool {
        let mut candidates = candidates(union, value);
        let Some(first) = candidates.next() else {
            let mut nouns: Vec<&str> = union.members.iter().map(Type::noun).collect();
            nouns.dedup();
            let subject = self.subject(path);
            let message = format_args!("{subject} must be {}, but this is {}", nouns.join(" or "), value.kind());
            self.findings
                .add(&codes::WRONG_TYPE, Place::value(path, value), message)
                .help("Write one of these kinds of value.");
            return false;
        };
        if let (Some(discriminator), Type::Object(_)) = (&union.discriminator, &union.members[first])
            && self.lacks_tag(value, discriminator, path)
        {
            return false;
        }
        if candidates.next().is_some()
            && let Some(best) = self.best_fit(value, union, constraints, path)
        {
            self.unions.chosen.insert((path.full_pointer(), union), best);
        }
        true
    }

    /// Reports a discriminator that picks no member. Without one, the other fields cannot be judged.
    fn lacks_tag(&mut self, object: &Value, discriminator: &Discriminator, path: &Path) -> bool {
        let Discriminator { field, tags, shapes } = discriminator;
        if let Some(Entry { key_span, value: tag, .. }) = object.entry(field) {
            return tag.is_certain() && !self.choice(tag, tags, &path.field(field, *key_span).hiding(tag.secret));
        }
        let needs_tag = |&shape| self.schema.shape(shape).field(field).is_some_and(|field| field.required);
        let missing = !object.incomplete && shapes.iter().all(needs_tag);
        if missing {
            self.findings
                .add(&codes::MISSING_FIELD, Place::missing(path, object, field), format_args!("{field} is required"))
                .help(choices_help(tags));
        }
        missing
    }

    /// The first of the candidates with the fewest errors, unless the trials have run out.
    fn best_fit(&mut self, value: &Value, union: &Union, constraints: &Constraints, path: &Path) -> Option<usize> {
        let (size, mut best) = (size_of_value(value), None);
        for candidate in candidates(union, value) {
            if self.unions.tried + size > TRIALS {
                return None;
            }
            let mut findings = Findings::default();
            let mut trial = Checker::new(self.schema, self.settings, &mut findings);
            trial.unions.tried = self.unions.tried + size;
            trial.check_part(&mut value.clone(), &union.members[candidate], constraints, path);
            self.unions.tried = trial.unions.tried;
            match findings.errors() {
                0 => return Some(candidate),
                errors if best.is_none_or(|(fewest, _)| errors < fewest) => best = Some((errors, candidate)),
                _ => {}
            }
        }
        best.map(|(_, candidate)| candidate)
    }
}

/// The indices of the members that take this kind of value.
fn candidates(union: &Union, value: &Value) -> impl Iterator<Item = usize> {
    (0..union.members.len()).filter(|&index| union.members[index].fits_kind(value))
}

fn size_of_value(value: &Value) -> usize {
    let members = value.items().iter().chain(value.entries().iter().map(|entry| &entry.value));
    1 + members.map(size_of_value).sum::<usize>()
}
