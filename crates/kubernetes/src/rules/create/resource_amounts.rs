//! An amount in `capacity` or `allocatable` is one that the server refuses or misreads.
//!
//! Source: `ValidateResourceQuantityValue` in Kubernetes.
//!
//! ```yaml Node
//! metadata: { name: worker-1 }
//! status:
//!   capacity: { cpu: -1, nvidia.com/gpu: 500m, memory: Gi }
//! ```

use crate::prelude::*;
use crate::resources::{Fault, fault, misreading};
use crate::types::NodeStatus;

/// An amount is below zero.
const NEGATIVE: Code = Code::error("kubernetes/negative-quantity");
/// A count of objects, or an extended resource such as a GPU, is not whole.
const FRACTIONAL: Code = Code::error("kubernetes/fractional-quantity");
/// An amount has no digits, or is too large to be stored.
const MISREAD: Code = Code::warning("kubernetes/misread-quantity");

pub fn check(status: At<NodeStatus>, findings: &mut Findings) {
    for resources in [status.capacity(), status.allocatable()] {
        for amount in resources.values() {
            let (code, what, help) = match (fault(amount), misreading(amount)) {
                (Some(Fault::Negative), _) => (&NEGATIVE, "is below zero", "Write zero or more."),
                (Some(Fault::Fractional), _) => {
                    (&FRACTIONAL, "is not a whole number", "This resource cannot be shared: count it in whole units.")
                }
                (None, Some(what)) => (&MISREAD, what, "Write the amount that you mean, such as 32Gi."),
                (None, None) => continue,
            };
            findings.add(code, amount, format_args!("the amount {amount} {what}")).help(help);
        }
    }
}
