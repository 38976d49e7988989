//! A Pod's volumes, each with one source.

use super::parts::Parts;
use super::{drivers, files};
use crate::formats::DNS_SUBDOMAIN;
use crate::prelude::*;
use crate::template_metadata;

/// Of two sources, the server takes the one that comes first here, and refuses the other.
const SOURCES: [&str; 29] = [
    "emptyDir",
    "hostPath",
    "gitRepo",
    "gcePersistentDisk",
    "awsElasticBlockStore",
    "secret",
    "nfs",
    "iscsi",
    "glusterfs",
    "flocker",
    "persistentVolumeClaim",
    "rbd",
    "cinder",
    "cephfs",
    "quobyte",
    "downwardAPI",
    "fc",
    "flexVolume",
    "configMap",
    "azureFile",
    "vsphereVolume",
    "photonPersistentDisk",
    "portworxVolume",
    "azureDisk",
    "storageos",
    "projected",
    "scaleIO",
    "csi",
    "ephemeral",
];

pub fn default_source(volume: At<Volume>) -> Fill {
    let mut others = (0..volume.visible()).map(|index| volume.member(index)).filter(|field| field.label() != "name");
    match others.all(Cursor::is_absent) {
        true => Fill::With(Value::map(Vec::new()), "A volume without a source is an empty folder."),
        false => Fill::Nothing,
    }
}

/// The fields of an object that are among `sources` and given, in the order of `sources`.
pub fn given_sources<'a>(object: Cursor<'a>, sources: &[&'a str]) -> Vec<Cursor<'a>> {
    let is_there = |name: &&&str| object.has(name);
    sources
        .iter()
        .filter(is_there)
        .map(|name| object.field(name).keeping_zero())
        .filter(|source| source.is_given())
        .collect()
}

pub(super) fn validate(pod: &Parts, findings: &mut Findings) {
    let volumes = pod.spec.volumes();
    for volume in volumes.items() {
        let Some(source) = at_most_one(&given_sources(volume.cursor(), &SOURCES), findings) else { continue };
        match source.label() {
            "emptyDir" => empty_dir(volume.empty_dir(), findings),
            "secret" | "configMap" | "downwardAPI" | "projected" => files::validate(volume, findings),
            "ephemeral" => ephemeral(volume, pod, findings),
            "persistentVolumeClaim" => own_claim(volume.persistent_volume_claim().claim_name(), pod, findings),
            "iscsi" => {
                drivers::validate(source, findings);
                drivers::iscsi_interface_name(volume.name(), source, findings);
            }
            _ => drivers::validate(source, findings),
        }
    }
    // After the sources, since the first of two volumes of one name stays usable.
    unique(volumes.items().map(|volume| volume.name()), "volume name", findings);
}

fn empty_dir(source: At<EmptyDirVolumeSource>, findings: &mut Findings) {
    let (size, medium) = (source.size_limit(), source.medium());
    if size.known().is_some_and(|size| size.is_negative()) {
        findings.add(&INVALID, size, format_args!("the size {size} is below zero")).help("Write zero or more.");
    }
    if medium
        .known()
        .is_some_and(|medium| !matches!(medium, "" | "Memory" | "HugePages") && !medium.starts_with("HugePages-"))
    {
        findings
            .add(&FAILS_ON_NODE, medium, format_args!("a node does not know the medium {medium}"))
            .help("Use Memory or HugePages, or leave it out for the node's disk.");
    }
}

fn ephemeral(volume: At<Volume>, pod: &Parts, findings: &mut Findings) {
    let template = volume.ephemeral().volume_claim_template();
    let metadata = template.metadata();
    template_metadata::validate(metadata, findings);
    for field in (0..metadata.visible()).map(|index| metadata.member(index)) {
        if !matches!(field.label(), "labels" | "annotations") {
            let keeps_zero = field.value().is_some_and(Value::is_list) || field.label() == "deletionGracePeriodSeconds";
            forbid_at(
                if keeps_zero { field.keeping_zero() } else { field },
                &"in the claim of an ephemeral volume",
                findings,
            )
            .help("Remove it: the claim is named after its Pod and its volume.");
        }
    }
    crate::storage::claim::validate_spec(template.spec(), findings);
    if let Some(pod_name) = pod.name.filter(|name| name.is_set()) {
        claim_name(pod_name, volume.name(), findings);
    }
}

fn claim_name(pod: At<String>, volume: At<String>, findings: &mut Findings) {
    let is_refused =
        pod.known().zip(volume.known()).is_some_and(|(pod, volume)| !DNS_SUBDOMAIN.accepts(&format!("{pod}-{volume}")));
    if is_refused && !follows_from(pod.cursor(), volume, "this volume's claim is named after the Pod", findings) {
        findings
            .add(&INVALID, volume, "this name and the Pod's are together too long for the volume's claim")
            .help("Shorten one of them, to 252 characters in all.");
    }
}

/// The claim of an ephemeral volume is named `pod-volume`, and no other volume may use it.
fn own_claim(claim: At<String>, pod: &Parts, findings: &mut Findings) {
    let suffix = pod
        .name
        .and_then(At::known)
        .zip(claim.known())
        .and_then(|(pod, claim)| claim.strip_prefix(pod)?.strip_prefix('-'));
    let owner = suffix.and_then(|name| pod.volumes.get(name)).map(|volume| volume.typed::<Volume>().ephemeral());
    if let Some(owner) = owner.filter(|owner| owner.is_given()) {
        findings
            .add(&INVALID, claim, format_args!("{claim} is the claim that is made for an ephemeral volume of this Pod"))
            .related(owner.key_place(), "that volume")
            .help("Mount that volume itself.");
    }
}
