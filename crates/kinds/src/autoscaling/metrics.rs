//! What an autoscaler watches. Source: `validateMetricSpec` in Kubernetes.

use super::target::API_VERSION;
use crate::formats::{LABEL_VALUE, QUALIFIED_NAME};
use crate::prelude::*;
use plumbline_schema::formats::quantity::NANO;

/// Each type of metric with its field. The server looks only into the first of these that is given.
const SOURCES: [(&str, &str); 5] = [
    ("Object", "object"),
    ("External", "external"),
    ("Pods", "pods"),
    ("Resource", "resource"),
    ("ContainerResource", "containerResource"),
];

pub fn default(_: At<HorizontalPodAutoscalerSpec>) -> Fill {
    const CPU: &str = r#"[{
        "type": "Resource",
        "resource": { "name": "cpu", "target": { "type": "Utilization", "averageUtilization": 80 } }
    }]"#;
    let metrics = plumbline_syntax::json::parse_strict(CPU);
    metrics.map_or(Fill::Nothing, |metrics| Fill::With(metrics.to_json(), "Without a metric, it watches the CPU."))
}

/// The server takes any selector of a metric, and leaves it to the controller to stumble.
pub fn prepare(metrics: At<Vec<MetricSpec>>, changes: &mut Changes, findings: &mut Findings) {
    for metric in metrics.items() {
        for named in [metric.object().metric(), metric.external().metric(), metric.pods().metric()] {
            let selector = named.selector();
            changes.pass_over(selector.cursor());
            if !crate::derived::are_sound(selector.match_labels())
                || selector.match_expressions().items().any(is_faulty)
            {
                findings
                    .add(&NO_EFFECT, selector.key_place(), "this selector is not valid, so the metric cannot be read")
                    .help("Use the keys and values of labels, with In, NotIn, Exists or DoesNotExist.");
            }
        }
    }
}

fn is_faulty(requirement: At<LabelSelectorRequirement>) -> bool {
    let values = requirement.values();
    let is_misused = requirement.operator().or_zero().is_some_and(|operator| match operator {
        "In" | "NotIn" => values.is_unset(),
        "Exists" | "DoesNotExist" => values.is_set(),
        _ => true,
    });
    is_misused
        || requirement.key().or_zero().is_some_and(|key| !QUALIFIED_NAME.accepts(key))
        || values.items().filter_map(At::known).any(|value| !value.is_empty() && !LABEL_VALUE.accepts(value))
}

pub fn validate(metric: At<MetricSpec>, findings: &mut Findings) {
    let sort = metric.r#type();
    let sources = SOURCES.map(|(name, field)| (name, metric.cursor().field(field).keeping_zero()));
    let given: Vec<Cursor> = sources.iter().map(|&(_, source)| source).filter(|source| source.is_given()).collect();
    match sources.iter().find(|(name, _)| sort.known() == Some(*name)) {
        Some(&(name, wanted)) if wanted.is_absent() => {
            let message = format_args!("{} is required when type is {name}", wanted.label());
            let mut draft = findings.add(&REQUIRED, wanted, message);
            draft.related(sort, "set here").help("Add it, or make the type name the field that is given.");
            for other in &given {
                draft.related(other.key_place(), "this belongs to another type");
            }
        }
        Some(&(name, wanted)) => {
            for &other in given.iter().filter(|other| other.label() != wanted.label()) {
                forbid_at(other, &format_args!("when type is {name}"), findings).related(sort, "set here");
            }
        }
        None => {
            for other in given.iter().filter(|_| given.len() > 1) {
                follows_from(sort.cursor(), other.key_place(), "only the field that it names may be set", findings);
            }
        }
    }
    if let Some(&source) = given.first() {
        check_format(metric.object().described_object().api_version().cursor(), API_VERSION, findings);
        target(source.field("target").typed(), source.label(), findings);
    }
}

/// `source` is the field of the metric that holds the target.
fn target(target: At<MetricTarget>, source: &str, findings: &mut Findings) {
    let (share, each, total) = (target.average_utilization().cursor(), target.average_value(), target.value());
    match source {
        "pods" => {
            require(each, "for a metric of the type Pods", findings);
        }
        "object" if total.is_given() => {}
        "object" | "external" => {
            exactly_one(target.cursor(), "this target", &[each.cursor(), total.cursor()], findings);
        }
        _ => {
            exactly_one(target.cursor(), "this target", &[share, each.cursor()], findings);
            if each.is_given() && share.is_opaque() {
                follows_from(share, each, "it cannot be set beside this either", findings);
            }
        }
    }
    for amount in [each, total] {
        if amount.known().is_some_and(|size| size.is_negative() || size.value(NANO).is_zero()) {
            findings
                .add(&INVALID, amount, format_args!("{} must be above zero, but is {amount}", amount.label()))
                .help("Write the level to aim for, such as 100 or 500m.");
        }
    }
}
