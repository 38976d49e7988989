//! One walk over a value and its type. At each object it checks the fields, fills in defaults, and runs the rules.

mod defaults;
mod number;
mod object;
pub mod replacement;
mod scalar;
mod subject;
mod union;
mod unknown_field;
mod walk;
mod wrong_type;

pub use defaults::{Applied, remove_placeholders};
pub use replacement::warn_of_replacement;
pub use scalar::check_format;
pub use walk::Checker;
