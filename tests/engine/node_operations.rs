//! Patches, and the parts of an update that need a Node from a live cluster and so have no recorded case.

use crate::outline;
use plumbline::api::{self, Input};
use plumbline::problem::Findings;
use plumbline::providers::kubernetes::NODE;
use plumbline::syntax::{ReadOptions, json, parse};

fn node(yaml: &str) -> Input<'_> {
    parse(yaml, ReadOptions::default(), &mut Findings::default()).documents.remove(0).into()
}

fn patch(before: &str, after: &str) -> String {
    json::compact(&api::patch(node(before), node(after)).unwrap())
}

fn update(before: &str, after: &str) -> Vec<String> {
    outline(&NODE.validate_update(node(before), node(after)))
}

#[test]
fn a_patch_carries_the_whole_taint_list() {
    let patch = patch("spec: {podCIDR: x, taints: [{key: a}]}", "spec: {podCIDR: x, taints: [{key: a}, {key: b}]}");
    assert_eq!(patch, r#"{"spec":{"taints":[{"key":"a"},{"key":"b"}]}}"#);
}

#[test]
fn a_patch_names_only_the_labels_that_change() {
    let before = "kind: Node\nmetadata: {labels: {a: x, b: x, c: x}}";
    assert_eq!(
        patch(before, "metadata: {labels: {c: x, a: z, d: null}}"),
        r#"{"metadata":{"labels":{"a":"z","d":"","b":null}}}"#
    );
    assert_eq!(patch(before, "metadata: {}"), r#"{"metadata":{"labels":{"a":null,"b":null,"c":null}}}"#);
    assert_eq!(patch(before, before), "{}");
}

#[test]
fn a_patch_cannot_hold_an_unknown() {
    let after = format!("spec: {{providerID: {}}}", plumbline::tree::pulumi::UNKNOWN);
    assert_eq!(api::patch(node("{}"), node(&after)).unwrap_err().problems[0].code, "input/argument");
}

#[test]
fn a_stale_revision_is_a_conflict() {
    let at = |revision: &str| format!("metadata: {{name: w, resourceVersion: '{revision}'}}");
    assert_eq!(update(&at("8"), &at("7")), ["kubernetes/update-conflict /metadata/resourceVersion 0"]);
    assert_eq!(update(&at("8"), &at("")), [""; 0]);
}

#[test]
fn a_node_that_is_being_deleted_can_lose_finalizers_but_not_gain_them() {
    let with = |finalizers: &str| {
        format!(
            "metadata: {{name: w, resourceVersion: '8', deletionTimestamp: '2026-01-15T09:30:00Z', finalizers: [{finalizers}]}}"
        )
    };
    assert_eq!(update(&with("a.io/x"), &with("")), [""; 0]);
    assert_eq!(update(&with("a.io/x"), &with("a.io/x, a.io/y")), ["kubernetes/immutable /metadata/finalizers/1 0"]);
}
