//! Where a container gets its Pod's volumes: as folders, or as block devices.

use super::parts::Parts;
use crate::prelude::*;

pub fn validate(container: At<Container>, pod: &Parts, findings: &mut Findings) {
    let mounts = container.volume_mounts();
    for mount in mounts.items() {
        volume_of(mount.name(), pod, findings);
        at_most_one(&[mount.sub_path().cursor(), mount.sub_path_expr().cursor()], findings);
        propagation(mount, container, findings);
    }
    unique(mounts.items().map(|mount| mount.mount_path()), "mount path", findings);
    if container.volume_devices().is_set() {
        devices(container, pod, findings);
    }
}

/// The server forgets a volume that has a fault, and then refuses its mounts too.
fn volume_of<'a>(name: At<String>, pod: &Parts<'a>, findings: &mut Findings) -> Option<Cursor<'a>> {
    let volume = pod.volumes.resolve(name, findings)?;
    (!follows_from(volume, name, "so the volume cannot be used here", findings)).then_some(volume)
}

fn propagation(mount: At<VolumeMount>, container: At<Container>, findings: &mut Findings) {
    let (propagation, recursive) = (mount.mount_propagation(), mount.recursive_read_only());
    if propagation.known() == Some("Bidirectional") && container.security_context().privileged().is_unset() {
        findings
            .add(&FORBIDDEN, propagation, "only a privileged container can pass its mounts to the node")
            .help("Use HostToContainer, or set securityContext.privileged.");
    }
    if !matches!(recursive.known(), Some("Enabled" | "IfPossible")) {
        return;
    }
    if mount.read_only().is_unset() {
        forbid(recursive, "unless readOnly is true", findings).help("Set readOnly, or remove this.");
    } else if propagation.known().is_some_and(|mode| mode != "None") {
        forbid(recursive, format_args!("with mountPropagation {propagation}"), findings)
            .related(propagation, "set here");
    }
    follows_from(propagation.cursor(), recursive, "this needs it to be None", findings);
}

fn devices(container: At<Container>, pod: &Parts, findings: &mut Findings) {
    let (devices, mounts) = (container.volume_devices(), container.volume_mounts());
    for name in devices.items().map(|device| device.name()) {
        // What a workload adds to the volumes is a claim, and has a spec.
        let is_claimed = |volume: Cursor| {
            ["persistentVolumeClaim", "ephemeral", "spec"].iter().any(|source| !volume.field(source).is_absent())
        };
        if let Some(volume) = volume_of(name, pod, findings).filter(|&volume| !is_claimed(volume)) {
            findings
                .add(
                    &INVALID,
                    name,
                    format_args!("the volume {name} comes from no claim, so it cannot be a block device"),
                )
                .related(volume.key_place(), "the volume")
                .help("Use volumeMounts for it, or a persistentVolumeClaim.");
        }
    }
    unique(devices.items().map(|device| device.name()), "volume", findings);
    unique(devices.items().map(|device| device.device_path()), "device path", findings);
    used_both_ways(mounts.items().map(|mount| mount.name()), devices.items().map(|device| device.name()), findings);
    used_both_ways(
        mounts.items().map(|mount| mount.mount_path()),
        devices.items().map(|device| device.device_path()),
        findings,
    );
    if pod.spec.host_users().known() == Some(false) {
        forbid(devices, "while hostUsers is false", findings).related(pod.spec.host_users(), "set here");
    }
}

fn used_both_ways<'a>(
    of_mounts: impl Iterator<Item = At<'a, String>>,
    of_devices: impl Iterator<Item = At<'a, String>>,
    findings: &mut Findings,
) {
    let of_devices: Map<_, _> = of_devices.filter_map(|text| Some((text.known()?, text))).collect();
    for mount in of_mounts {
        if let Some(&device) = mount.known().and_then(|text| of_devices.get(text)) {
            findings
                .add(&DUPLICATE, device, format_args!("{device} is used for a mount and for a device"))
                .related(mount, "the mount")
                .help("Keep one of the two.");
        }
    }
}
