//! What holds for a Job, and for a CronJob's template of one. Source: `validateJobSpec` in Kubernetes.

use super::policies;
use crate::formats::DNS_LABEL;
use crate::pod::template;
use crate::prelude::*;
use plumbline_schema::formats::names::{Alphabet, spelt_with, subdomain};

const MOST_INDEXED_PODS: i32 = 100_000;
/// Above this many completions, the lists of indexes in a Job's status can outgrow what the server stores.
const MANY_COMPLETIONS: i32 = 100_000;
const MOST_WITH_MANY_COMPLETIONS: i32 = 10_000;

pub const CONTROLLER_NAME: &Format = &Format::new(
    INVALID,
    "the name of a controller",
    "Write a domain, a slash and a path, such as example.com/runner, in up to 63 characters.",
    |text| {
        const PATH: Alphabet = Alphabet::new(true, b"/-._~%!$&'()*+,;=:");
        let (domain, path) = text.split_once('/').ok_or_else(|| Flaw::new("it has no slash"))?;
        subdomain(domain, "its domain")?;
        spelt_with(path, "its path", &PATH, usize::MAX)?;
        if text.len() > 63 { Err(Flaw::new("it has more than 63 characters")) } else { Ok(()) }
    },
);

pub(super) fn validate(spec: At<JobSpec>, findings: &mut Findings) {
    template::validate(spec.template(), findings);
    restart_policy(spec, findings);
    policies::validate_failure(spec, findings);
    if is_indexed(spec) {
        indexed(spec, findings);
        policies::validate_success(spec, findings);
    } else if spec.completion_mode().or_zero().is_some() {
        not_indexed(spec, findings);
    } else if spec.success_policy().is_given() {
        follows_from(spec.completion_mode().cursor(), spec.success_policy(), "this needs Indexed", findings);
    }
}

pub(super) fn is_indexed(spec: At<JobSpec>) -> bool {
    spec.completion_mode().known() == Some("Indexed")
}

/// Why the last Pod of an indexed Job of this name could have no host name. That is the name and the Pod's index.
pub(super) fn host_name_fault(name: &str, spec: At<JobSpec>) -> Option<&'static str> {
    let completions = spec.completions().known().filter(|&count| count > 0 && is_indexed(spec))?;
    match name.contains('.') {
        true => Some("cannot have a dot"),
        false => (!DNS_LABEL.accepts(&format!("{name}-{}", completions - 1))).then_some("would be over 63 characters"),
    }
}

fn restart_policy(spec: At<JobSpec>, findings: &mut Findings) {
    const HELP: &str = "Use Never to retry in a new Pod, or OnFailure to retry in the same one.";
    let (policy, on_failure) = (spec.template().spec().restart_policy(), spec.pod_failure_policy());
    match policy.known() {
        Some("Always") if policy.is_filled() => {
            findings
                .add(&REQUIRED, policy, "the Pods of a Job need a restartPolicy, since the default is Always")
                .help(HELP)
                .fix_set("Set restartPolicy to Never", Value::string("Never"));
        }
        Some("Always") => {
            findings
                .add(&INVALID, policy, "the Pods of a Job must end, so restartPolicy cannot be Always")
                .help(HELP)
                .fix_text("Never");
        }
        Some("OnFailure") if on_failure.is_given() => {
            findings
                .add(&INVALID, policy, "with a podFailurePolicy, restartPolicy must be Never")
                .related(on_failure.key_place(), "this judges Pods that have failed")
                .help("Use Never, or remove the podFailurePolicy.")
                .fix_text("Never");
        }
        _ => {}
    }
}

fn not_indexed(spec: At<JobSpec>, findings: &mut Findings) {
    let (per_index, failed) = (spec.backoff_limit_per_index(), spec.max_failed_indexes());
    for field in [per_index.cursor(), failed.cursor(), spec.success_policy().cursor()] {
        forbid_at(field, &"unless completionMode is Indexed", findings)
            .help("Set completionMode to Indexed, or remove it.");
    }
    if per_index.is_absent() {
        follows_from(failed.cursor(), per_index, "it needs backoffLimitPerIndex too", findings);
    }
}

fn indexed(spec: At<JobSpec>, findings: &mut Findings) {
    let (completions, parallelism) = (spec.completions(), spec.parallelism());
    let (per_index, failed) = (spec.backoff_limit_per_index(), spec.max_failed_indexes());
    require(completions, "when completionMode is Indexed", findings)
        .related(spec.completion_mode(), "set here")
        .help("Set completions to the number of indexes.");
    if failed.is_given() {
        require(per_index, "beside maxFailedIndexes", findings).related(failed, "set here");
    } else if per_index.is_absent() {
        follows_from(failed.cursor(), per_index, "it needs backoffLimitPerIndex too", findings);
    }
    within_completions(failed, completions, findings);
    let are_many = completions.known().is_some_and(|count| count > MANY_COMPLETIONS);
    if are_many && per_index.is_given() {
        let when = format!("with backoffLimitPerIndex and over {MANY_COMPLETIONS} completions");
        require(failed, &when, findings);
        at_most(failed, MOST_WITH_MANY_COMPLETIONS, &when, findings);
        at_most(parallelism, MOST_WITH_MANY_COMPLETIONS, &when, findings);
        return;
    }
    at_most(parallelism, MOST_INDEXED_PODS, "in an indexed Job", findings);
    let is_risky = |pods| pods > MOST_WITH_MANY_COMPLETIONS && pods <= MOST_INDEXED_PODS;
    if are_many && parallelism.known().is_some_and(is_risky) {
        findings
            .add(
                &DOUBTFUL,
                parallelism,
                "with so many indexes and Pods at once, the Job may outgrow its status and never end",
            )
            .related(completions, "the number of indexes")
            .help(format_args!("Run at most {MOST_WITH_MANY_COMPLETIONS} at once, or split the Job."));
    }
}

pub(super) fn within_completions(count: At<i32>, completions: At<i32>, findings: &mut Findings) {
    if count.is_given() && completions.is_opaque() {
        follows_from(completions.cursor(), count, "this cannot be above it", findings);
    } else if count.known().zip(completions.known()).is_some_and(|(count, completions)| count > completions) {
        findings
            .add(
                &INVALID,
                count,
                format_args!("{} is {count}, and there are only {completions} indexes", count.label()),
            )
            .related(completions, "the number of indexes")
            .help("Lower it, or raise completions.");
    }
}

/// `when` follows the limit, as in `in an indexed Job`.
fn at_most(count: At<i32>, most: i32, when: &str, findings: &mut Findings) {
    if count.known().is_some_and(|count| count > most) {
        findings
            .add(&INVALID, count, format_args!("{} can be at most {most} {when}, but is {count}", count.label()))
            .help("Lower it, or split the Job.");
    }
}
