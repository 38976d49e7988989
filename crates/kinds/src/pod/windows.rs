//! What depends on a Pod's operating system, and the settings of Windows containers.

use super::parts::Parts;
use crate::prelude::*;
use plumbline_schema::formats::names::{Alphabet, word};
use plumbline_syntax::text::Character;

const LINUX_ONLY_IN_SPEC: [&str; 4] = ["hostUsers", "hostPID", "hostIPC", "shareProcessNamespace"];
/// Every other field of a security context is for Linux.
const FOR_WINDOWS_TOO: [&str; 2] = ["windowsOptions", "runAsNonRoot"];

pub const USER_NAME: &Format = &Format::new(
    INVALID,
    "a Windows account",
    "Write the user's name, after a domain and a backslash if it has one.",
    |text| {
        if text.chars().any(|character| character.is_ascii_control()) {
            return Err(Flaw::new("it has a control character"));
        }
        let (domain, user) = text.split_once('\\').map_or((None, text), |(domain, user)| (Some(domain), user));
        match user.chars().find(|&character| r#""/\:;|=,+*?<>@[]"#.contains(character)) {
            Some(bad) => Err(Flaw::new(format_args!("the user's name has {}", Character(bad)))),
            None if user.trim_matches(['.', ' ']).is_empty() => Err(Flaw::new("the user's name is blank")),
            None if user.len() > 104 => Err(Flaw::new("the user's name has more than 104 bytes")),
            None if !domain.is_none_or(is_domain) => Err(Flaw::new("the domain is neither a NetBIOS nor a DNS name")),
            None => Ok(()),
        }
    },
);

fn is_domain(text: &str) -> bool {
    const LABEL: Alphabet = Alphabet::new(true, b"-");
    let is_netbios = (1..=15).contains(&text.chars().count())
        && !text.starts_with('.')
        && !text.contains(['/', ':', '*', '?', '"', '<', '>', '|']);
    is_netbios || (text.len() < 256 && text.split('.').all(|label| word(label, "it", &LABEL, 63).is_ok()))
}

pub(super) fn validate(pod: &Parts, findings: &mut Findings) {
    let own = pod.all_containers().map(|container| container.security_context().cursor());
    let contexts: Vec<Cursor> =
        own.chain([pod.spec.security_context().cursor()]).filter(|context| context.is_set()).collect();
    let options = || contexts.iter().map(|context| context.typed::<SecurityContext>().windows_options());
    match pod.spec.os().name().known() {
        Some("linux") => {
            for options in options() {
                forbid(options, "in a Linux Pod", findings);
            }
        }
        Some(_) => refuse_linux_fields(pod.spec, &contexts, findings),
        None => {}
    }
    if options().any(|options| options.is_set()) {
        options().for_each(|options| at_most_bytes(options.gmsa_credential_spec(), 64 << 10, findings));
        host_processes(pod, findings);
    }
}

fn refuse_linux_fields<'a>(spec: At<'a, PodSpec>, contexts: &[Cursor<'a>], findings: &mut Findings) {
    let in_spec = LINUX_ONLY_IN_SPEC.map(|name| match name {
        "hostPID" | "hostIPC" => spec.field(name),
        _ => spec.field(name).keeping_zero(),
    });
    let in_contexts = contexts.iter().flat_map(|context| (0..context.visible()).map(|index| context.member(index)));
    let in_contexts = in_contexts.filter(|field| !FOR_WINDOWS_TOO.contains(&field.label()));
    for field in
        in_contexts.map(|field| if field.label() == "sysctls" { field } else { field.keeping_zero() }).chain(in_spec)
    {
        forbid_at(field, &"in a Windows Pod", findings).related(spec.os().name(), "the Pod's system");
    }
}

/// Either every container of a Pod runs directly on the node, or none does.
fn host_processes(pod: &Parts, findings: &mut Findings) {
    let shared = pod.spec.security_context().windows_options().host_process();
    let (mut on_host, mut inside, mut is_contradicted) = (None, None, false);
    for container in pod.all_containers() {
        let own = container.security_context().windows_options().host_process();
        if own.known().zip(shared.known()).is_some_and(|(own, shared)| own != shared) {
            findings
                .add(&INVALID, own, format_args!("hostProcess is {own} here, and {shared} for the whole Pod"))
                .related(shared, "the Pod's setting")
                .help("Make the two equal, or remove one.");
            is_contradicted = true;
        }
        let setting = if own.is_absent() { shared } else { own };
        match setting.or_zero() {
            Some(true) => on_host = Some(setting),
            Some(false) => inside = Some(own),
            None => {}
        }
    }
    let Some(on_host) = on_host else { return };
    if let Some(inside) = inside.filter(|_| !is_contradicted) {
        findings
            .add(&INVALID, inside, "this container is no host process, and another of the Pod is one")
            .related(on_host, "set here")
            .help("Set hostProcess for the whole Pod.");
    }
    if pod.spec.host_network().is_unset() {
        findings
            .add(&REQUIRED, pod.spec.host_network(), "a Pod with a host process needs hostNetwork")
            .related(on_host, "set here")
            .help("Set hostNetwork to true.")
            .fix_set("Set hostNetwork to true", Value::bool(true));
    }
}
