//! The address ranges of a node's pods. Two fields say them, `podCIDR` and `podCIDRs`, and [`Ranges::of`] tells which
//! one the server goes by. Source: the conversion of `NodeSpec`, and `ValidateNode`, in Kubernetes.

use crate::prelude::*;
use crate::types::NodeSpec;
use plumbline_schema::check::check_format;
use plumbline_schema::formats::CIDR;
use plumbline_schema::formats::cidr::Cidr;
use plumbline_syntax::tree::{Json, pulumi};

codes! {
    /// A node has more than one pod range of an address family.
    ///
    /// Source: `ValidateNode` in Kubernetes.
    ///
    /// ```yaml Node bad
    /// metadata: { name: worker-1 }
    /// spec: { podCIDRs: [10.244.1.0/24, 10.244.2.0/24] }
    /// ```
    ///
    /// ```yaml Node good
    /// metadata: { name: worker-1 }
    /// spec: { podCIDRs: [10.244.1.0/24, "fd00:10:244:1::/64"] }
    /// ```
    const FAMILIES = error("kubernetes/cidr-families");

    /// `podCIDR` differs from the first of `podCIDRs`, so the server drops the list.
    ///
    /// Source: the conversion of `NodeSpec` in Kubernetes.
    ///
    /// ```yaml Node bad
    /// metadata: { name: worker-1 }
    /// spec: { podCIDR: 10.244.1.0/24, podCIDRs: [10.244.2.0/24] }
    /// ```
    ///
    /// ```yaml Node good
    /// metadata: { name: worker-1 }
    /// spec: { podCIDR: 10.244.1.0/24, podCIDRs: [10.244.1.0/24] }
    /// ```
    const REPLACED = warning("kubernetes/cidrs-replaced");

    /// A range has host bits or leading zeros, or is not in the standard spelling of IPv6.
    ///
    /// The server takes it, but tools read such spellings differently. Source: `GetWarningsForCIDR` in apimachinery.
    ///
    /// ```yaml Node bad
    /// metadata: { name: worker-1 }
    /// spec: { podCIDRs: [10.244.1.7/24] }
    /// ```
    ///
    /// ```yaml Node good
    /// metadata: { name: worker-1 }
    /// spec: { podCIDRs: [10.244.1.0/24] }
    /// ```
    const SPELLING = warning("kubernetes/cidr-spelling");
}

