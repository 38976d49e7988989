//! Exact decimal numbers. No check goes through a float, so 19-digit times and long fractions stay as written.

use std::cmp::Ordering;
use std::fmt::{self, Display, Formatter};

/// Far outside any double, and small enough that adding a length cannot overflow.
const EXPONENT_CAP: i64 = 1 << 40;

/// `0.digits` times ten to the power of `point`, with no zero at either end of `digits`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Number {
    negative: bool,
    digits: String,
    point: i64,
}

impl Number {
    /// Reads an optional sign, digits with an optional point, and an optional exponent.
    /// The caller has checked that form.
    pub fn new(text: &str) -> Self {
        let mut number = Self { negative: text.starts_with('-'), digits: String::new(), point: 0 };
        let mut in_fraction = false;
        for (index, byte) in text.bytes().enumerate() {
            match byte {
                b'.' => in_fraction = true,
                b'0' if number.digits.is_empty() => number.point -= i64::from(in_fraction),
                b'0'..=b'9' => {
                    number.digits.push(char::from(byte));
                    number.point += i64::from(!in_fraction);
                }
                b'e' | b'E' => {
                    number.point += exponent(&text[index + 1..]);
                    break;
                }
                _ => {}
            }
        }
        while number.digits.ends_with('0') {
            number.digits.pop();
        }
        if number.is_zero() {
            (number.negative, number.point) = (false, 0);
        }
        number
    }

    /// Whether [`Self::new`] would give zero.
    pub fn spells_zero(text: &str) -> bool {
        !text.bytes().take_while(|byte| !matches!(byte, b'e' | b'E')).any(|byte| matches!(byte, b'1'..=b'9'))
    }

    pub fn is_zero(&self) -> bool {
        self.digits.is_empty()
    }

    pub fn is_negative(&self) -> bool {
        self.negative
    }

    pub fn is_whole(&self) -> bool {
        self.point >= self.digits.len() as i64
    }

    /// The significant digits, and the power of ten that they are multiplied by.
    pub fn parts(&self) -> (&str, i64) {
        (&self.digits, self.point - self.digits.len() as i64)
    }

    /// The value, if it is whole and has at most 30 digits.
    pub fn whole(&self) -> Option<i128> {
        if !self.is_whole() || self.point > 30 {
            return None;
        }
        let digit = |index: usize| self.digits.as_bytes().get(index).map_or(0, |byte| i128::from(byte - b'0'));
        let magnitude = (0..self.point as usize).fold(0, |sum, index| sum * 10 + digit(index));
        Some(if self.negative { -magnitude } else { magnitude })
    }

    /// Whether it is a whole number that a JavaScript `number` cannot be trusted to hold.
    pub fn is_unsafe_integer(&self) -> bool {
        self.is_whole() && self.whole().is_none_or(|whole| whole.abs() >= 1 << 53)
    }

    /// The nearest double, in its shortest spelling. `None` if the number is too large for one.
    pub fn as_double(&self) -> Option<Self> {
        if self.digits.len() <= 15 && self.point.abs() < 300 {
            return Some(self.clone());
        }
        let double = nearest_double(&self.to_string())?;
        double.is_finite().then(|| Self::new(&format!("{double:e}")))
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn nearest_double(text: &str) -> Option<f64> {
    text.parse().ok()
}

/// JavaScript rounds as Rust does, and Rust's parser would add a table of 10 kB that gzip cannot pack.
#[cfg(target_arch = "wasm32")]
fn nearest_double(text: &str) -> Option<f64> {
    Some(js_sys::parse_float(text))
}

fn exponent(text: &str) -> i64 {
    let digits = text.bytes().filter(u8::is_ascii_digit);
    let magnitude = digits.fold(0, |sum: i64, digit| (sum * 10 + i64::from(digit - b'0')).min(EXPONENT_CAP));
    if text.starts_with('-') { -magnitude } else { magnitude }
}

impl From<i64> for Number {
    fn from(number: i64) -> Self {
        Self::new(&number.to_string())
    }
}

impl Ord for Number {
    fn cmp(&self, other: &Self) -> Ordering {
        let sign = |number: &Self| if number.negative { -1 } else { i8::from(!number.is_zero()) };
        let magnitude = self.point.cmp(&other.point).then_with(|| self.digits.cmp(&other.digits));
        sign(self).cmp(&sign(other)).then(if self.negative { magnitude.reverse() } else { magnitude })
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Spelt as JavaScript and Go's JSON writer spell a number.
impl Display for Number {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let zeros = |count: i64| &"000000000000000000000"[..count as usize];
        let (digits, scale) = self.parts();
        out.write_str(if self.negative { "-" } else { "" })?;
        match self.point {
            _ if self.is_zero() => out.write_str("0"),
            1..=21 if scale >= 0 => write!(out, "{digits}{}", zeros(scale)),
            1..=21 => write!(out, "{}.{}", &digits[..self.point as usize], &digits[self.point as usize..]),
            -5..=0 => write!(out, "0.{}{digits}", zeros(-self.point)),
            point => {
                let dot = if digits.len() > 1 { "." } else { "" };
                write!(out, "{}{dot}{}e{:+}", &digits[..1], &digits[1..], point - 1)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn respells_as_javascript_does() {
        let spellings =
            [("1.50", "1.5"), ("-0.0", "0"), ("1e3", "1000"), (".5", "0.5"), ("1e21", "1e+21"), ("15e-8", "1.5e-7")];
        for (written, expected) in spellings {
            assert_eq!(Number::new(written).to_string(), expected);
        }
    }

    #[test]
    fn compares_exactly() {
        let ascending = [
            "-1e3",
            "-2",
            "-0.1",
            "0",
            "0.05",
            "0.5",
            "9007199254740992",
            "9007199254740993",
            "1e99999999999999999999",
        ];
        assert!(ascending.map(Number::new).is_sorted_by(|left, right| left < right));
    }

    #[test]
    fn knows_whole_numbers_and_doubles() {
        assert_eq!(Number::new("1.7e18").whole(), Some(1_700_000_000_000_000_000));
        assert_eq!(Number::new("1.5").whole(), None);
        assert_eq!(Number::new("1.00000000000000000001").as_double(), Some(Number::from(1)));
        assert_eq!(Number::new("1e309").as_double(), None);
    }
}
