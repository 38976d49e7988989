//! A value that may have one of several types is checked as the one it fits best.

use super::Checker;
use super::scalar::choices_help;
use super::subject::Subject;
use crate::shape::{Constraints, Discriminator, Type, Union};
use plumbline_syntax::problem::{Findings, Place, codes};
use plumbline_syntax::tree::{Entry, Path, Value};
use std::cell::Cell;

/// Trying members nests, so recursive unions could take exponential time. Past this many values the rest is unchecked.
pub(super) const TRIALS: usize = 200_000;

impl Checker<'_> {
    pub(super) fn union(&mut self, value: &mut Value, union: &Union, constraints: &Constraints, path: &Path) -> bool {
        if let Some(shape) = union.tagged(value) {
            return self.object(value, self.schema.shape(shape), path);
        }
        let candidates: Vec<&Type> = union.members.iter().filter(|member| member.fits_kind(value)).collect();
        if let Some(discriminator) = &union.discriminator
            && let [Type::Object(_), ..] = candidates[..]
            && self.lacks_tag(value, discriminator, path)
        {
            return false;
        }
        let member = match candidates[..] {
            [member] => member,
            [] => {
                let mut nouns: Vec<&str> = union.members.iter().map(Type::noun).collect();
                nouns.dedup();
                let message =
                    format_args!("{} must be {}, but this is {}", Subject(path), nouns.join(" or "), value.kind());
                self.findings
                    .add(&codes::WRONG_TYPE, Place::value(path, value), message)
                    .help("Write one of these kinds of value.");
                return false;
            }
            _ => self.best_fit(value, &candidates, constraints, path),
        };
        self.value(value, member, constraints, path);
        true
    }

    /// Reports a discriminator that picks no member. Without one, the other fields cannot be judged.
    fn lacks_tag(&mut self, object: &Value, discriminator: &Discriminator, path: &Path) -> bool {
        let Discriminator { field, tags, shapes } = discriminator;
        if let Some(Entry { key_span, value: tag, .. }) = object.entry(field) {
            return tag.is_certain() && !self.choice(tag, tags, &path.key(field, *key_span).hiding(tag.secret));
        }
        let insists = |&shape| self.schema.shape(shape).field(field).is_some_and(|field| field.required);
        let missing = !object.incomplete && shapes.iter().all(insists);
        if missing {
            self.findings
                .add(&codes::MISSING_FIELD, Place::missing(path, object, field), format_args!("{field} is required"))
                .help(choices_help(tags));
        }
        missing
    }

    /// The first member with the fewest errors.
    fn best_fit<'u>(
        &mut self,
        value: &Value,
        candidates: &[&'u Type],
        constraints: &Constraints,
        path: &Path,
    ) -> &'u Type {
        let size = Cell::new(0);
        value.any(&|_| size.replace(size.get() + 1) == TRIALS);
        let mut best = (usize::MAX, &Type::Unchecked);
        for &candidate in candidates {
            let Some(left) = self.trials_left.checked_sub(size.get()) else { return &Type::Unchecked };
            let mut findings = Findings::default();
            let mut trial = Checker {
                trials_left: left,
                converts_to_text: self.converts_to_text,
                ..Checker::new(self.schema, self.text, self.defaults, &mut findings)
            };
            trial.value(&mut value.clone(), candidate, constraints, path);
            self.trials_left = trial.trials_left;
            if findings.errors() < best.0 {
                best = (findings.errors(), candidate);
            }
            if best.0 == 0 {
                break;
            }
        }
        best.1
    }
}
