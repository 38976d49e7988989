//! Values as other tools take them.

pub mod export;
