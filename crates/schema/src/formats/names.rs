//! Names as DNS and Kubernetes restrict them. Checked by hand, so that a message can name the bad character.

use super::codes;
use crate::shape::{Flaw, Format};
use plumbline_syntax::text::Character;

/// One lower-case DNS label, such as a Kubernetes namespace.
pub const DNS_LABEL: &Format = &Format::new(
    codes::DNS_LABEL,
    "a valid name",
    "Use up to 63 lower-case letters, digits and hyphens, with a letter or digit at each end.",
    |text| word(text, "it", &LOWER, 63).map_err(|flaw| flaw.meaning(tidy(text, &LOWER))),
);

/// A lower-case DNS subdomain, which is what most Kubernetes objects are named.
pub const DNS_SUBDOMAIN: &Format = &Format::new(
    codes::DNS_SUBDOMAIN,
    "a valid name",
    "Use up to 253 lower-case letters, digits, hyphens and dots, with a letter or digit at each end and on both sides of a dot.",
    |text| subdomain(text, "it").map_err(|flaw| flaw.meaning(tidy(text, &DOTTED))),
);

/// The key of a Kubernetes label, taint, toleration or finalizer.
pub const QUALIFIED_NAME: &Format = &Format::new(codes::KEY, "a valid key", KEY_HELP, qualified_name);

/// The key of a Kubernetes annotation. Unlike a label's, its prefix may have capitals.
pub const ANNOTATION_KEY: &Format = &Format::new(codes::ANNOTATION_KEY, "a valid key", KEY_HELP, |text| {
    // The server lower-cases by Unicode's rules, under which two more characters become ASCII letters.
    let lower = |character: char| match character {
        '\u{212a}' => 'k',
        '\u{130}' => 'i',
        other => other.to_ascii_lowercase(),
    };
    qualified_name(text).or_else(|flaw| {
        qualified_name(&text.chars().map(lower).collect::<String>())
            .map_err(|lowered| Flaw { meant: flaw.meant, ..lowered })
    })
});

/// The value of a Kubernetes label, taint or toleration.
pub const LABEL_VALUE: &Format = &Format::new(
    codes::LABEL_VALUE,
    "a valid label value",
    "Use up to 63 letters, digits, hyphens, underscores and dots, with a letter or digit at each end, or leave it empty.",
    |text| word(text, "it", &MIXED, 63).map_err(|flaw| flaw.meaning(tidy(text, &MIXED))),
);

const KEY_HELP: &str = "Use up to 63 letters, digits, hyphens, underscores and dots, with a letter or digit at each end. \
    A lower-case domain and a slash may come first, as in example.com/team.";

/// The characters of a name, besides lower-case letters and digits. All are ASCII.
pub struct Alphabet {
    capitals: bool,
    allowed: [bool; 256],
}

pub const LOWER: Alphabet = Alphabet::new(false, b"-");
const DOTTED: Alphabet = Alphabet::new(false, b"-.");
const MIXED: Alphabet = Alphabet::new(true, b"-_.");

impl Alphabet {
    pub const fn new(capitals: bool, punctuation: &[u8]) -> Self {
        let (mut allowed, mut byte) = ([false; 256], 0u8);
        while byte < 128 {
            allowed[byte as usize] = byte.is_ascii_alphanumeric() && (capitals || !byte.is_ascii_uppercase());
            byte += 1;
        }
        let mut index = 0;
        while index < punctuation.len() {
            allowed[punctuation[index] as usize] = true;
            index += 1;
        }
        Self { capitals, allowed }
    }

    fn has(&self, character: char) -> bool {
        self.allowed.get(character as usize) == Some(&true)
    }

    /// Nearly every name passes, so a loop with no early exit is the faster one.
    fn spells(&self, text: &[u8]) -> bool {
        text.iter().fold(true, |so_far, &byte| so_far & self.allowed[usize::from(byte)])
    }
}

