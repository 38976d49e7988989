//! `matchLabelKeys` and `mismatchLabelKeys`. When a Pod is created, the server adds a condition to the selector beside
//! them for each such label that the Pod has.

use super::parts::Parts;
use super::scheduling::affinity_terms;
use crate::prelude::*;
use plumbline_syntax::tree::{Data, Entry};

pub fn validate(pod: &Parts, findings: &mut Findings) {
    // A spread constraint has the same two fields as a term, and no `mismatchLabelKeys`.
    let spread = pod.spec.topology_spread_constraints().items().map(|constraint| constraint.cursor().typed());
    for term in affinity_terms(pod.spec).into_iter().chain(spread) {
        let (same, different) = (term.match_label_keys(), term.mismatch_label_keys());
        if term.label_selector().is_absent() {
            for keys in [same, different] {
                forbid(keys, "without a labelSelector", findings).help("Add a labelSelector, which may be {}.");
            }
        } else if same.is_set() {
            against_selector(term, pod, findings);
        }
        let different: Map<_, _> = different.items().filter_map(|key| Some((key.known()?, key))).collect();
        for key in same.items() {
            if let Some(&other) = key.known().and_then(|text| different.get(text)) {
                findings
                    .add(&INVALID, key, format_args!("the label {key} cannot both match and differ"))
                    .related(other, "it must differ here")
                    .help("Remove it from one of the two lists.");
            }
        }
    }
}

/// A key may occur once in the selector that results.
fn against_selector<'a>(term: At<'a, PodAffinityTerm>, pod: &Parts<'a>, findings: &mut Findings) {
    let selector = term.label_selector();
    let mut uses: Map<&str, Vec<Cursor>> = Map::new();
    selector.match_labels().values().for_each(|label| uses.entry(label.label()).or_default().push(label.cursor()));
    for key in selector.match_expressions().items().map(|condition| condition.key()) {
        uses.entry(key.known().unwrap_or_default()).or_default().push(key.cursor());
    }
    for key in term.match_label_keys().items() {
        let Some(text) = key.known() else { continue };
        let (uses, is_added) = (uses.entry(text).or_default(), pod.labels.get(text).as_written().is_some());
        let fault = format_args!("the selector has a condition on the label {key} already");
        let mut draft = match uses.len() {
            2.. if !(is_added && pod.is_template()) || uses.iter().all(|at| !at.label().is_empty()) => {
                findings.add(&INVALID, key, fault)
            }
            1.. if is_added => pod.refuse_pod(key, fault, findings),
            _ => Draft::discarded(),
        };
        if let Some(&first) = uses.first() {
            draft.related(first, "the condition").help("Remove the key here, or that condition.");
        }
        if is_added {
            uses.push(key.cursor());
        }
    }
}

pub fn merge_into_selectors(pod: &mut Value) {
    let labels = pod.get("metadata").and_then(|metadata| metadata.get("labels")).map(Value::to_json);
    let (Some(labels), Some(spec)) = (labels, pod.get_mut("spec")) else { return };
    for part in ["affinity", "topologySpreadConstraints"] {
        spec.get_mut(part).into_iter().for_each(|part| merge_below(part, &labels));
    }
}

fn merge_below(value: &mut Value, labels: &Value) {
    let mut added = Vec::new();
    for (list, operator) in [("matchLabelKeys", "In"), ("mismatchLabelKeys", "NotIn")] {
        for key in value.get(list).map(Value::items).unwrap_or_default() {
            if let Some(label) = key.as_str().and_then(|key| labels.get(key)) {
                let parts = [
                    ("key", key.to_json()),
                    ("operator", Value::string(operator)),
                    ("values", Value::list(vec![label.to_json()])),
                ];
                added.push(Value::map(parts.into_iter().map(|(name, part)| Entry::new(name, part)).collect()));
            }
        }
    }
    match value.get_mut("labelSelector").filter(|_| !added.is_empty()) {
        Some(selector) => match selector.get_mut("matchExpressions") {
            Some(Value { data: Data::List(conditions), .. }) => conditions.extend(added),
            _ => selector.set("matchExpressions", Value::list(added)),
        },
        None => value.for_each_member(&mut |member| merge_below(member, labels)),
    }
}
