//! What is asked of each container, and of their names together.

use super::parts::{Parts, Role};
use super::{env, image, mounts, probes, resources, security};
use crate::directory::Directory;
use crate::prelude::*;

pub fn validate(pod: &Parts, findings: &mut Findings) {
    unique(pod.all_containers().map(|container| container.name()), "container name", findings);
    let claims = resources::claims_of(pod.spec);
    for &(container, role) in &pod.containers {
        image::validate(container.image(), pod, findings);
        env::validate(container, findings);
        mounts::validate(container, pod, findings);
        resources::validate_container(container.resources(), &claims, findings);
        resize_policy(container, pod, findings);
        security::validate_container(container, pod, findings);
        match role {
            Role::Ordinary | Role::Sidecar => probes::validate(container, pod, findings),
            Role::Init => runs_to_its_end(container, findings),
            Role::Ephemeral => only_looks_on(container, pod, findings),
            Role::InitOrSidecar => {}
        }
    }
}

fn runs_to_its_end(container: At<Container>, findings: &mut Findings) {
    let probes = [container.startup_probe(), container.readiness_probe(), container.liveness_probe()];
    for field in probes.map(At::cursor).into_iter().chain([container.lifecycle().cursor()]) {
        forbid_at(field, &"in an init container", findings)
            .help("Remove it, or make the container a sidecar with restartPolicy: Always.");
    }
}

/// An ephemeral container can have nothing that the Pod would depend on.
fn only_looks_on<'a>(container: At<'a, Container>, pod: &Parts<'a>, findings: &mut Findings) {
    const FIELDS: [&str; 7] =
        ["ports", "resources", "resizePolicy", "startupProbe", "readinessProbe", "livenessProbe", "lifecycle"];
    let fields = FIELDS.into_iter().map(|name| container.field(name));
    // The server tells an empty list or object here from none, but for `resources`.
    let fields = fields.map(|field| if field.label() == "resources" { field } else { field.keeping_zero() });
    let parts =
        container.volume_mounts().items().flat_map(|mount| [mount.sub_path().cursor(), mount.sub_path_expr().cursor()]);
    for field in fields.chain(parts) {
        forbid_at(field, &"in an ephemeral container", findings);
    }
    let target = container.cursor().typed::<EphemeralContainer>().target_container_name();
    if target.is_set() {
        let lists = [pod.spec.containers().cursor(), pod.spec.init_containers().cursor()];
        lists
            .into_iter()
            .fold(Directory::new("container"), |names, list| names.with(list, &["name"]))
            .resolve(target, findings);
    }
}

fn resize_policy(container: At<Container>, pod: &Parts, findings: &mut Findings) {
    let policies = container.resize_policy();
    unique(policies.items().map(|policy| policy.resource_name()), "resource", findings);
    for restart in policies.items().map(|policy| policy.restart_policy()) {
        if restart.known() == Some("RestartContainer") && pod.spec.restart_policy().known() == Some("Never") {
            findings
                .add(&INVALID, restart, "a resize cannot restart a container in a Pod that never restarts")
                .related(pod.spec.restart_policy(), "the Pod's policy")
                .help("Use NotRequired.")
                .fix_text("NotRequired");
        }
    }
}
