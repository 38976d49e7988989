//! Conditions on nodes, as a Pod's affinity and a PersistentVolume state them.

use crate::formats::{DNS_SUBDOMAIN, LABEL_VALUE};
use crate::prelude::*;

/// The server only warns of a value that no label can have, where the term is a wish.
const WISHED_VALUE: &Format = &Format { code: DOUBTFUL, ..*LABEL_VALUE };

pub fn validate(selector: At<NodeSelector>, findings: &mut Findings) {
    selector.node_selector_terms().items().for_each(|required| term(required, LABEL_VALUE, findings));
}

pub fn validate_preference(preference: At<NodeSelectorTerm>, findings: &mut Findings) {
    term(preference, WISHED_VALUE, findings);
}

fn term(term: At<NodeSelectorTerm>, label_value: &Format, findings: &mut Findings) {
    for condition in term.match_expressions().items() {
        on_label(condition, findings);
        old_node_label(condition.key(), findings);
        for value in condition.values().items().filter(|value| value.is_set()) {
            check_format(value.cursor(), label_value, findings);
        }
    }
    term.match_fields().items().for_each(|condition| on_field(condition, findings));
}

fn on_label(condition: At<NodeSelectorRequirement>, findings: &mut Findings) {
    match condition.operator().known() {
        Some("Gt" | "Lt") => one_value(condition, findings),
        _ => crate::selector::values_fit_operator(condition.operator(), condition.values(), findings),
    }
}

fn on_field(condition: At<NodeSelectorRequirement>, findings: &mut Findings) {
    if condition.operator().known().is_some() && check_choice(condition.operator().cursor(), &["In", "NotIn"], findings)
    {
        one_value(condition, findings);
    }
    if condition.key().known().is_some() && check_choice(condition.key().cursor(), &["metadata.name"], findings) {
        for name in condition.values().items() {
            check_format(name.cursor(), DNS_SUBDOMAIN, findings);
        }
    }
}

fn one_value(condition: At<NodeSelectorRequirement>, findings: &mut Findings) {
    if let Some(count) = condition.values().count().filter(|&count| count != 1) {
        findings
            .add(
                &INVALID,
                condition.values().key_place(),
                format_args!("this condition takes one value, and has {count}"),
            )
            .help("Give exactly one. Several terms can stand for several values.");
    }
}
