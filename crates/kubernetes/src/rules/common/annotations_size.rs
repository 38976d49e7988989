//! The annotations hold more than 256 KiB of UTF-8, keys and values together.
//!
//! The API server refuses such an object. Source: `ValidateAnnotationsSize` in Kubernetes.

use crate::prelude::*;
use crate::types::ObjectMeta;

const CODE: Code = Code::error("kubernetes/annotations-size");
const MOST_BYTES: usize = 256 << 10;

pub fn check(metadata: At<ObjectMeta>, findings: &mut Findings) {
    let annotations = metadata.annotations();
    let entries = annotations.value().map(Value::entries).unwrap_or_default();
    let bytes: usize = entries.iter().map(|entry| entry.key.len() + entry.value.as_str().map_or(0, str::len)).sum();
    if bytes > MOST_BYTES {
        findings
            .add(
                &CODE,
                annotations.key_place(),
                format_args!("the annotations hold {bytes} bytes, and {MOST_BYTES} is the most"),
            )
            .help("Keep large data in a ConfigMap.");
    }
}
