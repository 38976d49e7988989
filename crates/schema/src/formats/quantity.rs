//! Kubernetes quantities, such as `500m` and `32Gi`: what the API server takes, and how it spells them back.

use super::codes;
use crate::shape::{Flaw, Format};
use plumbline_syntax::limits;
use plumbline_syntax::text::Quoted;
use plumbline_syntax::tree::Number;

/// A number with one of Kubernetes' suffixes.
pub const QUANTITY: &Format = &Format {
    takes_numbers: true,
    ..Format::new(
        codes::QUANTITY,
        "a quantity",
        "Write a number and, with no space, one of m, k, M, G, T, P, E (powers of 1000) or Ki, Mi, Gi, Ti, Pi, Ei (powers of 1024).",
        |text| Amount::parse(text).map(drop),
    )
};

/// Each is a thousand times the one before. A space stands for no suffix.
const DECIMAL: &str = "num kMGTPE";
const BINARY: &str = "KMGTPE";

/// The decimal places that the server keeps of an amount in a list of resources, and of any other.
pub const MILLI: i64 = 3;
pub const NANO: i64 = 9;

#[derive(Clone, Copy, PartialEq)]
enum Suffix {
    /// A power of ten, written as a letter or as nothing.
    Decimal(i64),
    /// A power of ten, written with `e`.
    Exponent(i64),
    /// A power of 1024.
    Binary(u32),
}

/// A quantity as it was written.
#[derive(Clone, Copy)]
pub struct Amount<'a> {
    text: &'a str,
    whole: &'a str,
    fraction: &'a str,
    suffix: Suffix,
}

impl<'a> Amount<'a> {
    pub fn parse(text: &'a str) -> Result<Self, Flaw> {
        // The server trims the JSON text, in which other white space is an escape and so stays.
        let text = text.trim_matches(|character| {
            matches!(
                character,
                ' ' | '\u{a0}' | '\u{85}' | '\u{1680}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}'
            )
        });
        if text.is_empty() {
            return Err(Flaw::new("it is empty"));
        } else if text.len() > limits::NUMBER_LENGTH {
            return Err(Flaw::new(format_args!("it is longer than the limit of {} characters", limits::NUMBER_LENGTH)));
        }
        let digits = |text: &'a str| text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        let (whole, rest) = digits(text.strip_prefix(['+', '-']).unwrap_or(text));
        let (fraction, unit) = rest.strip_prefix('.').map_or(("", rest), digits);
        let Some(suffix) = Suffix::parse(unit) else {
            let number = &text[..text.len() - unit.len()];
            return Err(match whole.is_empty() && fraction.is_empty() {
                true => Flaw::new("it does not start with a number"),
                false => Flaw::new(format_args!("{} is not a suffix", Quoted(unit)))
                    .meaning(format!("{number}{}", meant_suffix(unit))),
            });
        };
        let amount = Self { text, whole, fraction, suffix };
        if !amount.has_digits() && matches!(suffix, Suffix::Binary(5..) | Suffix::Exponent(..-9)) {
            return Err(Flaw::new("it has no digits"));
        }
        Ok(amount)
    }

    /// Without any, the amount is zero.
    pub fn has_digits(self) -> bool {
        !(self.whole.is_empty() && self.fraction.is_empty())
    }

    pub fn is_negative(self) -> bool {
        self.text.starts_with('-') && !self.exact().is_zero()
    }

    /// Whether the amount is whole once it is rounded up to a thousandth.
    pub fn is_whole(self) -> bool {
        (self.fraction.is_empty() && matches!(self.suffix, Suffix::Binary(_) | Suffix::Decimal(0..)))
            || self.plain_millis().map_or_else(|| self.rounded(MILLI).is_whole(), |millis| millis % 1000 == 0)
    }

