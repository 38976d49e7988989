//! Decides whether an unquoted scalar is null, a boolean, a number or text, as Go's YAML readers do.

use crate::limits;
use crate::text::scan::digits_end;
use crate::tree::{Data, Json, Number, Style, Value};
use base64::Engine;
use base64::engine::{GeneralPurpose, GeneralPurposeConfig};
use std::borrow::Cow;

/// As Go decodes it: the padding must be there, and spare bits in the last letter are ignored.
const BASE64: GeneralPurpose =
    GeneralPurpose::new(&base64::alphabet::STANDARD, GeneralPurposeConfig::new().with_decode_allow_trailing_bits(true));

/// Whose reading of YAML to follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dialect {
    /// As Pulumi reads it: `yes` and `off` are text, and keys stay as typed.
    #[default]
    Pulumi,
    /// As kubectl reads it, by YAML 1.1: `yes` and `off` are booleans, in keys too, and what is no int64 is a double.
    Kubectl,
}

/// A quick test that is false for most text, and true for all that [`typed`] gives a type.
#[inline(always)]
pub(super) fn may_have_type(text: &str) -> bool {
    matches!(
        text.as_bytes(),
        [] | [b'0'..=b'9' | b'+' | b'-' | b'.' | b'~', ..]
            | [b'y' | b'Y' | b'n' | b'N']
            | [b'o' | b'O' | b'n' | b'N', _]
            | [b'y' | b'Y' | b'o' | b'O', _, _]
            | [b'n' | b'N', b'u' | b'U', _, _]
            | [b't' | b'T', b'r' | b'R', _, _]
            | [b'f' | b'F', b'a' | b'A', _, _, b'e' | b'E']
    )
}

/// What a word is in every dialect, if it is text or one of the usual spellings of a boolean or a whole number.
#[inline(always)]
pub(super) fn plainly_typed(word: &str) -> Option<Data<'_>> {
    match word.as_bytes() {
        _ if !may_have_type(word) => Some(Data::String(word.into())),
        b"true" => Some(Data::Bool(true)),
        b"false" => Some(Data::Bool(false)),
        _ => is_plain_integer(word).then(|| Data::Number(word.into())),
    }
}

#[inline(always)]
fn is_plain_integer(text: &str) -> bool {
    matches!(text.as_bytes(), [b'1'..=b'9', rest @ ..] if rest.len() < 18 && rest.iter().all(u8::is_ascii_digit))
}

/// Gives the unquoted text in `node` its type.
pub(super) fn plain(node: &mut Value, dialect: Dialect) {
    if let Data::String(text) = &node.data
        && may_have_type(text)
        && let Some((data, style)) = typed(text, dialect)
    {
        (node.data, node.style) = (data, style);
    }
}

pub(super) fn typed<'t>(text: &Cow<'t, str>, dialect: Dialect) -> Option<(Data<'t>, Style)> {
    let old_boolean = |truth| match dialect {
        Dialect::Kubectl => Data::Bool(truth),
        Dialect::Pulumi => Data::String(text.clone()),
    };
    let not_finite = || Data::Unreadable("infinity and NaN cannot be sent as JSON".into());
    Some(match &**text {
        "" | "~" | "null" | "Null" | "NULL" => (Data::Null, Style::Plain),
        "true" | "True" | "TRUE" => (Data::Bool(true), Style::Plain),
        "false" | "False" | "FALSE" => (Data::Bool(false), Style::Plain),
        "y" | "Y" | "yes" | "Yes" | "YES" | "on" | "On" | "ON" => (old_boolean(true), Style::Ambiguous),
        "n" | "N" | "no" | "No" | "NO" | "off" | "Off" | "OFF" => (old_boolean(false), Style::Ambiguous),
        ".nan" | ".NaN" | ".NAN" => (not_finite(), Style::Ambiguous),
        other if !matches!(other.as_bytes()[0], b'0'..=b'9' | b'+' | b'-' | b'.') => return None,
        other if matches!(unsigned(other), ".inf" | ".Inf" | ".INF") => (not_finite(), Style::Ambiguous),
        other if is_plain_integer(other) => (Data::Number(text.clone()), Style::Plain),
        // An amount such as 100m or 128Mi.
        other if other.ends_with(['m', 'i']) => return None,
        other => return number(other, dialect).map(|(text, style)| (Data::Number(text.into()), style)),
    })
}

