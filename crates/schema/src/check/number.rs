//! Whether a number is whole, in range and exact. Each method tells whether the value is sound.

use super::Checker;
use super::subject::Subject;
use crate::shape::{Constraints, Decoding, Width};
use plumbline_syntax::problem::{Place, codes};
use plumbline_syntax::text::scan;
use plumbline_syntax::tree::{self, Data, Number, Path, Style, Value};

impl Checker<'_> {
    pub(super) fn integer(&mut self, value: &mut Value, width: Width, constraints: &Constraints, path: &Path) -> bool {
        let Data::Number(text) = &value.data else { return true };
        let text = tree::text(text);
        let sign = usize::from(matches!(text.as_bytes(), [b'-', ..]));
        let only_digits = scan::digits_end(text.as_bytes(), sign) == text.len();
        let fits_any_width = only_digits && text.len() < if width == Width::I32 { 10 } else { 16 } && sign == 0;
        if fits_any_width && constraints.min.is_none_or(|min| min == 0) && constraints.max.is_none() {
            return true;
        }
        let (number, (least, most)) = (Number::new(text), width.bounds());
        if !number.is_whole() {
            self.at(value, path, |at, findings| {
                findings
                    .add(&codes::WRONG_TYPE, at, format_args!("{} must be a whole number, but is {at}", Subject(path)))
                    .help("Round it, or count in a smaller unit.");
            });
            return false;
        }
        let least = Number::from(constraints.min.unwrap_or(least));
        let most = constraints.max.map_or_else(|| Number::new(&most.to_string()), Number::from);
        if !self.in_range(value, &number, Some(least), Some(most), constraints, path) {
            return false;
        }
        let (place, subject) = (Place::value(path, value), Subject(path));
        if value.style == Style::Double && number.is_unsafe_integer() {
            self.findings
                .add(&codes::ROUNDED, place, format_args!("{subject} is above 2^53, so JavaScript may have rounded it"))
                .help("Pass a bigint, or give the text to check or parse.");
        } else if !only_digits && self.schema.decoding == Decoding::Go {
            self.findings
                .add(
                    &codes::WRONG_TYPE,
                    place,
                    format_args!("{subject} must be written as an integer, with no point or exponent"),
                )
                .help("Write digits only.")
                .fix_replace("Write it as an integer", Value::of(Data::Number(number.to_string().into())))
                .safe();
            return false;
        } else if !only_digits {
            // As digits, it reaches JavaScript exactly.
            value.data = Data::Number(number.to_string().into());
        }
        true
    }

    pub(super) fn number(&mut self, value: &Value, constraints: &Constraints, path: &Path) -> bool {
        let Some(number) = value.as_number() else { return true };
        let (least, most) = (constraints.min.map(Number::from), constraints.max.map(Number::from));
        let limit = |sign| number.as_double().is_none().then(|| Number::new(&format!("{sign}1e308")));
        self.in_range(value, &number, least.or_else(|| limit("-")), most.or_else(|| limit("")), constraints, path)
    }

    fn in_range(
        &mut self,
        value: &Value,
        number: &Number,
        least: Option<Number>,
        most: Option<Number>,
        constraints: &Constraints,
        path: &Path,
    ) -> bool {
        let (side, bound) = match (least, most) {
            (Some(least), _) if *number < least => ("least", least),
            (_, Some(most)) if *number > most => ("most", most),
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
