//! The API of an object that an autoscaler names. Source: `ValidateCrossVersionObjectReference` in Kubernetes.

use crate::prelude::*;

pub const API_VERSION: &Format =
    &Format::new(INVALID, "the name of an API", "Write a group, a slash and a version, such as apps/v1.", |text| {
        if text.matches('/').count() > 1 { Err(Flaw::new("it has more than one slash")) } else { Ok(()) }
    });

/// For the workload that is scaled.
pub fn validate(target: At<CrossVersionObjectReference>, findings: &mut Findings) {
    let (api, kind) = (target.api_version(), target.kind());
    let lacks_group = |api: &str| api.split_once('/').is_none_or(|(group, _)| group.is_empty());
    if !check_format(api.cursor(), API_VERSION, findings) || !api.or_zero().is_some_and(lacks_group) {
        return;
    }
    match kind.known() {
        // Nothing else in the core group can be scaled.
        Some("ReplicationController") => {}
        Some(name) => {
            let code = if api.is_unset() { &REQUIRED } else { &INVALID };
            let mut draft = findings.add(code, api, format_args!("the kind {kind} needs an apiVersion with its group"));
            draft.help(API_VERSION.help);
            if matches!(name, "Deployment" | "StatefulSet" | "ReplicaSet") {
                draft.fix_set("Set apiVersion to apps/v1", Value::string("apps/v1"));
            }
        }
        None => drop(follows_from(kind.cursor(), api, "most kinds need a group here", findings)),
    }
}

/// Older servers did not ask this, so what is stored may stay.
pub fn validate_update<'a>(
    stored: At<'a, CrossVersionObjectReference>,
    target: At<'a, CrossVersionObjectReference>,
    findings: &mut Findings,
) {
    if difference(stored.api_version(), target.api_version()).or(difference(stored.kind(), target.kind())).is_some() {
        validate(target, findings);
    }
}
