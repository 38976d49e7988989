//! Requests and limits, and the claims to devices. Source: `validateResourceRequirements` in Kubernetes.

use crate::directory::Directory;
use crate::formats::QUALIFIED_NAME;
use crate::prelude::*;
use plumbline_kubernetes::node::resources::{check_amount, is_extended};
use plumbline_schema::formats::quantity::Amount;
use plumbline_syntax::text::nearest;

pub type Amounts<'a> = At<'a, Map<String, Quantity>>;

const HUGE_PAGES: &str = "hugepages-";

/// The name of a resource of a container.
pub const CONTAINER_RESOURCE: &Format = &Format::new(
    INVALID,
    "a resource of a container",
    "Use cpu, memory, ephemeral-storage, hugepages- and a size, or a name with a domain, such as nvidia.com/gpu.",
    |name| match name {
        "cpu" | "memory" | "ephemeral-storage" => Ok(()),
        _ if name.contains('/') && !name.contains("kubernetes.io/") && QUALIFIED_NAME.accepts(name) => {
            if is_extended(name) { Ok(()) } else { Err(Flaw::new("a quota could not name it")) }
        }
        _ if name.contains('/') || is_huge_pages(name) => (QUALIFIED_NAME.check)(name),
        _ => Err(unknown_resource(name, &["cpu", "memory", "ephemeral-storage"])),
    },
);

/// A flaw that suggests the nearest of the `known` names.
pub fn unknown_resource(name: &str, known: &[&str]) -> Flaw {
    let flaw = Flaw::new("Kubernetes has none of this name here");
    Flaw { meant: nearest(name, &mut known.iter().copied()).map(str::to_owned), ..flaw }
}

pub fn is_huge_pages(name: &str) -> bool {
    name.starts_with(HUGE_PAGES)
}

/// Whether a limit may be above the request. Devices and huge pages cannot be shared.
pub fn may_overcommit(name: &str) -> bool {
    (!name.contains('/') || name.contains("kubernetes.io/")) && !is_huge_pages(name)
}

pub(super) fn claims_of(spec: At<PodSpec>) -> Directory {
    Directory::new("resource claim").with(spec.resource_claims().cursor(), &["name"])
}

pub(super) fn validate_claims(spec: At<PodSpec>, findings: &mut Findings) {
    let claims = spec.resource_claims();
    unique(claims.items().map(|claim| claim.name()), "claim name", findings);
    for claim in claims.items() {
        let sources = [claim.resource_claim_name().cursor(), claim.resource_claim_template_name().cursor()];
        exactly_one(claim.cursor(), "a resource claim", &sources, findings);
    }
}

pub(super) fn validate_container(resources: At<ResourceRequirements>, claims: &Directory, findings: &mut Findings) {
    validate_amounts(resources, CONTAINER_RESOURCE, findings);
    validate_uses(resources.claims(), claims, findings);
}

pub(super) fn validate_uses(uses: At<Vec<ResourceClaimUse>>, claims: &Directory, findings: &mut Findings) {
    let mut earlier: Map<&str, Vec<At<ResourceClaimUse>>> = Map::new();
    for claim in uses.items() {
        claims.resolve(claim.name(), findings);
        let (Some(name), Some(request)) = (claim.name().known(), claim.request().or_zero()) else { continue };
        let uses = earlier.entry(name).or_default();
        let overlaps = |other: &&At<ResourceClaimUse>| {
            request.is_empty() || other.request().or_zero().is_some_and(|other| other.is_empty() || other == request)
        };
        if let Some(first) = uses.iter().find(overlaps) {
            findings
                .add(&DUPLICATE, claim.name(), format_args!("the claim {} is used twice", claim.name()))
                .related(first.name(), "first used here")
                .help("Use it once, or name a different request each time.");
        }
        uses.push(claim);
    }
}

pub(super) fn validate_amounts(resources: At<ResourceRequirements>, names: &Format, findings: &mut Findings) {
    let (limits, requests) = (resources.limits(), resources.requests());
    if limits.is_absent() && requests.is_absent() {
        return;
    }
    let stated = limits.values().chain(requests.values()).filter(|amount| !amount.is_filled());
    stated.for_each(|amount| validate_amount(amount, names, findings));
    for request in requests.values().filter(|request| !request.is_filled() && names.accepts(request.label())) {
        within_limit(request, limits, findings);
    }
    huge_pages_need_more(&[limits, requests], findings);
}

