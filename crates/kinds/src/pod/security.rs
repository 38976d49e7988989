//! The security contexts, and what a Pod shares with its node.

use super::parts::Parts;
use super::profiles;
use crate::prelude::*;
use plumbline_schema::formats::names::{Alphabet, word};

pub const SYSCTL_NAME: &Format = &Format::new(
    INVALID,
    "the name of a kernel setting",
    "Write lower-case parts with dots or slashes between them, as in net.core.somaxconn.",
    |text| {
        const PART: Alphabet = Alphabet::new(false, b"-_");
        text.split(['.', '/']).try_for_each(|part| word(part, "a part of it", &PART, usize::MAX))?;
        if text.len() > 253 { Err(Flaw::new("it has more than 253 characters")) } else { Ok(()) }
    },
);

/// The settings that belong to the namespace for shared memory and queues, besides those under `fs.mqueue`.
const IPC_SETTINGS: [&str; 10] =
    ["sem", "shm", "shmall", "shmmax", "shmmni", "shm_rmid_forced", "msg", "msgmax", "msgmnb", "msgmni"];

pub(super) fn validate(pod: &Parts, findings: &mut Findings) {
    let (spec, context) = (pod.spec, pod.spec.security_context());
    profiles::validate_field(context.seccomp_profile().cursor(), findings);
    profiles::validate_field(context.app_armor_profile().cursor(), findings);
    sysctls(context.sysctls(), spec, findings);
    if spec.host_pid().is_set() && spec.share_process_namespace().is_set() {
        forbid(spec.share_process_namespace(), "beside hostPID", findings).related(spec.host_pid(), "set here");
    }
    if spec.host_users().known() == Some(false) {
        for shared in [spec.host_network(), spec.host_pid(), spec.host_ipc()] {
            forbid(shared, "while hostUsers is false", findings).related(spec.host_users(), "set here");
        }
    }
}

fn sysctls(settings: At<Vec<Sysctl>>, spec: At<PodSpec>, findings: &mut Findings) {
    let names = || settings.items().map(|setting| setting.name());
    unique(names(), "kernel setting", findings);
    for name in names() {
        let Some(text) = name.known() else { continue };
        // Whichever separator comes first is the one between the parts.
        let is_slashed = text.find(['.', '/']).is_some_and(|at| text[at..].starts_with('/'));
        let parts: Vec<&str> = text.split(if is_slashed { '/' } else { '.' }).collect();
        let shared = match parts[..] {
            ["net", _, ..] => spec.host_network(),
            ["fs", "mqueue", _, ..] => spec.host_ipc(),
            ["kernel", setting] if IPC_SETTINGS.contains(&setting) => spec.host_ipc(),
            _ => continue,
        };
        if shared.is_set() {
            findings
                .add(&INVALID, name, format_args!("with {}, {name} would change the node itself", shared.label()))
                .related(shared, "set here")
                .help("Remove the setting, and make it on the node.");
        }
    }
}

pub(super) fn validate_container<'a>(container: At<'a, Container>, pod: &Parts<'a>, findings: &mut Findings) {
    let context = container.security_context();
    runs_as_root(context, pod.spec.security_context(), findings);
    if !context.is_set() {
        return;
    }
    profiles::validate_field(context.seccomp_profile().cursor(), findings);
    profiles::validate_field(context.app_armor_profile().cursor(), findings);
    let host_users = pod.spec.host_users();
    if context.proc_mount().known() == Some("Unmasked") && (host_users.is_absent() || host_users.is_set()) {
        findings
            .add(&INVALID, context.proc_mount(), "/proc can be unmasked only in a Pod with users of its own")
            .help("Set hostUsers to false in the Pod, or remove procMount.");
    }
    let escalation = context.allow_privilege_escalation();
    if escalation.known() == Some(false) {
        let admin = context.capabilities().add().items().find(|name| name.known() == Some("CAP_SYS_ADMIN"));
        let privileged = Some(context.privileged().cursor()).filter(|flag| flag.is_set());
        if let Some(cause) = privileged.or(admin.map(At::cursor)) {
            findings
                .add(&INVALID, escalation, "a container with every right cannot be kept from gaining more")
                .related(cause, "this gives it those rights")
                .help("Remove one of the two.");
        }
    }
}

fn runs_as_root<'a>(own: At<'a, SecurityContext>, shared: At<'a, PodSecurityContext>, findings: &mut Findings) {
    let user = if own.run_as_user().is_absent() { shared.run_as_user() } else { own.run_as_user() };
    if user.known() != Some(0) {
        return;
    }
    let non_root = if own.run_as_non_root().is_absent() { shared.run_as_non_root() } else { own.run_as_non_root() };
    if non_root.is_set() {
        findings
            .add(&FAILS_ON_NODE, user, "a node does not start a container as user 0 while runAsNonRoot is true")
            .related(non_root, "set here")
            .help("Use another user, or set runAsNonRoot to false for the container.");
    }
}
