//! `readForm` and `reportToForm` against a real DOM. Run with `npm test -- wasm-chromium`.
#![cfg(target_arch = "wasm32")]

use js_sys::{Array, JSON, Reflect};
use plumbline::api::{Input, Options};
use plumbline::providers::kubernetes::NODE;
use plumbline::wasm::{read_form, report_to_form, to_js};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{Element, HtmlFormElement, HtmlInputElement, ShadowRootInit, ShadowRootMode};

wasm_bindgen_test_configure!(run_in_browser);

/// The first element of `html`, which is put into the page.
fn render(html: &str) -> Element {
    let document = web_sys::window().and_then(|window| window.document()).expect("a browser");
    let holder = document.create_element("div").unwrap();
    holder.set_inner_html(html);
    document.body().unwrap().append_child(&holder).unwrap();
    holder.first_element_child().unwrap()
}

fn read(form: &JsValue) -> String {
    JSON::stringify(&read_form("Node".into(), form.clone()).unwrap()).unwrap().into()
}

/// Validates what the form holds, shows the report in it, and gives the pointers that matched no control.
fn validate(form: &JsValue) -> Vec<String> {
    let report = NODE.validate(Input::json(&read(form)).unwrap(), Options::default());
    let unmatched = report_to_form(form.clone(), to_js(&report.problems)).unwrap();
    unmatched.iter().map(|problem| at(&problem, &["pointer"]).as_string().unwrap()).collect()
}

fn at(value: &JsValue, keys: &[&str]) -> JsValue {
    keys.iter().fold(value.clone(), |value, &key| Reflect::get(&value, &key.into()).unwrap())
}

fn control(form: &Element, name: &str) -> HtmlInputElement {
    form.query_selector(&format!("[name='{name}']")).unwrap().unwrap().unchecked_into()
}

#[wasm_bindgen_test]
fn each_kind_of_control_is_converted_by_its_type() {
    let form = render(
        r#"<form id="kinds">
          <input name="/metadata/name" value="007"> <input name="/metadata/generation" type="number" value="007">
          <input name="/metadata/labels/a.io~1b" value="true"> <input name="/metadata/labels/role" data-keep-empty>
          <input name="/metadata/finalizers" type="checkbox" value="x" checked>
          <input name="/metadata/finalizers" type="checkbox" value="y">
          <input name="/spec/unschedulable" type="checkbox"> <textarea name="/spec/taints/0/key">k</textarea>
          <input name="/spec/taints/0/effect" type="radio" value="NoExecute" checked>
          <input name="/spec/taints/0/effect" type="radio" value="NoSchedule">
          <select name="/spec/podCIDRs" multiple><option selected>a<option>b<option selected>c</select>
          <input name="/spec/providerID"> <input name="csrf" value="x">
          <fieldset disabled><input name="/spec/podCIDR" value="x"></fieldset>
        </form><input form="kinds" name="/kind" value="Node">"#,
    );
    let expected = r#"{"metadata":{"name":"007","generation":7,"labels":{"a.io/b":"true","role":""},"finalizers":["x"]},
        "spec":{"unschedulable":false,"taints":[{"key":"k","effect":"NoExecute"}],"podCIDRs":["a","c"]},"kind":"Node"}"#;
    assert_eq!(read(&form), expected.replace([' ', '\n'], ""));
}

#[wasm_bindgen_test]
fn a_large_integer_stays_exact() {
    let form = render(r#"<form><input name="/metadata/generation" value="9007199254740993"></form>"#);
    let value = read_form("Node".into(), form.into()).unwrap();
    assert_eq!(at(&value, &["metadata", "generation"]), JsValue::from(9_007_199_254_740_993_i64));
}

#[wasm_bindgen_test]
fn errors_become_native_validity_and_clear_once_cured() {
    let form = render(
        r#"<form><input name="/metadata/name" value="Worker_7"><input name="/metadata/namespace" value="a"></form>"#,
    );
    let (name, is_valid) =
        (control(&form, "/metadata/name"), || form.unchecked_ref::<HtmlFormElement>().check_validity());
    assert!(validate(&form).is_empty());
    assert!(!is_valid() && name.validation_message().unwrap().contains("Worker_7"));
    assert_eq!(name.get_attribute("aria-invalid").as_deref(), Some("true"));

    // The namespace still draws a warning, which must not block the form.
    name.set_value("worker-7");
    validate(&form);
    assert!(is_valid() && !name.has_attribute("aria-invalid"));
}

#[wasm_bindgen_test]
fn problems_find_their_row_or_come_back() {
    let form = render(
        r#"<div><input name="/metadata/name" value="a"><input name="/metadata/generation" value="many">
          <input name="/spec/taints/0/key" value="a"><input name="/spec/taints/0/effect" value="NoExecute">
          <input name="/spec/taints/1/key" value="not a key"><input name="/spec/podCIDRs" value="x"></div>"#,
    );
    assert_eq!(validate(&form), ["/spec/taints/1/effect"]);
    let names = ["/metadata/generation", "/spec/taints/0/key", "/spec/taints/1/key", "/spec/podCIDRs"];
    assert_eq!(names.map(|name| control(&form, name).check_validity()), [false, true, false, false]);
}

#[wasm_bindgen_test]
fn a_shadow_root_serves_as_a_form() {
    let root = render("<div></div>").attach_shadow(&ShadowRootInit::new(ShadowRootMode::Open)).unwrap();
    root.set_inner_html(r#"<input name="/metadata/name" value="_">"#);
    assert!(validate(&root).is_empty());
    assert!(root.query_selector("[aria-invalid]:invalid").unwrap().is_some());
}

#[wasm_bindgen_test]
fn bad_arguments_and_names_are_refused() {
    let clash = render(r#"<form><input name="/kind" value="a"><input name="/kind/b" value="c"></form>"#);
    let far = render(r#"<form><input name="/spec/taints/99999999/key" value="a"></form>"#);
    let mut refusals = vec![
        report_to_form(JsValue::NULL, Array::new().into()).err(),
        report_to_form(far.clone().into(), 1.into()).err(),
    ];
    refusals.extend([JsValue::from("form"), clash.into(), far.into()].map(|form| read_form("Node".into(), form).err()));
    for refusal in refusals {
        assert_eq!(at(&refusal.expect("it is refused"), &["name"]), "ValidationError");
    }
}
