//! What a machine has, and what its pods may use.

use crate::prelude::*;
use crate::types::{NodeStatus, NodeSwapStatus, Quantity};
use plumbline_schema::formats::QUALIFIED_NAME;

codes! {
    /// An amount in `capacity` or `allocatable` is below zero.
    ///
    /// Source: `ValidateResourceQuantityValue` in Kubernetes.
    ///
    /// ```yaml Node bad
    /// metadata: { name: worker-1 }
    /// status: { capacity: { cpu: -1 } }
    /// ```
    ///
    /// ```yaml Node good
    /// metadata: { name: worker-1 }
    /// status: { capacity: { cpu: 1 } }
    /// ```
    const NEGATIVE = error("kubernetes/negative-quantity");

    /// A count of objects, or an extended resource such as a GPU, is not whole.
    ///
    /// Source: `ValidateResourceQuantityValue` in Kubernetes.
    ///
    /// ```yaml Node bad
    /// metadata: { name: worker-1 }
    /// status: { capacity: { nvidia.com/gpu: 500m } }
    /// ```
    ///
    /// ```yaml Node good
    /// metadata: { name: worker-1 }
    /// status: { capacity: { nvidia.com/gpu: 1 } }
    /// ```
    const FRACTIONAL = error("kubernetes/fractional-quantity");

    /// An amount has no digits, or is too large to be stored.
    ///
    /// The server takes it, and stores another amount. Source: `ParseQuantity` in apimachinery.
    ///
    /// ```yaml Node bad
    /// metadata: { name: worker-1 }
    /// status: { capacity: { memory: Gi } }
    /// ```
    ///
    /// ```yaml Node good
    /// metadata: { name: worker-1 }
    /// status: { capacity: { memory: 32Gi } }
    /// ```
    const MISREAD = warning("kubernetes/misread-quantity");

    /// The swap capacity is given, and is not above zero.
    ///
    /// Source: `validateNodeSwapStatus` in Kubernetes.
    ///
    /// ```yaml Node bad
    /// metadata: { name: worker-1 }
    /// status: { nodeInfo: { swap: { capacity: 0 } } }
    /// ```
    ///
    /// ```yaml Node good
    /// metadata: { name: worker-1 }
    /// status: { nodeInfo: { swap: { capacity: 1073741824 } } }
    /// ```
    const SWAP = error("kubernetes/swap-capacity");
}

const COUNTED: [&str; 9] = [
    "pods",
    "services",
    "services.nodeports",
    "services.loadbalancers",
    "secrets",
    "configmaps",
    "resourcequotas",
    "replicationcontrollers",
    "persistentvolumeclaims",
];

/// The server copies the capacity whatever it holds. The user is not offered a copy that would be a second fault.
pub fn default_allocatable(status: At<NodeStatus>) -> Fill {
    let capacity = status.capacity();
    let is_sound = capacity.is_set() && capacity.values().all(|amount| fault(amount).is_none());
    match capacity.copy().filter(|_| is_sound) {
        Some(copy) => Fill::With(copy, "Pods may use the whole capacity unless allocatable says less."),
        None => capacity.copy_unseen().map_or(Fill::Nothing, Fill::Unoffered),
    }
}

pub fn validate(status: At<NodeStatus>, findings: &mut Findings) {
    for resources in [status.capacity(), status.allocatable()].into_iter().filter(|resources| !resources.is_filled()) {
        for amount in resources.values() {
            check_amount(amount, findings);
        }
    }
}

/// Judges an entry of any map of resources. Tells whether there is nothing to say of it.
pub fn check_amount(amount: At<Quantity>, findings: &mut Findings) -> bool {
    let Some(Fault { code, what, help }) = fault(amount) else { return true };
    findings.add(code, amount, format_args!("the amount {amount} {what}")).help(help);
    false
}

pub fn validate_swap(swap: At<NodeSwapStatus>, findings: &mut Findings) {
    if swap.capacity().known().is_some_and(|bytes| bytes <= 0) {
        findings
            .add(&SWAP, swap.capacity(), "the swap capacity must be above zero")
            .help("Leave it out for a machine without swap.")
            .fix_remove("Remove it");
    }
}

struct Fault {
    code: &'static Code,
    what: &'static str,
    help: &'static str,
}

fn fault(at: At<Quantity>) -> Option<Fault> {
    const WRITE_IT: &str = "Write the amount that you mean, such as 32Gi.";
    let amount = at.known()?;
    let (code, what, help) = if amount.is_negative() {
        (&NEGATIVE, "is below zero", "Write zero or more.")
    } else if !amount.is_whole() && is_counted(at.label()) {
        (&FRACTIONAL, "is not a whole number", "This resource cannot be shared: count it in whole units.")
    } else if !amount.has_digits() {
        (&MISREAD, "has no digits, so the server reads it as 0", WRITE_IT)
    } else if amount.outgrows_suffixes() {
        (&MISREAD, "is too large for any suffix, so the server stores another amount", WRITE_IT)
    } else {
        return None;
    };
    Some(Fault { code, what, help })
}

/// Whether a resource comes in whole units: objects, and extended resources such as GPUs.
fn is_counted(name: &str) -> bool {
    COUNTED.contains(&name) || is_extended(name)
}

/// Whether a resource is one that a vendor adds.
pub fn is_extended(name: &str) -> bool {
    name.contains('/')
        && !name.contains("kubernetes.io/")
        && !name.starts_with("requests.")
        && QUALIFIED_NAME.accepts(&format!("requests.{name}"))
}
