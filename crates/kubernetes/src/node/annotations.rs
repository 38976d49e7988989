//! Two old annotations that hold JSON, and that the server still checks.

use super::taints;
use crate::embedded;
use crate::prelude::*;
use crate::types::{AvoidPods, Node, NodeSpec, PreferAvoidPodsEntry};
use plumbline_schema::shape::{Decoding, Rule, Schema, Shaped};

codes! {
    /// The annotation `scheduler.alpha.kubernetes.io/preferAvoidPods` does not hold JSON that names pods' controllers.
    ///
    /// Each entry needs a `podSignature.podController` whose `controller` is true. Source:
    /// `ValidateAvoidPodsInNodeAnnotations` in Kubernetes.
    ///
    /// ```yaml Node bad
    /// metadata:
    ///   name: worker-1
    ///   annotations:
    ///     scheduler.alpha.kubernetes.io/preferAvoidPods: '{"preferAvoidPods": [{}]}'
    /// ```
    ///
    /// ```yaml Node good
    /// metadata:
    ///   name: worker-1
    ///   annotations:
    ///     scheduler.alpha.kubernetes.io/preferAvoidPods: '{"preferAvoidPods":
    ///       [{"podSignature": {"podController": {"controller": true}}}]}'
    /// ```
    const AVOID_PODS = error("kubernetes/avoid-pods-annotation");

    /// The annotation `scheduler.alpha.kubernetes.io/taints` does not hold JSON for a valid list of taints.
    ///
    /// Nothing acts on it any more, but the server still checks it. Source: `ValidateTaintsInNodeAnnotations` in
    /// Kubernetes.
    ///
    /// ```yaml Node bad
    /// metadata:
    ///   name: worker-1
    ///   annotations:
    ///     scheduler.alpha.kubernetes.io/taints: 'dedicated=gpu:NoSchedule'
    /// ```
    ///
    /// ```yaml Node good
    /// metadata: { name: worker-1 }
    /// spec: { taints: [{ key: dedicated, value: gpu, effect: NoSchedule }] }
    /// ```
    const TAINTS = error("kubernetes/taints-annotation");
}

const ENTRY_RULE: Rule = Rule { token: PreferAvoidPodsEntry::TOKEN, check: |at, findings| entry(at.typed(), findings) };
const TAINTS_RULE: Rule = Rule { token: NodeSpec::TOKEN, check: |at, findings| taints::validate(at.typed(), findings) };

static AVOID_PODS_SCHEMA: Schema = Schema::of::<AvoidPods>("AvoidPods", Decoding::Go, &[&[ENTRY_RULE]]);
static SPEC_SCHEMA: Schema = Schema::of::<NodeSpec>("NodeSpec", Decoding::Go, &[&[TAINTS_RULE]]);

pub fn validate(node: At<Node>, findings: &mut Findings) {
    let annotations = node.metadata().annotations();

    let avoid_pods = annotations.get("scheduler.alpha.kubernetes.io/preferAvoidPods");
    let help = "Give each of preferAvoidPods a podSignature.podController with controller: true, \
        or use a PreferNoSchedule taint.";
    embedded::check(avoid_pods, &AVOID_PODS_SCHEMA, None, &AVOID_PODS, help, findings);

    let taints = annotations.get("scheduler.alpha.kubernetes.io/taints");
    let help = "Remove the annotation, and use spec.taints.";
    embedded::check(taints, &SPEC_SCHEMA, Some("taints"), &TAINTS, help, findings);
}

fn entry(entry: At<PreferAvoidPodsEntry>, findings: &mut Findings) {
    if entry.pod_signature().pod_controller().controller().is_unset() {
        findings.add(&AVOID_PODS, entry, "an entry names no controller");
    }
}
