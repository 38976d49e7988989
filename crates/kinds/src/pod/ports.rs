//! The ports of a Pod's containers, which share one network.

use super::parts::{Parts, Role};
use crate::prelude::*;

type Port<'a> = At<'a, ContainerPort>;

pub fn validate(pod: &Parts, findings: &mut Findings) {
    let (mut all, mut ordinary) = (Vec::new(), Vec::new());
    for &(container, role) in &pod.containers {
        let ports: Vec<Port> = container.ports().items().collect();
        unique(ports.iter().map(|port| port.name()), "port name", findings);
        match role {
            Role::Ordinary => ordinary.extend(&ports),
            // Init containers run one after another, so each may use what another did.
            _ => host_ports(&ports, pod, findings),
        }
        all.extend(ports);
    }
    if all.is_empty() {
        return;
    }
    host_ports(&ordinary, pod, findings);
    if pod.spec.host_network().is_set() {
        ordinary.iter().for_each(|&port| on_host_network(port, pod, findings));
    }
    if findings.errors() == 0 {
        warn_of_overlaps(&all, findings);
    }
}

/// Each port whose identity an earlier one has, with that one.
fn clashes<'a, K: Ord>(ports: &[Port<'a>], identity: impl Fn(Port<'a>) -> Option<K>) -> Vec<(Port<'a>, Port<'a>)> {
    let mut seen = Map::new();
    let clash = |&port: &Port<'a>| {
        let first = *seen.entry(identity(port)?).or_insert(port);
        (!std::ptr::eq(first.as_written()?, port.as_written()?)).then_some((first, port))
    };
    if ports.len() < 2 { Vec::new() } else { ports.iter().filter_map(clash).collect() }
}

fn host_ports(ports: &[Port], pod: &Parts, findings: &mut Findings) {
    let on_host = pod.spec.host_network().is_set();
    let number = |port: Port| match port.host_port().or_zero()? {
        0 => port.container_port().known().filter(|_| on_host),
        number => Some(number),
    };
    for (first, repeat) in
        clashes(ports, |port| Some((number(port)?, port.protocol().known()?, port.host_ip().or_zero()?)))
    {
        let is_stated = |port: Port| port.host_port().is_set() && !port.host_port().is_filled();
        let [first_at, at] =
            [first, repeat].map(|port| if is_stated(port) { port.host_port() } else { port.container_port() });
        let fault = format_args!("the node's port {at} is taken twice");
        let mut draft = match first.host_port().is_set() && repeat.host_port().is_set() {
            true => findings.add(&DUPLICATE, at, fault),
            false => pod.refuse_pod(at, fault, findings),
        };
        draft.related(first_at, "first taken here").help("Change one of the two, or remove it.");
    }
}

fn on_host_network(port: Port, pod: &Parts, findings: &mut Findings) {
    let (host, container) = (port.host_port(), port.container_port());
    match (host.known(), container.known()) {
        (Some(outer), Some(inner)) if outer != 0 && outer != inner => {
            findings
                .add(
                    &INVALID,
                    host,
                    format_args!("with hostNetwork, hostPort must equal containerPort, which is {container}"),
                )
                .related(pod.spec.host_network(), "the Pod uses its node's network")
                .help("Remove hostPort: the program's port is the node's already.")
                .fix_remove("Remove hostPort");
        }
        (Some(outer), None) if outer != 0 => {
            follows_from(container.cursor(), host, "with hostNetwork, this must equal it", findings);
        }
        _ => {}
    }
}

fn warn_of_overlaps(ports: &[Port], findings: &mut Findings) {
    for port in ports.iter().filter(|port| port.host_ip().is_set() && port.host_port().is_unset()) {
        findings
            .add(&NO_EFFECT, port.host_ip(), "hostIP does nothing without a hostPort")
            .help("Add one, or remove hostIP.");
    }
    if ports.len() < 2 {
        return;
    }
    for (first, repeat) in clashes(ports, |port| Some((port.container_port().known()?, port.protocol().known()?))) {
        let host = |port: Port| Some((port.host_port().or_zero()?, port.host_ip().or_zero()?.to_owned()));
        let (Some((first_port, first_ip)), Some((port, ip))) = (host(first), host(repeat)) else { continue };
        let is_same_opening = port == first_port && (ip == first_ip || ip.is_empty() || first_ip.is_empty());
        if is_same_opening || port == 0 || first_port == 0 {
            findings
                .add(
                    &OVERLAP,
                    repeat.container_port(),
                    format_args!("the port {} is declared twice", repeat.container_port()),
                )
                .related(first.container_port(), "first declared here")
                .help("The containers of a Pod share its ports. Remove one of the two, or change it.");
        }
    }
    for (first, repeat) in repeats(&ports.iter().map(|port| port.name()).collect::<Vec<_>>()) {
        findings
            .add(&OVERLAP, repeat, format_args!("two containers have a port named {repeat}"))
            .related(first, "first used here")
            .help("Rename one: a Service that asks for this name gets only one of them.");
    }
}