/// One to `longest` characters of `alphabet`. `subject` names the text in the reason.
pub fn spelt_with(text: &str, subject: &str, alphabet: &Alphabet, longest: usize) -> Result<(), Flaw> {
    if !alphabet.spells(text.as_bytes())
        && let Some(bad) = text.chars().find(|&character| !alphabet.has(character))
    {
        return Err(Flaw::new(format_args!("{subject} has {}", Character(bad))));
    }
    match text.len() {
        0 => Err(Flaw::new(format_args!("{subject} is empty"))),
        length if length > longest => {
            Err(Flaw::new(format_args!("{subject} has {length} characters, and {longest} is the most")))
        }
        _ => Ok(()),
    }
}

/// The same, with a letter or digit at each end.
#[inline]
pub fn word(text: &str, subject: &str, alphabet: &Alphabet, longest: usize) -> Result<(), Flaw> {
    if is_word(text.as_bytes(), alphabet, longest) { Ok(()) } else { flaw_of_word(text, subject, alphabet, longest) }
}

#[inline(never)]
fn is_word(text: &[u8], alphabet: &Alphabet, longest: usize) -> bool {
    let is_end = |byte: Option<&u8>| byte.is_some_and(u8::is_ascii_alphanumeric);
    text.len() <= longest && is_end(text.first()) && is_end(text.last()) && alphabet.spells(text)
}

#[cold]
fn flaw_of_word(text: &str, subject: &str, alphabet: &Alphabet, longest: usize) -> Result<(), Flaw> {
    spelt_with(text, subject, alphabet, longest)?;
    let (end, byte) = match *text.as_bytes() {
        [first, ..] if !first.is_ascii_alphanumeric() => ("starts", first),
        [.., last] if !last.is_ascii_alphanumeric() => ("ends", last),
        _ => return Ok(()),
    };
    Err(Flaw::new(format_args!("{subject} {end} with {}", Character(byte.into()))))
}

pub fn subdomain(text: &str, subject: &str) -> Result<(), Flaw> {
    word(text, subject, &DOTTED, 253)?;
    let bytes = text.as_bytes();
    // Each end is a letter or a digit, so a dot has two neighbours.
    if memchr::memchr_iter(b'.', bytes)
        .any(|dot| matches!((bytes[dot - 1], bytes[dot + 1]), (b'-', _) | (_, b'.' | b'-')))
    {
        return Err(Flaw::new(format_args!("{subject} has a dot next to a dot or hyphen")));
    }
    Ok(())
}

fn qualified_name(text: &str) -> Result<(), Flaw> {
    let Some(slash) = memchr::memchr(b'/', text.as_bytes()) else {
        return word(text, "it", &MIXED, 63).map_err(|flaw| flaw.meaning(tidy(text, &MIXED)));
    };
    let (prefix, name) = (&text[..slash], &text[slash + 1..]);
    subdomain(prefix, "the part before the slash")
        .and_then(|()| word(name, "the part after the slash", &MIXED, 63))
        .map_err(|flaw| flaw.meaning(format!("{}/{}", tidy(prefix, &DOTTED), tidy(name, &MIXED))))
}

/// The text with hyphens for foreign punctuation, and none at its ends. A foreign letter has no clear stand-in,
/// so it stays, and the result is then not offered.
#[cold]
pub fn tidy(text: &str, alphabet: &Alphabet) -> String {
    let mut tidied = String::new();
    for character in text.chars() {
        let character = if alphabet.capitals { character } else { character.to_ascii_lowercase() };
        let is_punctuation = character.is_ascii() || matches!(character, '\u{a0}' | '\u{2000}'..='\u{206f}');
        if !is_punctuation || alphabet.has(character) {
            tidied.push(character);
        } else if !tidied.ends_with('-') {
            tidied.push('-');
        }
    }
    tidied.trim_matches(|character: char| character.is_ascii_punctuation()).to_owned()
}
