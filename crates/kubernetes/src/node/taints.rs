//! The marks that keep pods off a node.

use crate::prelude::*;
use crate::types::{NodeSpec, Taint};

codes! {
    /// Two taints on one node share both key and effect.
    ///
    /// The API server refuses such a node, even when the values differ. Source: `validateNodeTaints` in Kubernetes.
    ///
    /// ```yaml Node bad
    /// metadata: { name: worker-1 }
    /// spec:
    ///   taints:
    ///     - { key: dedicated, value: gpu, effect: NoSchedule }
    ///     - { key: dedicated, value: batch, effect: NoSchedule }
    /// ```
    ///
    /// ```yaml Node good
    /// metadata: { name: worker-1 }
    /// spec:
    ///   taints:
    ///     - { key: dedicated, value: gpu, effect: NoSchedule }
    ///     - { key: dedicated, value: batch, effect: NoExecute }
    /// ```
    const DUPLICATE = error("kubernetes/duplicate-taint");
}

pub fn validate(spec: At<NodeSpec>, findings: &mut Findings) {
    let identity = |taint: At<Taint>| Some([taint.effect().known()?.as_str(), taint.key().known()?].join(":"));

    for (first, repeat) in spec.taints().duplicates_by(identity) {
        let mut draft =
            findings.add(&DUPLICATE, repeat, format_args!("taint {} is set twice with one effect", repeat.key()));
        draft.related(first, "first set here").help("Keep one of the two, or give them different effects.");
        draft.fix_remove("Remove this taint");
        if repeat.certain().is_some_and(|repeat| first.certain() == Some(repeat)) {
            draft.safe();
        }
    }
}