    /// Whether the stored spelling would need a suffix beyond `E`, which the server then leaves off.
    pub fn outgrows_suffixes(self) -> bool {
        matches!(self.suffix, Suffix::Decimal(power) if self.whole.len() as i64 + power > 21)
            && self.rounded(MILLI).parts().1 > 20
    }

    /// The size, without its sign.
    fn exact(self) -> Number {
        let mut digits = format!("{}{}", self.whole, self.fraction).into_bytes();
        let (power, doublings) = match self.suffix {
            Suffix::Decimal(power) | Suffix::Exponent(power) => (power, 0),
            Suffix::Binary(power) => (0, power),
        };
        (0..doublings).for_each(|_| multiply_add(&mut digits, 1024, 0));
        let exact = scaled(&digits, power - self.fraction.len() as i64);
        if doublings > 0 { exact.min(Number::from(i64::MAX)) } else { exact }
    }

    /// The size, rounded up to so many decimal places.
    fn rounded(self, places: i64) -> Number {
        let exact = self.exact();
        let (digits, power) = exact.parts();
        if power >= -places {
            return exact;
        }
        let mut kept = digits.as_bytes()[..(digits.len() as i64 + power + places).max(0) as usize].to_vec();
        multiply_add(&mut kept, 1, 1);
        scaled(&kept, -places)
    }

    /// The amount with its sign, at [`MILLI`] or [`NANO`] decimal places. Amounts are compared by this.
    pub fn value(self, places: i64) -> Number {
        let size = self.rounded(places);
        if !self.is_negative() {
            return size;
        }
        let (digits, power) = size.parts();
        Number::new(&format!("-{digits}e{power}"))
    }

    /// The amount in thousandths, for sums. One that is too large for that is the largest.
    pub fn millis(self) -> i128 {
        let millis = self.plain_millis().map_or_else(|| self.any_millis(), i128::from);
        if self.text.starts_with('-') { -millis } else { millis }
    }

    /// The size of an everyday amount such as `100m` or `128Mi`, which needs no rounding.
    fn plain_millis(self) -> Option<i64> {
        let unit = match self.suffix {
            Suffix::Decimal(power) => 10i64.checked_pow((power + MILLI).try_into().ok()?)?,
            Suffix::Binary(power) => 1024i64.checked_pow(power)?.checked_mul(1000)?,
            Suffix::Exponent(_) => return None,
        };
        self.whole.parse::<i64>().ok().filter(|_| self.fraction.is_empty())?.checked_mul(unit)
    }

    fn any_millis(self) -> i128 {
        let size = self.rounded(MILLI);
        let (digits, power) = size.parts();
        let scaled = || digits.parse::<i128>().ok()?.checked_mul(10i128.checked_pow((power + MILLI).try_into().ok()?)?);
        if size.is_zero() { 0 } else { scaled().unwrap_or(i128::MAX) }
    }

    /// The server holds a short amount as a 64-bit integer and this power of ten, and any other as a long decimal.
    pub fn short_scale(self) -> Option<i64> {
        let whole_digits = self.whole.trim_start_matches('0').len().max(1);
        match self.suffix {
            Suffix::Binary(power) => (self.fraction.is_empty() && whole_digits + 3 * power as usize <= 14).then_some(0),
            Suffix::Decimal(power) | Suffix::Exponent(power) => {
                let scale = power - self.fraction.len() as i64;
                (whole_digits + self.fraction.len() <= 18 && scale >= -NANO).then_some(scale)
            }
        }
    }

    /// Whether it has a suffix such as `Mi`.
    pub fn is_binary(self) -> bool {
        matches!(self.suffix, Suffix::Binary(_))
    }

    /// The spelling that the server stores in a list of resources.
    pub fn canonical(self) -> String {
        self.canonical_at(MILLI)
    }

