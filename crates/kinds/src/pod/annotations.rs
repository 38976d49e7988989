//! The annotations of a Pod that the server looks into. Those for profiles are in [`super::profiles`].

use super::parts::Parts;
use super::tolerations;
use crate::prelude::*;
use plumbline_kubernetes::embedded;
use plumbline_schema::shape::{Decoding, Rule, Schema, Shaped, model};

pub const MIRROR: &str = "kubernetes.io/config.mirror";

const DELETION_COST: &Format = &Format::new(
    INVALID,
    "a deletion cost",
    "Write a whole number of 32 bits in quotes, without a plus sign or leading zeros.",
    |text| {
        let is_plain = text == "0" || text.starts_with(['-', '1', '2', '3', '4', '5', '6', '7', '8', '9']);
        if is_plain && text.parse::<i32>().is_ok() { Ok(()) } else { Err(Flaw::new("it is no such number")) }
    },
);

/// What the old annotation for tolerations holds.
#[model(token = "plumbline:kubernetes:Tolerations", table_only)]
pub struct Tolerations {
    pub tolerations: Option<Vec<Toleration>>,
}

const TOLERATIONS_RULE: Rule = Rule {
    token: Tolerations::TOKEN,
    check: |at, findings| tolerations::validate(at.typed::<Tolerations>().tolerations(), findings),
};
static TOLERATIONS: Schema = Schema::of::<Tolerations>("Tolerations", Decoding::Go, &[&[TOLERATIONS_RULE]]);

pub fn validate(pod: &Parts, findings: &mut Findings) {
    for annotation in pod.annotations.values() {
        match annotation.label() {
            MIRROR if pod.spec.node_name().is_unset() => {
                findings
                    .add(&INVALID, annotation.key_place(), "the mirror of a node's own Pod needs spec.nodeName")
                    .help("Remove the annotation, which only a kubelet should set.");
            }
            "controller.kubernetes.io/pod-deletion-cost" => {
                check_format(annotation.cursor(), DELETION_COST, findings);
            }
            "scheduler.alpha.kubernetes.io/tolerations" => {
                let help = "Remove the annotation, and use spec.tolerations.";
                embedded::check(annotation, &TOLERATIONS, Some("tolerations"), &INVALID, help, findings);
            }
            "scheduler.alpha.kubernetes.io/critical-pod" => is_replaced(annotation, "priorityClassName", findings),
            "security.alpha.kubernetes.io/sysctls" | "security.alpha.kubernetes.io/unsafe-sysctls" => {
                is_replaced(annotation, "securityContext.sysctls", findings);
            }
            _ => {}
        }
    }
}

fn is_replaced(annotation: At<String>, field: &str, findings: &mut Findings) {
    findings
        .add(&DEPRECATED, annotation.key_place(), "this annotation no longer does anything")
        .help(format_args!("Use {field}."));
}
