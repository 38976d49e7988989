//! A container's probes, and the hooks of its life cycle.

use super::parts::Parts;
use crate::prelude::*;
use plumbline_schema::formats::names::{Alphabet, spelt_with};

pub const HEADER_NAME: &Format =
    &Format::new(INVALID, "a valid name for a header", "Use letters, digits and hyphens.", |text| {
        const ALPHABET: Alphabet = Alphabet::new(true, b"-");
        spelt_with(text, "it", &ALPHABET, usize::MAX)
    });

pub(super) fn validate(container: At<Container>, pod: &Parts, findings: &mut Findings) {
    let (startup, readiness, liveness) =
        (container.startup_probe(), container.readiness_probe(), container.liveness_probe());
    for probe in [startup, readiness, liveness].into_iter().filter(|probe| probe.is_given()) {
        let (request, socket) = (probe.http_get(), probe.tcp_socket());
        let tests = [probe.exec().cursor(), request.cursor(), socket.cursor(), probe.grpc().cursor()];
        exactly_one(probe.cursor(), "a probe", &tests, findings);
        for port in [request.port(), socket.port()] {
            named_port(port, container, findings);
        }
    }
    for probe in [startup, liveness] {
        passes_at_once(probe, findings);
    }
    forbid(readiness.termination_grace_period_seconds(), "in a readinessProbe", findings)
        .help("Remove it: a container is not stopped when this probe fails.");
    let lifecycle = container.lifecycle();
    for hook in [lifecycle.post_start(), lifecycle.pre_stop()].into_iter().filter(|hook| hook.is_given()) {
        validate_hook(hook, pod, findings);
        named_port(hook.http_get().port(), container, findings);
    }
}

fn passes_at_once(probe: At<Probe>, findings: &mut Findings) {
    let threshold = probe.success_threshold();
    if threshold.known().is_some_and(|passes| passes != 1) {
        findings
            .add(
                &INVALID,
                threshold,
                format_args!("successThreshold must be 1 in a {}, but is {threshold}", probe.label()),
            )
            .help("Remove it. Only a readinessProbe can ask for more.")
            .fix_remove("Remove successThreshold");
    }
}

fn validate_hook(hook: At<LifecycleHandler>, pod: &Parts, findings: &mut Findings) {
    let actions = [hook.exec().cursor(), hook.http_get().cursor(), hook.tcp_socket().cursor(), hook.sleep().cursor()];
    let action = exactly_one(hook.cursor(), "a hook", &actions, findings);
    if action.is_some_and(|action| action.label() == "tcpSocket") {
        findings
            .add(&FAILS_ON_NODE, hook.tcp_socket().key_place(), "a node cannot run tcpSocket as a hook")
            .help("Use exec, httpGet or sleep.");
    }
    let (sleep, grace) = (hook.sleep().seconds(), pod.spec.termination_grace_period_seconds());
    if hook.sleep().is_given() && sleep.or_zero().zip(grace.known()).is_some_and(|(sleep, grace)| sleep > grace) {
        findings
            .add(&INVALID, sleep, format_args!("this wait is longer than the Pod's grace period of {grace} seconds"))
            .related(grace, "the grace period")
            .help("Shorten it, or raise terminationGracePeriodSeconds.");
    }
}

/// A node looks a port's name up in the container itself.
fn named_port(port: At<IntOrString>, container: At<Container>, findings: &mut Findings) {
    let Some(IntOrText::Text(name)) = port.known() else { return };
    let ports = container.ports();
    if ports.count().is_some() && ports.items().all(|port| port.name().or_zero().is_some_and(|other| other != name)) {
        findings
            .add(&FAILS_ON_NODE, port, format_args!("the container has no port named {port}"))
            .help("Give one of its ports this name, or write the number.");
    }
}