/// What a runtime uses is judged as a container's limits are.
pub(super) fn validate_overhead(overhead: Amounts, findings: &mut Findings) {
    overhead.values().for_each(|amount| validate_amount(amount, CONTAINER_RESOURCE, findings));
    huge_pages_need_more(&[overhead], findings);
}

fn validate_amount(amount: At<Quantity>, names: &Format, findings: &mut Findings) {
    if !check_key(amount.cursor(), names, findings) || !check_amount(amount, findings) {
        return;
    }
    match amount.label() {
        "memory" | "ephemeral-storage" => fractional_bytes(amount, findings),
        name if is_huge_pages(name) => whole_pages(amount, &name[HUGE_PAGES.len()..], findings),
        _ => {}
    }
}

/// An amount in thousandths. A null in a map of amounts is zero.
pub fn millis(amount: At<Quantity>) -> Option<i128> {
    if amount.is_absent() { Some(0) } else { amount.known().map(Amount::millis) }
}

/// The entry of a map of amounts, if it is surely there.
pub fn entry<'a>(amounts: Amounts<'a>, name: &'a str) -> Option<At<'a, Quantity>> {
    amounts.has(name).then(|| amounts.get(name))
}

fn within_limit<'a>(request: At<'a, Quantity>, limits: Amounts<'a>, findings: &mut Findings) {
    let name = request.label();
    let shown = std::fmt::from_fn(|out| out.write_str(&request.show(name)));
    let Some(limit) = entry(limits, name) else {
        if !may_overcommit(name) && limits.get(name).is_absent() {
            let mut draft = findings.add(
                &REQUIRED,
                limits.get(name),
                format_args!("{shown} cannot be shared, so it needs a limit"),
            );
            draft.related(request, "the request").help("Give it a limit that equals the request.");
            if let Some(same) = request.copy().filter(|_| limits.value().is_some()) {
                draft.fix_set("Add the limit", same);
            }
        }
        return;
    };
    let (Some(wanted), Some(most)) = (millis(request), millis(limit)) else { return };
    let (fault, help) = match may_overcommit(name) {
        true if wanted > most => ("is above", "Lower the request, or raise the limit."),
        false if wanted != most => ("differs from", "Make the two equal: this resource cannot be shared."),
        _ => return,
    };
    if !follows_from(limit.cursor(), request, "so the request does not fit it", findings) {
        findings
            .add(&INVALID, request, format_args!("the request of {request} for {shown} {fault} its limit of {limit}"))
            .related(limit, "the limit")
            .help(help);
    }
}

fn whole_pages(amount: At<Quantity>, size: &str, findings: &mut Findings) {
    let Some(wanted) = millis(amount) else { return };
    let page = Amount::parse(size).ok().filter(|page| page.is_whole()).map(Amount::millis).filter(|&page| page > 0);
    match page {
        None => findings
            .add(&INVALID, amount.key_place(), format_args!("{} is not the size of a page", amount.show(size)))
            .help("Name the size after the hyphen, as in hugepages-2Mi."),
        // The server rounds the amount up to a byte.
        Some(page) if (wanted.saturating_add(999) / 1000) % (page / 1000) != 0 => findings
            .add(&INVALID, amount, format_args!("{amount} is not a whole number of pages of {}", amount.show(size)))
            .help("Use a multiple of the page's size."),
        Some(_) => return,
    };
}

fn huge_pages_need_more<'a>(lists: &[Amounts<'a>], findings: &mut Findings) {
    let pages_in = |list: &Amounts<'a>| {
        let entry = list.value()?.entries().iter().find(|entry| is_huge_pages(&entry.key))?;
        Some(list.entry(&entry.key))
    };
    let Some(pages) = lists.iter().find_map(pages_in) else { return };
    let lacks = |list: &Amounts, name| list.count().is_some() && entry(*list, name).is_none();
    if lists.iter().all(|list| lacks(list, "cpu") && lacks(list, "memory")) {
        findings
            .add(&FORBIDDEN, pages.key_place(), "huge pages can be asked for only beside cpu or memory")
            .help("Add a request or a limit for one of the two.");
    }
}
