//! Seeded generators that the Rust suites share.
#![allow(dead_code, unused_imports, reason = "each suite uses a part")]

pub mod documents;
pub mod patches;
mod random;
mod seeds;
pub mod written;

pub use random::Random;
pub use seeds::for_seeds;
