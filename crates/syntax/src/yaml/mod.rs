//! YAML. The reader is our own: no library both keeps spans and reads on after an error.
//! Tests compare this one with granit-parser and with kubectl.

mod block;
mod flow;
mod members;
mod node;
mod reader;
mod resolve;
mod scalar;
mod shortcut;
mod spelling;
mod stream;
mod write;

pub use resolve::{Dialect, respelt_key, unquoted};
pub use spelling::spelling;
pub use stream::parse;
pub use write::{
    LONGEST_SIMPLE_KEY, document, fits_literal, is_plain_safe, new_line, write_block, write_inline, write_key,
    write_literal,
};
