//! Whether a number is one that its type can hold. Each method tells whether the value is sound.

use crate::check::Checker;
use crate::check::subject::Subject;
use crate::shape::{Constraints, Decoding, Type, Width};
use plumbline_syntax::problem::{Place, codes};
use plumbline_syntax::tree::{Data, Number, Path, Style, Value};

impl Checker<'_> {
    pub(super) fn integer(&mut self, value: &mut Value, width: Width, constraints: &Constraints, path: &Path) -> bool {
        let (Data::Number(text), ty) = (&value.data, &Type::Integer(width)) else { return true };
        if is_plainly_within(text, width) {
            return self.constrain_early(value, ty, constraints, path);
        }
        let number = Number::new(text);
        if !number.is_whole() {
            self.at(value, path, |at, findings| {
                findings
                    .add(&codes::WRONG_TYPE, at, format_args!("{} must be a whole number, but is {at}", Subject(path)))
                    .help("Round it, or count in a smaller unit.");
            });
            return false;
        }
        // The field's own bounds come first, as they make the better message.
        let (least, most) = width.bounds();
        self.constrain_early(value, ty, constraints, path)
            && self.in_range(value, Some(least.into()), Some(Number::new(&most.to_string())), constraints, path)
            && self.integer_spelling(value, &number, path)
    }

    fn integer_spelling(&mut self, value: &mut Value, number: &Number, path: &Path) -> bool {
        let only_digits = matches!(&value.data, Data::Number(text) if !text.contains(['.', 'e', 'E']));
        let (place, subject) = (Place::value(path, value), Subject(path));
        if value.style == Style::Double && number.is_unsafe_integer() {
            self.findings
                .add(&codes::ROUNDED, place, format_args!("{subject} is above 2^53, so JavaScript may have rounded it"))
                .help("Pass a bigint, or give the text to check or parse.");
        } else if !only_digits && self.schema.decoding == Decoding::Go {
            let message = format_args!("{subject} must be written as an integer, with no point or exponent");
            self.findings
                .add(&codes::WRONG_TYPE, place, message)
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

    pub(super) fn double(&mut self, value: &Value, constraints: &Constraints, path: &Path) -> bool {
        let fits = value.as_number().is_none_or(|number| number.as_double().is_some());
        self.constrain_early(value, &Type::Number, constraints, path)
            && (fits
                || self.in_range(value, Some(Number::new("-1e308")), Some(Number::new("1e308")), constraints, path))
    }
}

/// Nearly every integer is a few digits, which need no arithmetic to tell that they fit and are exact in JavaScript.
pub(super) fn is_plainly_within(text: &str, width: Width) -> bool {
    let most_digits = if width == Width::I32 { 9 } else { 15 };
    text.len() <= most_digits && text.bytes().all(|byte| byte.is_ascii_digit())
}
