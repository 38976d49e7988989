//! DaemonSet. Source: `ValidateDaemonSetSpec` in Kubernetes.

use super::workload;
use crate::formats::{SUBDOMAIN_NAMES, at_most_100_percent};
use crate::pod::template;
use crate::prelude::*;

/// The server counts the versions of the template in this annotation.
const GENERATION: &str = "deprecated.daemonset.template.generation";

impl Kind for DaemonSet {
    const NAME: NameRules = SUBDOMAIN_NAMES;
    const NAME_IN_UPDATE: NameRules = crate::formats::PATH_SEGMENT_NAMES;

    fn default(set: At<Self>, changes: &mut Changes) {
        template::default(set.spec().template(), changes);
        let strategy = set.spec().update_strategy();
        let unavailable = strategy.rolling_update().max_unavailable();
        // The table's default is that of a rolling update.
        if strategy.r#type().known() == Some("OnDelete") && unavailable.is_filled() {
            changes.set(unavailable.cursor(), Value::integer(0));
        }
    }

    fn prepare(set: At<Self>, changes: &mut Changes, findings: &mut Findings) {
        template::prepare(set.spec().template(), changes, findings);
        prepare_generation(set.metadata().annotations().get(GENERATION), changes, findings);
        let (sort, pace) = (set.spec().update_strategy().r#type(), set.spec().update_strategy().rolling_update());
        if sort.known() != Some("RollingUpdate") {
            changes.pass_over(pace.cursor());
        }
        if sort.known() == Some("OnDelete") && pace.is_given() {
            findings
                .add(&NO_EFFECT, pace.key_place(), "rollingUpdate does nothing when type is OnDelete")
                .related(sort, "set here")
                .help("Remove it, or use the type RollingUpdate.")
                .fix_remove("Remove rollingUpdate");
        }
    }

    fn validate(set: At<Self>, findings: &mut Findings) {
        let spec = set.spec();
        workload::owns_its_pods(spec.selector(), spec.template(), findings);
        template::validate(spec.template(), findings);
        template::runs_for_ever(spec.template(), "DaemonSet", findings);
        pace(spec.update_strategy().rolling_update(), findings);
    }

    fn validate_update<'a>(stored: At<'a, Self>, set: At<'a, Self>, findings: &mut Findings) {
        immutable(stored.spec().selector(), set.spec().selector(), findings);
    }
}

pub fn default_rolling_update(strategy: At<DaemonSetUpdateStrategy>) -> Fill {
    workload::default_pace(strategy.r#type())
}

fn prepare_generation(annotation: At<String>, changes: &mut Changes, findings: &mut Findings) {
    match annotation.known().map(str::parse::<i64>) {
        Some(Ok(count)) => {
            let stored = Value::string(count.max(1).to_string());
            changes.set(annotation.cursor(), Value { secret: annotation.is_secret(), ..stored });
        }
        Some(Err(_)) => {
            findings
                .add(&INVALID, annotation, format_args!("this annotation holds a whole number, and not {annotation}"))
                .help("Remove it: the server writes it.")
                .fix_remove("Remove it");
        }
        None => {}
    }
}

/// A node either loses its Pod for a while, or has two.
fn pace(pace: At<RollingUpdateDaemonSet>, findings: &mut Findings) {
    let (unavailable, surge) = (pace.max_unavailable(), pace.max_surge());
    let is_above_zero = |limit: At<IntOrString>| limit.known().is_some_and(|limit| limit.size() > 0);
    workload::can_make_progress(unavailable, surge, findings);
    if is_above_zero(surge) && is_above_zero(unavailable) {
        let zero = Patch::Add { path: unavailable.pointer(), value: Value::integer(0) };
        findings
            .add(&INVALID, surge, format_args!("maxSurge must be zero while maxUnavailable is {unavailable}"))
            .related(unavailable, if unavailable.is_filled() { "1 is its default" } else { "set here" })
            .help("A DaemonSet uses only one of the two. Set the other to 0.")
            .fix("Set maxUnavailable to 0", vec![zero]);
    } else if is_above_zero(surge) {
        follows_from(unavailable.cursor(), surge, "this needs it to be zero", findings);
    }
    at_most_100_percent(unavailable, findings);
    at_most_100_percent(surge, findings);
}
