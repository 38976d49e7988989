use crate::alicloud::AckConfig;
use crate::prelude::*;
use plumbline_syntax::text::nearest;
use plumbline_syntax::tree::order::gather;
use std::collections::BTreeSet;

codes! {
    /// A mount names neither a volume nor a claim.
    ///
    /// The pod cannot start without it, unless EMR adds a volume of that name itself. Source: Kubernetes' validation of
    /// pods. That EMR hands the value on unchanged is inferred.
    ///
    /// ```yaml AckConfig bad
    /// ackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9
    /// namespace: spark
    /// limitCpu: 2
    /// limitMemory: 4
    /// volumes: [{ name: logs, path: /var/log, type: Directory }]
    /// volumeMounts: [{ name: lgos, path: /logs }]
    /// ```
    ///
    /// ```yaml AckConfig good
    /// ackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9
    /// namespace: spark
    /// limitCpu: 2
    /// limitMemory: 4
    /// volumes: [{ name: logs, path: /var/log, type: Directory }]
    /// volumeMounts: [{ name: logs, path: /logs }]
    /// ```
    const CODE = warning("alicloud/unknown-volume");
}

/// Suggesting compares each mount with each name, so it stops at lists that nobody typed.
const SUGGEST_AMONG: usize = 100;

pub fn check(config: At<AckConfig>, findings: &mut Findings) {
    let Some(declared) = declared_names(config) else { return };
    let lookup: BTreeSet<&str> = gather(declared.iter().copied());
    let is_public = !config.value().is_some_and(Value::holds_secret);
    for mount in config.volume_mounts().items() {
        let at = mount.name();
        let Some(name) = at.known().filter(|name| !lookup.contains(name)) else { continue };
        let mut draft = findings.add(&CODE, at, format_args!("{at} is the name of none of volumes and pvcs"));
        draft.help("Add a volume or claim of this name, or correct it.");
        if let Some(meant) = nearest(name, &mut declared.iter().copied().take(SUGGEST_AMONG)).filter(|_| is_public) {
            draft.fix_text(meant);
        }
    }
}

/// `None` unless every name is known.
fn declared_names(config: At<'_, AckConfig>) -> Option<Vec<&str>> {
    let mut names = Vec::new();
    for index in 0..config.volumes().count()? {
        names.push(config.volumes().item(index).name().known()?);
    }
    for index in 0..config.pvcs().count()? {
        names.push(config.pvcs().item(index).name().known()?);
    }
    Some(names)
}
