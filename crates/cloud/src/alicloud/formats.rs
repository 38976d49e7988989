//! What EMR's strings should look like. Alibaba states none of it, so each is a warning.

use crate::prelude::*;
use plumbline_schema::formats::DNS_LABEL;
use plumbline_syntax::text::Quoted;
use plumbline_syntax::{self as syntax, ReadOptions};

codes! {
    /// An `ackInstanceId` is not `c` and 32 hexadecimal digits, as the IDs of ACK clusters are.
    ///
    /// A cluster's name is easily given for its ID. Alibaba does not state the form, so this is inferred from the IDs
    /// that it shows.
    ///
    /// ```yaml AckConfig bad
    /// ackInstanceId: analytics
    /// namespace: spark
    /// limitCpu: 2
    /// limitMemory: 4
    /// ```
    ///
    /// ```yaml AckConfig good
    /// ackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9
    /// namespace: spark
    /// limitCpu: 2
    /// limitMemory: 4
    /// ```
    const BAD_CLUSTER_ID = warning("alicloud/cluster-id");

    /// The name of a volume or claim is not a DNS label, as Kubernetes requires of a pod's volumes.
    ///
    /// Source: Kubernetes' validation of pods. That EMR hands the value on unchanged is inferred.
    ///
    /// ```yaml AckConfig bad
    /// ackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9
    /// namespace: spark
    /// limitCpu: 2
    /// limitMemory: 4
    /// volumes: [{ name: Spark_Logs, path: /var/log, type: Directory }]
    /// ```
    ///
    /// ```yaml AckConfig good
    /// ackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9
    /// namespace: spark
    /// limitCpu: 2
    /// limitMemory: 4
    /// volumes: [{ name: logs, path: /var/log, type: Directory }]
    /// ```
    const BAD_VOLUME_NAME = warning("alicloud/volume-name");

    /// The path of a volume, claim or mount is not absolute.
    ///
    /// A relative path depends on a working directory that the configuration does not name.
    ///
    /// ```yaml AckConfig bad
    /// ackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9
    /// namespace: spark
    /// limitCpu: 2
    /// limitMemory: 4
    /// volumes: [{ name: logs, path: var/log, type: Directory }]
    /// ```
    ///
    /// ```yaml AckConfig good
    /// ackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9
    /// namespace: spark
    /// limitCpu: 2
    /// limitMemory: 4
    /// volumes: [{ name: logs, path: /var/log, type: Directory }]
    /// ```
    const BAD_PATH = warning("alicloud/relative-path");

    /// A volume's type is none of Kubernetes' `hostPath` types.
    ///
    /// Source: Kubernetes' validation of pods. That EMR hands the value on unchanged is inferred.
    ///
    /// ```yaml AckConfig bad
    /// ackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9
    /// namespace: spark
    /// limitCpu: 2
    /// limitMemory: 4
    /// volumes: [{ name: logs, path: /var/log, type: Folder }]
    /// ```
    ///
    /// ```yaml AckConfig good
    /// ackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9
    /// namespace: spark
    /// limitCpu: 2
    /// limitMemory: 4
    /// volumes: [{ name: logs, path: /var/log, type: Directory }]
    /// ```
    const BAD_VOLUME_TYPE = warning("alicloud/volume-type");

    /// An affinity is not a YAML or JSON mapping with only the two keys that a Kubernetes affinity has.
    ///
    /// EMR takes the affinity as text, so nothing else checks it before a pod is made. Source: Kubernetes' validation
    /// of pods. That EMR hands the value on unchanged is inferred.
    ///
    /// ```yaml AckConfig bad
    /// ackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9
    /// namespace: spark
    /// limitCpu: 2
    /// limitMemory: 4
    /// nodeAffinity: "nodeAffinity: { preferredDuringSchedulingIgnoredDuringExecution: [] }"
    /// ```
    ///
    /// ```yaml AckConfig good
    /// ackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9
    /// namespace: spark
    /// limitCpu: 2
    /// limitMemory: 4
    /// nodeAffinity: "preferredDuringSchedulingIgnoredDuringExecution: []"
    /// ```
    const BAD_AFFINITY = warning("alicloud/affinity");
}

pub const CLUSTER_ID: &Format = &Format::new(
    BAD_CLUSTER_ID,
    "like an ACK cluster's ID",
    "Copy the cluster's ID, not its name, from the ACK console.",
    |text| match text.as_bytes() {
        [b'c', digits @ ..] if digits.len() == 32 && digits.iter().all(u8::is_ascii_hexdigit) => Ok(()),
        _ => Err(Flaw::new("those are c and 32 hexadecimal digits")),
    },
);

pub const VOLUME_NAME: &Format = &Format { code: BAD_VOLUME_NAME, ..*DNS_LABEL };

pub const PATH: &Format =
    &Format::new(BAD_PATH, "an absolute path", "Start it with a slash.", |text| match text.as_bytes() {
        [b'/', ..] => Ok(()),
        [b'.' | b'~', ..] => Err(Flaw::new("it does not start at the root")),
        _ => Err(Flaw::new("it does not start at the root").meaning(format!("/{text}"))),
    });

pub const VOLUME_TYPE: &Format = &Format::new(
    BAD_VOLUME_TYPE,
    "a hostPath type",
    "Use one of: Directory, DirectoryOrCreate, File, FileOrCreate, Socket, CharDevice, BlockDevice, or leave it empty.",
    |text| {
        let types = ["Directory", "DirectoryOrCreate", "File", "FileOrCreate", "Socket", "CharDevice", "BlockDevice"];
        Flaw::unless_among(text, &types, "Kubernetes does not know it")
    },
);

pub const AFFINITY: &Format = &Format::new(
    BAD_AFFINITY,
    "an affinity",
    "Write YAML that starts at requiredDuringSchedulingIgnoredDuringExecution or preferredDuringSchedulingIgnoredDuringExecution.",
    affinity,
);

fn affinity(text: &str) -> Result<(), Flaw> {
    let parsed = syntax::parse(text, ReadOptions::default(), &mut Findings::default());
    let mapping = match parsed.documents.as_slice() {
        _ if !parsed.readable => return Err(Flaw::new("it is not well-formed YAML or JSON")),
        [mapping] if mapping.is_map() => mapping,
        _ => return Err(Flaw::new("it is not one mapping")),
    };
    let is_known = |key: &str| {
        matches!(key.strip_suffix("DuringSchedulingIgnoredDuringExecution"), Some("required" | "preferred"))
    };
    let stray = mapping.entries().iter().find(|entry| !is_known(&entry.key));
    stray.map_or(Ok(()), |entry| Err(Flaw::new(format_args!("it has the key {}", Quoted(&entry.key)))))
}
