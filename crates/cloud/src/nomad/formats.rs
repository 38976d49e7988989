//! Names and IDs as a Nomad server restricts them.

use crate::prelude::*;
use plumbline_schema::formats::names::{Alphabet, spelt_with, tidy};
use plumbline_syntax::text::Character;

codes! {
    /// An ID is not 32 hexadecimal digits in a UUID's five groups.
    ///
    /// The `nomad` command shows only the first eight digits unless it is given `-verbose`. Nomad's IDs are random
    /// bytes, so any UUID version is fine.
    ///
    /// ```yaml Allocation bad
    /// id: 3f9a6d10
    /// jobId: shop
    /// taskGroup: web
    /// ```
    ///
    /// ```yaml Allocation good
    /// id: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4
    /// jobId: shop
    /// taskGroup: web
    /// ```
    const BAD_UUID = error("nomad/id");

    /// A namespace is not 1 to 128 letters, digits and hyphens.
    ///
    /// A Nomad server refuses to create such a namespace.
    ///
    /// ```yaml Allocation bad
    /// id: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4
    /// jobId: shop
    /// taskGroup: web
    /// namespace: web_shop
    /// ```
    ///
    /// ```yaml Allocation good
    /// id: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4
    /// jobId: shop
    /// taskGroup: web
    /// namespace: web-shop
    /// ```
    const BAD_NAMESPACE = error("nomad/namespace");

    /// A job's ID has a space or a null character.
    ///
    /// A Nomad server refuses to register such a job.
    ///
    /// ```yaml Allocation bad
    /// id: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4
    /// jobId: web shop
    /// taskGroup: web
    /// ```
    ///
    /// ```yaml Allocation good
    /// id: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4
    /// jobId: shop
    /// taskGroup: web
    /// ```
    const BAD_JOB_ID = error("nomad/job-id");

    /// A task group's name has a null character.
    ///
    /// A Nomad server refuses to register a job with such a group.
    ///
    /// ```yaml Allocation bad
    /// id: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4
    /// jobId: shop
    /// taskGroup: "web\0"
    /// ```
    ///
    /// ```yaml Allocation good
    /// id: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4
    /// jobId: shop
    /// taskGroup: web
    /// ```
    const BAD_TASK_GROUP = error("nomad/task-group");
}

pub const UUID: &Format = &Format::new(
    BAD_UUID,
    "a full ID",
    "Use hexadecimal digits in groups of 8, 4, 4, 4 and 12, joined by hyphens. The nomad command shows them with -verbose.",
    uuid,
);

pub const NAMESPACE: &Format =
    &Format::new(BAD_NAMESPACE, "a valid namespace", "Use up to 128 letters, digits and hyphens.", |text| {
        spelt_with(text, "it", &LETTERS, 128).map_err(|flaw| flaw.meaning(tidy(text, &LETTERS)))
    });

pub const JOB_ID: &Format =
    &Format::new(BAD_JOB_ID, "a valid job ID", "Use text with no space or null character.", |text| {
        without(text, b" \0")
    });

pub const TASK_GROUP: &Format =
    &Format::new(BAD_TASK_GROUP, "a valid group name", "Use text with no null character.", |text| without(text, b"\0"));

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
