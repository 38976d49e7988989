//! PersistentVolumeClaim, and what a claim asks for wherever it stands. Source: `ValidatePersistentVolumeClaimSpec` in
//! Kubernetes.

use super::data_source::{self, Sources};
use super::{CLASS_ANNOTATION, claim_update};
use crate::formats::SUBDOMAIN_NAMES;
use crate::prelude::*;

impl Kind for PersistentVolumeClaim {
    const NAME: NameRules = SUBDOMAIN_NAMES;

    fn validate(claim: At<Self>, findings: &mut Findings) {
        validate_request(claim.spec(), findings);
        old_annotation(claim.metadata(), CLASS_ANNOTATION, "Use spec.storageClassName.", findings);
    }

    fn validate_create(claim: At<Self>, findings: &mut Findings) {
        Sources::kept(claim.spec(), None, findings).validate(findings);
    }

    fn validate_update<'a>(stored: At<'a, Self>, claim: At<'a, Self>, findings: &mut Findings) {
        let old = Sources::kept(stored.spec(), None, &mut Findings::default());
        let new = Sources::kept(claim.spec(), Some(old), findings);
        new.validate(findings);
        new.validate_update(old, claim.spec(), findings);
        claim_update::validate(stored, claim, findings);
    }

    fn store(claim: &mut Value) {
        if let Some(spec) = claim.get_mut("spec") {
            data_source::store(spec);
        }
    }
}

/// For the template of a claim, in which the server drops nothing.
pub fn validate_spec(spec: At<PersistentVolumeClaimSpec>, findings: &mut Findings) {
    validate_request(spec, findings);
    Sources::written(spec).validate(findings);
}

fn validate_request(spec: At<PersistentVolumeClaimSpec>, findings: &mut Findings) {
    super::access_modes(spec.access_modes(), findings);
    super::size(spec.resources().requests(), findings);
    fractional_bytes(spec.resources().limits().get("storage"), findings);
    crate::selector::validate(spec.selector(), findings);
}
