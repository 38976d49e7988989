//! What EMR's strings should look like. Alibaba states none of it, so each is a warning.

use crate::prelude::*;
use plumbline_schema::formats::DNS_LABEL;
use plumbline_syntax::text::Quoted;
use plumbline_syntax::{self as syntax, ReadOptions};

/// An `ackInstanceId` is not `c` and 32 hexadecimal digits, as the IDs of ACK clusters are.
pub const CLUSTER_ID: &Format = &Format::new(
    Code::warning("alicloud/cluster-id"),
    "like an ACK cluster's ID",
    "Copy the cluster's ID, not its name, from the ACK console.",
    |text| match text.as_bytes() {
        [b'c', digits @ ..] if digits.len() == 32 && digits.iter().all(u8::is_ascii_hexdigit) => Ok(()),
        _ => Err(Flaw::new("those are c and 32 hexadecimal digits")),
    },
);

/// The name of a volume or claim is not a DNS label, as Kubernetes requires of a pod's volumes.
pub const VOLUME_NAME: &Format = &Format { code: Code::warning("alicloud/volume-name"), ..*DNS_LABEL };

/// The path of a volume, claim or mount is not absolute.
pub const PATH: &Format =
    &Format::new(Code::warning("alicloud/relative-path"), "an absolute path", "Start it with a slash.", |text| {
        match text.as_bytes() {
            [b'/', ..] => Ok(()),
            [b'.' | b'~', ..] => Err(Flaw::new("it does not start at the root")),
            _ => Err(Flaw::new("it does not start at the root").meaning(format!("/{text}"))),
        }
    });

/// A volume's type is none of Kubernetes' `hostPath` types.
pub const VOLUME_TYPE: &Format = &Format::new(
    Code::warning("alicloud/volume-type"),
    "a hostPath type",
    "Use one of: Directory, DirectoryOrCreate, File, FileOrCreate, Socket, CharDevice, BlockDevice, or leave it empty.",
    |text| {
        let types = ["Directory", "DirectoryOrCreate", "File", "FileOrCreate", "Socket", "CharDevice", "BlockDevice"];
        Flaw::unless_among(text, &types, "Kubernetes does not know it")
    },
);

/// An affinity is not a YAML or JSON mapping with only the two keys that a Kubernetes affinity has.
pub const AFFINITY: &Format = &Format::new(
    Code::warning("alicloud/affinity"),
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
