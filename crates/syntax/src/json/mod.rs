//! JSON. The reader is our own because it must keep spans and go on after an error, and no small crate does both.

mod detect;
mod read;
mod scalar;
mod write;

pub use detect::{has_document_marker, is_meant, opens_with_bracket};
pub use read::{parse, parse_strict};
pub use scalar::{is_number, plain_scalar, quoted};
pub use write::{compact, needs_escape, pretty, write_compact, write_string};
