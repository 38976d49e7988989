//! How fast an autoscaler acts. Source: `SetDefaults_HorizontalPodAutoscalerBehavior` in Kubernetes.

use crate::prelude::*;
use plumbline_syntax::tree::{Entry, Json};

/// The table cannot give these, since they differ between the two directions.
pub fn default(behavior: At<HorizontalPodAutoscalerBehavior>, changes: &mut Changes) {
    let (up, down) = (behavior.scale_up(), behavior.scale_down());
    let defaults = [
        (up.stabilization_window_seconds().cursor(), Value::integer(0)),
        (up.policies().cursor(), Value::list(vec![policy("Pods", 4), policy("Percent", 100)])),
        (down.policies().cursor(), Value::list(vec![policy("Percent", 100)])),
    ];
    for (field, value) in defaults.into_iter().filter(|(field, _)| behavior.is_given() && field.is_absent()) {
        changes.set(field, value);
    }
}

fn policy(unit: &'static str, change: i64) -> Json {
    Value::map(vec![
        Entry::new("type", Value::string(unit)),
        Entry::new("value", Value::integer(change)),
        Entry::new("periodSeconds", Value::integer(15)),
    ])
}

pub fn prepare(behavior: At<HorizontalPodAutoscalerBehavior>, changes: &mut Changes, findings: &mut Findings) {
    for rules in [behavior.scale_up(), behavior.scale_down()] {
        drop_gated(rules.tolerance().cursor(), "HPAConfigurableTolerance", changes, findings);
    }
}

pub fn validate(behavior: At<HorizontalPodAutoscalerBehavior>, findings: &mut Findings) {
    for policies in [behavior.scale_up().policies(), behavior.scale_down().policies()] {
        if policies.value().is_some() && policies.count() == Some(0) {
            findings
                .add(&REQUIRED, policies, "policies cannot be an empty list")
                .help("Add a policy, or leave the field out for the default. The selectPolicy Disabled stops all scaling.")
                .fix_remove("Remove policies");
        }
    }
}
