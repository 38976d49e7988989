//! The formats of text that the server checks. It passes over any other, such as `int32` or `password`.
//! Source: the package `strfmt` of kube-openapi.

use crate::pattern::Pattern;
use plumbline_schema::formats::cidr::{Cidr, address};
use plumbline_schema::formats::time::Instant;
use std::net::Ipv6Addr;
use std::sync::LazyLock;

/// Whether all of a text fits a pattern, which is compiled once.
macro_rules! fits {
    ($text:expr, $pattern:expr) => {{
        static PATTERN: LazyLock<Pattern> = LazyLock::new(|| Pattern::new(&format!("^(?:{})$", $pattern)));
        PATTERN.regex().is_ok_and(|regex| regex.is_match($text))
    }};
}

/// An example of the format, if the text does not have it.
pub fn misfit(format: &str, text: &str) -> Option<&'static str> {
    let (is_sound, example) = match format.replace('-', "").as_str() {
        "bsonobjectid" => (fits!(text, "[[:xdigit:]]{24}"), "507f1f77bcf86cd799439011"),
        "byte" => (!text.is_empty() && text.len().is_multiple_of(4) && fits!(text, "[[:alnum:]+/]+={0,2}"), "aGVsbG8="),
        "cidr" => (Cidr::parse(text).is_ok(), "10.0.0.0/8"),
        "creditcard" => (is_card_number(text), "4111 1111 1111 1111"),
        "date" => (is_date(text), "2026-01-15"),
        "datetime" => (is_date_and_time(text), "2026-01-15T09:30:00Z"),
        "duration" => (is_duration(text), "1h30m"),
        "email" => (is_email(text), "name@example.com"),
        "hexcolor" => (fits!(text, "#?(?:[[:xdigit:]]{3}){1,2}"), "#1a2b3c"),
        "hostname" => (is_host_name(text), "www.example.com"),
        "ipv4" => (text.contains('.') && address(text).is_some(), "10.0.0.1"),
        "ipv6" => (text.parse::<Ipv6Addr>().is_ok(), "fd00::1"),
        "isbn" => (is_isbn_10(text) || is_isbn_13(text), "978-0-306-40615-7"),
        "isbn10" => (is_isbn_10(text), "0-306-40615-2"),
        "isbn13" => (is_isbn_13(text), "978-0-306-40615-7"),
        "mac" => (is_hardware_address(text), "00:00:5e:00:53:01"),
        "rgbcolor" => (is_rgb(text), "rgb(255, 128, 0)"),
        "ssn" => (fits!(text, r"\d{3}[- ]\d{2}[- ]\d{4}"), "123-45-6789"),
        "uri" => (is_uri(text), "https://example.com/path"),
        "uuid" => (is_uuid(text, None), "6f1c0b52-3d0e-4f7a-9a41-0c5f8f1d2e77"),
        "uuid3" => (is_uuid(text, Some(b'3')), "6f1c0b52-3d0e-3f7a-9a41-0c5f8f1d2e77"),
        "uuid4" => (is_uuid(text, Some(b'4')), "6f1c0b52-3d0e-4f7a-9a41-0c5f8f1d2e77"),
        "uuid5" => (is_uuid(text, Some(b'5')), "6f1c0b52-3d0e-5f7a-9a41-0c5f8f1d2e77"),
        _ => return None,
    };
    (!is_sound).then_some(example)
}

fn is_date(text: &str) -> bool {
    text.len() == 10 && Instant::parse(&format!("{text}T00:00:00Z"), true).is_ok()
}

fn is_date_and_time(text: &str) -> bool {
    let mut parts = text.split(['t', 'T']);
    parts.next().is_some_and(is_date)
        && parts
            .next()
            .is_some_and(|time| fits!(time, r"(?:[01]\d|2[0-3])(?::[0-5]\d){2}(?:.\d+)?(?:[zZ]|[+-]\d\d:\d\d)"))
}

/// Go's own notation, or any text with a number and a unit somewhere in it, such as `3 days`.
fn is_duration(text: &str) -> bool {
    fits!(text, r"[-+]?(?:0|(?:(?:\d+\.?\d*|\.\d+)(?:ns|us|µs|μs|ms|s|m|h))+)")
        || fits!(
            text,
            r"(?si).*\d\s*(?:(?:ns|us|µs|ms|s|m|h|hr|d|w|wk)(?:[^a-zµ].*)?|(?:nano|micro|milli|sec|min|hour|day|week).*)"
        )
}

/// An address, alone or in angle brackets after a name.
fn is_email(text: &str) -> bool {
    const ATOM: &str = r"[[:alnum:]!#$%&'*+/=?^_`{|}~\x{80}-\x{10FFFF}-]+";
    const QUOTED: &str = r#""(?:[^"\\]|\\.)+""#;
    fn address() -> String {
        format!(r"(?:{ATOM}(?:\.{ATOM})*|{QUOTED})@(?:{ATOM}(?:\.{ATOM})*|\[[\d.]+\])")
    }
    fits!(
        text.trim_matches([' ', '\t']),
        format!(r"{0}(?: *\([^()]*\))?|(?:(?:{ATOM}|{QUOTED}|\.) *)*<{0}>", address())
    )
}

