//! The crate's own exports, without the package around them. They run in Node and in a browser.
#![cfg(target_arch = "wasm32")]

use js_sys::{Array, JSON, Object, Reflect, Uint8Array};
use plumbline::wasm::{check, create, parse, secret, stringify, unknown, validate};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;

fn json(text: &str) -> JsValue {
    JSON::parse(text).unwrap()
}

/// The member at a path such as `problems.0.pointer`.
fn at(value: &JsValue, path: &str) -> JsValue {
    path.split('.').fold(value.clone(), |value, key| Reflect::get(&value, &key.into()).unwrap())
}

fn set(object: &JsValue, key: &str, value: &JsValue) {
    Reflect::set(object, &key.into(), value).unwrap();
}

fn check_node(text: JsValue) -> JsValue {
    check("Node".into(), text, None).unwrap().into()
}

fn validate_node(value: JsValue) -> JsValue {
    validate("Node".into(), value, None).unwrap().into()
}

#[wasm_bindgen_test]
fn create_fills_in_defaults_that_agree() {
    let scheduling = create("InstanceScheduling".into(), json(r#"{"provisioningModel": "SPOT"}"#)).unwrap();
    assert_eq!(at(&scheduling, "automaticRestart"), false);
    assert_eq!(at(&scheduling, "onHostMaintenance"), "TERMINATE");
}

#[wasm_bindgen_test]
fn a_refusal_is_an_error_with_every_problem() {
    let error = create("Node".into(), json(r#"{"metadata": {"name": "N"}, "spec": {"taint": []}}"#)).unwrap_err();
    assert!(error.is_instance_of::<js_sys::Error>());
    assert_eq!(at(&error, "name"), "ValidationError");
    assert_eq!(Array::from(&at(&error, "problems")).length(), 2);
}

#[wasm_bindgen_test]
fn ranges_count_utf16_units_in_a_string_and_in_bytes() {
    let text = "# 😀\nmetadata: {name: N}";
    for source in [JsValue::from(text), Uint8Array::from(text.as_bytes()).into()] {
        assert_eq!(at(&check_node(source), "problems.0.range.start.offset"), 22);
    }
}

#[wasm_bindgen_test]
fn maps_come_back_as_plain_objects_in_their_order() {
    let outcome = parse("Node".into(), "metadata: {name: n1, labels: {z: a, a: z}}".into(), None).unwrap();
    assert_eq!(JSON::stringify(&at(&outcome, "value.metadata.labels")).unwrap(), r#"{"z":"a","a":"z"}"#);
}

#[wasm_bindgen_test]
fn a_large_integer_crosses_both_ways_as_a_bigint() {
    let text = "metadata:\n  name: n1\nstatus:\n  images:\n    - sizeBytes: 1718000000123456789\n";
    let node = at(&parse("Node".into(), text.into(), None).unwrap(), "value");
    assert_eq!(at(&node, "status.images.0.sizeBytes"), JsValue::from(1_718_000_000_123_456_789_i64));
    assert!(stringify(node, "json".into()).unwrap().contains(": 1718000000123456789"));
}

#[wasm_bindgen_test]
fn an_unknown_is_listed_and_a_secret_is_judged_unseen() {
    let node = json(r#"{"metadata": {}, "spec": {}}"#);
    set(&at(&node, "metadata"), "name", &unknown());
    set(&at(&node, "spec"), "podCIDR", &secret("hunter2".into()).unwrap());
    let report = validate_node(node);
    assert_eq!(at(&report, "unchecked.0.pointer"), "/metadata/name");
    assert_eq!(at(&report, "problems.0.pointer"), "/spec/podCIDR");
    assert!(!JSON::stringify(&report).unwrap().includes("hunter2", 0));
}

#[wasm_bindgen_test]
fn what_is_no_document_gets_a_report() {
    let cycle = JsValue::from(Object::new());
    set(&cycle, "metadata", &cycle);
    for report in [validate_node(cycle), validate_node(JsValue::UNDEFINED), check_node(7.into()), check_node("".into())]
    {
        assert_eq!(at(&report, "valid"), false);
        assert!(at(&report, "problems.0.message").is_string());
    }
}
