//! Where a Pod may run: its affinities, its spread and its gates.

use super::node_selector;
use super::parts::Parts;
use crate::prelude::*;
use crate::selector;

pub fn validate(pod: &Parts, findings: &mut Findings) {
    let spec = pod.spec;
    old_node_labels(spec.node_selector(), findings);
    unique(spec.scheduling_gates().items().map(|gate| gate.name()), "gate", findings);
    spread(spec.topology_spread_constraints(), findings);

    if spec.affinity().is_absent() {
        return;
    }
    let nodes = spec.affinity().node_affinity();
    node_selector::validate(nodes.required_during_scheduling_ignored_during_execution(), findings);
    for wish in nodes.preferred_during_scheduling_ignored_during_execution().items() {
        node_selector::validate_preference(wish.preference(), findings);
    }
    for term in affinity_terms(spec) {
        other_pods(term.label_selector(), findings);
        selector::validate(term.namespace_selector(), findings);
    }
}

/// Every term about other Pods: to be near or apart, required or wished for.
pub fn affinity_terms(spec: At<PodSpec>) -> Vec<At<PodAffinityTerm>> {
    let mut terms = Vec::new();
    if spec.affinity().is_absent() {
        return terms;
    }
    // The two have the same fields.
    for side in [spec.affinity().pod_affinity(), spec.affinity().pod_anti_affinity().cursor().typed()] {
        terms.extend(side.required_during_scheduling_ignored_during_execution().items());
        terms.extend(
            side.preferred_during_scheduling_ignored_during_execution().items().map(|wish| wish.pod_affinity_term()),
        );
    }
    terms
}

fn other_pods(chosen: At<LabelSelector>, findings: &mut Findings) {
    selector::validate(chosen, findings);
    if chosen.is_absent() {
        findings
            .add(&NO_EFFECT, chosen, "without a labelSelector, this is about no Pod at all")
            .help("Add one that chooses the Pods that you mean.");
    }
}

fn spread(constraints: At<Vec<TopologySpreadConstraint>>, findings: &mut Findings) {
    for constraint in constraints.items() {
        other_pods(constraint.label_selector(), findings);
        old_node_label(constraint.topology_key(), findings);
        let (action, fewest) = (constraint.when_unsatisfiable(), constraint.min_domains());
        if action.known() == Some("ScheduleAnyway") {
            forbid(fewest, "unless whenUnsatisfiable is DoNotSchedule", findings).related(action, "set here");
        } else if fewest.is_given() {
            follows_from(action.cursor(), fewest, "this needs it to be DoNotSchedule", findings);
        }
    }
    let identity = |constraint: At<TopologySpreadConstraint>| {
        Some(format!("{} {}", constraint.when_unsatisfiable().known()?, constraint.topology_key().known()?))
    };
    for (first, repeat) in constraints.duplicates_by(identity) {
        findings
            .add(
                &DUPLICATE,
                repeat.topology_key(),
                format_args!("two constraints spread over {} in the same way", repeat.topology_key()),
            )
            .related(first.topology_key(), "the first")
            .help("Keep one of the two.");
    }
}
