//! Job. Source: `SetDefaults_Job`, `ValidateJob` and `ValidateJobSpecUpdate` in Kubernetes.

use super::{labels, spec};
use crate::formats::{DNS_SUBDOMAIN, SUBDOMAIN_NAMES};
use crate::pod::template;
use crate::prelude::*;
use crate::{derived, selector};

impl Kind for Job {
    const NAME: NameRules = SUBDOMAIN_NAMES;

    fn default(job: At<Self>, changes: &mut Changes) {
        template::default(job.spec().template(), changes);
        derived::inherit_labels(job.metadata(), job.spec().template(), changes);
        if job.spec().value().is_some() {
            default_spec(job.spec(), changes);
        }
    }

    fn prepare(job: At<Self>, changes: &mut Changes, findings: &mut Findings) {
        template::prepare(job.spec().template(), changes, findings);
        // The server fills an empty selector with what it invents, as it does an absent one.
        if job.spec().manual_selector().is_unset() && selector::is_empty(job.spec().selector()) {
            changes.remove(job.spec().selector().cursor());
        }
    }

    fn validate(job: At<Self>, findings: &mut Findings) {
        spec::validate(job.spec(), findings);
        derived::relate_inherited_labels(job.metadata(), job.spec().template(), findings);
        if let Some((field, fault)) = host_name_fault(job) {
            findings
                .add(&INVALID, field, format_args!("this name and an index make each Pod's host name, which {fault}"))
                .related(job.spec().completion_mode(), "the Job is indexed")
                .help("Use a shorter name, without dots.");
        }
    }

    fn validate_create(job: At<Self>, findings: &mut Findings) {
        let errors = findings.errors();
        labels::validate(None, job, findings);
        if findings.errors() == errors && host_name_fault(job).is_none() {
            name_in_host_names(job.metadata(), findings);
        }
    }

    fn validate_update<'a>(stored: At<'a, Self>, job: At<'a, Self>, findings: &mut Findings) {
        labels::validate(Some(stored), job, findings);
        let (old, new) = (stored.spec(), job.spec());
        immutable_except(old, new, &MUTABLE, findings);
        update_completions(old, new, findings);
        // A Job that has never run may still be placed elsewhere.
        if old.suspend().is_unset() || stored.status().start_time().is_set() {
            immutable(old.template(), new.template(), findings);
        } else {
            update_waiting_template(old.template(), new.template(), findings);
            labels::keep_generated(stored, job, findings);
        }
    }
}

/// `completions` and `template` have rules of their own.
const MUTABLE: [&str; 10] = [
    "parallelism",
    "activeDeadlineSeconds",
    "backoffLimit",
    "maxFailedIndexes",
    "ttlSecondsAfterFinished",
    "suspend",
    "podReplacementPolicy",
    "manualSelector",
    "completions",
    "template",
];

/// The table cannot give these, since a CronJob's template has the same type and gets none.
fn default_spec(spec: At<JobSpec>, changes: &mut Changes) {
    let mut fill = |field: Cursor, value| {
        if field.is_absent() {
            changes.set(field, value);
        }
    };
    if spec.parallelism().is_absent() {
        fill(spec.completions().cursor(), Value::integer(1));
    }
    fill(spec.parallelism().cursor(), Value::integer(1));
    fill(spec.completion_mode().cursor(), Value::string("NonIndexed"));
    fill(spec.suspend().cursor(), Value::bool(false));
    fill(spec.manual_selector().cursor(), Value::bool(false));
    let (per_index, on_failure) = (spec.backoff_limit_per_index(), spec.pod_failure_policy());
    if !per_index.is_opaque() {
        let retries = if per_index.is_absent() { 6 } else { i32::MAX };
        fill(spec.backoff_limit().cursor(), Value::integer(retries.into()));
    }
    if !on_failure.is_opaque() {
        let policy = if on_failure.is_absent() { "TerminatingOrFailed" } else { "Failed" };
        fill(spec.pod_replacement_policy().cursor(), Value::string(policy));
    }
}

fn host_name_fault(job: At<Job>) -> Option<(At<String>, &'static str)> {
    let (field, name) = derived::final_name(job.metadata()).filter(|(_, name)| DNS_SUBDOMAIN.accepts(name))?;
    Some((field, spec::host_name_fault(&name, job.spec())?))
}

fn update_completions<'a>(old: At<'a, JobSpec>, new: At<'a, JobSpec>, findings: &mut Findings) {
    let (completions, parallelism) = (new.completions(), new.parallelism());
    if old.completions().is_opaque() || completions.is_opaque() || old.completions().known() == completions.known() {
        return;
    }
    if new.completion_mode().known() == Some("NonIndexed") {
        findings
            .add(&IMMUTABLE, completions, "completions cannot be changed unless the Job is indexed")
            .help("Keep the stored value, or delete the Job and create it again.");
    } else if completions.known().zip(parallelism.known()).is_some_and(|(total, at_once)| total != at_once) {
        findings
            .add(&IMMUTABLE, completions, "completions can be changed only to the value of parallelism")
            .related(parallelism, "the two must be equal")
            .help("Give both the same value, or keep the stored one.");
    }
}

fn update_waiting_template<'a>(old: At<'a, PodTemplateSpec>, new: At<'a, PodTemplateSpec>, findings: &mut Findings) {
    immutable_except(old.metadata(), new.metadata(), &["labels", "annotations"], findings);
    // serviceAccount follows serviceAccountName.
    let mutable = ["nodeSelector", "tolerations", "schedulingGates", "affinity", "serviceAccount"];
    immutable_except(old.spec(), new.spec(), &mutable, findings);
    immutable_except(old.spec().affinity(), new.spec().affinity(), &["nodeAffinity"], findings);
}
