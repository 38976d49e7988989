//! A toleration's key or value does not go with its operator.

use crate::alicloud::{AckToleration, TolerationOperator};
use crate::prelude::*;
use plumbline_schema::check::check_format;
use plumbline_schema::formats::LABEL_VALUE;

codes! {
    /// A toleration's operator is `Exists`, and it has a value.
    ///
    /// Kubernetes refuses such a pod. Source: Kubernetes' validation of pods. That EMR hands the value on unchanged is
    /// inferred.
    ///
    /// ```yaml AckConfig bad
    /// ackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9
    /// namespace: spark
    /// limitCpu: 2
    /// limitMemory: 4
    /// tolerations: [{ key: gpu, operator: Exists, value: "true" }]
    /// ```
    ///
    /// ```yaml AckConfig good
    /// ackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9
    /// namespace: spark
    /// limitCpu: 2
    /// limitMemory: 4
    /// tolerations: [{ key: gpu, operator: Equal, value: "true" }]
    /// ```
    const VALUE = error("alicloud/exists-with-value");

    /// A toleration has no key, and its operator is not `Exists`.
    ///
    /// Kubernetes refuses such a pod. Source: Kubernetes' validation of pods. That EMR hands the value on unchanged is
    /// inferred.
    ///
    /// ```yaml AckConfig bad
    /// ackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9
    /// namespace: spark
    /// limitCpu: 2
    /// limitMemory: 4
    /// tolerations: [{ effect: NoSchedule }]
    /// ```
    ///
    /// ```yaml AckConfig good
    /// ackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9
    /// namespace: spark
    /// limitCpu: 2
    /// limitMemory: 4
    /// tolerations: [{ operator: Exists, effect: NoSchedule }]
    /// ```
    const KEY = error("alicloud/toleration-without-key");

    /// A toleration's operator is `Lt` or `Gt`.
    ///
    /// Only recent Kubernetes takes these, behind a feature gate. Source: Kubernetes' validation of pods. That EMR
    /// hands the value on unchanged is inferred.
    ///
    /// ```yaml AckConfig bad
    /// ackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9
    /// namespace: spark
    /// limitCpu: 2
    /// limitMemory: 4
    /// tolerations: [{ key: priority, operator: Gt, value: "5" }]
    /// ```
    ///
    /// ```yaml AckConfig good
    /// ackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9
    /// namespace: spark
    /// limitCpu: 2
    /// limitMemory: 4
    /// tolerations: [{ key: priority, operator: Equal, value: "5" }]
    /// ```
    const GATED = warning("alicloud/gated-operator");
}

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
