use crate::alicloud::{AckConfig, AckToleration};
use crate::prelude::*;

codes! {
    /// One list has a key, name or mount path twice.
    ///
    /// One of the two is lost, or Kubernetes refuses the pod. A toleration counts only if its value and effect are
    /// repeated too. Source: Kubernetes' validation of pods. That EMR hands the value on unchanged is inferred.
    ///
    /// ```yaml AckConfig bad
    /// ackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9
    /// namespace: spark
    /// limitCpu: 2
    /// limitMemory: 4
    /// customLabels: [{ key: team, value: data }, { key: team, value: ml }]
    /// ```
    ///
    /// ```yaml AckConfig good
    /// ackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9
    /// namespace: spark
    /// limitCpu: 2
    /// limitMemory: 4
    /// customLabels: [{ key: team, value: data }, { key: tier, value: batch }]
    /// ```
    const CODE = warning("alicloud/repeated-entry");
}

const HELP: &str = "Keep one of the two, or make them differ.";

pub fn check(config: At<AckConfig>, findings: &mut Findings) {
    let identities = [
        (*config.node_selectors(), "key"),
        (*config.custom_labels(), "key"),
        (*config.custom_annotations(), "key"),
        (*config.pvcs(), "name"),
        (*config.pvcs(), "path"),
        (*config.volumes(), "name"),
        (*config.volume_mounts(), "name"),
        (*config.volume_mounts(), "path"),
    ];
    for (list, field) in identities {
        report_repeats(list, field, &CODE, HELP, findings);
    }
    let identity = |toleration: At<AckToleration>| {
        Some(
            [toleration.effect().or_zero()?.as_str(), toleration.key().or_zero()?, toleration.value().or_zero()?]
                .join(" "),
        )
    };
    for (first, repeat) in config.tolerations().duplicates_by(identity) {
        findings.add(&CODE, repeat, "this taint is tolerated twice").related(first, "first used here").help(HELP);
    }
}
