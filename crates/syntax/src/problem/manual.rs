//! What each code means, as data that the program has at run time.

use super::Code;

/// A code with its page in the rule reference.
#[derive(Debug)]
pub struct Manual {
    pub code: Code,
    /// The doc comment, in which each line starts with a space.
    pub text: &'static str,
}

impl Manual {
    pub fn markdown(&self) -> String {
        let lines: Vec<&str> = self.text.lines().map(|line| line.strip_prefix(' ').unwrap_or(line)).collect();
        lines.join("\n")
    }

    /// The first paragraph, on one line.
    pub fn summary(&self) -> String {
        let lines: Vec<&str> = self.text.lines().map(str::trim).take_while(|line| !line.is_empty()).collect();
        lines.join(" ")
    }
}

/// Declares a module's codes, and lists them with their doc comments in its `MANUALS`.
///
/// A comment opens with a summary, and goes on with the reason and its source. Two fenced examples follow, whose opening
/// fences end in `yaml MODEL bad` and `yaml MODEL good`. `docs/testing.md` tells how they are run.
///
/// ```text
/// codes! {
///     /// The text holds no document.
///     pub const EMPTY = error("input/empty");
/// }
/// ```
#[macro_export]
macro_rules! codes {
    ($($(#[doc = $line:literal])+ $visibility:vis const $constant:ident = $severity:ident($name:literal);)+) => {
        $(
            $(#[doc = $line])+
            $visibility const $constant: $crate::problem::Code = $crate::problem::Code::$severity($name);
        )+

        pub const MANUALS: &[$crate::problem::Manual] =
            &[$($crate::problem::Manual { code: $constant, text: concat!($($line, "\n"),+) }),+];
    };
}
