//! The annotation `scheduler.alpha.kubernetes.io/preferAvoidPods` does not hold JSON that names pods' controllers.
//!
//! Each entry needs a `podSignature.podController` whose `controller` is true.
//! Source: `ValidateAvoidPodsInNodeAnnotations` in Kubernetes.
//!
//! ```yaml Node
//! metadata:
//!   name: worker-1
//!   annotations: { scheduler.alpha.kubernetes.io/preferAvoidPods: '{"preferAvoidPods": [{}]}' }
//! ```

use crate::embedded;
use crate::prelude::*;
use crate::types::{AvoidPods, Node, PreferAvoidPodsEntry};
use plumbline_schema::shape::Decoding;
use plumbline_schema::shape::Schema;

const CODE: Code = Code::error("kubernetes/avoid-pods-annotation");
const HELP: &str =
    "Give each of preferAvoidPods a podSignature.podController with controller: true, or use a PreferNoSchedule taint.";

static AVOID_PODS: Schema = Schema::of::<AvoidPods>("AvoidPods", Decoding::Go, &[&[ENTRY]]);

const ENTRY: plumbline_schema::shape::Rule = plumbline_schema::shape::Rule {
    token: plumbline_schema::shape::token_of(check_entry),
    check: |entry, findings| check_entry(entry.typed(), findings),
};

pub fn check(node: At<Node>, findings: &mut Findings) {
    let annotation = node.metadata().annotations().get("scheduler.alpha.kubernetes.io/preferAvoidPods");
    embedded::check(annotation, &AVOID_PODS, None, &CODE, HELP, findings);
}

fn check_entry(entry: At<PreferAvoidPodsEntry>, findings: &mut Findings) {
    if entry.pod_signature().pod_controller().controller().is_unset() {
        findings.add(&CODE, entry, "an entry names no controller");
    }
}
