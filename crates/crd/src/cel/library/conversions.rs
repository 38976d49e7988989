//! Conversions between text and numbers, where Go's differ from the crate's.

use super::{Answer, Arg, string, truth};
use crate::cel::meter::{Outcome, failure, undecided};
use cel::common::types::CelDouble;
use plumbline_syntax::text::Quoted;

pub const NAMES: &[&str] = &["string", "bool", "uint", "double"];

pub fn call<'v>(name: &str, args: &[Arg<'_, 'v>]) -> Answer<'v> {
    let invalid = |text| failure(format_args!("{} is not a {name}", Quoted(text)));
    Ok(Some(match (name, args) {
        ("string", &[Arg::Double(number)]) => string(spell(number)),
        ("bool", &[Arg::Text(letter @ ("T" | "F"))]) => truth(letter == "T"),
        ("uint", &[Arg::Text(text)]) if text.starts_with('+') => return Err(invalid(text)),
        ("double", &[Arg::Text(text)]) => Box::new(CelDouble::from(double(text)?.ok_or_else(|| invalid(text))?)),
        _ => return Ok(None),
    }))
}

fn double(text: &str) -> Outcome<Option<f64>> {
    let lower = text.to_ascii_lowercase();
    if lower.contains("0x") && lower.contains('p') {
        return Err(undecided("reads a hexadecimal double, which Plumbline cannot do"));
    }
    let is_digit = |character: char| character.is_ascii_digit();
    let is_between_digits = |(at, _)| text[..at].ends_with(is_digit) && text[at + 1..].starts_with(is_digit);
    let is_sound = text.match_indices('_').all(is_between_digits) && !matches!(&*lower, "+nan" | "-nan");
    // Go takes infinity by name, but no number that is too large.
    let is_in_range = |number: &f64| number.is_finite() || !text.contains(is_digit);
    Ok(text.replace('_', "").parse().ok().filter(|number| is_sound && is_in_range(number)))
}

/// As Go's `%g`.
fn spell(number: f64) -> String {
    let scientific = format!("{number:e}");
    match scientific.split_once('e').and_then(|(digits, power)| Some((digits, power.parse::<i32>().ok()?))) {
        Some((digits, power)) if !(-4..6).contains(&power) => format!("{digits}e{power:+03}"),
        None if number.is_infinite() => if number > 0.0 { "+Inf" } else { "-Inf" }.to_owned(),
        _ => number.to_string(),
    }
}
