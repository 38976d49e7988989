//! Paths of files. The server reads them as Unix does.

use crate::prelude::*;

/// A path that stays inside the folder that it starts from.
pub const DESCENDING_PATH: &Format =
    &Format::new(INVALID, "a path inside the volume", "Write a relative path, without .. among its parts.", |text| {
        match text.starts_with('/') {
            true => Err(Flaw::new("it starts with a slash").meaning(text.trim_start_matches('/').to_owned())),
            false => without_backsteps(text),
        }
    });

/// A path that may be absolute.
pub const PATH_WITHOUT_BACKSTEPS: &Format =
    &Format::new(INVALID, "a direct path", "Write the path without .. among its parts.", without_backsteps);

pub fn without_backsteps(text: &str) -> Result<(), Flaw> {
    match text.split('/').any(|part| part == "..") {
        true => Err(Flaw::new("it steps back with ..")),
        false => Ok(()),
    }
}
