//! The annotation `scheduler.alpha.kubernetes.io/taints` does not hold JSON for a valid list of taints.
//!
//! Nothing acts on it any more, but the server still checks it. Source: `ValidateTaintsInNodeAnnotations` in Kubernetes.
//!
//! ```yaml Node
//! metadata:
//!   name: worker-1
//!   annotations: { scheduler.alpha.kubernetes.io/taints: "dedicated=gpu:NoSchedule" }
//! ```

use crate::providers::kubernetes::embedded;
use crate::providers::kubernetes::types::{Node, NodeSpec};
use crate::providers::prelude::*;
use crate::shape::{Decoding, Model};

const CODE: Code = Code::error("kubernetes/taints-annotation");

static SPEC: Model = Model::of::<NodeSpec>("NodeSpec", Decoding::Go, &[super::RULES]);

pub fn check(node: At<Node>, findings: &mut Findings) {
    let annotation = node.metadata().annotations().get("scheduler.alpha.kubernetes.io/taints");
    embedded::check(annotation, &SPEC, Some("taints"), &CODE, "Remove the annotation, and use spec.taints.", findings);
}
