//! StatefulSet. Source: `ValidateStatefulSetSpec` in Kubernetes.

use super::workload;
use crate::derived;
use crate::directory::Directory;
use crate::formats::{DNS_LABEL, LABEL_NAMES};
use crate::pod::template;
use crate::prelude::*;
use crate::storage::claim;

/// Each Pod has a label of the set's name, a hyphen, and a hash of up to 10 characters. A label holds 63.
const LONGEST_WORKING_NAME: usize = 52;

const MUTABLE: [&str; 7] = [
    "replicas",
    "ordinals",
    "template",
    "updateStrategy",
    "revisionHistoryLimit",
    "persistentVolumeClaimRetentionPolicy",
    "minReadySeconds",
];

impl Kind for StatefulSet {
    const NAME: NameRules = LABEL_NAMES;

    fn default(set: At<Self>, changes: &mut Changes) {
        template::default(set.spec().template(), changes);
        for claim in set.spec().volume_claim_templates().items().filter(|claim| claim.value().is_some()) {
            for (field, text) in [(claim.api_version(), "v1"), (claim.kind(), "PersistentVolumeClaim")] {
                if field.or_zero().is_some_and(|given| given != text) {
                    changes.set(field.cursor(), Value::string(text));
                }
            }
            if claim.status().phase().is_unset() {
                changes.set(claim.status().phase().cursor(), Value::string("Pending"));
            }
        }
    }

    fn prepare(set: At<Self>, changes: &mut Changes, findings: &mut Findings) {
        let spec = set.spec();
        template::prepare(spec.template(), changes, findings);
        let unavailable = spec.update_strategy().rolling_update().max_unavailable();
        drop_gated(unavailable.cursor(), "MaxUnavailableStatefulSet", changes, findings);
        pass_over_what_is_replaced(spec, changes, findings);
    }

    fn validate(set: At<Self>, findings: &mut Findings) {
        let spec = set.spec();
        workload::owns_its_pods(spec.selector(), spec.template(), findings);
        claim_names(spec.volume_claim_templates(), findings);
        template::validate_with_volumes(spec.template(), claims_of(spec), findings);
        template::runs_for_ever(spec.template(), "StatefulSet", findings);
        let strategy = spec.update_strategy();
        if strategy.r#type().known() == Some("OnDelete") {
            forbid(strategy.rolling_update(), "when type is OnDelete", findings).related(strategy.r#type(), "set here");
        }
        let history = spec.revision_history_limit();
        if history.known().is_some_and(|limit| limit < 0) {
            findings
                .add(&DOUBTFUL, history, format_args!("a limit of {history} keeps every earlier version for ever"))
                .help("Use zero or more.");
        }
    }

    fn validate_create(set: At<Self>, findings: &mut Findings) {
        name_in_labels(set.metadata(), findings);
        for claim in set.spec().volume_claim_templates().items() {
            claim::validate_spec(claim.spec(), findings);
            derived::warn_of_metadata(claim.metadata(), "claims of this template", findings);
        }
    }

    fn validate_update<'a>(stored: At<'a, Self>, set: At<'a, Self>, findings: &mut Findings) {
        immutable_except(stored.spec(), set.spec(), &MUTABLE, findings);
    }
}

/// Unlike the other workloads, a set that states the type gets none.
pub fn default_rolling_update(strategy: At<StatefulSetUpdateStrategy>) -> Fill {
    if strategy.r#type().is_filled() { workload::default_pace(strategy.r#type()) } else { Fill::Nothing }
}

fn claims_of(spec: At<StatefulSetSpec>) -> Directory {
    Directory::new("volume").with(spec.volume_claim_templates().cursor(), &["metadata", "name"])
}

/// The controller overwrites these parts of each Pod, so the server does not judge them.
fn pass_over_what_is_replaced(spec: At<StatefulSetSpec>, changes: &mut Changes, findings: &mut Findings) {
    let pod = spec.template().spec();
    for (field, source) in [(pod.hostname(), "its own name"), (pod.subdomain(), "the set's serviceName")] {
        changes.pass_over(field.cursor());
        let is_same = field.label() == "subdomain" && difference(field, spec.service_name()).is_none();
        if field.is_set() && !is_same {
            findings
                .add(&NO_EFFECT, field, format_args!("each Pod of a StatefulSet has {source} as its {}", field.label()))
                .help("Remove it.")
                .fix_remove("Remove it");
        }
    }
    let claims = claims_of(spec);
    for volume in pod.volumes().items() {
        if let Some(claim) = volume.name().known().and_then(|name| claims.get(name)) {
            changes.pass_over(volume.cursor());
            findings
                .add(&OVERLAP, volume.name(), format_args!("a claim takes the place of the volume {}", volume.name()))
                .related(claim.field("metadata").field("name"), "it has the same name")
                .help("Remove the volume, or rename one of the two.");
        }
    }
}

/// Each becomes the name of a volume.
fn claim_names(claims: At<Vec<EmbeddedPersistentVolumeClaim>>, findings: &mut Findings) {
    let names: Vec<_> = claims.items().map(|claim| claim.metadata().name()).collect();
    for &name in &names {
        require(name, "in the metadata of a claim template", findings)
            .help("Set the name by which containers mount it.");
        if name.is_set() {
            check_format(name.cursor(), DNS_LABEL, findings);
        }
    }
    for (first, repeat) in repeats(&names) {
        findings
            .add(&OVERLAP, repeat, format_args!("two claim templates are named {repeat}, and a Pod gets only one"))
            .related(first, "first used here")
            .help("Rename one of the two, or remove it.");
    }
}

fn name_in_labels(metadata: At<ObjectMeta>, findings: &mut Findings) {
    let Some((field, name)) = derived::final_name(metadata) else { return };
    if name.len() > LONGEST_WORKING_NAME && DNS_LABEL.accepts(&name) {
        let fault = "its name leaves too little room for the hash in their label controller-revision-hash";
        derived::would_refuse("Pods of this StatefulSet", field, fault, findings)
            .help(format_args!("Keep the name to {LONGEST_WORKING_NAME} characters."));
    }
}
