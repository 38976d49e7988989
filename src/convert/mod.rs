//! From other tools' files, and to their code.

pub mod export;
pub mod import;
pub mod packages;
