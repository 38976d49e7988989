//! How much input Plumbline takes. Input past a limit is refused with a `limit/…` problem.

/// Bytes of UTF-8 in one text.
pub const TEXT_BYTES: usize = 128 << 20;
/// Lists and maps inside one another. It also bounds the stack of every recursive walk.
pub const DEPTH: usize = 128;
/// Values in one input. A real dump of the largest size has about half as many.
pub const VALUES: usize = 8_000_000;
/// Values in a JavaScript object that is more than plain JSON, and so is read one property at a time.
pub const WALKED_VALUES: usize = 250_000;
/// Values that YAML anchors and aliases may copy. Every 64 bytes of copied text count as one more.
pub const ALIAS_VALUES: usize = 1_000_000;
/// Characters in one number or quantity.
pub const NUMBER_LENGTH: usize = 1_000;
/// Problems in one report.
pub const PROBLEMS: usize = 1_000;
/// Syntax errors after which the rest of a text is not read.
pub const SYNTAX_ERRORS: usize = 100;
