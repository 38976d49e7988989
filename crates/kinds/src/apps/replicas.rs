//! ReplicaSet and ReplicationController. Source: `ValidateReplicaSetSpec` and `ValidateReplicationControllerSpec` in
//! Kubernetes.

use super::workload;
use crate::formats::SUBDOMAIN_NAMES;
use crate::pod::template;
use crate::prelude::*;
use crate::{derived, selector};

impl Kind for ReplicaSet {
    const NAME: NameRules = SUBDOMAIN_NAMES;
    const NAME_IN_UPDATE: NameRules = crate::formats::PATH_SEGMENT_NAMES;

    fn default(set: At<Self>, changes: &mut Changes) {
        template::default(set.spec().template(), changes);
    }

    fn prepare(set: At<Self>, changes: &mut Changes, findings: &mut Findings) {
        template::prepare(set.spec().template(), changes, findings);
    }

    fn validate(set: At<Self>, findings: &mut Findings) {
        let spec = set.spec();
        workload::owns_its_pods(spec.selector(), spec.template(), findings);
        template::validate(spec.template(), findings);
        template::runs_for_ever(spec.template(), "ReplicaSet", findings);
    }

    fn validate_create(set: At<Self>, findings: &mut Findings) {
        name_in_host_names(set.metadata(), findings);
    }

    fn validate_update<'a>(stored: At<'a, Self>, set: At<'a, Self>, findings: &mut Findings) {
        immutable(stored.spec().selector(), set.spec().selector(), findings);
    }
}

impl Kind for ReplicationController {
    const NAME: NameRules = SUBDOMAIN_NAMES;

    fn default(controller: At<Self>, changes: &mut Changes) {
        let (chosen, pods) = (controller.spec().selector(), controller.spec().template());
        template::default(pods, changes);
        derived::inherit_labels(controller.metadata(), pods, changes);
        if let Some(labels) = pods.metadata().labels().copy().filter(|_| chosen.is_unset()) {
            changes.set(chosen.cursor(), labels);
        }
    }

    fn prepare(controller: At<Self>, changes: &mut Changes, findings: &mut Findings) {
        template::prepare(controller.spec().template(), changes, findings);
    }

    fn validate(controller: At<Self>, findings: &mut Findings) {
        let (chosen, pods) = (controller.spec().selector(), controller.spec().template());
        template::validate(pods, findings);
        template::runs_for_ever(pods, "ReplicationController", findings);
        derived::relate_inherited_labels(controller.metadata(), pods, findings);
        let labels = pods.metadata().labels();
        if chosen.is_unset() && pods.as_written().is_none() {
            follows_from(pods.cursor(), chosen, "the selector is taken from its labels", findings);
        } else if labels.is_unset() && chosen.is_unset() {
            require(chosen, "when the template has no labels", findings)
                .help("Give the template labels. They are then the selector too.");
        } else if let Some(unmet) = selector::first_missing(chosen, labels) {
            selector::report_unmet(unmet, labels.cursor(), findings);
        }
    }

    fn validate_create(controller: At<Self>, findings: &mut Findings) {
        name_in_host_names(controller.metadata(), findings);
    }
}
