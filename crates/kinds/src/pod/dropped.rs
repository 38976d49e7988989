//! What the server takes out of a Pod without a word. Source: `dropDisabledFields` in Kubernetes.

use super::parts::{Role, containers_of};
use crate::prelude::*;
use plumbline_kubernetes::metadata::DROPPED_FIELD;
use std::collections::BTreeSet;

/// Init containers were annotations before they were a field.
const OLD_ANNOTATIONS: [&str; 4] = [
    "pod.beta.kubernetes.io/init-containers",
    "pod.alpha.kubernetes.io/init-containers",
    "pod.beta.kubernetes.io/init-container-statuses",
    "pod.alpha.kubernetes.io/init-container-statuses",
];

pub fn prepare(
    annotations: At<Map<String, String>>,
    spec: At<PodSpec>,
    changes: &mut Changes,
    findings: &mut Findings,
) {
    for annotation in annotations.values().filter(|annotation| OLD_ANNOTATIONS.contains(&annotation.label())) {
        drop_field(annotation.cursor(), "Use spec.initContainers.", changes, findings);
    }
    drop_gated(spec.hostname_override().cursor(), "HostnameOverride", changes, findings);
    old_account_name(spec, changes, findings);
    let image_volumes = volumes(spec, changes, findings);
    for (container, role) in containers_of(spec) {
        if !matches!(role, Role::Sidecar | Role::InitOrSidecar) {
            drop_gated(container.restart_policy().cursor(), "ContainerRestartRules", changes, findings);
        }
        drop_gated(container.restart_policy_rules().cursor(), "ContainerRestartRules", changes, findings);
        stop_signal(container.lifecycle(), changes, findings);
        for variable in container.env().items() {
            drop_gated(variable.value_from().file_key_ref().cursor(), "EnvFiles", changes, findings);
        }
        for mount in container.volume_mounts().items().filter(|_| !image_volumes.is_empty()) {
            if mount.name().known().is_some_and(|name| image_volumes.contains(name)) {
                changes.drop_item(mount.cursor());
            }
        }
    }
}

fn old_account_name(spec: At<PodSpec>, changes: &mut Changes, findings: &mut Findings) {
    let (new, old) = (spec.service_account_name(), spec.service_account());
    if old.known().is_some_and(|old| Some(old) != new.known())
        && let Some(name) = new.copy()
    {
        findings
            .add(&DROPPED_FIELD, old, format_args!("the server replaces serviceAccount with {new}"))
            .related(new, "serviceAccountName goes first")
            .help("Remove serviceAccount, which is the field's old name.")
            .fix_remove("Remove serviceAccount");
        changes.set(old.cursor(), name);
    }
}

fn stop_signal(lifecycle: At<Lifecycle>, changes: &mut Changes, findings: &mut Findings) {
    if lifecycle.stop_signal().is_given() {
        drop_gated(lifecycle.stop_signal().cursor(), "ContainerStopSignals", changes, findings);
        if lifecycle.post_start().is_absent() && lifecycle.pre_stop().is_absent() {
            changes.remove(lifecycle.cursor());
        }
    }
}

/// Gives the names of the volumes that are dropped whole.
fn volumes<'a>(spec: At<'a, PodSpec>, changes: &mut Changes, findings: &mut Findings) -> BTreeSet<&'a str> {
    let mut dropped = BTreeSet::new();
    for volume in spec.volumes().items() {
        if volume.image().is_given() {
            findings
                .add(&DROPPED_FIELD, volume.image().key_place(), "the server drops this volume, and every mount of it")
                .help("It needs the feature ImageVolume, which is off by default.");
            changes.drop_item(volume.cursor());
            dropped.extend(volume.name().known());
        }
        for source in volume.projected().sources().items() {
            drop_gated(source.cluster_trust_bundle().cursor(), "ClusterTrustBundleProjection", changes, findings);
            drop_gated(source.pod_certificate().cursor(), "PodCertificateRequest", changes, findings);
        }
    }
    dropped
}
