//! What the recorded answers cannot hold: claims with a status, and objects of a megabyte.
#![cfg(not(target_arch = "wasm32"))]

use plumbline::api::Input;
use plumbline::problem::Report;
use plumbline::providers::kinds;
use serde_json::{Value, json};

fn pointers(report: Report) -> Vec<String> {
    report.problems.iter().map(|problem| problem.pointer.to_string()).collect()
}

fn claim(size: &str, attributes: Option<&str>) -> Value {
    let spec = json!({
        "accessModes": ["ReadWriteOnce"],
        "resources": { "requests": { "storage": size } },
        "volumeAttributesClassName": attributes,
    });
    json!({ "metadata": { "name": "data" }, "spec": spec })
}

/// The places at which an update of a claim to 10Gi of the class `fast` is refused.
fn refusals(status: &Value, after: &Value) -> Vec<String> {
    let mut before = claim("10Gi", Some("fast"));
    before["status"] = status.clone();
    let (before, after) = (before.to_string(), after.to_string());
    let model = kinds::kind("v1", "PersistentVolumeClaim").unwrap();
    pointers(model.validate_update(Input::json(&before).unwrap(), Input::json(&after).unwrap()))
}

#[test]
fn only_a_bound_claim_is_resized_and_never_to_its_capacity_or_below() {
    const SIZE: &str = "/spec/resources/requests/storage";
    let bound = json!({ "phase": "Bound", "capacity": { "storage": "5Gi" } });
    let resize = |status, size| refusals(status, &claim(size, Some("fast")));
    assert!(resize(&bound, "20Gi").is_empty());
    assert!(resize(&bound, "6Gi").is_empty());
    assert_eq!(resize(&bound, "5Gi"), [SIZE]);
    assert_eq!(resize(&json!({ "phase": "Pending" }), "20Gi"), [SIZE]);
}

#[test]
fn a_class_of_attributes_can_be_removed_until_it_is_applied() {
    let bound = json!({ "phase": "Bound" });
    let applied = json!({ "phase": "Bound", "currentVolumeAttributesClassName": "fast" });
    assert!(refusals(&bound, &claim("10Gi", None)).is_empty());
    assert!(refusals(&applied, &claim("10Gi", Some("slow"))).is_empty());
    assert_eq!(refusals(&applied, &claim("10Gi", None)), ["/spec/volumeAttributesClassName"]);
}

#[test]
fn text_and_decoded_bytes_hold_a_mebibyte_together() {
    for (kind, encoded, text) in [("Secret", "data", "stringData"), ("ConfigMap", "binaryData", "data")] {
        let refusals = |length| {
            let object =
                json!({ "metadata": { "name": "a" }, encoded: { "a": "YQ==" }, text: { "b": "x".repeat(length) } });
            let model = kinds::kind("v1", kind).unwrap();
            pointers(model.validate(Input::json(&object.to_string()).unwrap(), Default::default()))
        };
        assert!(refusals((1 << 20) - 1).is_empty());
        assert_eq!(refusals(1 << 20), ["/data"]);
    }
}
