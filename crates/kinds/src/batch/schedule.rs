//! The grammar of a CronJob's schedule. Source: `ParseStandard` in robfig/cron 3, and `ParseDuration` in Go.

use super::time_zones::TIME_ZONE;
use crate::prelude::*;
use plumbline_syntax::text::Quoted;

const NOUN: &str = "a schedule";
const HELP: &str =
    "Write the minute, hour, day of the month, month and weekday, such as 30 2 * * 1-5, or a word such as @daily.";

pub const SCHEDULE: &Format = &Format::new(INVALID, NOUN, HELP, |text| Schedule::parse(text).map(drop));

/// A schedule after `TZ=` or `CRON_TZ=` and a zone.
pub const ZONED_SCHEDULE: &Format = &Format::new(INVALID, NOUN, HELP, |text| {
    let zoned = text.strip_prefix("TZ=").or_else(|| text.strip_prefix("CRON_TZ="));
    match zoned.and_then(|zoned| zoned.split_once(' ')) {
        Some((zone, rest)) if matches!(zone, "" | "Local") || TIME_ZONE.accepts(zone) => (SCHEDULE.check)(rest.trim()),
        _ => Err(Flaw::new("it does not start with a known time zone")),
    }
});

const WORDS: [&str; 7] = ["@yearly", "@annually", "@monthly", "@weekly", "@daily", "@midnight", "@hourly"];

/// One of the five fields of a schedule.
struct Unit {
    noun: &'static str,
    least: i64,
    most: i64,
    /// Of the values from `least` on.
    names: &'static [&'static str],
}

const UNITS: [Unit; 5] = [
    Unit { noun: "minute", least: 0, most: 59, names: &[] },
    Unit { noun: "hour", least: 0, most: 23, names: &[] },
    Unit { noun: "day of the month", least: 1, most: 31, names: &[] },
    Unit {
        noun: "month",
        least: 1,
        most: 12,
        names: &["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"],
    },
    Unit { noun: "weekday", least: 0, most: 6, names: &["sun", "mon", "tue", "wed", "thu", "fri", "sat"] },
];

/// The values that a field chooses, one bit for each.
type Chosen = u64;
/// A further bit, for a field that has `*` or `?` without a larger step.
const ANY: Chosen = 1 << 63;

pub enum Schedule {
    /// A word, or `@every` and a duration.
    Periodic,
    Fields([Chosen; 5]),
}

impl Schedule {
    pub fn parse(text: &str) -> Result<Self, Flaw> {
        if let Some(period) = text.strip_prefix("@every ") {
            let flaw = || Flaw::new("@every takes a duration such as 1h30m, in which h is the largest unit");
            return if is_duration(period) { Ok(Self::Periodic) } else { Err(flaw()) };
        } else if text.starts_with('@') {
            return Flaw::unless_among(text, &WORDS, "the server knows no such word").map(|()| Self::Periodic);
        }
        let fields: Vec<&str> = text.split_whitespace().collect();
        if fields.len() != UNITS.len() {
            let hint = if fields.len() == 6 { "; there is none for seconds or years" } else { "" };
            return Err(Flaw::new(format_args!("it needs five fields, and has {}{hint}", fields.len())));
        }
        let mut chosen = [0; 5];
        for (index, (field, unit)) in fields.into_iter().zip(&UNITS).enumerate() {
            for part in field.split(',').filter(|part| !part.is_empty()) {
                chosen[index] |= unit.range(part)?;
            }
        }
        Ok(Self::Fields(chosen))
    }

    /// Such as the 30th of February.
    pub fn never_comes(self) -> bool {
        const MONTH_LENGTHS: [u32; 12] = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
        let Self::Fields([minutes, hours, days, months, weekdays]) = self else { return false };
        let has_date = (1..)
            .zip(MONTH_LENGTHS)
            .any(|(month, length): (u32, u32)| months & (1 << month) != 0 && days.trailing_zeros() <= length);
        // Where both days and weekdays are named, either is enough.
        let has_day = match (days | weekdays) & ANY {
            0 => has_date || (months != 0 && weekdays != 0),
            _ => has_date && weekdays != 0,
        };
        minutes == 0 || hours == 0 || !has_day
    }
}

impl Unit {
    /// `5`, `1-5` or `*`, with or without a step such as `/2`.
    fn range(&self, part: &str) -> Result<Chosen, Flaw> {
        let (span, step) = part.split_once('/').map_or((part, None), |(span, step)| (span, Some(step)));
        let (first, last) = span.split_once('-').map_or((span, None), |(first, last)| (first, Some(last)));
        let is_any = matches!(first, "*" | "?");
        let (first, last) = match last {
            _ if is_any => (self.least, self.most),
            Some(last) => (self.value(first)?, self.value(last)?),
            None if step.is_some() => (self.value(first)?, self.most),
            None => (self.value(first)?, self.value(first)?),
        };
        let step = step.map_or(Some(1), |step| step.parse::<i64>().ok()).filter(|&step| step > 0);
        let Some(step) = step else {
            return Err(Flaw::new(format_args!("the step of its {} is not a number above zero", self.noun)));
        };
        if first > last {
            return Err(Flaw::new(format_args!("the range of its {} runs backwards", self.noun)));
        }
        let mark = if is_any && step == 1 { ANY } else { 0 };
        Ok((first..=last).filter(|value| (value - first) % step == 0).fold(mark, |chosen, value| chosen | 1 << value))
    }

    fn value(&self, text: &str) -> Result<i64, Flaw> {
        let named = (self.least..).zip(self.names).find(|(_, name)| name.eq_ignore_ascii_case(text));
        let value = named.map(|(value, _)| value).or_else(|| text.parse().ok().filter(|_| !text.starts_with('-')));
        let Self { noun, least, most, names } = self;
        value.filter(|value| (least..=most).contains(&value)).ok_or_else(|| {
            let names = names.first().zip(names.last()).map(|(first, last)| format!(" or {first} to {last}"));
            Flaw::new(format_args!(
                "its {noun} is {}, and must be {least} to {most}{}",
                Quoted(text),
                names.unwrap_or_default()
            ))
        })
    }
}

fn is_duration(text: &str) -> bool {
    let is_numeral = |character: char| character.is_ascii_digit() || character == '.';
    let mut rest = text.strip_prefix(['+', '-']).unwrap_or(text);
    if rest.is_empty() || rest == "0" {
        return rest == "0";
    }
    let mut nanoseconds = 0.0;
    while !rest.is_empty() {
        let (number, tail) = rest.split_at(rest.find(|character| !is_numeral(character)).unwrap_or(rest.len()));
        let (unit, tail) = tail.split_at(tail.find(is_numeral).unwrap_or(tail.len()));
        let size = match unit {
            "ns" => 1.0,
            "us" | "\u{b5}s" | "\u{3bc}s" => 1e3,
            "ms" => 1e6,
            "s" => 1e9,
            "m" => 60e9,
            "h" => 3600e9,
            _ => return false,
        };
        let Ok(number) = number.parse::<f64>() else { return false };
        nanoseconds += number * size;
        rest = tail;
    }
    nanoseconds <= i64::MAX as f64
}
