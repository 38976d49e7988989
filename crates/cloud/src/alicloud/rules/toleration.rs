//! A toleration's key or value does not go with its operator.
//!
//! Kubernetes refuses such a pod. With `Equal`, the value must also be a valid label value. Source: Kubernetes'
//! validation of pods. That EMR hands the value on unchanged is inferred.
//!
//! ```yaml AckConfig
//! ackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9
//! namespace: spark
//! limitCpu: 2
//! limitMemory: 4
//! tolerations:
//!   - { key: gpu, operator: Exists, value: "true" }
//!   - { effect: NoSchedule }
//!   - { key: priority, operator: Gt, value: "5" }
//! ```

use crate::alicloud::{AckToleration, TolerationOperator};
use crate::prelude::*;

use plumbline_schema::check::check_format;
use plumbline_schema::formats::LABEL_VALUE;

/// The operator is `Exists`, and there is a value.
const VALUE: Code = Code::error("alicloud/exists-with-value");
/// There is no key, and the operator is not `Exists`.
const KEY: Code = Code::error("alicloud/toleration-without-key");
/// The operator is `Lt` or `Gt`, which only recent Kubernetes takes, behind a feature gate.
const GATED: Code = Code::warning("alicloud/gated-operator");

pub fn check(toleration: At<AckToleration>, findings: &mut Findings) {
    let (key, operator, value) = (toleration.key(), toleration.operator(), toleration.value());
    match operator.or_zero() {
        None => return,
        Some(TolerationOperator::Exists) => {
            if value.is_set() {
                findings
                    .add(&VALUE, value, "value must be empty when operator is Exists")
                    .related(operator, "this matches any value")
                    .help("Remove the value, or use Equal.")
                    .fix_remove("Remove the value");
            }
            return;
        }
        Some(TolerationOperator::Lt | TolerationOperator::Gt) => {
            findings
                .add(&GATED, operator, format_args!("operator {operator} needs a Kubernetes feature gate"))
                .help("Make sure that the cluster has it, or use Equal or Exists.");
        }
        Some(TolerationOperator::Equal | TolerationOperator::Unset) => {
            if value.is_set() {
                check_format(*value, LABEL_VALUE, findings);
            }
        }
    }
    if key.is_unset() {
        findings
            .add(&KEY, key, "key is required unless operator is Exists")
            .related(operator, "this is not Exists")
            .help("Name the taint's key, or use Exists to tolerate every taint.");
    }
}
