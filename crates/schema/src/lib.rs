//! The table that describes types, and all that follows from a table alone: checks, defaults and completion.

pub mod assist;
pub mod check;
pub mod formats;
pub mod shape;
