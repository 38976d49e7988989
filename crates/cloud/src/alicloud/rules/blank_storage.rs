use crate::alicloud::AckConfig;
use crate::prelude::*;

codes! {
    /// A volume, claim or mount has an empty name or path.
    ///
    /// The provider requires both fields, but lets them be empty, and no pod can use the result. Source: its schema.
    ///
    /// ```yaml AckConfig bad
    /// ackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9
    /// namespace: spark
    /// limitCpu: 2
    /// limitMemory: 4
    /// volumes: [{ name: logs, path: "", type: Directory }]
    /// ```
    ///
    /// ```yaml AckConfig good
    /// ackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9
    /// namespace: spark
    /// limitCpu: 2
    /// limitMemory: 4
    /// volumes: [{ name: logs, path: /var/log, type: Directory }]
    /// ```
    const CODE = warning("alicloud/blank-storage");
}

pub fn check(config: At<AckConfig>, findings: &mut Findings) {
    for list in [*config.pvcs(), *config.volumes(), *config.volume_mounts()] {
        for index in 0..list.visible() {
            for name in ["name", "path"] {
                let field = list.member(index).field(name);
                if field.is_unset() {
                    findings.add(&CODE, field, format_args!("{name} is empty")).help("Give it a value.");
                }
            }
        }
    }
}
