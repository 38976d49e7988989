//! LimitRange. Source: `ValidateLimitRange` and `SetDefaults_LimitRangeItem` in Kubernetes.

use super::resource_names::ANY_RESOURCE;
use crate::formats::{QUALIFIED_NAME, SUBDOMAIN_NAMES};
use crate::pod::resources::{Amounts, CONTAINER_RESOURCE, entry, may_overcommit, millis, unknown_resource};
use crate::prelude::*;
use plumbline_syntax::tree::Data;
use std::collections::BTreeSet;

const TYPES: [&str; 3] = ["Container", "Pod", "PersistentVolumeClaim"];

pub const LIMIT_TYPE: &Format = &Format::new(
    INVALID,
    "a type of limit",
    "Use Container, Pod or PersistentVolumeClaim, or a name with a domain.",
    |text| match text {
        _ if text.contains('/') || TYPES.contains(&text) => (QUALIFIED_NAME.check)(text),
        _ => Err(unknown_resource(text, &TYPES)),
    },
);

/// For containers, a resource that the first map lacks is taken from the second. The order matters.
const INHERITED: [(&str, &str); 3] = [("default", "max"), ("defaultRequest", "default"), ("defaultRequest", "min")];

/// Each pair that must be in order, as `(lower, higher, the one that the server blames)`.
const ORDER: [(&str, &str, &str); 6] = [
    ("min", "max", "min"),
    ("min", "default", "default"),
    ("default", "max", "default"),
    ("min", "defaultRequest", "defaultRequest"),
    ("defaultRequest", "max", "defaultRequest"),
    ("defaultRequest", "default", "defaultRequest"),
];

const ORDER_HELP: &str = "Keep them in this order, from low to high: min, defaultRequest, default, max.";

const RATIO: &str = "maxLimitRequestRatio";

impl Kind for LimitRange {
    // The server makes up a name where there is none.
    const NAME: NameRules = SUBDOMAIN_NAMES.optional();

    fn validate(range: At<Self>, findings: &mut Findings) {
        let items = range.spec().limits();
        unique(items.items().map(|item| item.r#type()), "type", findings);
        items.items().for_each(|item| validate_item(item, findings));
    }

    fn store(range: &mut Value) {
        let items = range.at_mut("/spec/limits").map(Value::items_mut).unwrap_or_default();
        for item in items.iter_mut().filter(|item| item.str_at("type") == "Container") {
            INHERITED.into_iter().for_each(|(heir, source)| inherit(item, heir, source));
        }
    }
}

fn inherit(item: &mut Value, heir: &str, source: &str) {
    let Some(mut amounts) = item.get(source).cloned() else { return };
    let Some(own) = item.get_mut(heir) else { return item.set(heir, amounts) };
    own.secret |= amounts.secret;
    if let (Data::Map(own), Data::Map(offered)) = (&mut own.data, &mut amounts.data) {
        let stated: BTreeSet<_> = own.iter().map(|entry| entry.key.clone()).collect();
        own.extend(offered.drain(..).filter(|entry| !stated.contains(&entry.key)));
    }
}

fn validate_item(item: At<LimitRangeItem>, findings: &mut Findings) {
    let kind = item.r#type().known();
    let mut maps = vec![item.min(), item.max(), item.max_limit_request_ratio()];
    for defaults in [item.default(), item.default_request()] {
        if kind == Some("Pod") {
            forbid(defaults, "for the type Pod", findings).help("Move it to an item of the type Container.");
        } else {
            maps.push(defaults);
        }
    }
    let lacks_size = |amounts: Amounts| amounts.count().is_some() && entry(amounts, "storage").is_none();
    if kind == Some("PersistentVolumeClaim") && lacks_size(item.min()) && lacks_size(item.max()) {
        findings
            .add(&REQUIRED, item.key_place(), "a limit for claims needs storage in min or in max")
            .help("Add one, as in max: { storage: 100Gi }.");
    }
    let names = if matches!(kind, Some("Pod" | "Container")) { CONTAINER_RESOURCE } else { ANY_RESOURCE };
    for resource in resources_in(item, &maps).into_values() {
        resource.check_name(names, findings);
        resource.check_order(findings);
        resource.check_ratio(findings);
    }
}

/// An amount, with the name of the map in which it is written.
#[derive(Clone, Copy)]
struct Bound<'a> {
    map: &'a str,
    amount: At<'a, Quantity>,
}

/// What one item says of one resource.
struct Resource<'a> {
    item: Cursor<'a>,
    name: &'a str,
    /// By the map that has it once the server has filled in its defaults.
    bounds: Map<&'a str, Bound<'a>>,
}

