//! Manifests that SOPS has encrypted. They are decrypted on their way to the server.

use plumbline_syntax::tree::{Data, Entry, Value};

/// Makes each encrypted value an unknown, and takes out the `sops` entry, which says how to decrypt them.
pub fn set_aside<'t>(object: &mut Value<'t>) -> Vec<Entry<'t>> {
    let Data::Map(entries) = &mut object.data else { return Vec::new() };
    let set_aside: Vec<_> = entries.extract_if(.., |entry| entry.key == "sops" && entry.value.is_map()).collect();
    if !set_aside.is_empty() {
        hide_ciphertext(object);
    }
    set_aside
}

pub fn is_ciphertext(text: &str) -> bool {
    text.starts_with("ENC[AES256_GCM,") && text.ends_with(']')
}

fn hide_ciphertext(value: &mut Value) {
    if value.as_str().is_some_and(is_ciphertext) {
        value.data = Data::Unknown(Box::new(value.clone()));
    }
    value.for_each_member(&mut hide_ciphertext);
}
