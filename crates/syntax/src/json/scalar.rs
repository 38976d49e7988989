//! JSON's strings, numbers and words.

use crate::text::Span;
use crate::text::scan::{self, Chunk, control, equal};
use crate::tree::{Data, Style, Value};
use crate::{Failed, Scanner};
use std::borrow::Cow;

/// The value of a JSON text that is known to be sound, if it is a whole number, a boolean or a string without escapes.
#[inline(always)]
pub fn plain_scalar(json: &str) -> Option<Value<'_>> {
    match json.as_bytes() {
        [b'"', inner @ .., b'"'] if inner.iter().all(|&byte| byte != b'\\') => {
            Some(Value { style: Style::DoubleQuoted, ..Value::string(&json[1..json.len() - 1]) })
        }
        b"true" => Some(Value::bool(true)),
        b"false" => Some(Value::bool(false)),
        digits @ [_, ..] if digits.iter().all(u8::is_ascii_digit) => Some(Value::of(Data::Number(json.into()))),
        _ => None,
    }
}

/// Reads the string whose opening quote is here. A string that is not closed ends with its line.
#[inline]
pub fn quoted<'t>(scanner: &mut Scanner<'t, '_>) -> Result<Cow<'t, str>, Failed> {
    match without_escapes(scanner) {
        Some((text, _)) => Ok(Cow::Borrowed(text)),
        None => with_escapes(scanner),
    }
}

/// Reads a string that needs no unescaping, if one is here. The span includes the quotes.
#[inline(always)]
pub fn without_escapes<'t>(scanner: &mut Scanner<'t, '_>) -> Option<(&'t str, Span)> {
    let start = scanner.pos;
    if scanner.peek() != b'"' {
        return None;
    }
    let end = scan::find(scanner.text.as_bytes(), start + 1, ends_run);
    if scanner.byte(end) != b'"' {
        return None;
    }
    scanner.pos = end + 1;
    Some((&scanner.text[start + 1..end], Span::new(start, end + 1)))
}

#[cold]
fn with_escapes<'t>(scanner: &mut Scanner<'t, '_>) -> Result<Cow<'t, str>, Failed> {
    let start = scanner.pos;
    scanner.pos += 1;
    let mut text = plain_run(scanner).to_owned();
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

/// Passes over everything up to a quote, a backslash or a control character.
fn plain_run<'t>(scanner: &mut Scanner<'t, '_>) -> &'t str {
    let start = scanner.pos;
    scanner.skip_until(ends_run);
    scanner.since(start)
}

#[inline]
fn ends_run(chunk: Chunk) -> Chunk {
    control(chunk) | equal(chunk, b'"') | equal(chunk, b'\\')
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
        text if is_number(text) => scanner.allow_number(scanner.span_since(start)).map(|()| Data::Number(text.into())),
        "true" => Ok(Data::Bool(true)),
        "false" => Ok(Data::Bool(false)),
        "null" => Ok(Data::Null),
        "" => {
            scanner.expected("a value", HELP);
            Err(Failed)
        }
        _ => Err(scanner.fail(scanner.span_since(start), "this is not a JSON value", HELP)),
    }
}

/// Whether `text` is a number in JSON's grammar.
pub fn is_number(text: &str) -> bool {
    let bytes = text.as_bytes();
    let start = usize::from(matches!(bytes, [b'-', ..]));
    let mut at = start;
    let mut sound = skip_digits(bytes, &mut at) && (at == start + 1 || bytes[start] != b'0');
    if at < bytes.len() && bytes[at] == b'.' {
        at += 1;
        sound &= skip_digits(bytes, &mut at);
    }
    if at < bytes.len() && bytes[at] | 0x20 == b'e' {
        at += 1 + usize::from(matches!(bytes.get(at + 1), Some(b'+' | b'-')));
        sound &= skip_digits(bytes, &mut at);
    }
    sound && at == bytes.len()
}

/// Tells whether there were any.
fn skip_digits(bytes: &[u8], at: &mut usize) -> bool {
    let start = *at;
    *at = scan::digits_end(bytes, start);
    *at > start
}
