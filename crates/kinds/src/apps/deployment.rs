//! Deployment. Source: `ValidateDeploymentSpec` in Kubernetes.

use super::workload;
use crate::formats::{SUBDOMAIN_NAMES, at_most_100_percent};
use crate::pod::template;
use crate::prelude::*;

impl Kind for Deployment {
    const NAME: NameRules = SUBDOMAIN_NAMES;
    const NAME_IN_UPDATE: NameRules = crate::formats::PATH_SEGMENT_NAMES;

    fn default(deployment: At<Self>, changes: &mut Changes) {
        template::default(deployment.spec().template(), changes);
    }

    fn prepare(deployment: At<Self>, changes: &mut Changes, findings: &mut Findings) {
        template::prepare(deployment.spec().template(), changes, findings);
    }

    fn validate(deployment: At<Self>, findings: &mut Findings) {
        let spec = deployment.spec();
        let template = spec.template();
        workload::owns_its_pods(spec.selector(), template, findings);
        template::validate(template, findings);
        template::runs_for_ever(template, "Deployment", findings);
        strategy(spec.strategy(), findings);
        deadline(spec, findings);
    }

    fn validate_create(deployment: At<Self>, findings: &mut Findings) {
        name_in_host_names(deployment.metadata(), findings);
    }

    fn validate_update<'a>(stored: At<'a, Self>, deployment: At<'a, Self>, findings: &mut Findings) {
        immutable(stored.spec().selector(), deployment.spec().selector(), findings);
    }
}

pub fn default_rolling_update(strategy: At<DeploymentStrategy>) -> Fill {
    workload::default_pace(strategy.r#type())
}

fn strategy(strategy: At<DeploymentStrategy>, findings: &mut Findings) {
    let pace = strategy.rolling_update();
    match strategy.r#type().known() {
        Some("Recreate") => {
            forbid(pace, "when type is Recreate", findings).related(strategy.r#type(), "set here");
        }
        Some(_) => {
            let unavailable = pace.max_unavailable();
            at_most_100_percent(unavailable, findings);
            workload::can_make_progress(unavailable, pace.max_surge(), findings);
        }
        None => {}
    }
}

fn deadline(spec: At<DeploymentSpec>, findings: &mut Findings) {
    let (deadline, ready) = (spec.progress_deadline_seconds(), spec.min_ready_seconds());
    if deadline.known().zip(ready.or_zero()).is_some_and(|(deadline, ready)| deadline <= ready) {
        let (at, other) = if deadline.is_filled() { (ready, deadline) } else { (deadline, ready) };
        findings
            .add(
                &INVALID,
                at,
                format_args!("a progress deadline of {deadline} seconds ends before a Pod can count as available"),
            )
            .related(other, "the two are compared")
            .help("Make progressDeadlineSeconds greater than minReadySeconds.");
    }
}
