//! What the crate's functions on text need: a price where they may do much work, and the server's edge cases.

use super::{Answer, Arg, int};
use crate::cel::meter::{charge, note_inexact, steps_for_bytes};
use crate::cel::values::items;
use cel::common::types::Kind;

pub const NAMES: &[&str] = &["format", "replace", "split", "indexOf", "lastIndexOf"];

pub fn call<'v>(name: &str, args: &[Arg<'_, 'v>]) -> Answer<'v> {
    match (name, args) {
        ("format", &[_, Arg::List(values)]) => {
            let is_plain = |kind| matches!(kind, Kind::String | Kind::Int | Kind::UInt | Kind::Boolean);
            // The crate follows a later version of `format`, which writes doubles, lists and maps otherwise.
            if !items(values).iter().all(|value| is_plain(value.get_type().kind())) {
                note_inexact();
            }
        }
        ("replace", &[Arg::Text(text), Arg::Text(old), Arg::Text(new), ..]) => {
            charge(text.matches(old).count() as u64 * steps_for_bytes(new.len()))?;
        }
        ("split", &[Arg::Text(text), Arg::Text(separator), ..]) => charge(text.matches(separator).count() as u64)?,
        ("indexOf" | "lastIndexOf", &[Arg::Text(_), Arg::Text(""), Arg::Int(start)]) => return Ok(Some(int(start))),
        ("indexOf" | "lastIndexOf", &[Arg::Text(text), _, Arg::Int(start)]) if start >= text.chars().count() as i64 => {
            return Ok(Some(int(-1)));
        }
        ("indexOf" | "lastIndexOf", &[Arg::Text(text), Arg::Text(part), ..]) => {
            charge(steps_for_bytes(text.len()) * steps_for_bytes(part.len()))?;
        }
        _ => {}
    }
    Ok(None)
}
