//! Changes to a value.

use super::Json;
use plumbline_macros::wire;

/// One RFC 6902 operation. A move inside one map renames the key in place.
#[wire]
#[serde(tag = "op")]
pub enum Patch {
    Add { path: String, value: Json },
    Remove { path: String },
    Replace { path: String, value: Json },
    Move { from: String, path: String },
}
