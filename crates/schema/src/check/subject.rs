//! Names a value in a message by the way to it.

use plumbline_syntax::text::Quoted;
use plumbline_syntax::tree::{Path, Step};
use std::fmt::{self, Display, Formatter};

pub(super) struct Subject<'p>(pub &'p Path<'p>);

impl Display for Subject<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match (self.0.step, self.0.parent) {
            _ if self.0.is_secret_key() => out.write_str("this part of a secret"),
            (Step::Key(key), _) if (1..64).contains(&key.len()) && key.bytes().all(|byte| byte.is_ascii_graphic()) => {
                out.write_str(key)
            }
            (Step::Key(key), _) => Quoted(key).fmt(out),
            (Step::Index(_), Some(parent)) => write!(out, "this item of {}", Subject(parent)),
            _ => out.write_str("the input"),
        }
    }
}
