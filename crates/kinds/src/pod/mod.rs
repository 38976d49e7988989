//! Pods, and the templates from which workloads make them. Source: `ValidatePodSpec` in Kubernetes.
//!
//! A workload calls the functions of [`template`]. Each other file has the rules for one part of a Pod.

mod annotations;
mod containers;
mod defaults;
pub mod dns;
mod downward;
pub mod drivers;
mod dropped;
pub mod env;
pub mod files;
pub mod image;
mod label_keys;
mod mounts;
pub mod node_selector;
mod parts;
mod ports;
pub mod probes;
pub mod profiles;
pub mod resources;
mod scheduling;
pub mod security;
pub mod template;
mod tolerations;
mod totals;
mod update;
pub mod volumes;
pub mod windows;

use crate::formats::{DNS_SUBDOMAIN, SUBDOMAIN_NAMES};
use crate::prelude::*;
use parts::Parts;

pub const MANUALS: &[&[Manual]] = &[];

impl Kind for Pod {
    const NAME: NameRules = SUBDOMAIN_NAMES;

    fn default(pod: At<Self>, changes: &mut Changes) {
        defaults::of_any_spec(pod.spec(), changes);
        defaults::of_pod(pod.spec(), changes);
    }

    fn prepare(pod: At<Self>, changes: &mut Changes, findings: &mut Findings) {
        dropped::prepare(pod.metadata().annotations(), pod.spec(), changes, findings);
        profiles::copy_annotations_to_fields(pod, changes, findings);
        if pod.spec().termination_grace_period_seconds().known().is_some_and(|seconds| seconds < 0) {
            warn_of_negative_grace(pod.spec(), findings);
            changes.set(pod.spec().termination_grace_period_seconds().cursor(), Value::integer(1));
        }
    }

    fn validate(pod: At<Self>, findings: &mut Findings) {
        validate(&Parts::of_pod(pod), findings);
    }

    fn validate_create(pod: At<Self>, findings: &mut Findings) {
        name_in_host_names(pod.metadata(), findings);
        validate_new(&Parts::of_pod(pod), findings);
    }

    fn validate_update<'a>(stored: At<'a, Self>, pod: At<'a, Self>, findings: &mut Findings) {
        update::validate(stored, pod, findings);
    }

    fn store(pod: &mut Value) {
        label_keys::merge_into_selectors(pod);
    }
}

/// What holds for a Pod and for a template. Volumes come first, since a fault in one also faults its mounts.
fn validate(pod: &Parts, findings: &mut Findings) {
    volumes::validate(pod, findings);
    resources::validate_claims(pod.spec, findings);
    containers::validate(pod, findings);
    ports::validate(pod, findings);
    totals::validate(pod, findings);
    security::validate(pod, findings);
    windows::validate(pod, findings);
    dns::validate(pod.spec, findings);
    scheduling::validate(pod, findings);
    tolerations::validate(pod.spec.tolerations(), findings);
    annotations::validate(pod, findings);
    profiles::validate_annotations(pod, findings);
    validate_identity(pod.spec, findings);
}

/// What an update of a Pod is not asked.
fn validate_new(pod: &Parts, findings: &mut Findings) {
    forbid(pod.spec.ephemeral_containers(), "in a manifest", findings)
        .help("Remove them. kubectl debug adds one to a Pod that is running.");
    profiles::compare_annotations_with_fields(pod, findings);
    label_keys::validate(pod, findings);
    if pod.spec.node_name().is_set() && pod.spec.scheduling_gates().is_set() {
        pod.refuse_pod(pod.spec.node_name(), "a Pod with schedulingGates cannot have a nodeName", findings)
            .related(pod.spec.scheduling_gates().key_place(), "the gates")
            .help("Remove one of the two.");
    }
}

fn validate_identity(spec: At<PodSpec>, findings: &mut Findings) {
    let name = spec.service_account_name();
    let account = if name.is_filled() { spec.service_account() } else { name };
    if account.is_set() {
        check_format(account.cursor(), DNS_SUBDOMAIN, findings);
    }
    let logins: Vec<_> = spec.image_pull_secrets().items().map(|login| login.name()).collect();
    for name in logins.iter().filter(|name| name.is_unset()) {
        findings.add(&NO_EFFECT, *name, "this item names no Secret").help("Give it a name, or remove it.");
    }
    for (first, repeat) in repeats(&logins) {
        findings
            .add(&OVERLAP, repeat, format_args!("the Secret {repeat} is listed twice"))
            .related(first, "first listed here")
            .help("Remove one of the two.");
    }
}

fn warn_of_negative_grace(spec: At<PodSpec>, findings: &mut Findings) {
    let grace = spec.termination_grace_period_seconds();
    findings
        .add(&DOUBTFUL, grace, format_args!("a grace period of {grace} is taken as one second"))
        .help("Use zero or more.");
}
