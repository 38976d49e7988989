//! Help for whoever is typing, from the table alone: completion, hover, and the values of a plain form.

mod caret;
mod complete;
mod expected;
mod form;
mod hcl;
mod hover;

pub use caret::Caret;
pub use complete::{Completion, CompletionKind};
pub use form::Control;
pub use hover::Hover;
