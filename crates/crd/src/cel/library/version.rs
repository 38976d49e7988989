//! Semantic versions: `semver('1.2.3').major()`.

use super::{Answer, Arg, comparison, int, truth};
use crate::cel::meter::failure;
use crate::cel::values::cel_value;
use cel::common::types::{Kind, Type};
use cel::common::value::Val;
use plumbline_syntax::text::Quoted;

pub const NAMES: &[&str] =
    &["semver", "isSemver", "major", "minor", "patch", "isLessThan", "isGreaterThan", "compareTo"];

#[derive(Clone, Debug)]
pub struct Version(semver::Version);

cel_value!(Version, Type::simple_type(Kind::Opaque, "kubernetes.Semver"), {
    fn equals(&self, other: &dyn Val) -> bool {
        other.downcast_ref::<Self>().is_some_and(|other| self.0.cmp_precedence(&other.0).is_eq())
    }
});

pub fn call<'v>(name: &str, args: &[Arg<'_, 'v>]) -> Answer<'v> {
    let (text, version) = match *args {
        [Arg::Text(text)] | [Arg::Text(text), Arg::Bool(false)] => (text, Version::parse(text)),
        [Arg::Text(text), Arg::Bool(true)] => (text, normalised(text).and_then(|text| Version::parse(&text))),
        [own] if let Some(Version(own)) = own.get() => {
            let parts = [("major", own.major), ("minor", own.minor), ("patch", own.patch)];
            return Ok(parts.into_iter().find(|(part, _)| *part == name).map(|(_, number)| int(number as i64)));
        }
        [own, other] if let Some((Version(own), Version(other))) = own.get().zip(other.get()) => {
            return Ok(comparison(name, own.cmp_precedence(other)));
        }
        _ => return Ok(None),
    };
    let invalid = || failure(format_args!("{} is not a semantic version", Quoted(text)));
    Ok(match name {
        "isSemver" => Some(truth(version.is_some())),
        "semver" => Some(Box::new(version.ok_or_else(invalid)?)),
        _ => None,
    })
}

impl Version {
    fn parse(text: &str) -> Option<Self> {
        // The server holds each number of a pre-release in 64 bits.
        let fits = |part: &str| {
            part.is_empty() || part.contains(|mark: char| !mark.is_ascii_digit()) || part.parse::<u64>().is_ok()
        };
        semver::Version::parse(text).ok().filter(|version| version.pre.split('.').all(fits)).map(Self)
    }

    pub fn length(&self) -> usize {
        self.0.pre.len() + self.0.build.len()
    }
}

/// Drops a `v` and leading zeros, and fills up `1` or `1.2`.
fn normalised(text: &str) -> Option<String> {
    let without_zeros = |part: &str| match part.trim_start_matches('0') {
        _ if part.len() < 2 => part.to_owned(),
        rest if rest.starts_with(|first: char| first.is_ascii_digit()) => rest.to_owned(),
        rest => format!("0{rest}"),
    };
    let mut parts: Vec<String> = text.strip_prefix('v').unwrap_or(text).splitn(3, '.').map(without_zeros).collect();
    if parts.len() < 3 && parts.last()?.contains(['+', '-']) {
        return None;
    }
    parts.resize(3, "0".to_owned());
    Some(parts.join("."))
}
