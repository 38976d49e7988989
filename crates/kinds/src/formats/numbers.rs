//! Percentages, and amounts that cannot be negative.

use crate::prelude::*;

/// The text of a field that takes a count or a percentage.
pub const PERCENT: &Format = &Format::new(
    INVALID,
    "a count or a percentage",
    "Write a whole number without quotes, or one with a percent sign, such as 25%.",
    |text| match text.strip_suffix('%') {
        Some(digits) if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) => Ok(()),
        Some(_) => Err(Flaw::new("only digits may stand before the percent sign")),
        None => Err(Flaw::new("it is text without a percent sign")),
    },
);

impl IntOrText<'_> {
    /// The count, or the number of a percentage.
    pub fn size(self) -> i64 {
        match self {
            Self::Int(count) => count.into(),
            Self::Text(text) => text.trim_end_matches('%').parse().unwrap_or(i64::MAX),
        }
    }
}

pub fn at_most_100_percent(field: At<IntOrString>, findings: &mut Findings) {
    if field.known().is_some_and(|given| matches!(given, IntOrText::Text(_)) && given.size() > 100) {
        findings
            .add(&INVALID, field, format_args!("{} cannot be above 100%, but is {field}", field.label()))
            .help("Use a percentage from 0% to 100%, or a count.");
    }
}
