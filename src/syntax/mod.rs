//! Text to trees and back.

pub mod json;
mod read;
mod scanner;
mod settle;
pub mod yaml;

pub use read::{Parsed, Progress, ReadOptions, Syntax, parse, read};
pub use scanner::{Failed, Scanner};
pub use settle::settle;
pub use yaml::Dialect;
