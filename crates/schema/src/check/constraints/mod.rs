//! What the table asks of one value beyond its type. A provider asks as it decodes, and a server when it validates.

mod choice;
mod format;

pub use choice::check_choice;
pub(super) use choice::choices_help;
pub use format::{check_format, check_key, report_flaw};

use super::Checker;
use super::subject::Subject;
use crate::shape::{Constraints, Type};
use plumbline_syntax::problem::{Place, codes};
use plumbline_syntax::tree::{Number, Path, Value};

/// Each method that returns a boolean tells whether the value is sound.
impl Checker<'_> {
    /// Holds a value that is of the right type to its constraints. It does not look at the members' own values.
    pub(super) fn constrain(&mut self, value: &Value, ty: &Type, constraints: &Constraints, path: &Path) -> bool {
        match ty {
            Type::String => self.string(value, constraints, path),
            Type::Enum(choices) => self.choice(value, choices, path),
            Type::Integer(_) | Type::Number if !is_plainly_allowed(value, constraints) => {
                let (least, most) = (constraints.min.map(Number::from), constraints.max.map(Number::from));
                self.in_range(value, least, most, constraints, path)
            }
            Type::List(_) => {
                self.length(value, constraints, path);
                true
            }
            Type::Map(_) if let Some(format) = constraints.keys => {
                self.keys(value, format, path);
                true
            }
            _ => true,
        }
    }

    fn string(&mut self, value: &Value, constraints: &Constraints, path: &Path) -> bool {
        if value.as_str() != Some("") {
            return constraints.format.is_none_or(|format| self.format(value, format, path));
        }
        if constraints.not_empty {
            self.findings
                .add(&codes::EMPTY_VALUE, Place::value(path, value), format_args!("{} cannot be empty", Subject(path)))
                .help(constraints.format.map_or("Give it a value.", |format| format.help));
        }
        !constraints.not_empty
    }

    fn length(&mut self, list: &Value, constraints: &Constraints, path: &Path) {
        let (items, name) = (list.items(), Subject(path));
        if constraints.min_items.is_some_and(|min| items.len() < min) && !list.incomplete {
            self.findings
                .add(&codes::EMPTY_VALUE, Place::value(path, list), format_args!("{name} has too few items"))
                .help("Add an item.");
        }
        if let Some(max) = constraints.max_items
            && let Some(extra) = items.get(max)
        {
            let message = format_args!("{name} has {} items, but takes at most {max}", items.len());
            self.findings
                .add(&codes::TOO_MANY_ITEMS, Place::value(&path.index(max), extra), message)
                .help("Remove the items too many, or merge them into the first.")
                .fix_remove("Remove this item");
        }
    }

    pub(super) fn in_range(
        &mut self,
        value: &Value,
        least: Option<Number>,
        most: Option<Number>,
        constraints: &Constraints,
        path: &Path,
    ) -> bool {
        let Some(number) = value.as_number() else { return true };
        let (side, bound) = match (least, most) {
            (Some(least), _) if number < least => ("least", least),
            (_, Some(most)) if number > most => ("most", most),
            _ => return true,
        };
        let unit = constraints.unit.map(|unit| format!(" {unit}")).unwrap_or_default();
        self.at(value, path, |at, findings| {
            let mut draft = findings.add(
                &codes::OUT_OF_RANGE,
                at,
                format_args!("{} must be at {side} {bound}, but is {at}", Subject(path)),
            );
            match (constraints.min, constraints.max) {
                (Some(min), Some(max)) => draft.help(format_args!("Use {min} to {max}{unit}.")),
                _ => draft.help(format_args!("Use at {side} {bound}{unit}.")),
            };
        });
        false
    }
}

/// Whether a number is within its bounds, where that can be told without exact arithmetic.
#[inline]
pub(super) fn is_plainly_allowed(value: &Value, &Constraints { min, max, .. }: &Constraints) -> bool {
    let allowed = min.unwrap_or(i64::MIN)..=max.unwrap_or(i64::MAX);
    (min, max) == (None, None) || value.as_plain_integer().is_some_and(|number| allowed.contains(&number))
}
