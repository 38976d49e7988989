//! PersistentVolume. Source: `ValidatePersistentVolumeSpec` in Kubernetes.

use super::{CLASS_ANNOTATION, volume_update};
use crate::formats::{DNS_LABEL, DNS_SUBDOMAIN, SUBDOMAIN_NAMES};
use crate::pod::volumes::given_sources;
use crate::pod::{drivers, node_selector};
use crate::prelude::*;

/// Of two sources, the server takes the one that comes first here, and refuses the other.
pub const SOURCES: [&str; 22] = [
    "hostPath",
    "gcePersistentDisk",
    "awsElasticBlockStore",
    "glusterfs",
    "flocker",
    "nfs",
    "rbd",
    "quobyte",
    "cephfs",
    "iscsi",
    "cinder",
    "fc",
    "flexVolume",
    "azureFile",
    "vsphereVolume",
    "photonPersistentDisk",
    "portworxVolume",
    "azureDisk",
    "scaleIO",
    "local",
    "storageos",
    "csi",
];

impl Kind for PersistentVolume {
    const NAME: NameRules = SUBDOMAIN_NAMES;

    fn validate(volume: At<Self>, findings: &mut Findings) {
        let (metadata, spec) = (volume.metadata(), volume.spec());
        super::access_modes(spec.access_modes(), findings);
        capacity(spec.capacity(), findings);
        one_source(volume, findings);
        node_selector::validate(spec.node_affinity().required(), findings);
        recycling(spec, findings);
        attributes_need_driver(spec, findings);
        old_annotation(metadata, CLASS_ANNOTATION, "Use spec.storageClassName.", findings);
        mount_options_annotation(volume, findings);
    }

    fn validate_update<'a>(stored: At<'a, Self>, volume: At<'a, Self>, findings: &mut Findings) {
        volume_update::validate(stored.spec(), volume.spec(), findings);
    }
}

fn capacity(capacity: At<Map<String, Quantity>>, findings: &mut Findings) {
    const NAME: &Format = &Format::new(INVALID, "a resource of a volume", "Give only storage.", |name| match name {
        "storage" => Ok(()),
        _ => Err(crate::pod::resources::unknown_resource(name, &["storage"])),
    });
    require(capacity, "in a PersistentVolume", findings).help("Give the size, as in capacity: { storage: 10Gi }.");
    let strays = capacity.values().filter(|amount| !check_key(amount.cursor(), NAME, findings)).count();
    // A stray key that stands alone is most likely a slip of storage.
    if strays < capacity.visible() {
        super::size(capacity, findings);
    }
}

fn one_source(volume: At<PersistentVolume>, findings: &mut Findings) {
    let spec = volume.spec().cursor();
    let mut sources = given_sources(spec, &SOURCES);
    if sources.is_empty() && SOURCES.iter().all(|name| spec.field(name).is_absent()) {
        findings
            .add(&REQUIRED, spec.key_place(), "a PersistentVolume needs a source")
            .help("Add one, such as csi, nfs, local or hostPath.");
    }
    // The server forgets to refuse this one beside an earlier source.
    if let Some(index) = sources.iter().position(|source| source.label() == "flexVolume").filter(|&index| index > 0) {
        findings
            .add(&DOUBTFUL, sources.remove(index).key_place(), "no node can mount a volume with two sources")
            .related(sources[0].key_place(), "this is set too")
            .help("Keep only one of the two.");
    }
    if let Some(source) = at_most_one(&sources, findings) {
        validate_source(source, volume, findings);
    }
}

fn validate_source(source: Cursor, volume: At<PersistentVolume>, findings: &mut Findings) {
    match source.label() {
        "csi" => csi_secrets(source.typed(), findings),
        "cinder" | "storageos" => names_secret_in_full(source.field("secretRef").typed(), findings),
        "local" => {
            require(volume.spec().node_affinity(), "for a local volume", findings)
                .help("Say which nodes have the disk, as by their label kubernetes.io/hostname.");
        }
        "iscsi" => {
            drivers::validate(source, findings);
            drivers::names_its_secret(source.field("secretRef"), findings);
            drivers::iscsi_interface_name(volume.metadata().name(), source, findings);
        }
        _ => drivers::validate(source, findings),
    }
}

fn names_secret_in_full(secret: At<SecretReference>, findings: &mut Findings) {
    if secret.value().is_some() {
        for field in [secret.name(), secret.namespace()] {
            require(field, format_args!("in {}", secret.label()), findings);
        }
    }
}

/// The server does not look into `nodeStageSecretRef`.
fn csi_secrets(source: At<CSIPersistentVolumeSource>, findings: &mut Findings) {
    for secret in [
        source.controller_publish_secret_ref(),
        source.controller_expand_secret_ref(),
        source.node_publish_secret_ref(),
        source.node_expand_secret_ref(),
    ] {
        names_secret_in_full(secret, findings);
        for (field, format) in [(secret.name(), DNS_SUBDOMAIN), (secret.namespace(), DNS_LABEL)] {
            if field.is_set() {
                check_format(field.cursor(), format, findings);
            }
        }
    }
}

fn recycling(spec: At<PersistentVolumeSpec>, findings: &mut Findings) {
    let (policy, path) = (spec.persistent_volume_reclaim_policy(), spec.host_path().path());
    if policy.known() != Some("Recycle") {
        return;
    }
    if !path.as_written().and_then(Value::as_str).is_some_and(is_root) {
        findings
            .add(&DEPRECATED, policy, "the policy Recycle is deprecated")
            .help("Use Retain, or let a StorageClass make and delete the volumes.");
    } else if !follows_from(path.cursor(), policy, "and the path leads to the root, which is not recycled", findings) {
        findings
            .add(&FORBIDDEN, policy, "Recycle would erase the node's whole file system")
            .related(path, "this is its root")
            .help("Use Retain, or a folder further down.");
    }
}

fn is_root(path: &str) -> bool {
    let depth = path.split('/').fold(0_usize, |depth, part| match part {
        "" | "." => depth,
        ".." => depth.saturating_sub(1),
        _ => depth + 1,
    });
    path.starts_with('/') && depth == 0
}

fn attributes_need_driver(spec: At<PersistentVolumeSpec>, findings: &mut Findings) {
    let class = spec.volume_attributes_class_name();
    if spec.csi().is_absent() && !follows_from(class.cursor(), spec.csi(), "it also needs this source", findings) {
        forbid(class, "unless the volume's source is csi", findings).related(spec.csi(), "there is none");
    }
}

fn mount_options_annotation(volume: At<PersistentVolume>, findings: &mut Findings) {
    const KEY: &str = "volume.beta.kubernetes.io/mount-options";
    const HELP: &str = "Use spec.mountOptions.";
    const TAKE_NONE: [&str; 9] =
        ["hostPath", "flocker", "fc", "flexVolume", "portworxVolume", "scaleIO", "local", "storageos", "csi"];
    let (spec, annotations) = (volume.spec().cursor(), volume.metadata().annotations());
    let lacks = |name: &'static str| spec.field(name).is_absent();
    if annotations.value().is_some_and(|annotations| annotations.get(KEY).is_some())
        && SOURCES.into_iter().filter(|name| !TAKE_NONE.contains(name)).all(lacks)
    {
        findings
            .add(&FORBIDDEN, annotations.get(KEY).key_place(), "this volume's source takes no options by annotation")
            .help(HELP);
    } else {
        old_annotation(volume.metadata(), KEY, HELP, findings);
    }
}
