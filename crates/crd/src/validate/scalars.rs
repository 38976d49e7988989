//! The limits on texts and numbers.

use super::{SCHEMA, Walk};
use crate::formats;
use crate::node::Bound;
use crate::prelude::*;
use plumbline_syntax::text::Quoted;
use plumbline_syntax::tree::Number;
use std::cmp::Ordering;

impl Walk<'_> {
    /// The server reports only the first of a text's length and its pattern.
    pub(super) fn text(&mut self, at: Cursor, text: &str, node: &Node) {
        let length = || text.chars().count();
        if let Some(most) = node.length.max.filter(|&most| text.len() > most && length() > most) {
            self.findings
                .add(&SCHEMA, at, format_args!("this text has {} characters, and {most} is the most", length()))
                .help("Shorten it.");
            self.stopping.push(at.pointer());
        } else if let Some(least) = node.length.min.filter(|&least| length() < least) {
            let fault = if text.is_empty() {
                "cannot be empty".to_owned()
            } else {
                format!("needs at least {least} characters")
            };
            self.findings
                .add(&SCHEMA, at, format_args!("this text {fault}"))
                .help("Write more, or leave the field out.");
        } else if let Some(pattern) = &node.pattern {
            match pattern.regex() {
                Ok(regex) if regex.is_match(text) => {}
                Ok(_) => {
                    self.findings.add(&SCHEMA, at, format_args!("{at} does not fit the definition's pattern")).help(
                        format_args!(
                            "Write text that matches {}.",
                            pattern.text.escape_debug().to_string().replace(r"\\", r"\")
                        ),
                    );
                }
                Err(reason) => {
                    self.findings.leave_rule_unchecked(at.pointer(), format!("its pattern cannot be used: {reason}"))
                }
            }
        }
        if let Some(example) =
            Some(&*node.format).filter(|format| !format.is_empty()).and_then(|format| formats::misfit(format, text))
        {
            self.findings
                .add(&SCHEMA, at, format_args!("{at} does not have the format {}", Quoted(&node.format)))
                .help(format_args!("Write it like {example}."));
            self.stopping.push(at.pointer());
        }
    }

    pub(super) fn number(&mut self, at: Cursor, text: &str, node: &Node) {
        if node.minimum.is_none() && node.maximum.is_none() && node.multiple_of.is_none() {
            return;
        }
        // Beside a value that is written as an integer, the server cuts the fraction off each limit.
        let is_integer = text.parse::<i64>().is_ok();
        let limit = |number: &Number| {
            if is_integer && !number.is_whole() { Number::from(float(number) as i64) } else { number.clone() }
        };
        let sides = [
            (&node.minimum, Ordering::Less, "at least", "above"),
            (&node.maximum, Ordering::Greater, "at most", "below"),
        ];
        for (bound, outside, inclusive, exclusive) in sides {
            let Some(Bound { value, is_exclusive }) = bound else { continue };
            let order = Number::new(text).cmp(&limit(value));
            if order == outside || (order == Ordering::Equal && *is_exclusive) {
                let side = if *is_exclusive { exclusive } else { inclusive };
                self.findings
                    .add(&codes::OUT_OF_RANGE, at, format_args!("this number must be {side} {value}, but is {at}"))
                    .help(format_args!("Use a number that is {side} {value}."));
            }
        }
        if let Some(step) = node.multiple_of.as_ref().filter(|step| !is_multiple(text, &limit(step))) {
            let mut draft =
                self.findings.add(&SCHEMA, at, format_args!("the server does not take {at} for a multiple of {step}"));
            match is_integer && !step.is_whole() {
                true => draft
                    .help("It holds a number without a point to the whole part of that step. Use one with a fraction."),
                false => draft.help(format_args!("Use a multiple of {step}.")),
            };
        }
    }
}

fn float(number: &Number) -> f64 {
    number.to_string().parse().unwrap_or_default()
}

fn is_multiple(text: &str, step: &Number) -> bool {
    if let (Ok(value), Some(step)) = (text.parse::<i128>(), step.whole()) {
        return step > 0 && value % step == 0;
    }
    let quotient = float(&Number::new(text)) / float(step);
    // The server allows for the rounding of doubles, but only above a whole number.
    float(step) > 0.0 && quotient.abs() < 2f64.powi(53) && (quotient - quotient.round()).abs() <= 1e-9 * quotient.abs()
}

pub fn replica_count(count: Cursor, findings: &mut Findings) {
    let is_count = |value: &Value| {
        value.as_number().and_then(|number| number.whole()).is_some_and(|whole| (0..=i32::MAX.into()).contains(&whole))
    };
    if count.certain().is_some_and(|value| !is_count(value)) && findings.error_within(&count.pointer()).is_none() {
        findings
            .add(&codes::OUT_OF_RANGE, count, format_args!("{count} is not a number of replicas"))
            .help("Use a whole number from 0 to 2147483647.");
    }
}
