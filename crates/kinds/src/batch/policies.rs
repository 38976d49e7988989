//! When a Job fails or succeeds early. Source: `validatePodFailurePolicy` and `validateSuccessPolicy` in Kubernetes.

use super::spec::within_completions;
use crate::directory::Directory;
use crate::prelude::*;

const MOST_RULES: usize = 20;
const MOST_CONDITIONS: usize = 20;
const MOST_EXIT_CODES: usize = 255;
const MOST_INDEX_BYTES: usize = 64 << 10;

pub fn validate_failure(spec: At<JobSpec>, findings: &mut Findings) {
    let (policy, replacement) = (spec.pod_failure_policy(), spec.pod_replacement_policy());
    if !policy.is_given() {
        return;
    }
    if replacement.known() == Some("TerminatingOrFailed") {
        findings
            .add(&INVALID, replacement, "with a podFailurePolicy, podReplacementPolicy must be Failed")
            .related(policy.key_place(), "this must see how a Pod has ended")
            .help("Use Failed, or leave it out.")
            .fix_text("Failed");
    }
    let pod = spec.template().spec();
    let containers = Directory::new("container")
        .with(pod.containers().cursor(), &["name"])
        .with(pod.init_containers().cursor(), &["name"]);
    at_most_items(policy.rules(), MOST_RULES, findings);
    for rule in policy.rules().items() {
        if rule.action().known() == Some("FailIndex") && spec.backoff_limit_per_index().is_absent() {
            findings
                .add(&INVALID, rule.action(), "the action FailIndex needs backoffLimitPerIndex")
                .help("Set backoffLimitPerIndex in an indexed Job, or use FailJob.");
        }
        let signs = [rule.on_exit_codes().cursor(), rule.on_pod_conditions().cursor()];
        exactly_one(rule.cursor(), "a rule", &signs, findings);
        at_most_items(rule.on_pod_conditions(), MOST_CONDITIONS, findings);
        containers.resolve(rule.on_exit_codes().container_name(), findings);
        exit_codes(rule.on_exit_codes(), findings);
    }
}

fn exit_codes(requirement: At<PodFailurePolicyOnExitCodesRequirement>, findings: &mut Findings) {
    let codes = requirement.values();
    at_most_items(codes, MOST_EXIT_CODES, findings);
    for code in codes.items().filter(|code| code.or_zero() == Some(0) && requirement.operator().known() == Some("In")) {
        findings
            .add(&INVALID, code, "the exit code 0 is no failure, so the operator In cannot list it")
            .help("Remove it.")
            .fix_remove("Remove it");
    }
    for (first, repeat) in codes.duplicates_by(|code| Some(code.or_zero()?.to_string())) {
        findings
            .add(&DUPLICATE, repeat, format_args!("the exit code {repeat} is listed twice"))
            .related(first, "first listed here")
            .help("Remove one of the two.");
    }
    let falls = |(earlier, later): &(At<i32>, At<i32>)| {
        earlier.or_zero().zip(later.or_zero()).is_some_and(|(earlier, later)| earlier > later)
    };
    if let Some((earlier, later)) = codes.items().zip(codes.items().skip(1)).find(falls) {
        findings
            .add(&INVALID, later, format_args!("exit codes must rise, and {later} comes after {earlier}"))
            .help("Sort the list.");
    }
}

/// For an indexed Job.
pub fn validate_success(spec: At<JobSpec>, findings: &mut Findings) {
    let rules = spec.success_policy().rules();
    at_most_items(rules, MOST_RULES, findings);
    for rule in rules.items() {
        let (indexes, count) = (rule.succeeded_indexes(), rule.succeeded_count());
        if indexes.is_absent() && count.is_absent() {
            findings
                .add(&REQUIRED, rule.key_place(), "a rule needs succeededIndexes or succeededCount")
                .help("Add one of them, or both.");
        }
        at_most_bytes(indexes, MOST_INDEX_BYTES, findings);
        match listed_indexes(indexes, spec.completions(), findings) {
            Some(listed) if count.known().is_some_and(|count| i64::from(count) > listed) => {
                findings
                    .add(&INVALID, count, format_args!("succeededCount is {count}, and fewer indexes are listed"))
                    .related(indexes, "the list")
                    .help("Lower it, or list more indexes.");
            }
            None if count.is_set() && follows_from(indexes.cursor(), count, "this counts among them", findings) => {}
            _ => within_completions(count, spec.completions(), findings),
        }
    }
}

/// How many indexes a text lists. If it is no sound list, that is reported.
fn listed_indexes(indexes: At<String>, completions: At<i32>, findings: &mut Findings) -> Option<i64> {
    if completions.is_opaque() && indexes.is_set() {
        follows_from(completions.cursor(), indexes, "these must be below it", findings);
    }
    let limit = completions.known().map_or(i64::MAX, i64::from);
    let counted = count_indexes(indexes.known()?, limit);
    if let Err(flaw) = &counted {
        report_flaw(&INVALID, indexes.cursor(), "a list of this Job's indexes", flaw, findings)
            .help("List rising numbers and ranges from 0 to one below completions, such as 0,2-4.");
    }
    counted.ok()
}

fn count_indexes(text: &str, completions: i64) -> Result<i64, Flaw> {
    let index = |digits: &str| match digits.parse::<i64>() {
        Ok(index) if index >= completions => Err(Flaw::new(format_args!("{index} is not below completions"))),
        Ok(index) if !digits.starts_with('-') => Ok(index),
        _ => Err(Flaw::new("a part of it is neither a number nor a range")),
    };
    let (mut count, mut previous) = (0, -1);
    for part in text.split(',').filter(|_| !text.is_empty()) {
        let (first, last) = part.split_once('-').unwrap_or((part, part));
        let (first, last) = (index(first)?, index(last)?);
        if first <= previous || (part.contains('-') && last <= first) {
            return Err(Flaw::new("its numbers do not rise"));
        }
        count += last - first + 1;
        previous = last;
    }
    Ok(count)
}