    /// Past the suffix `E` the server loses the amount; here it is kept.
    pub fn canonical_at(self, places: i64) -> String {
        let amount = self.rounded(places);
        if amount.is_zero() {
            return "0".to_owned();
        } else if self.is_kept_as_written(places) {
            return self.text.to_owned();
        }
        let sign = if self.is_negative() { "-" } else { "" };
        if let (Suffix::Binary(_), Some(whole)) = (self.suffix, amount.whole())
            && let power @ 1.. = (whole as u64).trailing_zeros() as usize / 10
        {
            return format!("{sign}{}{}i", whole as u64 >> (10 * power), &BINARY[power - 1..power]);
        }
        let (digits, power) = amount.parts();
        let is_exponent = matches!(self.suffix, Suffix::Exponent(_));
        let unit = (power - power.rem_euclid(3)).min(if is_exponent { power } else { 18 });
        let zeros = "0".repeat((power - unit) as usize);
        match unit {
            0 => format!("{sign}{digits}{zeros}"),
            _ if is_exponent => format!("{sign}{digits}{zeros}e{unit}"),
            _ => format!("{sign}{digits}{zeros}{}", &DECIMAL[(unit / 3 + 3) as usize..][..1]),
        }
    }

    /// The server's parser keeps the text of an amount that it takes to be canonical already.
    fn is_kept_as_written(self, places: i64) -> bool {
        let whole = self.whole.trim_start_matches('0');
        let digits = format!("{whole}{}", self.fraction);
        match self.suffix {
            Suffix::Binary(power) => {
                self.fraction.is_empty()
                    && digits.len() + 3 * power as usize <= 14
                    && digits.parse().is_ok_and(|number: u64| !number.is_multiple_of(8))
            }
            Suffix::Decimal(power) | Suffix::Exponent(power) => {
                let scale = power - self.fraction.len() as i64;
                !whole.is_empty()
                    && digits.len() <= 18
                    && !digits.ends_with("000")
                    && scale >= -places
                    && scale % 3 == 0
            }
        }
    }
}

impl Suffix {
    fn parse(unit: &str) -> Option<Self> {
        let index = |letters: &str, letter: u8| letters.bytes().position(|known| known == letter && letter != b' ');
        match *unit.as_bytes() {
            [] => Some(Self::Decimal(0)),
            [letter] => index(DECIMAL, letter).map(|index| Self::Decimal(3 * index as i64 - 9)),
            [letter, b'i'] => index(BINARY, letter).map(|index| Self::Binary(index as u32 + 1)),
            // The server narrows the exponent to 32 bits.
            [b'e' | b'E', ..] => unit[1..].parse().ok().map(|power: i64| Self::Exponent((power as i32).into())),
            _ => None,
        }
    }
}

/// The suffix for a unit as people write it elsewhere: `GB` is `G`, and `GiB` is `Gi`.
fn meant_suffix(unit: &str) -> String {
    let upper = unit.trim_ascii().to_ascii_uppercase();
    match upper.strip_suffix('B').unwrap_or(&upper).as_bytes() {
        _ if Suffix::parse(unit.trim_ascii()).is_some() => unit.trim_ascii().to_owned(),
        [] => String::new(),
        [b'K'] => "k".to_owned(),
        [letter] => char::from(*letter).to_string(),
        [letter, b'I'] => format!("{}i", char::from(*letter)),
        _ => unit.to_owned(),
    }
}

/// Sets the decimal `digits` to `digits * factor + addend`.
fn multiply_add(digits: &mut Vec<u8>, factor: u32, addend: u32) {
    let mut carry = addend;
    for digit in digits.iter_mut().rev() {
        carry += u32::from(*digit - b'0') * factor;
        (*digit, carry) = (b'0' + (carry % 10) as u8, carry / 10);
    }
    while carry > 0 {
        digits.insert(0, b'0' + (carry % 10) as u8);
        carry /= 10;
    }
}

fn scaled(digits: &[u8], power: i64) -> Number {
    Number::new(&format!("{}e{power}", str::from_utf8(digits).unwrap_or("")))
}
