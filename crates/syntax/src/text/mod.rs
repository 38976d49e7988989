//! Places in a text. Inside the crate they are UTF-8 byte spans; callers get UTF-16 positions.

mod decode;
mod lines;
mod quoted;
pub mod scan;
mod span;
mod suggest;

pub use decode::{Undecodable, decode};
pub use lines::{Lines, Position, Range, lines_with_offsets};
pub use quoted::{Character, Quoted, is_invisible, is_odd_space};
pub use span::{Span, TextEdit};
pub use suggest::{is_one_slip, nearest, same_words};
