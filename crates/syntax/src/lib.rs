//! Text to trees and back. JSON, YAML and HCL are read into one [`tree`] that keeps the place of every value, and
//! whatever is wrong with a text is a [`problem`]. Nothing here knows any type of any provider.

pub mod hcl;
pub mod json;
pub mod limits;
mod normalise;
mod paste;
pub mod problem;
mod read;
mod scanner;
pub mod text;
pub mod tree;
pub mod yaml;

pub use normalise::normalise;
pub use read::{Parsed, Progress, ReadOptions, Syntax, parse, parse_any, read};
pub use scanner::{Failed, Scanner};
pub use yaml::Dialect;
