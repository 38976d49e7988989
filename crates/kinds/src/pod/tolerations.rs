//! The taints that a Pod puts up with.

use crate::formats::LABEL_VALUE;
use crate::prelude::*;

pub fn validate(tolerations: At<Vec<Toleration>>, findings: &mut Findings) {
    tolerations.items().for_each(|toleration| validate_one(toleration, findings));
}

/// The server blames the operator for a fault in the key or the value, so those problems name it too.
fn validate_one(toleration: At<Toleration>, findings: &mut Findings) {
    let (operator, value, effect) = (toleration.operator(), toleration.value(), toleration.effect());
    match operator.or_zero() {
        Some("Exists") => {
            forbid(value, "with the operator Exists", findings)
                .related(operator, "this matches any value")
                .help("Remove the value, or use the operator Equal.");
        }
        Some(_) if toleration.key().is_unset() => {
            findings
                .add(&INVALID, operator, "a toleration without a key needs the operator Exists")
                .help("Name the taint's key, or use Exists to tolerate every taint.");
        }
        Some(_) if value.is_set() && !check_format(value.cursor(), LABEL_VALUE, findings) => {
            follows_from(value.cursor(), operator, "this compares it with a taint's value", findings);
        }
        _ => {}
    }
    let seconds = toleration.toleration_seconds();
    if seconds.is_given() && effect.or_zero().is_some_and(|effect| effect != "NoExecute") {
        findings
            .add(&INVALID, effect, "a toleration with tolerationSeconds needs the effect NoExecute")
            .related(seconds, "set here")
            .help("Only that effect evicts a running Pod. Use it, or remove tolerationSeconds.");
    }
}
