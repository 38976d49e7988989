//! A Service's own addresses and their families. Source: `ValidateServiceClusterIPsRelatedFields` and `initIPFamilyFields`
//! in Kubernetes.

use super::formats::{CLUSTER_IP, EXTERNAL_NAME};
use super::{Spec, has_node_ports, is_alias, is_headless};
use crate::formats::IP_ADDRESS;
use crate::prelude::*;
use plumbline_schema::formats::cidr;
use std::fmt::Display;

/// `clusterIPs`, or else `clusterIP` alone.
pub fn of(spec: Spec<'_>) -> Vec<At<'_, String>> {
    match spec.cluster_ips().is_unset() && !spec.cluster_ip().is_unset() {
        true => vec![spec.cluster_ip()],
        false => spec.cluster_ips().items().collect(),
    }
}

/// Reports the first address, which may be written in two places.
pub fn refuse_first<'f>(code: &Code, spec: Spec, message: impl Display, findings: &'f mut Findings) -> Draft<'f> {
    let mut draft = findings.add(code, spec.cluster_ip(), message);
    if spec.cluster_ips().is_set() {
        draft.related(spec.cluster_ips().item(0), "the first of clusterIPs is the same address");
    }
    draft
}

/// Reports what keeps the server from giving the Service its addresses. Tells whether nothing does.
pub fn can_be_given(spec: Spec, findings: &mut Findings) -> bool {
    // A type that has been refused is no alias either.
    let written_type = spec.r#type().as_written().and_then(Value::as_str);
    if written_type.is_none_or(|name| name == "ExternalName") {
        return true;
    }
    // Most Services leave it all to the server.
    if spec.cluster_ip().is_absent()
        && spec.cluster_ips().is_absent()
        && spec.ip_families().is_absent()
        && findings.errors() == 0
    {
        return true;
    }
    let errors_before = findings.errors();
    both_fields_agree(spec, findings);
    unique(spec.ip_families().items(), "IP family", findings);
    at_most_items(spec.cluster_ips(), 2, findings);
    let addresses = of(spec);
    if are_well_formed(&addresses, findings) {
        match_their_families(&addresses, spec.ip_families(), findings);
    }
    let is_refused_by_table = [spec.ip_families().cursor(), spec.ip_family_policy().cursor()]
        .iter()
        .any(|field| errors_before > 0 && findings.error_within(&field.pointer()).is_some());
    if findings.errors() == errors_before && !is_refused_by_table {
        fit_the_policy(spec, findings);
    }
    findings.errors() == errors_before && !is_refused_by_table
}

fn both_fields_agree(spec: Spec, findings: &mut Findings) {
    let (single, first) = (spec.cluster_ip(), spec.cluster_ips().item(0));
    if !spec.cluster_ips().is_set() {
        return;
    }
    if single.is_unset() {
        forbid(spec.cluster_ips(), "without clusterIP", findings)
            .help("Set clusterIP to the first of these addresses.");
    } else if single.known().zip(first.or_zero()).is_some_and(|(single, first)| single != first) {
        findings
            .add(&INVALID, first, format_args!("clusterIPs must start with clusterIP, which is {single}"))
            .related(single, "set here")
            .help("Make the two equal, or remove clusterIPs.");
    }
}

fn are_well_formed(addresses: &[At<String>], findings: &mut Findings) -> bool {
    let errors_before = findings.errors();
    for (index, &address) in addresses.iter().enumerate() {
        if address.is_absent() {
            findings.add(&REQUIRED, address, "this item of clusterIPs is empty").help("Fill it in, or remove it.");
        } else if index == 0 && addresses.len() > 1 && address.known() == Some("None") {
            findings
                .add(&INVALID, address, "None cannot stand beside an address")
                .help("Keep only None for a headless Service, or else only addresses.");
        } else if check_format(address.cursor(), if index == 0 { CLUSTER_IP } else { IP_ADDRESS }, findings) {
            odd_address(address, findings);
        }
    }
    findings.errors() == errors_before
}

fn family_of(address: At<String>) -> Option<&'static str> {
    Some(if cidr::address(address.known()?)?.is_ipv4() { "IPv4" } else { "IPv6" })
}

fn match_their_families(addresses: &[At<String>], families: At<Vec<String>>, findings: &mut Findings) {
    if let [first, second] = *addresses
        && family_of(first).is_some_and(|family| family_of(second) == Some(family))
    {
        findings
            .add(&INVALID, second, "both addresses are of the same IP family")
            .related(first, "the other address")
            .help("Keep one address, or give one of IPv4 and one of IPv6.");
    }
    for (&address, family) in addresses.iter().zip(families.items()) {
        if family_of(address).zip(family.known()).is_some_and(|(own, asked)| own != asked) {
            findings
                .add(&INVALID, address, format_args!("{address} is not of the family {family}"))
                .related(family, "the family is set here")
                .help("List ipFamilies in the order of the addresses, or leave it out.");
        }
    }
}

fn fit_the_policy(spec: Spec, findings: &mut Findings) {
    let policy = spec.ip_family_policy();
    let pair = [spec.cluster_ips(), spec.ip_families()].into_iter().find(|list| list.count() == Some(2));
    if let Some(pair) = pair.filter(|_| policy.known() == Some("SingleStack")) {
        findings
            .add(&INVALID, policy, format_args!("two {} need a dual-stack ipFamilyPolicy", pair.label()))
            .related(pair.key_place(), "this has two items")
            .help("Set ipFamilyPolicy to PreferDualStack or RequireDualStack, or keep only one.")
            .fix_set("Set ipFamilyPolicy to RequireDualStack", Value::string("RequireDualStack"));
    }
}

pub fn fit_the_type(spec: Spec, findings: &mut Findings) {
    if is_alias(spec) == Some(true) {
        const WHEN: &str = "when type is ExternalName";
        if spec.cluster_ips().is_set() {
            forbid(spec.cluster_ips(), WHEN, findings);
        } else {
            forbid(spec.cluster_ip(), WHEN, findings);
        }
        forbid(spec.ip_families(), WHEN, findings);
        forbid(spec.ip_family_policy(), WHEN, findings);
        require(spec.external_name(), WHEN, findings).help("Set it to the host name for which this is an alias.");
        if spec.external_name().is_set() {
            check_format(spec.external_name().cursor(), EXTERNAL_NAME, findings);
        }
    }
    if is_headless(spec) == Some(true) && has_node_ports(spec) == Some(true) {
        refuse_first(&INVALID, spec, format_args!("a Service of type {} cannot be headless", spec.r#type()), findings)
            .related(spec.r#type(), "this type needs an address")
            .help("Remove clusterIP, or use the type ClusterIP.");
    }
}
