//! What a claim asks for, wherever it stands. Source: `ValidatePersistentVolumeClaimSpec` in Kubernetes.

use crate::prelude::*;

pub fn validate_spec(spec: At<PersistentVolumeClaimSpec>, findings: &mut Findings) {
    crate::selector::validate(spec.selector(), findings);
}
