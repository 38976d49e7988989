//! Terraform's configuration language, as far as it spells data. The reader is our own because hcl-edit stops at
//! the first error. Tests compare the two.
//!
//! A body is read as a map with one entry for each attribute or block, so a key may be repeated. The value of a
//! block is a map in [`Style::Block`], nested once more for each label. An expression that would have to be
//! evaluated is an unknown, and so is a `dynamic` block. An object with a computed key holds its other
//! entries, is `incomplete`, and has [`Style::Expression`].

mod body;
mod expression;
mod insertion;
mod string;

pub use body::parse;
pub use expression::is_number;
pub use insertion::insertion;
pub use string::quote;

use crate::text::is_odd_space;
use crate::tree::{Data, Style, Value};

/// Whether a value was written as a block, `dynamic` or not, and not after an equals sign.
pub fn is_block(value: &Value) -> bool {
    if let Data::Unknown(written) = &value.data { written.style == Style::Block } else { value.style == Style::Block }
}

pub fn is_dynamic(value: &Value) -> bool {
    matches!(value.data, Data::Unknown(_)) && is_block(value)
}

/// How many labels a block has.
pub fn label_count(block: &Value) -> usize {
    match block.entries() {
        // A body starts with its brace, before its first key.
        [label] if label.key_span.start == block.span.start => 1 + label_count(&label.value),
        _ => 0,
    }
}

/// The source text of an expression that would have to be evaluated.
pub fn expression_source<'v>(value: &'v Value) -> Option<&'v str> {
    if let Data::Unknown(written) = &value.data { written.as_str() } else { None }
}

/// The `content` block of a `dynamic` one.
pub fn dynamic_content<'v, 't>(value: &'v mut Value<'t>) -> Option<&'v mut Value<'t>> {
    if let Data::Unknown(written) = &mut value.data { written.items_mut().first_mut() } else { None }
}

/// Whether the first thing after a text's comments is the header of a block, or `name =`.
pub fn is_meant(text: &str) -> bool {
    let mut rest = text;
    loop {
        rest = rest.trim_start_matches(|blank| blank <= ' ' || blank == '\u{feff}' || is_odd_space(blank));
        let end = match rest.as_bytes() {
            [b'#', ..] | [b'/', b'/', ..] => "\n",
            [b'/', b'*', ..] => "*/",
            _ => break,
        };
        rest = rest.split_once(end).map_or("", |(_, after)| after);
    }
    let header = rest.bytes().position(|byte| b"{:=\n".contains(&byte)).map_or("", |end| &rest[..=end]);
    header.starts_with(|first: char| first.is_ascii_lowercase())
        && (header.ends_with('{')
            || header.strip_suffix(" =").is_some_and(|name| name.trim_ascii_end().chars().all(is_name_character)))
}

/// Names may hold any letter, but not the punctuation that word processors put in.
fn is_name_character(character: char) -> bool {
    character.is_ascii_alphanumeric()
        || matches!(character, '_' | '-' | '\u{c0}'..='\u{1fff}' | '\u{3040}'..='\u{d7ff}')
}
