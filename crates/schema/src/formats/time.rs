//! Timestamps. They are parsed here because no time library takes exactly what Go does. Tests compare with jiff.

use super::codes;
use crate::shape::{Flaw, Format};
use std::fmt::{self, Display, Formatter};

const HELP: &str = "Write a date, T, a time and a zone, such as 2026-01-15T09:30:00Z or 2026-01-15T10:30:00+01:00.";

pub const RFC_3339: &Format = &Format::new(codes::TIME, "a timestamp", HELP, |text| check(text, false));

/// RFC 3339 as Go reads it: with no leap second or lower-case letter, but with a one-digit hour, a comma before
/// the fraction, and offsets up to 24:60.
pub const GO_TIME: &Format = &Format::new(codes::TIME, "a timestamp", HELP, |text| check(text, true));

fn check(text: &str, as_go: bool) -> Result<(), Flaw> {
    Instant::parse(text, as_go).map(drop).map_err(|flaw| {
        let mut meant: String = text
            .trim_ascii()
            .chars()
            .map(|letter| if letter == ' ' { 'T' } else { letter.to_ascii_uppercase() })
            .collect();
        if meant.len() == "2026-01-15".len() {
            meant.push_str("T00:00:00Z");
        }
        flaw.meaning(meant)
    })
}

/// A moment in UTC, to the second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Instant {
    year: i32,
    month: i32,
    day: i32,
    second_of_day: i32,
    has_fraction: bool,
}

const DAY: i32 = 86_400;

/// Where RFC 3339 and Go's reading of it differ.
struct Grammar {
    time_marks: &'static [u8],
    utc_marks: &'static [u8],
    fraction_marks: &'static [u8],
    takes_one_digit_hour: bool,
    last_second: i32,
    last_offset_hour: i32,
    last_offset_minute: i32,
}

const STANDARD: Grammar = Grammar {
    time_marks: b"Tt",
    utc_marks: b"Zz",
    fraction_marks: b".",
    takes_one_digit_hour: false,
    last_second: 60,
    last_offset_hour: 23,
    last_offset_minute: 59,
};

const GO: Grammar = Grammar {
    time_marks: b"T",
    utc_marks: b"Z",
    fraction_marks: b".,",
    takes_one_digit_hour: true,
    last_second: 59,
    last_offset_hour: 24,
    last_offset_minute: 60,
};

struct Reader<'a> {
    rest: &'a [u8],
    grammar: &'static Grammar,
}

impl Reader<'_> {
    fn instant(&mut self) -> Result<Instant, &'static str> {
        let (year, month, day) = self.date().ok_or("it does not start with a date")?;
        if !(1..=12).contains(&month) || !(1..=days_in(year, month)).contains(&day) {
            return Err("there is no such day");
        }
        self.mark(self.grammar.time_marks).ok_or("a capital T and a time must follow the date")?;
        let (hour, minute, second) = self.time().ok_or("the time needs hours, minutes and seconds")?;
        if hour > 23 || minute > 59 || second > self.grammar.last_second {
            return Err("there is no such time of day");
        }
        // Go keeps nanoseconds.
        let has_fraction = self.fraction().iter().take(9).any(|&digit| digit != b'0');
        let offset = self.offset().filter(|_| self.rest.is_empty()).ok_or("it must end in a capital Z or an offset")?;
        Ok(Instant { year, month, day, second_of_day: hour * 3600 + minute * 60 + second - offset, has_fraction })
    }

    fn date(&mut self) -> Option<(i32, i32, i32)> {
        let year = self.number(4)?;
        self.mark(b"-")?;
        let month = self.number(2)?;
        self.mark(b"-")?;
        Some((year, month, self.number(2)?))
    }

    fn time(&mut self) -> Option<(i32, i32, i32)> {
        let is_short = self.grammar.takes_one_digit_hour && self.rest.get(1) == Some(&b':');
        let hour = self.number(if is_short { 1 } else { 2 })?;
        self.mark(b":")?;
        let minute = self.number(2)?;
        self.mark(b":")?;
        Some((hour, minute, self.number(2)?))
    }

    /// The digits of a fraction of a second, if one is here.
    fn fraction(&mut self) -> &[u8] {
        if !self.rest.get(1).is_some_and(u8::is_ascii_digit) || self.mark(self.grammar.fraction_marks).is_none() {
            return &[];
        }
        let count = self.rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
        self.rest.split_off(..count).unwrap_or_default()
    }

    /// The offset from UTC, in seconds.
    fn offset(&mut self) -> Option<i32> {
        if self.mark(self.grammar.utc_marks).is_some() {
            return Some(0);
        }
        let sign = if self.mark(b"+-")? == b'-' { -1 } else { 1 };
        let hours = self.number(2).filter(|&hours| hours <= self.grammar.last_offset_hour)?;
        self.mark(b":")?;
        let minutes = self.number(2).filter(|&minutes| minutes <= self.grammar.last_offset_minute)?;
        Some(sign * (hours * 3600 + minutes * 60))
    }

    /// Takes the next byte if it is one of `marks`.
    fn mark(&mut self, marks: &[u8]) -> Option<u8> {
        let (&first, rest) = self.rest.split_first()?;
        if !marks.contains(&first) {
            return None;
        }
        self.rest = rest;
        Some(first)
    }

    /// Takes exactly `width` digits.
    fn number(&mut self, width: usize) -> Option<i32> {
        let digits = self.rest.split_off(..width)?;
        digits.iter().try_fold(0, |sum, digit| digit.is_ascii_digit().then(|| sum * 10 + i32::from(digit - b'0')))
    }
}

impl Instant {
    pub fn parse(text: &str, as_go: bool) -> Result<Self, Flaw> {
        let mut reader = Reader { rest: text.as_bytes(), grammar: if as_go { &GO } else { &STANDARD } };
        reader.instant().map(Self::normalised).map_err(Flaw::new)
    }

    /// Carries what an offset pushed out of the day into the date.
    fn normalised(mut self) -> Self {
        self.day += self.second_of_day.div_euclid(DAY);
        self.second_of_day = self.second_of_day.rem_euclid(DAY);
        if self.day < 1 {
            (self.year, self.month) = if self.month == 1 { (self.year - 1, 12) } else { (self.year, self.month - 1) };
            self.day += days_in(self.year, self.month);
        } else if self.day > days_in(self.year, self.month) {
            self.day -= days_in(self.year, self.month);
            (self.year, self.month) = if self.month == 12 { (self.year + 1, 1) } else { (self.year, self.month + 1) };
        }
        self
    }

    /// Whether this is Go's zero time, which stands for no time at all.
    pub fn is_zero(self) -> bool {
        self == Self { year: 1, month: 1, day: 1, second_of_day: 0, has_fraction: false }
    }
}

fn days_in(year: i32, month: i32) -> i32 {
    match month {
        2 => 28 + i32::from(year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl Display for Instant {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let Self { year, month, day, second_of_day: time, .. } = *self;
        let sign = if year < 0 { "-" } else { "" };
        write!(
            out,
            "{sign}{:04}-{month:02}-{day:02}T{:02}:{:02}:{:02}Z",
            year.abs(),
            time / 3600,
            time / 60 % 60,
            time % 60
        )
    }
}