fn resources_in<'a>(item: At<'a, LimitRangeItem>, maps: &[Amounts<'a>]) -> Map<&'a str, Resource<'a>> {
    let mut resources = Map::new();
    for map in maps {
        for amount in map.values() {
            let name = amount.label();
            let resource = resources.entry(name).or_insert(Resource { item: item.cursor(), name, bounds: Map::new() });
            resource.bounds.insert(map.label(), Bound { map: map.label(), amount });
        }
    }
    if item.r#type().known() == Some("Container") && maps.iter().all(|map| map.count().is_some()) {
        for Resource { bounds, .. } in resources.values_mut() {
            for (heir, source) in INHERITED {
                if let Some(&bound) = bounds.get(source) {
                    bounds.entry(heir).or_insert(bound);
                }
            }
        }
    }
    resources
}

impl<'a> Resource<'a> {
    fn known(&self, map: &str) -> Option<(Bound<'a>, i128)> {
        let bound = *self.bounds.get(map)?;
        Some((bound, millis(bound.amount)?))
    }

    /// Where the resource stands in a map, or would stand.
    fn place_in(&self, map: &'a str) -> Cursor<'a> {
        self.item.field(map).entry(self.name)
    }

    fn check_name(&self, names: &Format, findings: &mut Findings) {
        for (&map, bound) in self.bounds.iter().filter(|(map, bound)| **map == bound.map) {
            let is_sound = check_key(bound.amount.cursor(), names, findings);
            if is_sound && map != RATIO && matches!(self.name, "memory" | "storage" | "ephemeral-storage") {
                fractional_bytes(bound.amount, findings);
            }
        }
        for (map, bound) in self.bounds.iter().filter(|(map, bound)| **map != bound.map && !names.accepts(self.name)) {
            follows_from(bound.amount.cursor(), self.place_in(map), "the server copies it to here", findings);
        }
    }

    /// One amount out of place upsets several pairs, so the first pair is the problem and the others are related.
    fn check_order(&self, findings: &mut Findings) {
        let mut faults = ORDER.into_iter().filter_map(|(lower, higher, blamed)| {
            let ((low, least), (high, most)) = (self.known(lower)?, self.known(higher)?);
            let must_equal = (lower, higher) == ("defaultRequest", "default") && !may_overcommit(self.name);
            let (at, other) = if blamed == lower { (low, high) } else { (high, low) };
            let (relation, help) = match least > most {
                true if blamed == lower => ("is above", ORDER_HELP),
                true => ("is below", ORDER_HELP),
                false if must_equal && least != most => {
                    ("differs from", "Make defaultRequest and default equal: this resource cannot be shared.")
                }
                false => return None,
            };
            Some((at, other, blamed, relation, help))
        });
        let Some((at, other, _, relation, help)) = faults.next() else { return };
        let name = at.amount.show(self.name);
        let message =
            format!("the {} of {} for {name} {relation} its {} of {}", at.map, at.amount, other.map, other.amount);
        let mut draft = findings.add(&INVALID, at.amount, message);
        draft.related(other.amount, "the two are compared").help(help);
        let others: BTreeSet<&str> = faults.map(|(_, _, blamed, ..)| blamed).filter(|&map| map != at.map).collect();
        for map in others {
            draft.related(self.place_in(map), "this is out of order too");
        }
    }

    fn check_ratio(&self, findings: &mut Findings) {
        let Some((Bound { amount: ratio, .. }, thousandths)) = self.known(RATIO) else { return };
        if thousandths < 1000 {
            findings
                .add(&INVALID, ratio, format_args!("a ratio of {ratio} would keep a limit below its request"))
                .help("Use 1 or more.");
        } else if let Some(((min, least), (max, most))) = self.known("min").zip(self.known("max"))
            // In floating point, as on the server, so that a min of zero allows any ratio.
            && thousandths as f64 / 1000.0 > most as f64 / least as f64
            && !(least > most && follows_from(min.amount.cursor(), ratio, "so no ratio fits", findings))
        {
            findings
                .add(&INVALID, ratio, format_args!("the ratio {ratio} is more than max divided by min"))
                .related(min.amount, "the min")
                .related(max.amount, "the max")
                .help("Lower the ratio, or move min and max further apart.");
        }
    }
}
