//! The annotation `scheduler.alpha.kubernetes.io/taints` does not hold JSON for a valid list of taints.
//!
//! Nothing acts on it any more, but the server still checks it. Source: `ValidateTaintsInNodeAnnotations` in Kubernetes.
//!
//! ```yaml Node
//! metadata:
//!   name: worker-1
//!   annotations: { scheduler.alpha.kubernetes.io/taints: "dedicated=gpu:NoSchedule" }
//! ```

use crate::embedded;
use crate::prelude::*;
use crate::types::{Node, NodeSpec};
use plumbline_schema::shape::Decoding;
use plumbline_schema::shape::Schema;

const CODE: Code = Code::error("kubernetes/taints-annotation");

static SPEC: Schema = Schema::of::<NodeSpec>("NodeSpec", Decoding::Go, &[super::RULES]);

pub fn check(node: At<Node>, findings: &mut Findings) {
    let annotation = node.metadata().annotations().get("scheduler.alpha.kubernetes.io/taints");
    embedded::check(annotation, &SPEC, Some("taints"), &CODE, "Remove the annotation, and use spec.taints.", findings);
}
