//! What an update keeps of the stored Service, and what it cannot change. Source: `patchAllocatedValues`,
//! `dropTypeDependentFields` and `ValidateServiceUpdate` in Kubernetes.
//!
//! Where the stored Service does not show an address or a port that the server gave it, that is taken to be none which
//! the update names.

use super::{
    Spec, addresses, has_health_check, has_node_ports, is_alias, is_balanced, is_headless, is_reached_from_outside,
};
use crate::prelude::*;
use plumbline_schema::shape::Typed;
use std::collections::BTreeSet;

fn is_same<'a, T: Typed>(old: At<'a, T>, new: At<'a, T>) -> bool {
    difference(old, new).is_none()
}

fn is_kept_or_left_out<'a, T: Typed>(old: At<'a, T>, new: At<'a, T>) -> bool {
    new.cursor().is_unset() || is_same(old, new)
}

pub fn prepare<'a>(old: Spec<'a>, new: Spec<'a>, changes: &mut Changes) {
    let loses = |has: fn(Spec) -> Option<bool>| has(old) != Some(false) && has(new) == Some(false);
    match (is_alias(old), is_alias(new)) {
        (Some(true), _) | (_, None) => {}
        (_, Some(true)) => release_addresses(old, new, changes),
        (_, Some(false)) => keep_addresses(old, new, changes),
    }
    // What the new type has no use for is dropped, unless the update changes it too.
    if loses(has_node_ports) {
        release_node_ports(old, new, changes);
    }
    if loses(has_health_check) {
        drop_if_same(old.health_check_node_port(), new.health_check_node_port(), changes);
    }
    if loses(is_balanced) {
        drop_if_same(old.allocate_load_balancer_node_ports(), new.allocate_load_balancer_node_ports(), changes);
        drop_if_same(old.load_balancer_class(), new.load_balancer_class(), changes);
    }
    if loses(is_reached_from_outside) {
        drop_if_same(old.external_traffic_policy(), new.external_traffic_policy(), changes);
    }
}

fn drop_if_same<'a, T: Typed>(old: At<'a, T>, new: At<'a, T>, changes: &mut Changes) {
    if old.cursor().is_absent() == new.cursor().is_absent() && is_same(old, new) {
        changes.remove(new.cursor());
    }
}

fn release_addresses<'a>(old: Spec<'a>, new: Spec<'a>, changes: &mut Changes) {
    if is_kept_or_left_out(old.cluster_ip(), new.cluster_ip())
        && is_kept_or_left_out(old.cluster_ips(), new.cluster_ips())
    {
        changes.remove(new.cluster_ip().cursor());
        changes.remove(new.cluster_ips().cursor());
    }
    drop_if_same(old.ip_families(), new.ip_families(), changes);
    drop_if_same(old.ip_family_policy(), new.ip_family_policy(), changes);
}

fn release_node_ports<'a>(old: Spec<'a>, new: Spec<'a>, changes: &mut Changes) {
    let numbers = |spec: Spec<'a>| spec.ports().items().map(|port| port.node_port());
    let held: Option<BTreeSet<i32>> = numbers(old).map(At::or_zero).collect();
    let held = held.filter(|_| old.ports().count().is_some());
    if held.is_none_or(|held| numbers(new).filter_map(At::known).all(|number| number == 0 || held.contains(&number))) {
        numbers(new).for_each(|number| changes.remove(number.cursor()));
    }
}

