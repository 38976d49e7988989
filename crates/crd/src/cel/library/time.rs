//! Timestamps and durations as Go reads them. The crate does their arithmetic.

use super::{Answer, Arg, ENVIRONMENT, int, string};
use crate::cel::meter::{Outcome, failure};
use cel::common::types::{CelDuration, CelTimestamp};
use cel::common::value::{CowVal, Val};
use chrono::{DateTime, Datelike, SecondsFormat, TimeDelta};
use plumbline_schema::formats::time::Instant;
use plumbline_syntax::text::Quoted;

pub const NAMES: &[&str] = &[
    "timestamp",
    "duration",
    "string",
    "int",
    "getFullYear",
    "getMonth",
    "getDayOfYear",
    "getDayOfMonth",
    "getDate",
    "getDayOfWeek",
    "getHours",
    "getMinutes",
    "getSeconds",
    "getMilliseconds",
];

const SECOND: i128 = 1_000_000_000;

/// The short names of a unit, how its long name starts, and its nanoseconds.
const UNITS: [(&[&str], &str, i128); 8] = [
    (&["ns"], "nano", 1),
    (&["us", "µs", "μs"], "micro", 1_000),
    (&["ms"], "milli", 1_000_000),
    (&["s"], "sec", SECOND),
    (&["m"], "min", 60 * SECOND),
    (&["h", "hr"], "hour", 3_600 * SECOND),
    (&["d"], "day", 86_400 * SECOND),
    (&["w", "wk"], "week", 604_800 * SECOND),
];

pub(super) fn call<'v>(name: &str, args: &[Arg<'_, 'v>]) -> Answer<'v> {
    let invalid = |text| failure(format_args!("{} is not a {name}", Quoted(text)));
    Ok(Some(match (name, args) {
        ("timestamp", &[Arg::Text(text)]) => {
            let is_in_range = |moment: &CelTimestamp| (1..=9999).contains(&moment.inner().to_utc().year());
            Box::new(timestamp(text).filter(is_in_range).ok_or_else(|| invalid(text))?)
        }
        ("duration", &[Arg::Text(text)]) => Box::new(duration(text).ok_or_else(|| invalid(text))?),
        ("string", [moment]) if let Some(moment) = moment.get::<CelTimestamp>() => string(spell(moment)),
        ("int", [span]) if let Some(span) = span.get::<CelDuration>() => {
            int(span.inner().num_nanoseconds().unwrap_or(0))
        }
        // With no zone given, the parts of a timestamp are those in UTC.
        (_, [moment]) if let Some(moment) = moment.get::<CelTimestamp>() => {
            let args = vec![CowVal::owned(CelTimestamp::from(moment.inner().to_utc().fixed_offset()))];
            let Some(part) = ENVIRONMENT.function(name).and_then(|part| part.find_overload(true, &args)) else {
                return Ok(None);
            };
            part(args)?.into_owned()
        }
        _ => return Ok(None),
    }))
}

/// Go holds a duration in 64 bits of nanoseconds, which is about 292 years.
pub fn within_range<'v>(result: Box<dyn Val + 'v>) -> Outcome<Box<dyn Val + 'v>> {
    match result.downcast_ref::<CelDuration>() {
        Some(span) if span.inner().num_nanoseconds().is_none() => Err(failure("a duration is out of range")),
        _ => Ok(result),
    }
}

pub fn timestamp(text: &str) -> Option<CelTimestamp> {
    Instant::parse(text, true).ok()?;
    // Go also takes an hour of one digit, and a comma before the fraction.
    let (date, time) = text.split_once('T')?;
    let padding = if time.find(':') == Some(1) { "0" } else { "" };
    DateTime::parse_from_rfc3339(&format!("{date}T{padding}{}", time.replace(',', "."))).ok().map(Into::into)
}

/// In its own offset, with no zero at the end of the fraction.
fn spell(moment: &CelTimestamp) -> String {
    let text = moment.inner().to_rfc3339_opts(SecondsFormat::Nanos, true);
    let (time, zone) = text.split_at(text.rfind(['Z', '+', '-']).unwrap_or(0));
    format!("{}{zone}", time.trim_end_matches('0').trim_end_matches('.'))
}

fn split_while(text: &str, test: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|character| !test(character)).unwrap_or(text.len()))
}

/// Go's notation, such as `1h30m` or `-1.5s`.
pub fn duration(text: &str) -> Option<CelDuration> {
    let mut rest = text.strip_prefix(['+', '-']).unwrap_or(text);
    let mut total: i128 = 0;
    if rest == "0" {
        return Some(TimeDelta::zero().into());
    }
    loop {
        let (number, after) = split_while(rest, |character| character.is_ascii_digit() || character == '.');
        let (name, after) = split_while(after, |character| !character.is_ascii_digit() && character != '.');
        let (.., unit) = UNITS[..6].iter().find(|(names, ..)| names.contains(&name) && name != "hr")?;
        let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
        let fraction = Some(fraction).filter(|fraction| !fraction.contains('.'))?.get(..fraction.len().min(18))?;
        let digits: i128 = format!("{whole}{fraction}").parse().ok()?;
        total = total.checked_add(digits.checked_mul(*unit)? / 10i128.pow(fraction.len() as u32))?;
        if after.is_empty() {
            let nanoseconds = i64::try_from(if text.starts_with('-') { -total } else { total }).ok()?;
            return Some(TimeDelta::nanoseconds(nanoseconds).into());
        }
        rest = after;
    }
}

/// What a field of the format `duration` may also hold: any text with numbers and units in it, such as `3 days`.
pub fn duration_in_words(text: &str) -> Option<CelDuration> {
    let (mut rest, mut total) = (text, None);
    while let Some(start) = rest.find(|character: char| character.is_ascii_digit()) {
        let (digits, after) = split_while(&rest[start..], |character| character.is_ascii_digit());
        let (word, after) =
            split_while(after.trim_ascii_start(), |letter| letter.is_ascii_alphabetic() || letter == 'µ');
        let word = word.to_ascii_lowercase();
        if let Some((.., unit)) =
            UNITS.iter().find(|(names, long, _)| names.contains(&&*word) || word.starts_with(long))
        {
            total = Some(digits.parse::<i64>().ok()?.wrapping_mul(*unit as i64).wrapping_add(total.unwrap_or(0)));
        }
        rest = after;
    }
    total.map(|nanoseconds| TimeDelta::nanoseconds(nanoseconds).into())
}
