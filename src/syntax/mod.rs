//! Text to trees and back.

pub mod hcl;
pub mod json;
mod paste;
mod read;
mod scanner;
mod settle;
pub mod yaml;

pub use read::{Parsed, Progress, ReadOptions, Syntax, parse, parse_any, read};
pub use scanner::{Failed, Scanner};
pub use settle::settle;
pub use yaml::Dialect;
