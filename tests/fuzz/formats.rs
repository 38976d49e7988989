//! Quantities and times.

use crate::support::for_seeds;
use plumbline::formats::quantity::Amount;
use plumbline::formats::time::Instant;

/// The amount by the book, as a double.
fn roughly(text: &str) -> Option<f64> {
    let suffix = text.trim_start_matches(|character| !char::is_alphabetic(character));
    let number: f64 = text.strip_suffix(suffix)?.parse().ok()?;
    let power = |suffixes: &[&str]| suffixes.iter().position(|&known| known == suffix).map(|index| index as i32);
    let decimal = power(&["n", "u", "m", "", "k", "M", "G", "T", "P", "E"]).map(|index| 1000f64.powi(index - 3));
    let binary = power(&["", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"]).map(|index| 1024f64.powi(index));
    decimal.or(binary).map(|factor| number * factor).or_else(|| text.parse().ok())
}

#[test]
fn a_quantitys_stored_spelling_keeps_its_amount() {
    const SEEDS: &[&str] = &["1", "100m", "1.5Gi", "-0.001", "12e3", "9223372036854775807", "7Ei", "+.5k", "1E-9"];
    const TOKENS: &[&str] = &["0", "9", "000", "1024", ".", "-", "+", "e", "E", "i", "Ki", "M", "n", "2147483647"];
    for_seeds("quantities", 50_000, |random| {
        let seed = random.pick(SEEDS);
        let text = random.mutate(seed, TOKENS);
        let Ok(amount) = Amount::parse(&text) else { return };
        let (stored, is_whole) = (amount.canonical(), amount.is_whole());
        std::hint::black_box(amount.outgrows_suffixes());
        // Beyond these bounds the server caps the amount or wraps its exponent.
        let Some(given) = roughly(&text).filter(|given| (1e-30..9e18).contains(&given.abs())) else { return };
        let kept = roughly(&stored).expect(&stored);
        assert!((kept - given).abs() <= 0.001 + given.abs() * 1e-12, "{text:?} is stored as {stored:?}");
        assert_eq!(amount.is_negative(), given < 0.0, "{text:?}");
        assert_eq!(Amount::parse(&stored).expect(&stored).is_whole(), is_whole, "{text:?}");
    });
}

#[test]
fn a_time_is_the_instant_that_jiff_reads() {
    const SEEDS: &[&str] =
        &["2026-01-15T09:30:00Z", "2024-02-29T23:59:59.123+01:00", "0001-01-01T00:00:00-23:59", "1999-12-31t23:00:60z"];
    const TOKENS: &[&str] = &["0", "1", "2", "3", "9", "-", "+", ":", ".", ",", "T", "Z"];
    for_seeds("times", 50_000, |random| {
        let mut text = random.pick(SEEDS).to_owned();
        // Most slips break the form, so digits are also changed in place.
        for _ in 0..random.below(4) {
            let at = random.below(text.len());
            if text.as_bytes()[at].is_ascii_digit() {
                text.replace_range(at..=at, &random.below(10).to_string());
            }
        }
        let has_form = random.one_in(2);
        let text = if has_form { text } else { random.mutate(&text, TOKENS) };
        std::hint::black_box(Instant::parse(&text, true).map(|instant| instant.to_string()).is_ok());
        let theirs = text.parse::<jiff::Timestamp>().map(|time| time.strftime("%Y-%m-%dT%H:%M:%SZ").to_string());
        // jiff has no leap second, no tenth digit of a second and no edge years, but has offsets of 24 and 25 hours.
        let is_beyond = text.get(16..19) == Some(":60")
            || text.len() > 30
            || ["0000", "9999"].iter().any(|year| text.starts_with(year));
        match (Instant::parse(&text, false), theirs) {
            _ if is_beyond => {}
            (Ok(ours), theirs) => assert_eq!(Some(ours.to_string()), theirs.ok(), "{text:?}"),
            (Err(_), theirs) => assert!(!has_form || theirs.is_err() || &text[text.len() - 5..] > "24", "{text:?}"),
        }
    });
}
