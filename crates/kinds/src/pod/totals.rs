//! The resources of a Pod as a whole, which must hold those of its containers.

use super::parts::{Parts, Role};
use super::resources::{self, Amounts, entry, is_huge_pages, millis, unknown_resource};
use crate::formats::QUALIFIED_NAME;
use crate::prelude::*;

pub const POD_RESOURCE: &Format = &Format::new(
    INVALID,
    "a resource of a whole Pod",
    "Use cpu, memory, or hugepages- and a size.",
    |name| match name {
        "cpu" | "memory" => Ok(()),
        _ if is_huge_pages(name) => (QUALIFIED_NAME.check)(name),
        _ => Err(unknown_resource(name, &["cpu", "memory"])),
    },
);

/// Which amount of a container is added up.
#[derive(Clone, Copy)]
pub enum Side {
    Limit,
    Request,
    /// As in a Pod, where an absent request is the limit.
    RequestOrLimit,
}

/// The most of one resource that the containers need at any one time.
#[derive(Clone, Copy, Default)]
pub struct Total {
    pub millis: i128,
    /// Whether the first amount had a suffix such as `Mi`, which the sum then has too.
    is_binary: bool,
    pub is_stated: bool,
}

impl Total {
    /// `None` if an amount is not known.
    pub fn of<'a>(containers: &[(At<'a, Container>, Role)], name: &'a str, side: Side) -> Option<Self> {
        let (mut running, mut sidecars, mut peak) = (Self::default(), Self::default(), Self::default());
        for &(container, role) in containers {
            let own = Self::of_one(container.resources(), name, side)?;
            match role {
                Role::Ordinary => running = running.plus(own),
                Role::Sidecar => (running, sidecars) = (running.plus(own), sidecars.plus(own)),
                Role::Init => peak = peak.or_larger(own.plus(sidecars)),
                Role::InitOrSidecar => return None,
                Role::Ephemeral => {}
            }
        }
        Some(running.or_larger(peak))
    }

    fn of_one<'a>(resources: At<'a, ResourceRequirements>, name: &'a str, side: Side) -> Option<Self> {
        let (limits, requests) = (resources.limits(), resources.requests());
        limits.count().and(requests.count())?;
        let amount = match side {
            Side::Limit => entry(limits, name),
            Side::Request => entry(requests, name),
            Side::RequestOrLimit => entry(requests, name).or(entry(limits, name)),
        };
        let Some(amount) = amount else { return Some(Self::default()) };
        let is_binary = amount.known().is_some_and(|amount| amount.is_binary());
        Some(Self { millis: millis(amount)?, is_binary, is_stated: true })
    }

    fn plus(self, other: Self) -> Self {
        let is_binary = if self.millis == 0 { other.is_binary } else { self.is_binary };
        Self {
            millis: self.millis.saturating_add(other.millis),
            is_binary,
            is_stated: self.is_stated || other.is_stated,
        }
    }

    fn or_larger(self, other: Self) -> Self {
        if other.is_stated && (other.millis > self.millis || !self.is_stated) { other } else { self }
    }

    /// As the server would spell it.
    pub fn text(self) -> String {
        let exact = match self.is_binary && self.millis % 1_024_000 == 0 {
            true => format!("{}Ki", self.millis / 1_024_000),
            false => format!("{}m", self.millis),
        };
        plumbline_schema::formats::quantity::Amount::parse(&exact).map(|amount| amount.canonical()).unwrap_or_default()
    }
}

pub fn validate(pod: &Parts, findings: &mut Findings) {
    resources::validate_overhead(pod.spec.overhead(), findings);
    let whole = pod.spec.resources();
    if !whole.is_given() {
        return;
    } else if pod.is_windows() {
        forbid(whole, "in a Windows Pod", findings).help("Give each container its own resources.");
        return;
    }
    if whole.claims().value().is_some() {
        forbid_at(whole.claims().keeping_zero(), &"for a whole Pod", findings).help("Move them to a container.");
        resources::validate_uses(whole.claims(), &resources::claims_of(pod.spec), findings);
    }
    resources::validate_amounts(whole, POD_RESOURCE, findings);
    for request in whole.requests().values() {
        holds_requests(request, request, pod, findings);
    }
    for limit in whole.limits().values() {
        holds_limits(limit, pod, findings);
        let request = whole.requests().get(limit.label());
        // A Pod with a limit and no request is given what its containers ask for.
        if request.is_absent() || request.is_filled() {
            holds_requests(limit, request, pod, findings);
        }
    }
}

/// `bound` is the Pod's `request` itself, or the limit that stands in for it.
fn holds_requests<'a>(bound: At<'a, Quantity>, request: At<Quantity>, pod: &Parts<'a>, findings: &mut Findings) {
    let Some(most) = millis(bound).filter(|_| !bound.is_filled()) else { return };
    let exceeding =
        |side| Total::of(&pod.containers, bound.label(), side).filter(|total| total.is_stated && total.millis > most);
    let Some(total) = exceeding(Side::RequestOrLimit) else { return };
    let needed = if pod.all_containers().any(|container| container.as_written().is_some_and(Value::holds_secret)) {
        "more".to_owned()
    } else {
        total.text()
    };
    let fault =
        format_args!("the containers request {needed} of {}, and the Pod has {bound}", bound.show(bound.label()));
    let is_sure = request.as_written().is_some() && exceeding(Side::Request).is_some();
    let mut draft = if is_sure { findings.add(&INVALID, bound, fault) } else { pod.refuse_pod(bound, fault, findings) };
    draft.help("Raise the Pod's amount, or lower those of its containers.");
    if request.is_filled() {
        draft.related(request, "the Pod's request follows from theirs");
    }
}

fn holds_limits<'a>(limit: At<'a, Quantity>, pod: &Parts<'a>, findings: &mut Findings) {
    let (name, Some(most)) = (limit.label(), millis(limit)) else { return };
    let limits_of = |container: At<'a, Container>| -> Amounts<'a> { container.resources().limits() };
    let mut larger = pod.spec.containers().items().filter_map(|container| entry(limits_of(container), name));
    if let Some(own) = larger.find(|&own| millis(own).is_some_and(|own| own > most)) {
        findings
            .add(&INVALID, own, format_args!("this limit of {own} is above the whole Pod's, which is {limit}"))
            .related(limit, "the Pod's limit")
            .help("Lower it, or raise the Pod's.");
    } else if is_huge_pages(name)
        && Total::of(&pod.containers, name, Side::Limit).is_some_and(|total| total.millis > most)
    {
        findings
            .add(&INVALID, limit, format_args!("the containers' limits for these pages add up to more than {limit}"))
            .help("Raise the Pod's limit, or lower theirs.");
    }
}
