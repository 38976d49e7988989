//! What each code means, as data that the program has at run time.

use super::Code;

/// A code with its page in the rule reference.
pub struct Manual {
    pub code: Code,
    /// Markdown, as the doc comment has it: each line starts with a space. The first paragraph is the summary.
    pub text: &'static str,
}

/// Declares a module's codes, and lists them with their doc comments in its `MANUALS`.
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
