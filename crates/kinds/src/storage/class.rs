//! StorageClass. Source: `ValidateStorageClass` in Kubernetes.

use crate::formats::{QUALIFIED_NAME, SUBDOMAIN_NAMES};
use crate::prelude::*;
use std::collections::BTreeSet;

const MOST_PARAMETERS: usize = 512;
const MOST_PARAMETER_BYTES: usize = 256 << 10;

pub const PROVISIONER: &Format = &Format::new(
    INVALID,
    "the name of a provisioner",
    "Write a name of up to 63 characters, such as ebs.csi.aws.com, or a domain, a slash and such a name.",
    |text| (QUALIFIED_NAME.check)(&text.to_lowercase()),
);

impl Kind for StorageClass {
    const NAME: NameRules = SUBDOMAIN_NAMES;

    fn validate(class: At<Self>, findings: &mut Findings) {
        if class.reclaim_policy().is_set() {
            check_choice(class.reclaim_policy().cursor(), &["Delete", "Retain"], findings);
        }
        parameters(class.parameters(), findings);
        topologies(class.allowed_topologies(), findings);
    }

    fn validate_update<'a>(stored: At<'a, Self>, class: At<'a, Self>, findings: &mut Findings) {
        immutable(stored.provisioner(), class.provisioner(), findings);
        immutable(stored.parameters(), class.parameters(), findings);
        not_newly_empty(stored.parameters().cursor(), class.parameters().cursor(), findings);
        immutable(stored.reclaim_policy(), class.reclaim_policy(), findings);
        immutable(stored.volume_binding_mode(), class.volume_binding_mode(), findings);
    }
}

fn parameters(parameters: At<Map<String, String>>, findings: &mut Findings) {
    at_most_items(parameters, MOST_PARAMETERS, findings);
    if let Some(nameless) = parameters.values().find(|parameter| parameter.label().is_empty()) {
        findings.add(&INVALID, nameless.key_place(), "a parameter needs a name").help("Name it, or remove it.");
    }
    let length = |parameter: At<String>| parameter.label().len() + parameter.known().map_or(0, str::len);
    let bytes: usize = parameters.values().map(length).sum();
    if bytes > MOST_PARAMETER_BYTES {
        let message = format_args!("the parameters hold {bytes} bytes, and {MOST_PARAMETER_BYTES} is the most");
        findings.add(&TOO_LONG, parameters.key_place(), message).help("Shorten them.");
    }
}

fn topologies(terms: At<Vec<TopologySelectorTerm>>, findings: &mut Findings) {
    for conditions in terms.items().map(|term| term.match_label_expressions()) {
        unique(conditions.items().map(|condition| condition.key()), "label", findings);
        for condition in conditions.items() {
            old_node_label(condition.key(), findings);
            let values = condition.values();
            for (first, repeat) in values.duplicates_by(At::or_zero) {
                findings
                    .add(&DUPLICATE, repeat, format_args!("the value {repeat} is listed twice"))
                    .related(first, "first listed here")
                    .help("Remove one of the two.");
            }
        }
    }
    for (first, repeat) in terms.duplicates_by(meaning) {
        findings
            .add(&DUPLICATE, repeat.match_label_expressions().key_place(), "this topology is listed twice")
            .related(first.match_label_expressions().key_place(), "first listed here")
            .help("Remove one of the two.");
    }
}

/// What a term allows, whatever the order of its labels and values.
fn meaning(term: At<TopologySelectorTerm>) -> Option<String> {
    let conditions = term.match_label_expressions();
    conditions.certain()?;
    let allowed = conditions.items().map(|condition| {
        let values: BTreeSet<&str> = condition.values().items().filter_map(At::or_zero).collect();
        (condition.key().known(), values)
    });
    Some(format!("{:?}", allowed.collect::<Map<_, _>>()))
}
