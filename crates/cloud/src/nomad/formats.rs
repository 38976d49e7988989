//! Names and IDs as a Nomad server restricts them.

use crate::prelude::*;
use plumbline_schema::formats::names::{Alphabet, spelt_with, tidy};
use plumbline_syntax::text::Character;

/// An ID is not 32 hexadecimal digits in a UUID's five groups. Nomad's are random bytes, so any version is fine.
pub const UUID: &Format = &Format::new(
    Code::error("nomad/id"),
    "a full ID",
    "Use hexadecimal digits in groups of 8, 4, 4, 4 and 12, joined by hyphens. The nomad command shows them with -verbose.",
    uuid,
);

/// A namespace is not 1 to 128 letters, digits and hyphens.
pub const NAMESPACE: &Format = &Format::new(
    Code::error("nomad/namespace"),
    "a valid namespace",
    "Use up to 128 letters, digits and hyphens.",
    |text| spelt_with(text, "it", &LETTERS, 128).map_err(|flaw| flaw.meaning(tidy(text, &LETTERS))),
);

/// A job's ID has a space or a null character.
pub const JOB_ID: &Format =
    &Format::new(Code::error("nomad/job-id"), "a valid job ID", "Use text with no space or null character.", |text| {
        without(text, b" \0")
    });

/// A task group's name has a null character.
pub const TASK_GROUP: &Format =
    &Format::new(Code::error("nomad/task-group"), "a valid group name", "Use text with no null character.", |text| {
        without(text, b"\0")
    });

const LETTERS: Alphabet = Alphabet::new(true, b"-");

fn uuid(text: &str) -> Result<(), Flaw> {
    if let Some(bad) = text.chars().find(|&character| character != '-' && !character.is_ascii_hexdigit()) {
        return Err(Flaw::new(format_args!("it has {}", Character(bad))));
    }
    let is_in_place = |(index, byte)| (byte == b'-') == matches!(index, 8 | 13 | 18 | 23);
    match text.len() {
        36 if text.bytes().enumerate().all(is_in_place) => Ok(()),
        36 => Err(Flaw::new("its hyphens are out of place")),
        8 => Err(Flaw::new("it is the short form")),
        length => Err(Flaw::new(format_args!("it has {length} characters, not 36"))),
    }
}

fn without(text: &str, banned: &[u8]) -> Result<(), Flaw> {
    let bad = text.bytes().find(|byte| banned.contains(byte));
    bad.map_or(Ok(()), |bad| Err(Flaw::new(format_args!("it has {}", Character(bad.into())))))
}
