//! The steps of a workload's row that concern its Pod template. Source: `ValidatePodTemplateSpec` in Kubernetes.

use super::parts::Parts;
use super::{defaults, dropped};
use crate::directory::Directory;
use crate::prelude::*;
use crate::template_metadata;

pub fn default(template: At<PodTemplateSpec>, changes: &mut Changes) {
    defaults::of_any_spec(template.spec(), changes);
}

pub fn prepare(template: At<PodTemplateSpec>, changes: &mut Changes, findings: &mut Findings) {
    dropped::prepare(template.metadata().annotations(), template.spec(), changes, findings);
}

pub fn validate(template: At<PodTemplateSpec>, findings: &mut Findings) {
    validate_with_volumes(template, Directory::new("volume"), findings);
}

/// For a workload that adds volumes to each Pod. They take the place of the template's own of the same name.
pub fn validate_with_volumes<'a>(template: At<'a, PodTemplateSpec>, given: Directory<'a>, findings: &mut Findings) {
    let pod = Parts::of_template(template, given);
    template_metadata::validate(template.metadata(), findings);
    super::validate(&pod, findings);
    super::validate_new(&pod, findings);
    if pod.spec.termination_grace_period_seconds().known().is_some_and(|seconds| seconds < 0) {
        super::warn_of_negative_grace(pod.spec, findings);
    }
}

/// The Pods of a `kind` such as Deployment never finish.
pub fn runs_for_ever(template: At<PodTemplateSpec>, kind: &str, findings: &mut Findings) {
    let spec = template.spec();
    let policy = spec.restart_policy();
    if policy.known().is_some_and(|policy| policy != "Always") {
        findings
            .add(
                &INVALID,
                policy,
                format_args!("the Pods of a {kind} always restart, so restartPolicy cannot be {policy}"),
            )
            .help("Use Always, or a Job for work that ends.")
            .fix_text("Always");
    }
    forbid(spec.active_deadline_seconds(), format_args!("in a {kind}"), findings)
        .help("Remove it, or use a Job for work that ends.");
}
