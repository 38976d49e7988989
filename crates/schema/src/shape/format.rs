//! The grammar of a scalar, and why a text does not fit one.

use plumbline_syntax::problem::Code;
use plumbline_syntax::text::nearest;
use std::fmt::Display;

/// The grammar of a scalar.
pub struct Format {
    pub code: Code,
    /// Takes the place of `code` in what a tool is about to send.
    pub code_when_sent: Option<&'static Code>,
    /// Completes `"x" is not …`, such as `a valid label key`.
    pub noun: &'static str,
    /// What to write, in plain words.
    pub help: &'static str,
    pub check: fn(&str) -> Result<(), Flaw>,
    /// Whether a JSON number is read as its text.
    pub takes_numbers: bool,
}

impl Format {
    pub const fn new(code: Code, noun: &'static str, help: &'static str, check: fn(&str) -> Result<(), Flaw>) -> Self {
        Self { code, code_when_sent: None, noun, help, check, takes_numbers: false }
    }

    pub const fn when_sent(self, code: &'static Code) -> Self {
        Self { code_when_sent: Some(code), ..self }
    }

    pub fn accepts(&self, text: &str) -> bool {
        (self.check)(text).is_ok()
    }
}

/// Why a text does not fit a format.
#[derive(Debug)]
pub struct Flaw {
    /// A clause, such as `it has a space`.
    pub reason: String,
    /// What was probably meant. It is offered only if it fits the format.
    pub meant: Option<String>,
}

impl Flaw {
    pub fn new(reason: impl Display) -> Self {
        Self { reason: reason.to_string(), meant: None }
    }

    /// Refuses a text that is none of `words`, and guesses which was meant.
    pub fn unless_among(text: &str, words: &[&str], reason: &str) -> Result<(), Self> {
        if words.contains(&text) {
            return Ok(());
        }
        Err(Self { meant: nearest(text, &mut words.iter().copied()).map(str::to_owned), ..Self::new(reason) })
    }

    pub fn meaning(self, meant: String) -> Self {
        Self { meant: Some(meant), ..self }
    }
}
