//! Values from the spellings of other tools, and to their code.

pub mod export;
pub mod import;
