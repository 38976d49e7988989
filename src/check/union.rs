//! A value that may have one of several types is checked as the one it fits best.

use super::Checker;
use super::subject::Subject;
use crate::problem::{Findings, Place, codes};
use crate::shape::{Facts, Type, Union};
use crate::tree::{Path, Value};
use std::cell::Cell;

/// Trying members nests, so recursive unions could take exponential time. Past this many values the rest is unchecked.
pub(super) const TRIALS: usize = 200_000;

impl Checker<'_> {
    pub(super) fn union(&mut self, value: &mut Value, union: &Union, facts: &Facts, path: &Path) -> bool {
        let candidates: Vec<&Type> = union.members.iter().filter(|member| member.fits_kind(value)).collect();
        let tagged = union.discriminator.as_ref().and_then(|(field, tags)| {
            let (_, index) = tags.iter().find(|(tag, _)| tag == value.str_at(field))?;
            union.members.get(*index)
        });
        let member = match (tagged, &candidates[..]) {
            (Some(member), _) | (None, &[member]) => member,
            (None, []) => {
                let mut nouns: Vec<&str> = union.members.iter().map(Type::noun).collect();
                nouns.dedup();
                let message =
                    format_args!("{} must be {}, but this is {}", Subject(path), nouns.join(" or "), value.kind());
                self.findings
                    .add(&codes::WRONG_TYPE, Place::value(path, value), message)
                    .help("Write one of these kinds of value.");
                return false;
            }
            _ => self.best_fit(value, &candidates, facts, path),
        };
        self.value(value, member, facts, path);
        true
    }

    /// The first member with the fewest errors.
    fn best_fit<'u>(&mut self, value: &Value, candidates: &[&'u Type], facts: &Facts, path: &Path) -> &'u Type {
        let size = Cell::new(0);
        value.any(&|_| size.replace(size.get() + 1) == TRIALS);
        let mut best = (usize::MAX, &Type::Unchecked);
        for &candidate in candidates {
            let Some(left) = self.trials_left.checked_sub(size.get()) else { return &Type::Unchecked };
            let mut findings = Findings::default();
            let mut trial =
                Checker { trials_left: left, ..Checker::new(self.model, self.text, self.defaults, &mut findings) };
            trial.value(&mut value.clone(), candidate, facts, path);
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
