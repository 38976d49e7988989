//! Puts a rule's message, or its error, into one line that is safe to show.

use cel::ExecutionError;
use plumbline_syntax::text::{Quoted, is_invisible};

/// The text on one line, with nothing that a terminal would act on.
pub fn plain(text: &str) -> String {
    let mut line = String::new();
    for character in text.split_ascii_whitespace().collect::<Vec<_>>().join(" ").chars() {
        if is_invisible(character) {
            line += &format!("\\u{:04x}", character as u32);
        } else {
            line.push(character);
        }
    }
    line
}

/// The start of a text that may be long.
pub fn excerpt(text: &str) -> String {
    const SHOWN_CHARACTERS: usize = 200;
    match text.char_indices().nth(SHOWN_CHARACTERS) {
        Some((end, _)) => format!("{}…", plain(&text[..end])),
        None => plain(text),
    }
}

/// The crate's own words for an error show Rust values.
pub fn cause(error: &ExecutionError) -> String {
    match error {
        ExecutionError::NoSuchKey(key) => format!("there is no {}", Quoted(key)),
        ExecutionError::IndexOutOfBounds(_) => "a list has no item at the index".to_owned(),
        ExecutionError::DivisionByZero(_) | ExecutionError::RemainderByZero(_) => "it divides by zero".to_owned(),
        ExecutionError::Overflow(..) => "a result is out of range".to_owned(),
        ExecutionError::DuplicateKey(_) => "a map gets the same key twice".to_owned(),
        ExecutionError::FunctionError { message, .. } => excerpt(message),
        _ => "a value has a type that the rule cannot use there".to_owned(),
    }
}
