//! A Service's ports, and those that it opens on the nodes. Source: `validateServicePort` and `initNodePorts` in Kubernetes.

use super::{Spec, has_health_check, has_node_ports, is_alias, is_headless, is_type};
use crate::prelude::*;
use std::ops::RangeInclusive;

codes! {
    /// A node port is outside 30000 to 32767, the range that a cluster has unless it was given another.
    ///
    /// Such a cluster refuses the Service, though a dry run passes. The API server's flag `--service-node-port-range`
    /// sets the range.
    ///
    /// ```yaml Service bad
    /// metadata: { name: web }
    /// spec:
    ///   type: NodePort
    ///   ports: [{ port: 80, nodePort: 8080 }]
    /// ```
    ///
    /// ```yaml Service good
    /// metadata: { name: web }
    /// spec:
    ///   type: NodePort
    ///   ports: [{ port: 80, nodePort: 30080 }]
    /// ```
    const NODE_PORT_RANGE = warning("kubernetes/node-port-range");
}

const USUAL_NODE_PORTS: RangeInclusive<i32> = 30000..=32767;

type Port<'a> = At<'a, ServicePort>;

fn stated(number: At<i32>) -> Option<i32> {
    number.known().filter(|&number| number != 0)
}

/// Reports the first node port that a new Service asks for twice. Tells whether there is none.
///
/// Items with one `port` share the first node port that any of them names, as TCP and UDP do for DNS.
pub fn can_be_opened(spec: Spec, findings: &mut Findings) -> bool {
    if has_node_ports(spec) != Some(true) {
        return true;
    }
    let (mut shared, mut taken) = (Map::new(), Map::new());
    for port in spec.ports().items() {
        let (Some(own), Some(outer)) = (port.port().known(), stated(port.node_port())) else { continue };
        if shared.get(&own) == Some(&outer) {
            continue;
        }
        shared.entry(own).or_insert(outer);
        if let Some(first) = taken.insert(outer, port) {
            report_taken(first.node_port(), port.node_port(), findings);
            return false;
        }
    }
    true
}

fn report_taken(first: At<i32>, repeat: At<i32>, findings: &mut Findings) {
    findings
        .add(&DUPLICATE, repeat, format_args!("the node port {repeat} is taken twice"))
        .related(first, "first taken here")
        .help("Change one of the two, or leave it out to get a free one.");
}

pub fn validate(spec: Spec, findings: &mut Findings) {
    let ports = spec.ports();
    if is_headless(spec) == Some(false) && is_alias(spec) == Some(false) {
        require(ports, "in a Service that has an address", findings)
            .help("Add a port, or set clusterIP to None for a headless Service.");
    }
    for port in ports.items() {
        if ports.visible() > 1 {
            require(port.name(), "when a Service has several ports", findings)
                .help("Name each port, as in name: http.");
        }
        if port.target_port().as_written().is_some_and(Value::is_zero) {
            follows_from(port.port().cursor(), port.target_port(), "this takes the same number", findings);
        }
    }
    unique(ports.items().map(|port| port.name()), "port name", findings);
    for (first, repeat) in ports.duplicates_by(|port| with_protocol(port.port(), port)) {
        findings
            .add(&DUPLICATE, repeat.port(), format_args!("the port {} is listed twice", repeat.port()))
            .related(first.port(), "first listed here")
            .help("Remove one of the two, or change its number or its protocol.");
    }
    node_ports(spec, findings);
}

fn with_protocol(number: At<i32>, port: Port) -> Option<String> {
    Some(format!("{}/{}", stated(number)?, port.protocol().known()?))
}

fn node_ports(spec: Spec, findings: &mut Findings) {
    let numbers = || spec.ports().items().map(|port| port.node_port());
    if is_type(spec, "ClusterIP") == Some(true) {
        for number in numbers() {
            forbid(number, "when type is ClusterIP", findings).help("Set type to NodePort, or remove this.");
        }
        return;
    }
    for (first, repeat) in spec.ports().duplicates_by(|port| with_protocol(port.node_port(), port)) {
        report_taken(first.node_port(), repeat.node_port(), findings);
    }
    if has_node_ports(spec) == Some(true) {
        numbers().for_each(|number| warn_of_unusual(number, findings));
    }
    let health = spec.health_check_node_port();
    if has_health_check(spec) == Some(true) && health.is_set() {
        match numbers().find(|number| number.known() == health.known()) {
            Some(first) => report_taken(first, health, findings),
            None => warn_of_unusual(health, findings),
        }
    }
}

fn warn_of_unusual(number: At<i32>, findings: &mut Findings) {
    if stated(number).is_some_and(|number| !USUAL_NODE_PORTS.contains(&number)) {
        findings
            .add(&NODE_PORT_RANGE, number, format_args!("the node port {number} is outside the usual range"))
            .help("Use 30000 to 32767 unless your cluster has another range, or leave it out to get a free one.");
    }
}
