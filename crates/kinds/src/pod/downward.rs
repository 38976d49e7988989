//! What a Pod may be told about itself, in a variable or in a file.

use crate::formats::{ANNOTATION_KEY, QUALIFIED_NAME};
use crate::prelude::*;

pub const IN_VARIABLES: [&str; 9] = [
    "metadata.name",
    "metadata.namespace",
    "metadata.uid",
    "spec.nodeName",
    "spec.serviceAccountName",
    "status.hostIP",
    "status.hostIPs",
    "status.podIP",
    "status.podIPs",
];

pub const IN_FILES: [&str; 5] =
    ["metadata.name", "metadata.namespace", "metadata.uid", "metadata.labels", "metadata.annotations"];

const AMOUNTS: [&str; 6] = [
    "limits.cpu",
    "limits.memory",
    "limits.ephemeral-storage",
    "requests.cpu",
    "requests.memory",
    "requests.ephemeral-storage",
];

const CPU_UNITS: [&str; 2] = ["1", "1m"];
const BYTE_UNITS: [&str; 13] = ["1", "1k", "1M", "1G", "1T", "1P", "1E", "1Ki", "1Mi", "1Gi", "1Ti", "1Pi", "1Ei"];

pub fn field(selector: At<ObjectFieldSelector>, whole_fields: &[&str], findings: &mut Findings) {
    let path = selector.field_path();
    let Some(text) = path.known() else { return };
    let version = selector.api_version();
    if version.known().is_some_and(|version| version != "v1") {
        findings
            .add(&INVALID, version, format_args!("the fields of a Pod exist in v1, and not in {version}"))
            .related(path, "so this cannot be looked up")
            .help("Remove apiVersion.")
            .fix_remove("Remove apiVersion");
        return;
    }
    let key_format = match text.strip_suffix("']").and_then(|text| text.split_once("['")) {
        Some(("metadata.labels", key)) => (QUALIFIED_NAME.check)(key),
        Some(("metadata.annotations", key)) => (ANNOTATION_KEY.check)(key),
        // The first name of spec.nodeName.
        _ if text == "spec.host" && whole_fields.contains(&"spec.nodeName") => Ok(()),
        _ if text.starts_with("metadata.labels") || text.starts_with("metadata.annotations") => {
            let is_whole = whole_fields.contains(&text);
            if is_whole { Ok(()) } else { Err(Flaw::new("it names no key in square brackets and single quotes")) }
        }
        _ => {
            check_choice(path.cursor(), whole_fields, findings);
            return;
        }
    };
    if let Err(flaw) = key_format {
        report_flaw(&INVALID, path.cursor(), "one label or annotation", &flaw, findings)
            .help("Write a valid key as in metadata.labels['app'].");
    }
}

pub fn resource(selector: At<ResourceFieldSelector>, findings: &mut Findings) {
    let Some(name) = selector.resource().known() else { return };
    let is_huge_pages = name.starts_with("limits.hugepages-") || name.starts_with("requests.hugepages-");
    if !is_huge_pages && !check_choice(selector.resource().cursor(), &AMOUNTS, findings) {
        return;
    }
    let units: &[&str] = if name.ends_with(".cpu") && !is_huge_pages { &CPU_UNITS } else { &BYTE_UNITS };
    let divisor = selector.divisor();
    let unit = divisor.known().map(|amount| amount.canonical_at(plumbline_schema::formats::quantity::NANO));
    if unit.is_some_and(|unit| unit != "0" && !units.contains(&&*unit)) {
        findings
            .add(
                &INVALID,
                divisor,
                format_args!("{divisor} is not a unit in which {} can be given", selector.resource()),
            )
            .help(format_args!("Use one of: {}.", units.join(", ")));
    }
}
