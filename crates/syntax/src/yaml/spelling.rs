//! Finds how an unquoted number or boolean was typed, which its value no longer tells.

use super::{Dialect, resolve};
use crate::tree::{Data, Value};

/// The word in `text` that `value` was read from. For an alias, that is the word at its anchor.
pub fn spelling<'t>(value: &Value, text: &'t str) -> Option<&'t str> {
    let written = value.span.of(text);
    let Some(name) = written.strip_prefix('*') else {
        // A tag such as `!!float` makes a number of quoted text too.
        return Some(written.trim_matches(['"', '\''])).filter(|word| !word.is_empty() && word.chars().all(is_in_word));
    };
    let mut above = &text[..value.span.start as usize];
    loop {
        let anchor = above.rfind('&')?;
        above = &above[..anchor];
        if let Some(rest) = text[anchor + 1..].strip_prefix(name)
            && rest.starts_with(char::is_whitespace)
            && let Some(word) = first_word(rest).filter(|word| spells(word, value))
            && !ends_in_comment(above)
        {
            return Some(word);
        }
    }
}

fn is_in_word(character: char) -> bool {
    character.is_ascii_alphanumeric() || "+-._".contains(character)
}

/// Passes over white space, comments and a tag.
fn first_word(mut text: &str) -> Option<&str> {
    loop {
        text = text.trim_start();
        match text.chars().next()? {
            '#' => text = &text[text.find(['\r', '\n'])?..],
            '!' => text = &text[text.find(char::is_whitespace)?..],
            _ => return text.trim_start_matches(['"', '\'']).split(|character| !is_in_word(character)).next(),
        }
    }
}

fn spells(word: &str, value: &Value) -> bool {
    [Dialect::Kubectl, Dialect::Pulumi].into_iter().any(|dialect| match resolve::typed(&word.into(), dialect) {
        Some((Data::Unreadable(_), _)) => matches!(value.data, Data::Unreadable(_) | Data::Broken),
        Some((data, _)) => Value::of(data) == *value,
        None => false,
    })
}

fn ends_in_comment(text: &str) -> bool {
    let line = text.rsplit(['\r', '\n']).next().unwrap_or(text);
    line.starts_with('#') || line.contains(" #") || line.contains("\t#")
}