fn keep_addresses<'a>(old: Spec<'a>, new: Spec<'a>, changes: &mut Changes) {
    let mut copy = |from: Cursor, to: Cursor, as_list: bool| {
        if let Some(value) = from.copy_unseen() {
            changes.set(to, if as_list { Value::list(vec![value]) } else { value });
        }
    };
    let is_policy_left_out = new.ip_family_policy().is_absent() || new.ip_family_policy().is_filled();
    let policy = if is_policy_left_out { old.ip_family_policy() } else { new.ip_family_policy() };
    if is_policy_left_out {
        copy(policy.cursor(), new.ip_family_policy().cursor(), false);
    }
    if new.cluster_ip().is_unset() {
        copy(old.cluster_ip().cursor(), new.cluster_ip().cursor(), false);
    }
    // A list that the update leaves alone follows clusterIP and the policy.
    let is_single = policy.known() == Some("SingleStack");
    if old.cluster_ips().is_set() && is_kept_or_left_out(old.cluster_ips(), new.cluster_ips()) {
        if !is_kept_or_left_out(old.cluster_ip(), new.cluster_ip()) {
            copy(new.cluster_ip().cursor(), new.cluster_ips().cursor(), true);
        } else if is_single && old.cluster_ips().visible() > 1 {
            copy(old.cluster_ips().item(0).cursor(), new.cluster_ips().cursor(), true);
        } else if new.cluster_ips().is_unset() {
            copy(old.cluster_ips().cursor(), new.cluster_ips().cursor(), false);
        }
    }
    if is_single && new.ip_families().visible() > 1 && is_same(old.ip_families(), new.ip_families()) {
        copy(new.ip_families().item(0).cursor(), new.ip_families().cursor(), true);
    }
}

/// Reports an update that gives up the second family without saying so in its policy. Tells whether it does not.
pub fn keeps_both_families<'a>(old: Spec<'a>, new: Spec<'a>, findings: &mut Findings) -> bool {
    let policy = new.ip_family_policy();
    if is_alias(new) != Some(false) || policy.known().is_none_or(|policy| policy == "SingleStack") {
        return true;
    }
    let has_both = old.ip_families().count() == Some(2)
        || (old.ip_families().is_unset() && old.ip_family_policy().known() == Some("RequireDualStack"));
    let lists = [(old.cluster_ips().count() == Some(2), new.cluster_ips()), (has_both, new.ip_families())];
    let cut = lists.into_iter().find(|(had_two, list)| *had_two && list.count() == Some(1));
    let Some((_, list)) = cut else { return true };
    findings
        .add(&INVALID, policy, format_args!("the second of {} can go only with the policy SingleStack", list.label()))
        .related(list.key_place(), "this had two items")
        .help("Set ipFamilyPolicy to SingleStack, or keep both.");
    false
}

pub fn validate<'a>(old: Spec<'a>, new: Spec<'a>, findings: &mut Findings) {
    let both = |has: fn(Spec) -> Option<bool>, answer| has(old) == Some(answer) && has(new) == Some(answer);
    if both(is_alias, false) {
        same_addresses(old, new, findings);
    }
    if both(is_alias, false) && both(is_headless, false) && new.ip_families().is_set() {
        same_first_family(old, new.ip_families().item(0), findings);
    }
    if both(is_balanced, true) {
        immutable_while(old.load_balancer_class(), new.load_balancer_class(), "while type is LoadBalancer", findings);
    }
    if both(has_health_check, true) && new.health_check_node_port().is_set() {
        immutable_while(old.health_check_node_port(), new.health_check_node_port(), "while it is in use", findings);
    }
}

fn same_addresses<'a>(old: Spec<'a>, new: Spec<'a>, findings: &mut Findings) {
    const HELP: &str = "Keep the stored value or leave it out, or delete the Service and create it again.";
    if !is_same(old.cluster_ip(), new.cluster_ip()) {
        addresses::refuse_first(&IMMUTABLE, new, "clusterIP cannot be changed", findings).help(HELP);
    }
    let (stored, second) = (old.cluster_ips().item(1), new.cluster_ips().item(1));
    if stored.is_set() && second.is_set() && !is_same(stored, second) {
        findings.add(&IMMUTABLE, second, "the second of clusterIPs cannot be changed").help(HELP);
    }
}

fn same_first_family<'a>(old: Spec<'a>, first: At<'a, String>, findings: &mut Findings) {
    let stored = old.ip_families().item(0);
    if stored.is_absent() && old.cluster_ip().is_unset() && first.is_set() {
        findings
            .add(&DOUBTFUL, first, format_args!("the update is refused unless the Service's address is of {first}"))
            .help("The cluster chose the family, and it cannot change. Look it up, or leave ipFamilies out.");
    } else if stored.is_set() && !is_same(stored, first) {
        findings
            .add(&IMMUTABLE, first, "the first of ipFamilies cannot be changed")
            .help("Keep the stored family first, or delete the Service and create it again.");
    }
}