/// Where the user has written the ranges that count. It is the same before and after defaulting and preparing.
pub enum Ranges<'a> {
    /// `podCIDR` is unset, so the list counts, if there is one.
    List(At<'a, Vec<String>>),
    /// The list counts, because it starts with `podCIDR`.
    Both(At<'a, String>, At<'a, Vec<String>>),
    /// `podCIDR` counts, and takes the place of any list.
    Single(At<'a, String>),
    /// One of the two is opaque, so there is no telling. This is `podCIDR`.
    Unsure(At<'a, String>),
}

impl<'a> Ranges<'a> {
    pub fn of(spec: At<'a, NodeSpec>) -> Self {
        let (single, list) = (spec.pod_cidr(), spec.pod_cidrs());
        if single.is_unset() || single.is_filled() {
            Self::List(list)
        } else if single.is_opaque() || list.item(0).is_opaque() {
            Self::Unsure(single)
        } else if !list.is_filled() && list.item(0).known() == single.known() {
            Self::Both(single, list)
        } else {
            Self::Single(single)
        }
    }

    /// The ranges, if they are all known.
    pub fn known(&self) -> Option<Vec<&'a str>> {
        match *self {
            Self::List(list) | Self::Both(_, list) => list.count().and(list.items().map(At::or_zero).collect()),
            Self::Single(single) => Some(vec![single.known()?]),
            Self::Unsure(_) => None,
        }
    }
}

pub fn default_single(spec: At<NodeSpec>) -> Fill {
    offer(spec.pod_cidrs().item(0), |first| first, "podCIDR is the first of podCIDRs.")
}

pub fn default_list(spec: At<NodeSpec>) -> Fill {
    offer(spec.pod_cidr(), |only| Value::list(vec![only]), "podCIDRs starts with podCIDR.")
}

/// The server copies whatever stands there. The user is not offered a copy that would be a second fault.
fn offer(source: At<String>, wrap: fn(Json) -> Json, reason: &'static str) -> Fill {
    match source.copy_unseen() {
        Some(copy) if source.known().is_some_and(|text| CIDR.accepts(text)) => Fill::With(wrap(copy), reason),
        Some(copy) if source.is_set() => Fill::Unoffered(wrap(copy)),
        _ if source.is_opaque() => Fill::Unoffered(Value { secret: source.is_secret(), ..pulumi::unknown() }),
        _ => Fill::Nothing,
    }
}

/// Defaulting has filled in whichever field was unset. Where both were written, `podCIDR` wins.
pub fn prepare(spec: At<NodeSpec>, changes: &mut Changes, findings: &mut Findings) {
    let list = spec.pod_cidrs();
    match Ranges::of(spec) {
        Ranges::Single(single) if list.is_set() && !list.is_filled() => {
            findings
                .add(&REPLACED, list, "the server drops podCIDRs, because its first entry is not podCIDR")
                .related(single, "this replaces the list")
                .help("Make podCIDR the first of podCIDRs, or remove one of the two.");
            changes.set(list.cursor(), Value::list(single.copy().into_iter().collect()));
        }
        Ranges::Unsure(_) => changes.set(list.cursor(), pulumi::unknown()),
        _ => {}
    }
}

/// The ranges are checked here and not by their fields, because a list that is dropped is not looked at.
pub fn validate(spec: At<NodeSpec>, findings: &mut Findings) {
    match Ranges::of(spec) {
        Ranges::Single(single) | Ranges::Unsure(single) => check_range(single, None, findings),
        Ranges::List(list) => {
            list.items().for_each(|range| check_range(range, None, findings));
            check_families(list, findings);
        }
        Ranges::Both(single, list) => {
            check_range(single, Some(list.item(0)), findings);
            // A misspelt range is one warning with one fix for both places, but a malformed one must be mended in each.
            let checked = usize::from(single.known().is_some_and(|text| CIDR.accepts(text)));
            list.items().skip(checked).for_each(|range| check_range(range, None, findings));
            check_families(list, findings);
        }
    }
}

fn check_families(list: At<Vec<String>>, findings: &mut Findings) {
    let (mut ipv4, mut ipv6) = (None, None);
    for range in list.items() {
        let Some(Ok(cidr)) = range.known().map(Cidr::parse) else { continue };
        let family = if cidr.is_ipv4() { &mut ipv4 } else { &mut ipv6 };
        if let Some(earlier) = family.replace(range) {
            findings
                .add(&FAMILIES, range, "a node can have only one pod range of each address family")
                .related(earlier, "the other range of this family")
                .help("Keep at most one IPv4 range and one IPv6 range.")
                .fix_remove("Remove this range");
        }
    }
}

/// `twin` is a second place that holds the same text, and must go on doing so.
fn check_range(range: At<String>, twin: Option<At<String>>, findings: &mut Findings) {
    if range.is_absent() {
        findings.add(&CIDR.code, range, "an address range is missing here").help(CIDR.help);
    }
    let Some(text) = range.known().filter(|_| check_format(*range, CIDR, findings)) else { return };
    let Some(standard) =
        Cidr::parse(text).ok().map(|cidr| cidr.network().to_string()).filter(|standard| standard != text)
    else {
        return;
    };
    let mut draft = findings.add(
        &SPELLING,
        range,
        format_args!("{range} is not the standard spelling of the range {}", range.show(&standard)),
    );
    draft.help("Write the network's own address, in lower case and without leading zeros: tools read other spellings differently.");
    let replace = |at: At<String>| Patch::Replace { path: at.pointer(), value: Value::string(standard.clone()) };
    let mut patches = vec![replace(range)];
    if let Some(twin) = twin {
        draft.related(twin, "the same range");
        patches.push(replace(twin));
    }
    draft.fix(format_args!("Change to {standard}"), patches);
}
