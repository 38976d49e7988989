//! How a Pod looks names up.

use crate::prelude::*;
use plumbline_schema::formats::names::{Alphabet, word};

const MOST_SEARCH_BYTES: usize = 2048;

pub const SEARCH_DOMAIN: &Format = &Format::new(
    INVALID,
    "a domain to search",
    "Use lower-case letters, digits, hyphens and underscores, with dots between the parts.",
    |text| {
        const PART: Alphabet = Alphabet::new(false, b"-_");
        let domain = text.strip_suffix('.').unwrap_or(text);
        if text == "." {
            return Ok(());
        } else if domain.len() > 253 {
            return Err(Flaw::new("it has more than 253 characters"));
        }
        domain
            .split('.')
            .try_for_each(|part| word(part.strip_prefix('_').unwrap_or(part), "a part of it", &PART, usize::MAX))
    },
);

pub(super) fn validate(spec: At<PodSpec>, findings: &mut Findings) {
    let config = spec.dns_config();
    if spec.dns_policy().known() == Some("None") {
        require(config.nameservers(), "when dnsPolicy is None", findings)
            .related(spec.dns_policy(), "set here")
            .help("List at least one under dnsConfig.nameservers.");
    }
    if config.is_absent() && spec.host_aliases().is_absent() {
        return;
    }
    at_most_items(config.nameservers(), 3, findings);
    at_most_items(config.searches(), 32, findings);
    let bytes: usize = config.searches().items().filter_map(At::known).map(|domain| domain.len() + 1).sum();
    if bytes > MOST_SEARCH_BYTES + 1 {
        findings
            .add(
                &TOO_LONG,
                config.searches().key_place(),
                format_args!("the domains take more than {MOST_SEARCH_BYTES} characters"),
            )
            .help("Remove some.");
    }
    let aliases: Vec<_> = spec.host_aliases().items().map(|alias| alias.ip()).collect();
    config.nameservers().items().chain(aliases.iter().copied()).for_each(|address| odd_address(address, findings));
    for (first, repeat) in repeats(&aliases) {
        findings
            .add(&OVERLAP, repeat, format_args!("the address {repeat} is listed twice"))
            .related(first, "first listed here")
            .help("Put all its names in one item. Applying a change can lose one of the two.");
    }
}