/// The number or boolean that `text` would be without its quotes.
pub fn unquoted(text: &str, dialect: Dialect) -> Option<Json> {
    let (data, _) = typed(&text.into(), dialect)?;
    // `010` is not clearly meant as 8, nor `1_0` as 10.
    let is_clear = matches!(data, Data::Bool(_)) || crate::json::is_number(text);
    is_clear.then(|| Value::of(data).to_json())
}

/// The key that kubectl makes of the unquoted key `text`, if it reads it as a number or boolean.
pub fn respelt_key(text: &str) -> Option<String> {
    match typed(&text.into(), Dialect::Kubectl)?.0 {
        Data::Bool(truth) => Some(truth.to_string()),
        Data::Number(digits) => Some(digits.into_owned()),
        _ => None,
    }
}

fn unsigned(text: &str) -> &str {
    text.strip_prefix(['+', '-']).unwrap_or(text)
}

/// The number in JSON's spelling.
fn number(typed: &str, dialect: Dialect) -> Option<(String, Style)> {
    let mut text = typed.to_owned();
    if typed.len() > limits::NUMBER_LENGTH {
        // The reader refuses it for its length, so its value does not matter.
        return is_decimal(unsigned(typed)).then_some((text, Style::Plain));
    }
    if !typed.starts_with('.') {
        text.retain(|character| character != '_');
    }
    let magnitude = unsigned(&text);
    let (radix, digits, style) = match magnitude.as_bytes() {
        [b'0', b'x' | b'X', ..] => (16, &magnitude[2..], Style::Plain),
        [b'0', b'o' | b'O', ..] => (8, &magnitude[2..], Style::Plain),
        [b'0', b'b' | b'B', ..] => (2, &magnitude[2..], Style::Plain),
        [b'0', _, _, ..] => (8, magnitude, Style::Ambiguous),
        _ => (10, magnitude, Style::Plain),
    };
    if let Ok(whole) = u64::from_str_radix(digits, radix)
        && !digits.starts_with('+')
    {
        if dialect == Dialect::Kubectl && whole > i64::MAX as u64 && !text.starts_with('-') {
            return Some((Number::new(&whole.to_string()).as_double()?.to_string(), style));
        }
        let sign = if text.starts_with('-') && whole > 0 { "-" } else { "" };
        return Some((format!("{sign}{whole}"), style));
    }
    let exact = is_decimal(magnitude).then(|| Number::new(&text))?;
    let double = exact.as_double()?;
    Some((if dialect == Dialect::Kubectl { double } else { exact }.to_string(), Style::Plain))
}

/// Digits with at most one point, then perhaps an exponent.
fn is_decimal(text: &str) -> bool {
    let bytes = text.as_bytes();
    let whole_end = digits_end(bytes, 0);
    let has_point = bytes.get(whole_end) == Some(&b'.');
    let end = if has_point { digits_end(bytes, whole_end + 1) } else { whole_end };
    let exponent = match bytes.get(end) {
        Some(b'e' | b'E') => unsigned(&text[end + 1..]),
        Some(_) => return false,
        None => "0",
    };
    end > usize::from(has_point) && digits_end(exponent.as_bytes(), 0) == exponent.len().max(1)
}

/// Replaces the base64 of a `!!binary` scalar by the text it stands for. Tells whether it was base64.
pub(super) fn binary(node: &mut Value) -> bool {
    let Ok(bytes) = BASE64.decode(node.as_str().unwrap_or("").replace(['\n', '\r'], "")) else { return false };
    String::from_utf8(bytes).map(|text| node.data = Data::String(text.into())).is_ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_test_passes_every_word_that_has_a_type() {
        let words =
            "~ null Null NULL true True TRUE false False FALSE y Y yes Yes YES on On ON n N no No NO off Off OFF";
        for word in words.split(' ').chain(["", ".nan", "-.inf", "+1", "0x1F"]) {
            assert!(typed(&word.into(), Dialect::Kubectl).is_some() && may_have_type(word), "{word}");
        }
    }

    #[test]
    fn decodes_binary_as_go_does() {
        let decoded = |text| {
            let mut node = Value::string(text);
            binary(&mut node).then_some(node)
        };
        assert_eq!(decoded("aG\nk=\n"), Some(Value::string("hi")));
        assert_eq!(decoded("aGl="), Some(Value::string("hi")));
        assert_eq!([decoded("aGk"), decoded("a=Gk"), decoded("aG k=")], [None, None, None]);
    }
}
