//! NetworkPolicy. Source: `ValidateNetworkPolicySpec` in Kubernetes.

use crate::formats::SUBDOMAIN_NAMES;
use crate::prelude::*;
use crate::selector;
use plumbline_schema::formats::cidr::Cidr;
use plumbline_schema::shape::Scalar;

impl Kind for NetworkPolicy {
    const NAME: NameRules = SUBDOMAIN_NAMES;

    /// The table's default does not reach a port that is null, which the server reads as an empty one.
    fn default(policy: At<Self>, changes: &mut Changes) {
        let ports = rules(policy.spec()).flat_map(|(_, ports)| ports.items());
        for port in ports.filter(|port| port.is_absent()) {
            changes.set(port.protocol().cursor(), Value::string("TCP"));
        }
    }

    fn validate(policy: At<Self>, findings: &mut Findings) {
        let spec = policy.spec();
        selector::validate(spec.pod_selector(), findings);
        for (peers, ports) in rules(spec) {
            peers.items().for_each(|item| peer(item, findings));
            ports.items().for_each(|item| port_range(item, findings));
        }
        warn_of_idle_rules(spec.ingress().cursor(), "Ingress", spec.policy_types(), findings);
        warn_of_idle_rules(spec.egress().cursor(), "Egress", spec.policy_types(), findings);
    }
}

/// The peers and the ports of each rule, in either direction.
fn rules(
    spec: At<'_, NetworkPolicySpec>,
) -> impl Iterator<Item = (At<'_, Vec<NetworkPolicyPeer>>, At<'_, Vec<NetworkPolicyPort>>)> {
    let inward = spec.ingress().items().map(|rule| (rule.from(), rule.ports()));
    inward.chain(spec.egress().items().map(|rule| (rule.to(), rule.ports())))
}

pub fn default_types(spec: At<NetworkPolicySpec>) -> Fill {
    let (types, reason): (&[&str], _) = match spec.egress().count() {
        Some(0) => (&["Ingress"], "A policy limits what comes in, unless it says otherwise."),
        Some(_) => (&["Ingress", "Egress"], "A policy with egress rules limits both directions."),
        None => return Fill::CannotTell,
    };
    Fill::With(Value::list(types.iter().map(|&name| Value::string(name)).collect()), reason)
}

fn peer(peer: At<NetworkPolicyPeer>, findings: &mut Findings) {
    let selectors = [peer.pod_selector(), peer.namespace_selector()];
    selectors.iter().for_each(|&labels| selector::validate(labels, findings));
    if let Some(labels) = selectors.iter().find(|labels| labels.is_given()) {
        forbid(peer.ip_block(), format_args!("beside {}", labels.label()), findings)
            .related(labels.key_place(), "this is set too")
            .help("Give ipBlock an item of its own in the list.");
    }
    if peer.ip_block().is_absent() && selectors.iter().all(|labels| labels.is_absent()) {
        findings
            .add(&REQUIRED, peer, "a peer needs a podSelector, a namespaceSelector or an ipBlock")
            .help("Add one. To choose every Pod of the namespace, write podSelector: {}.");
    }
    ip_block(peer.ip_block(), findings);
}

fn ip_block(block: At<IPBlock>, findings: &mut Findings) {
    let range = |text: At<String>| Cidr::parse(text.known()?).ok().map(Cidr::network);
    let Some(whole) = range(block.cidr()) else { return };
    odd_range(block.cidr(), findings);
    for except in block.except().items() {
        let Some(part) = range(except) else { continue };
        if whole.is_ipv4() == part.is_ipv4() && whole.contains(part) && whole != part {
            odd_range(except, findings);
        } else {
            findings
                .add(&INVALID, except, format_args!("{except} is not a smaller range inside {}", block.cidr()))
                .related(block.cidr(), "the whole range")
                .help("Leave out only parts of cidr.");
        }
    }
}

fn port_range(range: At<NetworkPolicyPort>, findings: &mut Findings) {
    let (first, last) = (range.port(), range.end_port());
    let Some(end) = last.known() else { return };
    match first.known() {
        Some(IntOrText::Int(start)) if end < start => {
            findings
                .add(&INVALID, last, format_args!("the range ends at {last}, before it starts at {first}"))
                .related(first, "it starts here")
                .help("Make endPort at least as high as port.");
        }
        Some(IntOrText::Int(_)) => {}
        None if first.is_opaque() => {
            if first.as_written().and_then(i32::read).is_none_or(|start| end < start) {
                follows_from(first.cursor(), last, "so this ends no range", findings);
            }
        }
        _ => {
            forbid(last, "unless port is a number", findings).help("Set port to the first number of the range.");
        }
    }
}

fn warn_of_idle_rules(rules: Cursor, direction: &str, types: At<Vec<String>>, findings: &mut Findings) {
    if rules.is_set() && types.certain().is_some() && types.items().all(|item| item.known() != Some(direction)) {
        findings
            .add(&NO_EFFECT, rules.key_place(), format_args!("these rules do nothing: policyTypes lacks {direction}"))
            .related(types, "the directions that are limited")
            .help(format_args!("Add {direction} to policyTypes, or remove the rules."));
    }
}
