//! The pod address ranges are not what the server takes, or not what it will store.
//!
//! The ranges are checked here and not by their fields, because a `podCIDR` that differs from the first of `podCIDRs`
//! replaces that list unseen. Source: `ValidateNode` and the conversion of `NodeSpec` in Kubernetes.
//!
//! ```yaml Node
//! metadata: { name: worker-1 }
//! spec: { podCIDRs: [10.244.1.7/24, 10.244.2.0/24] }
//! ---
//! metadata: { name: worker-2 }
//! spec: { podCIDR: 10.244.1.0/24, podCIDRs: [10.244.2.0/24] }
//! ```

use crate::prelude::*;
use crate::types::NodeSpec;
use plumbline_schema::check::check_format;
use plumbline_schema::formats::CIDR;
use plumbline_schema::formats::cidr::Cidr;

/// There is more than one range of an address family.
const FAMILIES: Code = Code::error("kubernetes/cidr-families");
/// `podCIDR` differs from the first of `podCIDRs`, so the server drops the list.
const REPLACED: Code = Code::warning("kubernetes/cidrs-replaced");
/// A range has host bits or leading zeros, or is not in the standard spelling of IPv6.
const SPELLING: Code = Code::warning("kubernetes/cidr-spelling");

pub fn check(spec: At<NodeSpec>, findings: &mut Findings) {
    let (single, list) = (spec.pod_cidr(), spec.pod_cidrs());
    if single.is_unset() || single.is_filled() {
        return check_list(list, 0, findings);
    }
    let Some(text) = single.known() else { return };
    let first = list.item(0);
    let twin = (first.known() == Some(text) && !list.is_filled()).then_some(first);
    check_range(single, twin, findings);
    if twin.is_some() {
        check_list(list, usize::from(CIDR.accepts(text)), findings);
    } else if list.is_set() && !list.is_filled() && !first.is_opaque() {
        findings
            .add(&REPLACED, list, "the server drops podCIDRs, because its first entry is not podCIDR")
            .related(single, "this replaces the list")
            .help("Make podCIDR the first of podCIDRs, or remove one of the two.");
    }
}

/// The first `checked` ranges have been checked by themselves already.
fn check_list(list: At<Vec<String>>, checked: usize, findings: &mut Findings) {
    let mut seen = [None; 2];
    for (index, range) in list.items().enumerate() {
        if index >= checked {
            check_range(range, None, findings);
        }
        let Some(Ok(cidr)) = range.known().map(Cidr::parse) else { continue };
        if let Some(earlier) = seen[usize::from(cidr.is_ipv4())].replace(range) {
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
