//! The sources of storage outside the node. A PersistentVolume has the same ones, with nearly the same fields.

use crate::formats::DNS_SUBDOMAIN;
use crate::prelude::*;
use plumbline_schema::formats::names::subdomain;

pub const ABSOLUTE_PATH: &Format = &Format::new(INVALID, "an absolute path", "Start it with a slash.", |text| {
    if text.starts_with('/') { Ok(()) } else { Err(Flaw::new("it is relative").meaning(format!("/{text}"))) }
});

pub const CSI_DRIVER: &Format = &Format::new(
    INVALID,
    "the name of a driver",
    "Write a domain of up to 63 characters, such as ebs.csi.aws.com.",
    |text| {
        subdomain(&text.to_lowercase(), "it")?;
        if text.len() > 63 { Err(Flaw::new("it has more than 63 characters")) } else { Ok(()) }
    },
);

pub const DATASET_NAME: &Format =
    &Format::new(INVALID, "the name of a data set", "Write it without a slash.", |text| {
        if text.contains('/') { Err(Flaw::new("it has a slash")) } else { Ok(()) }
    });

pub const FLEX_OPTION: &Format =
    &Format::new(INVALID, "an option that you may set", "Use another domain, or none.", |key| {
        let domain = format!(".{}", key.split('/').next().unwrap_or_default().to_lowercase());
        let is_reserved = domain.ends_with(".kubernetes.io") || domain.ends_with(".k8s.io");
        if is_reserved { Err(Flaw::new("its domain belongs to Kubernetes")) } else { Ok(()) }
    });

pub const HOSTS_AND_PORTS: &Format =
    &Format::new(INVALID, "a list of hosts with ports", "Write host:port, with commas between several.", |text| {
        let has_port = |pair: &str| {
            let Some((host, port)) = pair.rsplit_once(':') else { return false };
            let bracketed = host.strip_prefix('[').and_then(|host| host.strip_suffix(']'));
            !port.contains(['[', ']'])
                && bracketed.map_or(!host.contains([':', '[', ']']), |host| !host.contains(['[', ']']))
        };
        if text.split(',').all(has_port) { Ok(()) } else { Err(Flaw::new("one of them is not host:port")) }
    });

pub const ISCSI_NAME: &Format = &Format::new(
    INVALID,
    "an iSCSI name",
    "Write it as iqn.2001-04.com.example:disk, or as eui. with 16 or naa. with 32 hexadecimal digits.",
    |text| {
        // The server takes any character in place of the dot.
        let has_digits = |rest: &str, count| {
            let digits = &rest[rest.chars().next().map_or(0, char::len_utf8)..];
            digits.len() == count && digits.bytes().all(|byte| byte.is_ascii_alphanumeric())
        };
        let is_sound = match text.split_at_checked(3) {
            Some(("iqn", _)) => text.match_indices("iqn.").any(|(at, mark)| is_dated_name(&text[at + mark.len()..])),
            Some(("eui", rest)) => has_digits(rest, 16),
            Some(("naa", rest)) => has_digits(rest, 32),
            _ => false,
        };
        if is_sound { Ok(()) } else { Err(Flaw::new("it has none of the three forms")) }
    },
);

/// `2001-04.com.example:disk`.
fn is_dated_name(text: &str) -> bool {
    let Some((date, rest)) = text.split_at_checked(8) else { return false };
    let Some((domain, name)) = rest.split_once(':') else { return false };
    let fits = |(byte, pattern): (u8, u8)| if pattern == b'0' { byte.is_ascii_digit() } else { byte == pattern };
    date.bytes().zip(*b"0000-00.").all(fits)
        && !domain.is_empty()
        && domain.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'.'))
        && !name.is_empty()
        && !name.contains([',', ';', '*', '&', '$', '|', ' ', '\t', '\n', '\r', '\x0c'])
}

/// What the table cannot say of a source, which is told by the name of its field.
pub fn validate(source: Cursor, findings: &mut Findings) {
    match source.label() {
        "iscsi" => iscsi(source.typed(), findings),
        "fc" => fibre_channel(source.typed(), findings),
        "azureDisk" => azure_disk(source.typed(), findings),
        "quobyte" => at_most_bytes(source.typed::<QuobyteVolumeSource>().tenant(), 64, findings),
        "flocker" => {
            exactly_one(source, "flocker", &[source.field("datasetName"), source.field("datasetUUID")], findings);
        }
        "cinder" | "storageos" => names_its_secret(source.field("secretRef"), findings),
        "csi" => {
            let secret = source.typed::<CSIVolumeSource>().node_publish_secret_ref();
            names_its_secret(secret.cursor(), findings);
            if secret.name().is_set() {
                check_format(secret.name().cursor(), DNS_SUBDOMAIN, findings);
            }
        }
        _ => {}
    }
}

pub fn names_its_secret(reference: Cursor, findings: &mut Findings) {
    if reference.value().is_some() {
        require(reference.typed::<LocalObjectReference>().name(), format_args!("in {}", reference.label()), findings);
    }
}

fn iscsi(source: At<ISCSIVolumeSource>, findings: &mut Findings) {
    if source.chap_auth_discovery().is_set() || source.chap_auth_session().is_set() {
        require(source.secret_ref(), "for a CHAP login", findings);
    }
}

/// With an initiator's name, the node makes an interface that is named after the volume and the portal.
pub fn iscsi_interface_name(volume: At<String>, source: Cursor, findings: &mut Findings) {
    let source = source.typed::<ISCSIVolumeSource>();
    let length = |text: At<String>| text.as_written().and_then(Value::as_str).map_or(0, str::len);
    if source.initiator_name().as_written().is_some() && length(volume) + length(source.target_portal()) > 63 {
        findings
            .add(&TOO_LONG, volume, "with an initiatorName, this name and the portal may have 63 characters together")
            .related(source.target_portal(), "the portal")
            .help("Shorten the name.");
    }
}

fn fibre_channel(source: At<FCVolumeSource>, findings: &mut Findings) {
    let (targets, lun) = (source.target_wwns(), source.lun());
    if source.wwids().is_unset() {
        require(targets, "unless wwids is given", findings);
    } else if source.wwids().is_set() {
        forbid(targets, "beside wwids", findings).related(source.wwids().key_place(), "this is set too");
    }
    if targets.is_set() {
        require(lun, "with targetWWNs", findings);
        if lun.known().is_some_and(|number| !(0..=255).contains(&number)) {
            findings.add(&INVALID, lun, format_args!("a disk cannot have the number {lun}")).help("Use 0 to 255.");
        }
    }
}

fn azure_disk(source: At<AzureDiskVolumeSource>, findings: &mut Findings) {
    let (kind, uri) = (source.kind(), source.disk_uri());
    let start = if kind.known() == Some("Managed") { "/subscriptions/" } else { "https://" };
    if uri.known().is_none_or(|uri| uri.starts_with(start)) {
        return;
    } else if kind.known().is_none() {
        follows_from(kind.cursor(), uri, "so this is taken for the URL of a blob", findings);
        return;
    }
    findings
        .add(&INVALID, uri, format_args!("the URI of a disk of the kind {kind} must start with {start}"))
        .help("A managed disk has a resource id and needs kind: Managed. Any other has the URL of a blob.");
}
