//! The few codes for what the server accepts, and people should still hear of.

use crate::prelude::*;
use plumbline_schema::formats::{DNS_LABEL, cidr};

pub use plumbline_syntax::problem::codes::DEPRECATED;

codes! {
    /// The API server accepts the workload, and would refuse the Pods that are made from it.
    ///
    /// Applying it succeeds, and then no Pod appears. Only the workload's events say why.
    ///
    /// ```yaml Deployment bad
    /// metadata: { name: web }
    /// spec:
    ///   selector: { matchLabels: { app: web } }
    ///   template:
    ///     metadata: { labels: { app: web } }
    ///     spec: { containers: [{ name: web, image: "web:1 " }] }
    /// ```
    ///
    /// ```yaml Deployment good
    /// metadata: { name: web }
    /// spec:
    ///   selector: { matchLabels: { app: web } }
    ///   template:
    ///     metadata: { labels: { app: web } }
    ///     spec: { containers: [{ name: web, image: "web:1" }] }
    /// ```
    pub const PODS_REFUSED = warning("kubernetes/pods-refused");

    /// The API server accepts a setting with which a node cannot start the container, or keep it running.
    ///
    /// It is no error, because a tool or a webhook may still change the Pod on its way.
    ///
    /// ```yaml Pod bad
    /// metadata: { name: web }
    /// spec:
    ///   containers:
    ///     - { name: web, image: "web:1", readinessProbe: { tcpSocket: { port: http } } }
    /// ```
    ///
    /// ```yaml Pod good
    /// metadata: { name: web }
    /// spec:
    ///   containers:
    ///     - { name: web, image: "web:1", readinessProbe: { tcpSocket: { port: 8080 } } }
    /// ```
    pub const FAILS_ON_NODE = warning("kubernetes/fails-on-node");

    /// Two items claim the same name, port or path. The API server takes both, and one of them is lost.
    ///
    /// ```yaml Pod bad
    /// metadata: { name: web }
    /// spec:
    ///   containers:
    ///     - { name: web, image: "web:1", env: [{ name: MODE, value: test }, { name: MODE, value: live }] }
    /// ```
    ///
    /// ```yaml Pod good
    /// metadata: { name: web }
    /// spec:
    ///   containers:
    ///     - { name: web, image: "web:1", env: [{ name: MODE, value: live }] }
    /// ```
    pub const OVERLAP = warning("kubernetes/overlap");

    /// A setting is stored, and does nothing as it stands.
    ///
    /// ```yaml Pod bad
    /// metadata: { name: web }
    /// spec:
    ///   containers: [{ name: web, image: "web:1" }]
    ///   topologySpreadConstraints:
    ///     - { maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule }
    /// ```
    ///
    /// ```yaml Pod good
    /// metadata: { name: web }
    /// spec:
    ///   containers: [{ name: web, image: "web:1" }]
    ///   topologySpreadConstraints:
    ///     - { maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, labelSelector: { matchLabels: { app: web } } }
    /// ```
    pub const NO_EFFECT = warning("kubernetes/no-effect");

    /// A value is accepted, but is likely to be read otherwise than it was meant.
    ///
    /// ```yaml Pod bad
    /// metadata: { name: web }
    /// spec:
    ///   containers: [{ name: web, image: "web:1", resources: { limits: { memory: 512m } } }]
    /// ```
    ///
    /// ```yaml Pod good
    /// metadata: { name: web }
    /// spec:
    ///   containers: [{ name: web, image: "web:1", resources: { limits: { memory: 512Mi } } }]
    /// ```
    pub const DOUBTFUL = warning("kubernetes/doubtful-value");
}

/// Warns of a name that is valid for its kind, but from which host names are made.
pub fn name_in_host_names(metadata: At<ObjectMeta>, findings: &mut Findings) {
    let Some((name, text)) = crate::derived::final_name(metadata) else { return };
    if let Err(flaw) = (DNS_LABEL.check)(&text)
        && crate::formats::DNS_SUBDOMAIN.accepts(&text)
    {
        let reason = if name.is_secret() { "it is no DNS label" } else { &flaw.reason };
        findings
            .add(&DOUBTFUL, name, format_args!("the name {name} makes a poor host name for a Pod: {reason}"))
            .help("Use up to 63 lower-case letters, digits and hyphens, without dots.");
    }
}

