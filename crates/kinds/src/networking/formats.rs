//! The hosts and paths of an Ingress, and the name of its controller.

use crate::prelude::*;
use plumbline_schema::formats::cidr;
use plumbline_schema::formats::names::{Alphabet, spelt_with, subdomain};

const HOST_NOUN: &str = "a valid host name";
const HOST_HELP: &str =
    "Write a lower-case name such as shop.example.com or *.example.com, with no scheme, port or path.";

pub const HOST: &Format = &Format::new(INVALID, HOST_NOUN, HOST_HELP, host);

pub const RULE_HOST: &Format = &Format::new(INVALID, HOST_NOUN, HOST_HELP, |text| match cidr::address(text) {
    Some(_) => Err(Flaw::new("it is an IP address, and a rule without a host would match that")),
    None => host(text),
});

fn host(text: &str) -> Result<(), Flaw> {
    let verdict = match text.strip_prefix("*.") {
        Some(_) if text.len() > 253 => Err(Flaw::new("it has more than 253 characters")),
        Some(domain) => subdomain(domain, "the part after the wildcard"),
        None if text.contains('*') => Err(Flaw::new("a wildcard must be the whole first part, before a domain")),
        None => subdomain(text, "it"),
    };
    verdict.map_err(|flaw| flaw.meaning(host_in_url(text).trim_ascii().trim_end_matches('.').to_ascii_lowercase()))
}

fn host_in_url(url: &str) -> &str {
    let rest = url.split_once("://").map_or(url, |(_, rest)| rest);
    rest.split([':', '/']).next().unwrap_or(rest)
}

/// A path that the controller reads in its own way.
pub const ABSOLUTE_PATH: &Format = &Format::new(INVALID, "a valid path", "Start it with a slash.", absolute);

/// A path that is matched segment by segment.
pub const PLAIN_PATH: &Format = &Format::new(
    INVALID,
    "a valid path",
    "Start it with a slash, and use no double or encoded slash, and no . or .. as a segment.",
    |text| {
        absolute(text)?;
        if text.split('/').any(|segment| matches!(segment, "." | "..")) {
            return Err(Flaw::new("it has a segment of dots"));
        }
        let odd_slash = ["//", "%2f", "%2F"].into_iter().find(|slash| text.contains(slash));
        odd_slash.map_or(Ok(()), |slash| Err(Flaw::new(format_args!("it has {slash}"))))
    },
);

fn absolute(text: &str) -> Result<(), Flaw> {
    match text.starts_with('/') {
        true => Ok(()),
        false => Err(Flaw::new("it does not start with a slash").meaning(format!("/{}", text.trim_ascii()))),
    }
}

pub const CONTROLLER: &Format = &Format::new(
    INVALID,
    "a valid controller name",
    "Write a lower-case domain, a slash and a path, as in example.com/ingress, with up to 250 characters.",
    |text| {
        const PATH: Alphabet = Alphabet::new(true, b"/-._~%!$&'()*+,;=:");
        const LONGEST: usize = 250;
        let (domain, path) = text.split_once('/').ok_or_else(|| Flaw::new("it has no slash"))?;
        if text.len() > LONGEST {
            return Err(Flaw::new(format_args!("it has more than {LONGEST} characters")));
        }
        subdomain(domain, "the part before the slash")?;
        spelt_with(path, "the part after the slash", &PATH, LONGEST)
    },
);
