//! The kind Secret: its values are checked, merged and never shown, and those that SOPS encrypted are unknown.

use super::{all_outputs, assert_hidden, check, shown_of};
use plumbline::api::Input;
use plumbline::convert::export::{EmitOptions, Target};
use plumbline::shape::Model;
use plumbline::syntax::json;
use plumbline::tree::Value;
use serde_json::json;

/// `Hunter2` in base64.
const ENCODED: &str = "SHVudGVyMg==";
const CIPHERTEXT: &str = "ENC[AES256_GCM,data:Tr7o,iv:1=,tag:k=,type:str]";
const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";

fn model() -> &'static Model {
    plumbline::providers::kinds::kind("v1", "Secret").unwrap()
}

/// A Secret as JSON text, with these fields.
fn secret(fields: serde_json::Value) -> String {
    let mut secret = json!({ "apiVersion": "v1", "kind": "Secret", "metadata": { "name": "login" } });
    secret.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    secret.to_string()
}

fn input(text: &str) -> Input<'_> {
    Input::json(text).unwrap()
}

fn with_copy() -> String {
    let metadata = json!({ "name": "login", "annotations": { LAST_APPLIED: r#"{"stringData":{"b":"Hunter2"}}"# } });
    secret(json!({ "metadata": metadata, "data": { "a": ENCODED }, "stringData": { "b": "Hunter2" } }))
}

#[track_caller]
fn assert_hidden_in_both_spellings(text: &str, outputs: &str) {
    assert_hidden(text, &outputs.replace(ENCODED.trim_end_matches('='), "Hunter2"));
}

/// Whether the value, in either spelling, stands anywhere without the mark of a secret.
fn has_unmarked(value: &Value) -> bool {
    let mut members = value.entries().iter().map(|entry| &entry.value);
    let is_telling = value.as_str().is_some_and(|text| text.contains("Hunter2") || text == ENCODED);
    !value.secret && (is_telling || members.any(has_unmarked))
}

fn problems_in(text: &str) -> Vec<String> {
    check(text).problems.iter().map(|one| format!("{} {}", one.problem.code, one.problem.pointer)).collect()
}

#[test]
fn a_faulty_value_is_reported_at_its_key_and_not_shown() {
    for (fields, expected) in [
        ("data:\n  a: Hunter2!", "kubernetes/invalid /data/a"),
        ("data:\n  a b: SHVudGVyMg==", "kubernetes/invalid /data/a b"),
        ("stringData:\n  a: 47114711", "value/wrong-type /stringData/a"),
        ("data:\n  a: SHVudGVyMg==\nstringData:\n  a: Hunter2", "kubernetes/overlap /data/a"),
        ("type: kubernetes.io/basic-auth\nstringData:\n  pass: Hunter2", "kubernetes/required /stringData"),
        ("type: kubernetes.io/dockercfg\ndata:\n  .dockercfg: SHVudGVyMg==", "kubernetes/invalid /data/.dockercfg"),
        (
            "type: kubernetes.io/dockerconfigjson\nstringData:\n  .dockerconfigjson: '{ Hunter2'",
            "kubernetes/invalid /stringData/.dockerconfigjson",
        ),
    ] {
        let text = format!("apiVersion: v1\nkind: Secret\nmetadata:\n  name: login\n{fields}\n");
        assert_eq!(problems_in(&text), [expected]);
        assert_hidden_in_both_spellings(&text, &all_outputs(&text));
    }
}

#[test]
fn emitted_code_reads_each_value_from_a_secret_setting() {
    let text = with_copy();
    for target in [Target::Kotlin, Target::TypeScript, Target::PulumiYaml] {
        let emitted = model().emit(input(&text), target, &EmitOptions::default());
        for setting in ["loginA", "loginB"] {
            assert!(emitted.code.contains(setting), "{}{:?}", emitted.code, emitted.problems);
        }
        assert_hidden_in_both_spellings(&text, &(emitted.code + &shown_of("", &emitted.problems)));
    }
}

#[test]
fn values_that_come_back_are_marked() {
    let (text, empty) = (with_copy(), secret(json!({})));
    let created = model().create(input(&text)).ok().unwrap();
    let stored = model().dry_run(input(&text)).value.unwrap();
    let patch = model().patch(input(&empty), input(&text)).ok().unwrap();
    for value in [created, stored, patch] {
        assert!(json::compact(&value).contains(ENCODED) && json::compact(&value).contains(LAST_APPLIED));
        assert!(!has_unmarked(&value), "{}", json::compact(&value));
    }
}

#[test]
fn string_data_is_merged_into_data() {
    let text = secret(json!({ "data": { "a": "YQ==\n", "b": "Yg==" }, "stringData": { "b": "Hunter2", "c": null } }));
    let stored = model().dry_run(input(&text)).value.unwrap();
    assert_eq!(json::compact(stored.get("data").unwrap()), json!({ "a": "YQ==", "b": ENCODED, "c": "" }).to_string());
    assert!(stored.get("stringData").is_none());
}

#[test]
fn a_wrapped_value_is_still_wrapped_in_data() {
    let wrap =
        |value| json!({ "4dabf18193072939515e22adb298388d": "1b47061264138c4ac30d75fd1eb44270", "value": value });
    for (string_data, wrapped) in [(json!({ "b": wrap(json!("x")) }), "/data/b"), (wrap(json!({ "b": "x" })), "/data")]
    {
        let text = secret(json!({ "data": { "a": "YQ==" }, "stringData": string_data }));
        assert!(model().dry_run(input(&text)).value.unwrap().at(wrapped).unwrap().is_wrapped(), "{text}");
    }
}

#[test]
fn a_patch_names_the_keys_in_data() {
    let before = secret(json!({ "data": { "same": "YQ==" }, "stringData": { "gone": "x" } }));
    let after = secret(json!({ "stringData": { "same": "a", "new": "Hunter2" } }));
    let patch = model().patch(input(&before), input(&after)).ok().unwrap();
    assert_eq!(json::compact(&patch), format!(r#"{{"data":{{"new":"{ENCODED}","gone":null}}}}"#));
}

#[test]
fn a_change_to_an_immutable_secret_shows_neither_value() {
    let before = secret(json!({ "immutable": true, "data": { "a": ENCODED } }));
    let problems = |value| {
        let after = secret(json!({ "immutable": true, "stringData": { "a": value } }));
        model().validate_update(input(&before), input(&after)).problems
    };
    assert!(problems("Hunter2").is_empty());
    let refused = problems("Hunter2!");
    assert_eq!(refused.iter().map(|problem| &*problem.pointer).collect::<Vec<_>>(), ["/stringData/a"]);
    assert_hidden_in_both_spellings(&before, &shown_of("", &refused));
}

fn encrypted(kind: &str, key: &str) -> String {
    secret(json!({ "type": kind, "data": { key: CIPHERTEXT }, "sops": { "mac": CIPHERTEXT, "version": "3.9.0" } }))
}

#[test]
fn an_encrypted_value_is_unknown_and_its_key_is_checked() {
    let text = encrypted("kubernetes.io/dockerconfigjson", ".dockerconfigjson");
    assert_eq!(problems_in(&text), [""; 0]);
    let unchecked = model().validate(input(&text), Default::default()).unchecked;
    assert_eq!(unchecked.iter().map(|part| &part.pointer).collect::<Vec<_>>(), ["/data/.dockerconfigjson"]);
    assert_eq!(problems_in(&encrypted("kubernetes.io/ssh-auth", "key")), ["kubernetes/required /data"]);
    assert_eq!(problems_in(&encrypted("Opaque", "a b")), ["kubernetes/invalid /data/a b"]);
    assert_eq!(problems_in(&encrypted(CIPHERTEXT, "a")), [""; 0]);
}

#[test]
fn ciphertext_in_a_file_that_sops_did_not_write_is_text() {
    assert_eq!(problems_in(&secret(json!({ "data": { "a": CIPHERTEXT } }))), ["kubernetes/invalid /data/a"]);
}

#[test]
fn ciphertext_comes_back_as_it_was_and_is_never_sent() {
    let text = encrypted("Opaque", "a");
    let created = model().create(input(&text)).ok().unwrap();
    let created: serde_json::Value = serde_json::from_str(&json::compact(&created)).unwrap();
    assert_eq!([&created["data"]["a"], &created["sops"]["mac"]], [CIPHERTEXT; 2]);

    assert!(model().patch(input(&secret(json!({}))), input(&text)).is_err());
    assert_eq!(json::compact(&model().patch(input(&text), input(&text)).ok().unwrap()), "{}");
    let code = model().emit(input(&text), Target::TypeScript, &EmitOptions::default()).code;
    assert!(code.contains("requireSecret") && !code.contains("ENC["), "{code}");
}
