//! Label selectors, and whether one chooses a template's labels. Source: `ValidateLabelSelector` in apimachinery.

use crate::prelude::*;

/// The table has seen to the keys, the values and the operator.
pub fn validate(selector: At<LabelSelector>, findings: &mut Findings) {
    for requirement in selector.match_expressions().items() {
        values_fit_operator(requirement.operator(), requirement.values(), findings);
    }
}

pub fn values_fit_operator(operator: At<String>, values: At<Vec<String>>, findings: &mut Findings) {
    match operator.known() {
        Some(name @ ("In" | "NotIn")) => {
            require(values, format_args!("with the operator {name}"), findings)
                .help("List at least one value, or use Exists or DoesNotExist.");
        }
        Some(name @ ("Exists" | "DoesNotExist")) => {
            forbid(values, format_args!("with the operator {name}"), findings)
                .help("Remove the values, or use In or NotIn.");
        }
        _ => {}
    }
}

/// Whether the selector surely asks for nothing.
pub fn is_empty(selector: At<LabelSelector>) -> bool {
    selector.match_labels().is_unset() && selector.match_expressions().is_unset()
}

/// The first part of the selector that the labels surely fail, with the label that it is about.
pub fn first_unmet<'a>(
    selector: At<'a, LabelSelector>,
    labels: At<'a, Map<String, String>>,
) -> Option<(Cursor<'a>, At<'a, String>)> {
    first_missing(selector.match_labels(), labels).or_else(|| {
        selector.match_expressions().items().find_map(|requirement| {
            let label = labels.get(requirement.key().known()?);
            (!meets(requirement, label, labels)?).then(|| (requirement.cursor(), label))
        })
    })
}

/// The same for a selector that is a plain map.
pub fn first_missing<'a>(
    wanted: At<'a, Map<String, String>>,
    labels: At<'a, Map<String, String>>,
) -> Option<(Cursor<'a>, At<'a, String>)> {
    wanted.values().find_map(|pair| {
        let label = labels.get(pair.label());
        (value_of(label, labels)? != Some(pair.or_zero()?)).then(|| (pair.cursor(), label))
    })
}

/// Whether the `label` that a condition is about meets it, where that is certain.
pub fn meets(
    requirement: At<LabelSelectorRequirement>,
    label: At<String>,
    labels: At<Map<String, String>>,
) -> Option<bool> {
    let value = value_of(label, labels)?;
    requirement.values().count()?;
    let listed: Vec<&str> = requirement.values().items().map(At::or_zero).collect::<Option<_>>()?;
    let is_listed = value.is_some_and(|value| listed.contains(&value));
    match (requirement.operator().known()?, listed.is_empty()) {
        ("In", false) => Some(is_listed),
        ("NotIn", false) => Some(!is_listed),
        ("Exists", true) => Some(value.is_some()),
        ("DoesNotExist", true) => Some(value.is_none()),
        _ => None,
    }
}

/// The label's value if it is there, where that is certain. A null label is there, and empty.
fn value_of<'a>(label: At<'a, String>, labels: At<Map<String, String>>) -> Option<Option<&'a str>> {
    let is_there = labels.has(label.label());
    let text = label.or_zero()?;
    Some(is_there.then_some(text))
}

/// Reports the labels of a template that fail a part of their selector.
pub fn report_unmet((wanted, label): (Cursor, At<String>), labels: Cursor, findings: &mut Findings) {
    let is_secret = wanted.is_secret() || wanted.as_written().is_some_and(Value::holds_secret);
    let key = if is_secret { "[secret]".to_owned() } else { labels.show(label.label()) };
    let (place, fault) = match label.is_absent() {
        true => (labels.key_place(), format!("it has no label {key}")),
        false if is_secret => (labels.key_place(), format!("its label {key} is {label}")),
        false => (label.place(), format!("its label {key} is {label}")),
    };
    let mut draft = findings.add(&INVALID, place, format_args!("the selector does not choose the template: {fault}"));
    draft
        .related(wanted, "the selector asks for this")
        .help("Give the template every label that the selector asks for.");
    if let Some(value) = wanted.copy().filter(|value| value.as_str().is_some() && labels.value().is_some()) {
        draft.fix(format_args!("Set the label {key} to {wanted}"), vec![Patch::Add { path: label.pointer(), value }]);
    }
}
