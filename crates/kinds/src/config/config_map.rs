//! ConfigMap. Source: `ValidateConfigMap` in Kubernetes.

use super::data::{Items, respell_base64, stays_immutable};
use crate::formats::SUBDOMAIN_NAMES;
use crate::prelude::*;

impl Kind for ConfigMap {
    const NAME: NameRules = SUBDOMAIN_NAMES;

    fn validate(map: At<Self>, findings: &mut Findings) {
        let (text, binary) = (text_of(map), binary_of(map));
        for (text, binary) in text.shared_with(&binary) {
            let key = text.at.show(text.at.label());
            findings
                .add(&DUPLICATE, text.at.key_place(), format_args!("the key {key} is in both data and binaryData"))
                .related(binary.at.key_place(), "the other one")
                .help("Rename one of the two, or remove it.");
        }
        let place = if map.data().is_set() { map.data().key_place() } else { map.binary_data().key_place() };
        text.under(binary).check_size(place, findings);
    }

    fn validate_update<'a>(stored: At<'a, Self>, map: At<'a, Self>, findings: &mut Findings) {
        if stays_immutable(stored.immutable(), map.immutable(), findings) {
            text_of(map).check_unchanged(&text_of(stored), map.data().cursor(), findings);
            binary_of(map).check_unchanged(&binary_of(stored), map.binary_data().cursor(), findings);
            not_newly_empty(stored.binary_data().cursor(), map.binary_data().cursor(), findings);
        }
    }

    fn store(map: &mut Value) {
        if let Some(binary) = map.get_mut("binaryData") {
            respell_base64(binary);
        }
    }
}

fn text_of(map: At<'_, ConfigMap>) -> Items<'_> {
    Items::text(map.data().cursor())
}

fn binary_of(map: At<'_, ConfigMap>) -> Items<'_> {
    Items::encoded(map.binary_data().cursor())
}
