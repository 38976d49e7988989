//! What the kinds share that keep Pods running.

use crate::prelude::*;
use crate::selector;

/// A workload finds its Pods by its selector, so that must ask for something, and choose the template.
pub fn owns_its_pods<'a>(chosen: At<'a, LabelSelector>, template: At<'a, PodTemplateSpec>, findings: &mut Findings) {
    let labels = template.metadata().labels();
    selector::validate(chosen, findings);
    if chosen.as_written().is_none() {
        follows_from(chosen.cursor(), labels.key_place(), "it must choose these labels", findings);
    } else if selector::is_empty(chosen) {
        findings
            .add(&INVALID, chosen.key_place(), "an empty selector would choose every Pod of the namespace")
            .help("Repeat the template's labels under matchLabels.");
    } else if let Some(unmet) = selector::first_unmet(chosen, labels)
        && findings.error_within(&chosen.pointer()).is_none()
    {
        selector::report_unmet(unmet, labels.cursor(), findings);
    }
}

/// A rolling update must be able to take a Pod away, or to add one.
pub fn can_make_progress(unavailable: At<IntOrString>, surge: At<IntOrString>, findings: &mut Findings) {
    let is_zero = |limit: At<IntOrString>| limit.known().is_some_and(|limit| limit.size() == 0);
    if is_zero(unavailable) && is_zero(surge) {
        findings
            .add(&INVALID, unavailable, "with maxUnavailable and maxSurge both zero, no Pod could ever be replaced")
            .related(surge, "this is zero too")
            .help("Raise one of the two.");
    } else if is_zero(unavailable) {
        // The server reads a surge that it refuses as zero.
        follows_from(surge.cursor(), unavailable, "so this cannot be zero", findings);
    }
}

/// The default of `rollingUpdate`, given the strategy's `type`.
pub fn default_pace(strategy: At<String>) -> Fill {
    match strategy.known() {
        Some("RollingUpdate") => Fill::With(Value::map(Vec::new()), "A rolling update needs a pace."),
        Some(_) => Fill::Nothing,
        None => Fill::CannotTell,
    }
}
