//! JSON's strings, numbers and words.

use crate::syntax::{Failed, Scanner};
use crate::text::Span;
use crate::tree::Data;
use std::borrow::Cow;

/// Reads the string whose opening quote is here. A string that is not closed ends with its line.
pub fn quoted<'t>(scanner: &mut Scanner<'t, '_>) -> Result<Cow<'t, str>, Failed> {
    let start = scanner.pos;
    scanner.pos += 1;
    let first = plain_run(scanner);
    if scanner.eat(b'"') {
        return Ok(Cow::Borrowed(first));
    }
    let mut text = first.to_owned();
    let mut outcome = Ok(());
    while !scanner.eat(b'"') {
        match scanner.peek() {
            b'\\' => match escape(scanner) {
                Ok(character) => text.push(character),
                Err(failed) => outcome = Err(failed),
            },
            byte if byte == b'\n' || byte == b'\r' || scanner.at_end() => {
                let help = "End it with a double quote. A line break inside it is written \\n.";
                return Err(scanner.fail(scanner.span_since(start), "this string is never closed", help));
            }
            _ => {
                scanner.expected("text or a closing quote", "Write a control character as an escape, such as \\t.");
                scanner.pos += usize::from(!scanner.at_end());
                outcome = Err(Failed);
            }
        }
        text.push_str(plain_run(scanner));
    }
    outcome.map(|()| Cow::Owned(text))
}

/// Passes over everything up to a quote, a backslash or a control character, eight bytes at a time.
#[inline(always)]
fn plain_run<'t>(scanner: &mut Scanner<'t, '_>) -> &'t str {
    const ONES: u64 = u64::MAX / 255;
    let below = |word: u64, bound: u64| word.wrapping_sub(ONES * bound) & !word;
    let start = scanner.pos;
    while let Some(chunk) = scanner.rest().first_chunk() {
        let word = u64::from_le_bytes(*chunk);
        let stops = (below(word, 0x20) | below(word ^ (ONES * 0x22), 1) | below(word ^ (ONES * 0x5C), 1)) & (ONES << 7);
        if stops != 0 {
            scanner.pos += stops.trailing_zeros() as usize / 8;
            return scanner.since(start);
        }
        scanner.pos += 8;
    }
    scanner.skip_while(|byte| byte >= 0x20 && byte != b'"' && byte != b'\\');
    scanner.since(start)
}

fn escape(scanner: &mut Scanner) -> Result<char, Failed> {
    let start = scanner.pos;
    scanner.pos += 1;
    if let Some(index) = b"\"\\/bfnrt".iter().position(|&letter| letter == scanner.peek()) {
        scanner.pos += 1;
        return Ok(char::from(b"\"\\/\x08\x0c\n\r\t"[index]));
    }
    let span = Span::new(start, scanner.here().end as usize);
    let Some(unit) = scanner.eat(b'u').then(|| scanner.hex(4)).flatten() else {
        return Err(scanner.fail(span, "JSON has no such escape", "Write a backslash itself as \\\\."));
    };
    let after = scanner.pos;
    if (0xD800..0xDC00).contains(&unit)
        && scanner.eat(b'\\')
        && scanner.eat(b'u')
        && let Some(low @ 0xDC00..0xE000) = scanner.hex(4)
    {
        return char::from_u32(0x10000 + ((unit - 0xD800) << 10) + (low - 0xDC00)).ok_or(Failed);
    }
    scanner.pos = after;
    char::from_u32(unit).ok_or_else(|| {
        scanner.fail(
            scanner.span_since(start),
            "this escape is half of a character",
            "Write both halves of the surrogate pair.",
        )
    })
}

/// Reads `true`, `false`, `null` or a number.
pub fn word<'t>(scanner: &mut Scanner<'t, '_>) -> Result<Data<'t>, Failed> {
    const HELP: &str = "Write text in double quotes, a plain decimal number, true, false, null, a list or an object.";
    let start = scanner.pos;
    scanner.skip_while(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'+' | b'.' | b'_'));
    match scanner.since(start) {
        "true" => Ok(Data::Bool(true)),
        "false" => Ok(Data::Bool(false)),
        "null" => Ok(Data::Null),
        "" => {
            scanner.expected("a value", HELP);
            Err(Failed)
        }
        text if is_number(text) => scanner.allow_number(scanner.span_since(start)).map(|()| Data::Number(text.into())),
        _ => Err(scanner.fail(scanner.span_since(start), "this is not a JSON value", HELP)),
    }
}

/// Whether `text` is a number in JSON's grammar.
pub fn is_number(text: &str) -> bool {
    let after_digits = |bytes: &[u8], from: usize| {
        let count = bytes[from..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        (count > 0).then_some(from + count)
    };
    let bytes = text.strip_prefix('-').unwrap_or(text).as_bytes();
    let end = || {
        let mut at = after_digits(bytes, 0).filter(|&end| end == 1 || bytes[0] != b'0')?;
        if bytes.get(at) == Some(&b'.') {
            at = after_digits(bytes, at + 1)?;
        }
        if matches!(bytes.get(at), Some(b'e' | b'E')) {
            at = after_digits(bytes, at + 1 + usize::from(matches!(bytes.get(at + 1), Some(b'+' | b'-'))))?;
        }
        Some(at)
    };
    end() == Some(bytes.len())
}
