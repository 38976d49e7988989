//! What each built-in type of Secret must hold. No message here may tell anything of a value.

use super::data::{Item, Items};
use crate::formats::decode_base64;
use crate::prelude::*;
use plumbline_syntax::json;

const ACCOUNT_ANNOTATION: &str = "kubernetes.io/service-account.name";

pub fn validate(secret: At<Secret>, items: &Items, findings: &mut Findings) {
    let item = |key| items.by_key.get(key).copied();
    match secret.r#type().known() {
        Some("kubernetes.io/service-account-token") => {
            require(secret.metadata().annotations().get(ACCOUNT_ANNOTATION), "in a service account's token", findings)
                .help("Add this annotation, with the name of the ServiceAccount.");
        }
        Some("kubernetes.io/dockercfg") => registry_logins(secret, items, ".dockercfg", findings),
        Some("kubernetes.io/dockerconfigjson") => registry_logins(secret, items, ".dockerconfigjson", findings),
        Some("kubernetes.io/basic-auth") if items.lacks("username") && items.lacks("password") => {
            report_missing(secret, "username or password", findings);
        }
        Some("kubernetes.io/ssh-auth") => {
            require_key(secret, items, "ssh-privatekey", findings);
            if let Some(key) = item("ssh-privatekey").filter(|key| key.bytes().is_some_and(|bytes| bytes.is_empty())) {
                findings.add(&REQUIRED, key.at, "ssh-privatekey cannot be empty").help("Give the private key.");
            }
        }
        Some("kubernetes.io/tls") => {
            for (key, label) in [("tls.crt", "CERTIFICATE"), ("tls.key", "PRIVATE KEY")] {
                require_key(secret, items, key, findings);
                item(key).into_iter().for_each(|item| holds_pem(item, key, label, findings));
            }
        }
        _ => {}
    }
}

/// The map in which the user keeps the values.
pub fn data_of(secret: At<'_, Secret>) -> Cursor<'_> {
    let uses_text = !secret.string_data().is_absent() && secret.value().is_some_and(|all| all.get("data").is_none());
    if uses_text { secret.string_data().cursor() } else { secret.data().cursor() }
}

fn require_key(secret: At<Secret>, items: &Items, key: &str, findings: &mut Findings) {
    if items.lacks(key) {
        report_missing(secret, key, findings);
    }
}

fn report_missing(secret: At<Secret>, key: &str, findings: &mut Findings) {
    let kind = secret.r#type();
    findings
        .add(&REQUIRED, data_of(secret).key_place(), format_args!("a Secret of the type {kind} needs the key {key}"))
        .related(kind, "the type")
        .help("Add it to data or stringData, or use the type Opaque.");
}

fn registry_logins(secret: At<Secret>, items: &Items, key: &str, findings: &mut Findings) {
    require_key(secret, items, key, findings);
    let Some((item, bytes)) = items.by_key.get(key).and_then(|&item| Some((item, item.bytes()?))) else { return };
    if !json::parse_strict(&String::from_utf8_lossy(&bytes)).is_some_and(|value| value.is_map() || value.is_null()) {
        findings
            .add(&INVALID, item.at, format_args!("{key} does not hold a JSON object"))
            .help("Give the contents of Docker's file of logins: as they are in stringData, or in base64 in data.");
    }
}

/// The server also warns of a key that does not belong to the certificate, which is not checked here.
fn holds_pem(item: Item, key: &str, label: &str, findings: &mut Findings) {
    if item.bytes().is_some_and(|bytes| !has_pem_block(&String::from_utf8_lossy(&bytes), label)) {
        findings
            .add(&DOUBTFUL, item.at, format_args!("{key} holds no {} in PEM form", label.to_lowercase()))
            .help("Give the whole file, with its BEGIN and END lines: as it is in stringData, or in base64 in data.");
    }
}

/// Whether there is a block whose label ends in `wanted`, and whose body is base64 of an ASN.1 sequence.
fn has_pem_block(text: &str, wanted: &str) -> bool {
    const SEQUENCE: u8 = 0x30;
    text.split("-----BEGIN ").skip(1).any(|block| {
        let Some((label, rest)) = block.split_once("-----") else { return false };
        let Some((body, _)) = rest.split_once("-----END ") else { return false };
        let body: String = body.split_ascii_whitespace().collect();
        label.ends_with(wanted) && decode_base64(&body).is_ok_and(|bytes| bytes.first() == Some(&SEQUENCE))
    })
}
