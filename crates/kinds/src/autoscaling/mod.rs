//! HorizontalPodAutoscaler, in both versions. Source: `validateHorizontalPodAutoscalerSpec` in Kubernetes.

mod behavior;
pub mod metrics;
mod target;

use crate::formats::SUBDOMAIN_NAMES;
use crate::prelude::*;

pub const MANUALS: &[&[Manual]] = &[];

/// Version 1 keeps what only version 2 has fields for in annotations, as JSON.
const ANNOTATION_PREFIX: &str = "autoscaling.alpha.kubernetes.io/";
const STAND_INS: [&str; 6] =
    ["metrics", "behavior", "current-metrics", "conditions", "scale-up-tolerance", "scale-down-tolerance"];
const METRICS_ANNOTATION: &str = "autoscaling.alpha.kubernetes.io/metrics";

impl Kind for HorizontalPodAutoscaler {
    const NAME: NameRules = SUBDOMAIN_NAMES;
    const NAME_IN_UPDATE: NameRules = crate::formats::PATH_SEGMENT_NAMES;

    fn default(scaler: At<Self>, changes: &mut Changes) {
        behavior::default(scaler.spec().behavior(), changes);
    }

    fn prepare(scaler: At<Self>, changes: &mut Changes, findings: &mut Findings) {
        for annotation in stand_ins(scaler.metadata()) {
            drop_field(annotation.cursor(), "Only autoscaling/v1 reads it. Use the fields of spec.", changes, findings);
        }
        behavior::prepare(scaler.spec().behavior(), changes, findings);
        metrics::prepare(scaler.spec().metrics(), changes, findings);
    }

    fn validate(scaler: At<Self>, findings: &mut Findings) {
        let spec = scaler.spec();
        bounds(spec.min_replicas(), spec.max_replicas(), spec.metrics().cursor(), findings);
        behavior::validate(spec.behavior(), findings);
        spec.metrics().items().for_each(|metric| metrics::validate(metric, findings));
    }

    fn validate_create(scaler: At<Self>, findings: &mut Findings) {
        target::validate(scaler.spec().scale_target_ref(), findings);
    }

    fn validate_update<'a>(stored: At<'a, Self>, scaler: At<'a, Self>, findings: &mut Findings) {
        target::validate_update(stored.spec().scale_target_ref(), scaler.spec().scale_target_ref(), findings);
    }
}

impl Kind for HorizontalPodAutoscalerV1 {
    const NAME: NameRules = SUBDOMAIN_NAMES;
    const NAME_IN_UPDATE: NameRules = crate::formats::PATH_SEGMENT_NAMES;

    fn default(scaler: At<Self>, changes: &mut Changes) {
        let share = scaler.spec().target_cpu_utilization_percentage();
        let has_no_metric = share.is_absent() && scaler.metadata().annotations().get(METRICS_ANNOTATION).is_unset();
        if has_no_metric && scaler.spec().value().is_some() {
            changes.set(share.cursor(), Value::integer(80));
        }
    }

    fn validate(scaler: At<Self>, findings: &mut Findings) {
        let spec = scaler.spec();
        bounds(spec.min_replicas(), spec.max_replicas(), spec.cursor(), findings);
        stand_ins(scaler.metadata()).for_each(|annotation| findings.leave_unchecked(annotation.pointer()));
    }

    fn validate_create(scaler: At<Self>, findings: &mut Findings) {
        target::validate(target_of(scaler), findings);
    }

    fn validate_update<'a>(stored: At<'a, Self>, scaler: At<'a, Self>, findings: &mut Findings) {
        target::validate_update(target_of(stored), target_of(scaler), findings);
    }
}

/// It has the same fields in both versions.
fn target_of(scaler: At<HorizontalPodAutoscalerV1>) -> At<CrossVersionObjectReference> {
    scaler.spec().scale_target_ref().cursor().typed()
}

fn stand_ins(metadata: At<ObjectMeta>) -> impl Iterator<Item = At<String>> {
    let is_stand_in = |key: &str| key.strip_prefix(ANNOTATION_PREFIX).is_some_and(|name| STAND_INS.contains(&name));
    metadata.annotations().values().filter(move |annotation| is_stand_in(annotation.label()))
}

fn bounds(least: At<i32>, most: At<i32>, metrics: Cursor, findings: &mut Findings) {
    if least.known().zip(most.known()).is_some_and(|(least, most)| least > most) {
        findings
            .add(&INVALID, most, format_args!("maxReplicas is {most}, which is below minReplicas of {least}"))
            .related(least, "the lower bound")
            .help("Raise maxReplicas, or lower minReplicas.");
    } else if least.as_written().is_some_and(Value::is_zero) {
        let message = "scaling to zero needs the feature HPAScaleToZero, and an Object or External metric";
        follows_from(least.cursor(), metrics.key_place(), message, findings);
    }
}
