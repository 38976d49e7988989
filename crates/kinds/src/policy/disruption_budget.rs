//! PodDisruptionBudget. Source: `ValidatePodDisruptionBudgetSpec` in Kubernetes.

use crate::formats::{PATH_SEGMENT_NAMES, at_most_100_percent};
use crate::prelude::*;
use crate::selector;

impl Kind for PodDisruptionBudget {
    const NAME: NameRules = PATH_SEGMENT_NAMES;
    const FINALIZERS_NEED_DOMAIN: bool = false;

    fn validate(budget: At<Self>, findings: &mut Findings) {
        let spec = budget.spec();
        let limits = [spec.min_available(), spec.max_unavailable()];
        at_most_one(&limits.map(At::cursor), findings);
        limits.into_iter().for_each(|limit| at_most_100_percent(limit, findings));
        selector::validate(spec.selector(), findings);
        if spec.selector().is_absent() {
            findings
                .add(&NO_EFFECT, spec.selector(), "a budget without a selector protects no Pod")
                .help("Add a selector with the labels of the Pods.");
        }
    }
}
