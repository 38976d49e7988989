//! What a Pulumi YAML program computes.

use crate::program;
use plumbline_syntax::tree::{Data, Style, Value, pulumi};

/// Turns what a program would compute into unknowns, and `fn::secret` into a secret. A computed key leaves
/// its map partial.
pub(super) fn evaluate(value: &mut Value) {
    if let [call] = value.entries_mut()
        && call.key.eq_ignore_ascii_case("fn::secret")
    {
        *value = Value { secret: true, ..call.value.take() };
        return evaluate(value);
    }
    let mut is_literal = program::call_in(value).is_none();
    if let Data::String(text) = &mut value.data {
        is_literal = unescape(text);
        // It is known who reads this file, and to Pulumi `yes` is text.
        if value.style == Style::Ambiguous {
            value.style = Style::Plain;
        }
    }
    let holds_secret = |value: &Value| value.any(&program::is_secret);
    let mut index = 0;
    while let Data::Map(entries) = &mut value.data
        && let Some(entry) = entries.get_mut(index)
    {
        if unescape(&mut entry.key) {
            index += 1;
        } else {
            value.secret |= holds_secret(&entries.remove(index).value);
            (value.incomplete, value.style) = (true, Style::Expression);
        }
    }
    if is_literal {
        value.for_each_member(&mut evaluate);
    } else {
        value.secret |= holds_secret(value);
        (value.data, value.style) = (pulumi::unknown().data, Style::Expression);
    }
}

/// Reads `$$` as `$`. Tells whether the text is free of `${…}`.
fn unescape(text: &mut std::borrow::Cow<str>) -> bool {
    if !text.contains("$") {
        return true;
    }
    let (mut plain, mut after_dollar) = (String::new(), false);
    for character in text.chars() {
        if after_dollar && character == '{' {
            return false;
        }
        if !(after_dollar && character == '$') {
            plain.push(character);
        }
        after_dollar = !after_dollar && character == '$';
    }
    *text = plain.into();
    true
}
