//! Shows a user's text inside a message: short, and with nothing that a terminal would act on.

use std::fmt::{self, Display, Formatter, Write};

const SHOWN_CHARACTERS: usize = 64;

/// Displays text in double quotes, escaped and cut to a readable length, or to the precision of `{:.200}`.
pub struct Quoted<'a>(pub &'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        out.write_char('"')?;
        for (count, character) in self.0.chars().enumerate() {
            match character {
                _ if count == out.precision().unwrap_or(SHOWN_CHARACTERS) => return out.write_str("…\""),
                '\n' => out.write_str("\\n")?,
                '"' | '\\' => write!(out, "\\{character}")?,
                _ if is_invisible(character) => write!(out, "\\u{:04x}", character as u32)?,
                _ => out.write_char(character)?,
            }
        }
        out.write_char('"')
    }
}

/// Names one character, in words where its look would not tell.
pub struct Character(pub char);

impl Display for Character {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let words = match self.0 {
            ' ' => "a space",
            '\t' => "a tab",
            '\n' | '\r' => "a line break",
            '\u{a0}' => "a non-breaking space",
            '“' | '”' | '‘' | '’' => "a curly quote",
            '–' | '—' => "a typographic dash",
            'A'..='Z' => return write!(out, "the capital letter {}", self.0),
            other if is_invisible(other) => return write!(out, "the invisible character U+{:04X}", other as u32),
            other => return Quoted(other.encode_utf8(&mut [0; 4])).fmt(out),
        };
        out.write_str(words)
    }
}

/// A character that looks like a space, but that no reader takes for one.
pub fn is_odd_space(character: char) -> bool {
    matches!(character, '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}')
}

/// Control characters, and the marks that join, hide or reorder text.
pub fn is_invisible(character: char) -> bool {
    matches!(character, '\0'..='\x1f' | '\x7f'..='\u{a0}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202f}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}
