//! The little that may change in a Pod. Source: `ValidatePodUpdate` in Kubernetes.

use super::annotations::MIRROR;
use super::profiles::CONTAINER_APP_ARMOR;
use crate::directory::Directory;
use crate::prelude::*;
use plumbline_schema::shape::Typed;

pub fn validate<'a>(stored: At<'a, Pod>, pod: At<'a, Pod>, findings: &mut Findings) {
    annotations(stored.metadata().annotations(), pod.metadata().annotations(), findings);
    let (old, new) = (stored.spec(), pod.spec());
    for (old, new) in [(old.containers(), new.containers()), (old.init_containers(), new.init_containers())] {
        // The server looks no further.
        if old.count().zip(new.count()).is_some_and(|(old, new)| old != new) {
            return refuse(new.cursor(), "containers cannot be added to a Pod, or removed from it", findings);
        }
    }
    let is_gated = !old.scheduling_gates().is_unset();
    for (field, change) in changed_fields(PodSpec::TYPE, old.cursor(), new.cursor()) {
        match field.label() {
            "containers" => containers(old.containers(), new.containers(), findings),
            "initContainers" => containers(old.init_containers(), new.init_containers(), findings),
            "activeDeadlineSeconds" => deadline(old.active_deadline_seconds(), new.active_deadline_seconds(), findings),
            "tolerations" => tolerations(old.tolerations(), new.tolerations(), findings),
            "schedulingGates" => gates(old, new, findings),
            "nodeSelector" if is_gated => node_selector(old.node_selector(), new.node_selector(), findings),
            "affinity" if is_gated => affinity(old.affinity(), new.affinity(), findings),
            // It follows serviceAccountName.
            "serviceAccount" => {}
            "terminationGracePeriodSeconds"
                if old.termination_grace_period_seconds().known().is_some_and(|old| old < 0) => {}
            name => refuse(change, format_args!("{name} cannot be changed in a Pod"), findings),
        }
    }
}

fn refuse(place: Cursor, message: impl std::fmt::Display, findings: &mut Findings) {
    findings.add(&IMMUTABLE, place, message).help("Keep the stored value, or delete the Pod and create it again.");
}

fn annotations<'a>(old: At<'a, Map<String, String>>, new: At<'a, Map<String, String>>, findings: &mut Findings) {
    let keys = old.values().chain(new.values()).map(|annotation| annotation.label());
    let fixed: std::collections::BTreeSet<_> =
        keys.filter(|key| *key == MIRROR || key.starts_with(CONTAINER_APP_ARMOR)).collect();
    for (old, new) in fixed.into_iter().map(|key| (old.get(key), new.get(key))) {
        if !old.is_opaque() && !new.is_opaque() && old.known() != new.known() {
            refuse(new.cursor(), "this annotation cannot be added, changed or removed in a Pod", findings);
        }
    }
}

fn containers<'a>(old: At<'a, Vec<Container>>, new: At<'a, Vec<Container>>, findings: &mut Findings) {
    for (old, new) in old.items().zip(new.items()) {
        immutable_except(old, new, &["image"], findings);
    }
}

fn deadline(old: At<i64>, new: At<i64>, findings: &mut Findings) {
    if old.known().is_some_and(|old| new.known().is_none_or(|new| new > old)) {
        refuse(new.cursor(), format_args!("the deadline of {old} seconds can only be shortened"), findings);
    }
}

fn tolerations<'a>(old: At<'a, Vec<Toleration>>, new: At<'a, Vec<Toleration>>, findings: &mut Findings) {
    let identity = |toleration: At<'a, Toleration>| {
        [toleration.key(), toleration.operator(), toleration.value(), toleration.effect()].map(At::or_zero)
    };
    let kept: std::collections::BTreeSet<_> = new.items().map(identity).collect();
    let is_sure = new.count().is_some() && kept.iter().flatten().all(Option::is_some);
    if is_sure && old.items().map(identity).any(|old| old.iter().all(Option::is_some) && !kept.contains(&old)) {
        refuse(new.cursor(), "a Pod's tolerations can only be added to, or given another tolerationSeconds", findings);
    }
}

fn gates<'a>(old: At<'a, PodSpec>, new: At<'a, PodSpec>, findings: &mut Findings) {
    let stored = Directory::new("gate").with(old.scheduling_gates().cursor(), &["name"]);
    for name in new.scheduling_gates().items().map(|gate| gate.name()) {
        if name.known().is_some_and(|name| stored.surely_lacks(name)) {
            refuse(name.cursor(), "a gate can be removed from a Pod, and not added", findings);
        }
    }
}

/// While a Pod waits at a gate, its choice of nodes may be narrowed.
fn node_selector<'a>(old: At<'a, Map<String, String>>, new: At<'a, Map<String, String>>, findings: &mut Findings) {
    if let Some((_, label)) = crate::selector::first_missing(old, new) {
        refuse(label.cursor(), "labels can be added to the nodeSelector of a gated Pod, and not changed", findings);
    }
}

fn affinity<'a>(old: At<'a, Affinity>, new: At<'a, Affinity>, findings: &mut Findings) {
    immutable_except(old, new, &["nodeAffinity"], findings);
    let terms = |affinity: At<'a, Affinity>| {
        affinity.node_affinity().required_during_scheduling_ignored_during_execution().node_selector_terms()
    };
    let (old, new) = (terms(old), terms(new));
    if !old.is_set() || new.count().is_none() {
        return;
    } else if old.count() != new.count() {
        return refuse(new.cursor(), "terms cannot be added to the affinity of a gated Pod, or removed", findings);
    }
    let extends = |old: At<'a, Vec<NodeSelectorRequirement>>, new: At<'a, Vec<NodeSelectorRequirement>>| {
        new.count().is_none_or(|count| count >= old.visible())
            && old.items().zip(new.items()).all(|(old, new)| difference(old, new).is_none())
    };
    for (old, new) in old.items().zip(new.items()) {
        let was_empty = old.match_expressions().is_unset() && old.match_fields().is_unset();
        let is_narrowed = extends(old.match_expressions(), new.match_expressions())
            && extends(old.match_fields(), new.match_fields());
        if !is_narrowed || (was_empty && difference(old, new).is_some()) {
            refuse(new.cursor(), "conditions can be added at the end of this term, and not changed", findings);
        }
    }
}