/// One label, which may have a hyphen only as its second character, or several, of which the last has only letters.
fn is_host_name(text: &str) -> bool {
    let is_spelt =
        |label: &str| (1..=63).contains(&label.len()) && fits!(label, r"[0-9\pL\pS](?:[0-9\pL\pS-]*[0-9\pL\pS])?");
    match text.rsplit_once('.') {
        None => text.len() <= 63 && fits!(text, r"[0-9\pL\pS]-?[0-9\pL\pS]*"),
        Some((rest, last)) => {
            text.len() <= 255 && last.len() <= 63 && fits!(last, r"\pL\pL+") && rest.split('.').all(is_spelt)
        }
    }
}

fn is_hardware_address(text: &str) -> bool {
    let digits = text.bytes().filter(u8::is_ascii_hexdigit).count();
    matches!(digits, 12 | 16 | 40)
        && fits!(
            text,
            r"(?:[[:xdigit:]]{2}:)+[[:xdigit:]]{2}|(?:[[:xdigit:]]{2}-)+[[:xdigit:]]{2}|(?:[[:xdigit:]]{4}\.)+[[:xdigit:]]{4}"
        )
}

fn is_rgb(text: &str) -> bool {
    let is_byte = |part: &str| part.trim_ascii().parse::<u8>().is_ok_and(|byte| byte.to_string() == part.trim_ascii());
    let inside = text.strip_prefix("rgb(").and_then(|rest| rest.strip_suffix(')'));
    inside.is_some_and(|inside| inside.split(',').count() == 3 && inside.split(',').all(is_byte))
}

/// What may stand in a request's first line: an absolute URL or an absolute path.
fn is_uri(text: &str) -> bool {
    const HOST: &str =
        r#"(?:\[[^\]/?]*\]|(?:[[:alnum:]\x{80}-\x{10FFFF}!$&'()*+,;=:<>"._~-]|%[89a-fA-F][[:xdigit:]])*?)"#;
    const PATH: &str = "(?:/(?:[^%?]|%[[:xdigit:]]{2})*)?";
    let has_authority = fits!(text, "(?s)[[:alpha:]][[:alnum:]+.-]*://.*");
    let authority = text.split_once("://").map_or("", |(_, rest)| rest.split(['/', '?']).next().unwrap_or_default());
    let after_host = authority.rsplit(['@', ']']).next().unwrap_or_default();
    let has_sound_port =
        after_host.rsplit_once(':').is_none_or(|(_, port)| port.bytes().all(|byte| byte.is_ascii_digit()));
    !text.contains(|character: char| character.is_ascii_control())
        && match has_authority {
            true => has_sound_port && fits!(text, format!(r"[^:]+://(?:[^/? ]*@)?{HOST}(?::\d*)?{PATH}(?:\?.*)?")),
            false => fits!(
                text,
                format!(
                    r"\*|[[:alpha:]][[:alnum:]+.-]*:(?:[^/].*|{PATH}(?:\?.*)?)|/(?:[^%?]|%[[:xdigit:]]{{2}})*(?:\?.*)?"
                )
            ),
        }
}

fn is_uuid(text: &str, version: Option<u8>) -> bool {
    let digits = text.replace('-', "").to_ascii_lowercase().into_bytes();
    fits!(text, "[[:xdigit:]]{8}(?:-?[[:xdigit:]]{4}){3}-?[[:xdigit:]]{12}")
        && version.is_none_or(|version| digits[12] == version && (version == b'3' || b"89ab".contains(&digits[16])))
}

/// The digits of a number that may have spaces and hyphens. A final `X` is ten.
fn digits_of(text: &str) -> Option<Vec<u32>> {
    let marks = text.chars().filter(|mark| !mark.is_ascii_whitespace() && *mark != '-');
    marks.map(|mark| if mark == 'X' { Some(10) } else { mark.to_digit(10) }).collect()
}

fn is_isbn_10(text: &str) -> bool {
    digits_of(text).is_some_and(|digits| {
        digits.len() == 10
            && !digits[..9].contains(&10)
            && (1..).zip(&digits).map(|(weight, digit)| weight * digit).sum::<u32>() % 11 == 0
    })
}

fn is_isbn_13(text: &str) -> bool {
    digits_of(text).is_some_and(|digits| {
        let weighted = [1, 3].iter().cycle().zip(&digits).map(|(weight, digit)| weight * digit);
        digits.len() == 13 && !digits.contains(&10) && weighted.sum::<u32>() % 10 == 0
    })
}

/// The prefix and length of a known issuer, and Luhn's check digit.
fn is_card_number(text: &str) -> bool {
    let digits: String = text.chars().filter(char::is_ascii_digit).collect();
    let doubled = |(index, byte): (usize, u8)| match u32::from(byte - b'0') << (index % 2) {
        large @ 10.. => large - 9,
        small => small,
    };
    fits!(
        &digits,
        r"4\d{12}(?:\d{3})?|(?:5[1-5]|65)\d{14}|6011\d{12}|3[47]\d{13}|3(?:0[0-5]|[68]\d)\d{11}|(?:2131|1800|35\d{3})\d{11}"
    ) && digits.bytes().rev().enumerate().map(doubled).sum::<u32>() % 10 == 0
}
