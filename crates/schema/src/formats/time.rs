//! Timestamps. Only the calendar is needed, which is far smaller than any time library; tests compare it with jiff.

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

struct Digits<'a>(&'a [u8]);

impl Digits<'_> {
    fn eat(&mut self, any_of: &[u8]) -> bool {
        let found = self.0.first().is_some_and(|byte| any_of.contains(byte));
        self.0 = &self.0[usize::from(found)..];
        found
    }

    /// Reads `width` digits and then one of `separators`, if there are any.
    fn number(&mut self, width: usize, separators: &[u8]) -> Option<i32> {
        let (digits, rest) = self.0.split_at_checked(width)?;
        self.0 = rest;
        let number = digits
            .iter()
            .try_fold(0, |sum, digit| digit.is_ascii_digit().then(|| sum * 10 + i32::from(digit - b'0')))?;
        (separators.is_empty() || self.eat(separators)).then_some(number)
    }
}

impl Instant {
    pub fn parse(text: &str, as_go: bool) -> Result<Self, Flaw> {
        Self::read(&mut Digits(text.as_bytes()), as_go).map_err(Flaw::new)
    }

    fn read(text: &mut Digits, as_go: bool) -> Result<Self, &'static str> {
        let mut date = || Some((text.number(4, b"-")?, text.number(2, b"-")?, text.number(2, b"")?));
        let (year, month, day) = date().ok_or("it does not start with a date")?;
        if !(1..=12).contains(&month) || !(1..=days_in(year, month)).contains(&day) {
            return Err("there is no such day");
        }
        if !text.eat(if as_go { b"T" } else { b"Tt" }) {
            return Err("a capital T and a time must follow the date");
        }
        let hour_width = if as_go && text.0.get(1) == Some(&b':') { 1 } else { 2 };
        let mut time = || Some((text.number(hour_width, b":")?, text.number(2, b":")?, text.number(2, b"")?));
        let (hour, minute, second) = time().ok_or("the time needs hours, minutes and seconds")?;
        if hour > 23 || minute > 59 || second > if as_go { 59 } else { 60 } {
            return Err("there is no such time of day");
        }
        let mut has_fraction = false;
        if text.0.get(1).is_some_and(u8::is_ascii_digit) && text.eat(if as_go { b".," } else { b"." }) {
            let count = text.0.iter().take_while(|byte| byte.is_ascii_digit()).count();
            has_fraction = text.0[..count.min(9)].iter().any(|&digit| digit != b'0');
            text.0 = &text.0[count..];
        }
        let offset =
            zone(text, as_go).filter(|_| text.0.is_empty()).ok_or("it must end in a capital Z or an offset")?;
        Ok(Self { year, month, day, second_of_day: hour * 3600 + minute * 60 + second - offset, has_fraction }
            .normalised())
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

/// The offset from UTC, in seconds.
fn zone(text: &mut Digits, as_go: bool) -> Option<i32> {
    if text.eat(if as_go { b"Z" } else { b"Zz" }) {
        return Some(0);
    }
    let sign = if text.eat(b"-") { -1 } else { text.eat(b"+").then_some(1)? };
    let (hours, minutes, slack) = (text.number(2, b":")?, text.number(2, b"")?, i32::from(as_go));
    (hours < 24 + slack && minutes < 60 + slack).then_some(sign * (hours * 3600 + minutes * 60))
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