/// Warns of an address that is not in its standard spelling. Programs disagree on whether `010` is eight or ten.
pub fn odd_address(address: At<String>, findings: &mut Findings) {
    let Some(text) = address.known() else { return };
    if let Some(standard) = cidr::address(text).map(|parsed| parsed.to_string()).filter(|standard| standard != text) {
        findings
            .add(&DOUBTFUL, address, format_args!("{address} is an unusual spelling of {}", address.show(&standard)))
            .help("Use the standard spelling, which every program reads in the same way.")
            .fix_text(&standard);
    }
}

/// The same for a range, and for one whose address is not its first.
pub fn odd_range(range: At<String>, findings: &mut Findings) {
    let Some((text, parsed)) = range.known().and_then(|text| Some((text, cidr::Cidr::parse(text).ok()?))) else {
        return;
    };
    let standard = parsed.network().to_string();
    let (fault, help) = match parsed == parsed.network() {
        true if standard == text => return,
        true => ("is an unusual spelling of", "Use the standard spelling, which every program reads in the same way."),
        false => ("stands for all of", "Start the range at its first address. For one address, use /32 or /128."),
    };
    findings
        .add(&DOUBTFUL, range, format_args!("{range} {fault} {}", range.show(&standard)))
        .help(help)
        .fix_text(&standard);
}

/// Warns of a number of bytes that is not whole. Nearly always, `m` was typed for `Mi`.
pub fn fractional_bytes(amount: At<Quantity>, findings: &mut Findings) {
    if amount.is_filled() || amount.known().is_none_or(|bytes| bytes.is_whole()) {
        return;
    }
    let mut draft = findings.add(&DOUBTFUL, amount, format_args!("{amount} is not a whole number of bytes"));
    match amount.value().and_then(Value::as_str).and_then(|text| text.strip_suffix('m')) {
        Some(digits) => draft.help("The suffix m is a thousandth. A mebibyte is Mi.").fix_text(&format!("{digits}Mi")),
        None => draft.help("Write it as a whole number of a smaller unit, such as Mi or Ki."),
    };
}

/// Warns of an annotation that is deprecated.
pub fn old_annotation(metadata: At<ObjectMeta>, key: &'static str, help: &str, findings: &mut Findings) {
    if metadata.annotations().value().is_some_and(|annotations| annotations.get(key).is_some()) {
        let place = metadata.annotations().get(key).key_place();
        findings.add(&DEPRECATED, place, format_args!("the annotation {key} is deprecated")).help(help);
    }
}

/// The labels that nodes had before their names were settled, with today's names.
const OLD_NODE_LABELS: [(&str, &str); 6] = [
    ("beta.kubernetes.io/arch", "kubernetes.io/arch"),
    ("beta.kubernetes.io/os", "kubernetes.io/os"),
    ("beta.kubernetes.io/instance-type", "node.kubernetes.io/instance-type"),
    ("failure-domain.beta.kubernetes.io/region", "topology.kubernetes.io/region"),
    ("failure-domain.beta.kubernetes.io/zone", "topology.kubernetes.io/zone"),
    ("node-role.kubernetes.io/master", "node-role.kubernetes.io/control-plane"),
];

pub fn successor_of_node_label(label: &str) -> Option<&'static str> {
    OLD_NODE_LABELS.iter().find(|(old, _)| *old == label).map(|(_, successor)| *successor)
}

/// Warns of a field that names an old label of nodes.
pub fn old_node_label(label: At<String>, findings: &mut Findings) {
    if let Some(successor) = label.known().and_then(successor_of_node_label).filter(|_| !label.is_secret()) {
        report_old_label(label.place(), successor, findings).fix_text(successor);
    }
}

/// The same for the keys of a map.
pub fn old_node_labels(selector: At<Map<String, String>>, findings: &mut Findings) {
    for entry in selector.values().filter(|_| !selector.is_secret()) {
        if let Some(successor) = successor_of_node_label(entry.label()) {
            report_old_label(entry.key_place(), successor, findings).fix_rename(successor);
        }
    }
}

fn report_old_label<'f>(place: Place, successor: &str, findings: &'f mut Findings) -> Draft<'f> {
    let mut draft = findings.add(&DEPRECATED, place, "this label of nodes is deprecated");
    draft.help(format_args!("Use {successor}."));
    draft
}
