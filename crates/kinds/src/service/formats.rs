//! The names and addresses that only a Service has.

use crate::formats::{CIDR, IP_ADDRESS};
use crate::prelude::*;
use plumbline_kubernetes::metadata::name::{generated, masked, prefix_format};
use plumbline_schema::formats::cidr;
use plumbline_schema::formats::names::{LOWER, subdomain, tidy, word};
use std::net::IpAddr;

const NAME_HELP: &str =
    "Use up to 63 lower-case letters, digits and hyphens. Start with a letter, and do not end with a hyphen.";

pub const SERVICE_NAME: &Format = &Format::new(INVALID, "a valid name for a Service", NAME_HELP, |text| {
    name(text).map_err(|flaw| flaw.meaning(tidy(text, &LOWER)))
});

pub const SERVICE_NAMES: NameRules = {
    const PREFIX: &Format = &prefix_format(NAME_HELP, |text| name(&masked(text)));
    const GENERATED: &Format = &prefix_format(NAME_HELP, |text| name(&generated(text)));
    NameRules::new(SERVICE_NAME, PREFIX, GENERATED, "Set metadata.name.")
};

fn name(text: &str) -> Result<(), Flaw> {
    word(text, "it", &LOWER, 63)?;
    match text.starts_with(|first: char| first.is_ascii_digit()) {
        true => Err(Flaw::new("it starts with a digit")),
        false => Ok(()),
    }
}

/// What an alias points to. It may end in a dot.
pub const EXTERNAL_NAME: &Format = &Format::new(
    INVALID,
    "a valid host name",
    "Write a lower-case name such as db.example.com, with no scheme, port or path.",
    |text| {
        subdomain(text.strip_suffix('.').unwrap_or(text), "it")
            .map_err(|flaw| flaw.meaning(text.trim_ascii().to_ascii_lowercase()))
    },
);

pub const CLUSTER_IP: &Format = &Format::new(
    INVALID,
    "an IP address or None",
    "Leave it out to get an address, or write None for a headless Service.",
    |text| match text {
        "None" => Ok(()),
        _ if text.trim_ascii().eq_ignore_ascii_case("none") => {
            Err(Flaw::new("None must be spelt exactly so").meaning("None".to_owned()))
        }
        _ => (IP_ADDRESS.check)(text),
    },
);

pub const EXTERNAL_IP: &Format =
    &Format::new(INVALID, "an external IP address", "Write one address that other machines can reach.", |text| {
        (IP_ADDRESS.check)(text)?;
        match cidr::address(text) {
            Some(address) if address.is_unspecified() => Err(Flaw::new("it stands for no address")),
            Some(address) if address.is_loopback() => Err(Flaw::new("it is a loopback address")),
            Some(address) if is_link_local(address) => Err(Flaw::new("it is a link-local address")),
            _ => Ok(()),
        }
    });

/// Unicast or multicast.
fn is_link_local(address: IpAddr) -> bool {
    match address {
        IpAddr::V4(address) => address.is_link_local() || matches!(address.octets(), [224, 0, 0, _]),
        IpAddr::V6(address) => address.is_unicast_link_local() || address.segments()[0] & 0xff0f == 0xff02,
    }
}

/// A range that may have spaces around it.
pub const SOURCE_RANGE: &Format = &Format::new(CIDR.code, CIDR.noun, CIDR.help, |text| (CIDR.check)(text.trim()));

pub const SOURCE_RANGES: &Format = &Format::new(
    CIDR.code,
    "a list of address ranges",
    "Write ranges with commas between them, such as 10.0.0.0/8,192.168.0.0/16.",
    |text| match text.trim() {
        "" => Ok(()),
        ranges => ranges.split(',').try_for_each(|range| {
            (SOURCE_RANGE.check)(range).map_err(|flaw| Flaw::new(format_args!("in one of them, {}", flaw.reason)))
        }),
    },
);
