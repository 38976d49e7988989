//! Completion and hover. `|` marks the caret.
#![cfg(not(target_arch = "wasm32"))]

use plumbline::assist::{Completion, Hover};
use plumbline::shape::Model;
use plumbline::tree::pulumi::{SECRET, SIGNATURE};
use serde_json::json;

fn node() -> &'static Model {
    plumbline::providers::model("Node").expect("built in")
}

fn split(marked: &str) -> (String, u32) {
    let (before, after) = marked.split_once('|').expect("a caret");
    (format!("{before}{after}"), before.encode_utf16().count() as u32)
}

fn offers(model: &Model, marked: &str) -> Vec<Completion> {
    let (text, offset) = split(marked);
    model.complete(&text, offset)
}

fn labels(model: &Model, marked: &str) -> Vec<String> {
    offers(model, marked).into_iter().map(|offer| offer.label).collect()
}

fn hover(model: &Model, marked: &str) -> Option<Hover> {
    let (text, offset) = split(marked);
    model.hover(&text, offset)
}

#[track_caller]
fn accepting(marked: &str, label: &str, expected: &str) {
    let offer = offers(node(), marked).into_iter().find(|offer| offer.label == label).expect("it is offered");
    let mut units: Vec<u16> = split(marked).0.encode_utf16().collect();
    units.splice(offer.range.start.offset as usize..offer.range.end.offset as usize, offer.insert.encode_utf16());
    assert_eq!(String::from_utf16_lossy(&units), expected);
}

#[test]
fn fields_in_half_typed_yaml() {
    accepting("|", "spec", "spec:");
    accepting("# 😀\r\nspec:\r\n  uns|", "unschedulable", "# 😀\r\nspec:\r\n  unschedulable: ");
    accepting("spec:\n  t|a\n  podCIDR: x\n", "taints", "spec:\n  taints:\n  podCIDR: x\n");
    accepting("spec:\n  podCIDR: x\n|\n", "status", "spec:\n  podCIDR: x\nstatus:\n");
    accepting("spec:\n  pod|: x\n", "podCIDR", "spec:\n  podCIDR: x\n");
    accepting("spec: {taints: [{key: a, |", "effect", "spec: {taints: [{key: a, effect: ");
    accepting("broken\nspec:\n  |", "taints", "broken\nspec:\n  taints:");
}

#[test]
fn list_items_get_their_dash() {
    accepting("spec:\n  taints:\n  - |", "key", "spec:\n  taints:\n  - key: ");
    accepting("spec:\n  taints:\n    k|", "key", "spec:\n  taints:\n    - key: ");
    accepting("spec:\n  taints:\n    - key: a\n    |", "key", "spec:\n  taints:\n    - key: a\n    - key: ");
    assert_eq!(labels(node(), "spec:\n  taints:\n  - key: a\n    |\n    effect: x"), ["value", "timeAdded"]);
}

#[test]
fn fields_and_values_in_half_typed_json() {
    accepting("{|}", "spec", "{\"spec\": }");
    accepting("{\"spec\": {\"ta|", "taints", "{\"spec\": {\"taints\": ");
    accepting(
        "{\n\"kind\": \"Node\",\n\"s|\"\n\"status\": {}}",
        "spec",
        "{\n\"kind\": \"Node\",\n\"spec\": \n\"status\": {}}",
    );
    accepting(
        r#"{"spec":{"taints":[{"effect":"No|"}]}}"#,
        "NoExecute",
        r#"{"spec":{"taints":[{"effect":"NoExecute"}]}}"#,
    );
    accepting(r#"{"spec": {"unschedulable": |}}"#, "true", r#"{"spec": {"unschedulable": true}}"#);
}

#[test]
fn values_in_yaml() {
    assert_eq!(labels(node(), "spec:\n  taints:\n  - effect: No|"), ["NoSchedule", "PreferNoSchedule", "NoExecute"]);
    accepting("spec:\n  unschedulable:|", "false", "spec:\n  unschedulable: false");
    accepting("kind: | # why", "Node", "kind: Node # why");
}

#[test]
fn nothing_where_the_table_knows_nothing() {
    for marked in [
        "# sp|",
        "metadata:\n  name: a|",
        "metadata:\n  labels:\n    |",
        "other:\n  |",
        "kind: \"a b|\"",
        "kind: \"a\"|",
        "--|",
    ] {
        assert_eq!(offers(node(), marked), [], "{marked}");
    }
}

#[test]
fn later_documents_lists_and_secrets_are_followed() {
    let secret = format!("spec:\n  {SIGNATURE}: {SECRET}\n  value:\n    |");
    for marked in ["spec:\n  taints: []\n---\nspec:\n  |", "kind: List\nitems:\n- spec:\n    |", &secret] {
        assert!(labels(node(), marked).contains(&"taints".to_owned()), "{marked}");
    }
}

#[test]
fn hover_gives_pointer_type_and_help() {
    let found = hover(node(), "spec:\n  tai|nts:\nbroken").expect("a field");
    assert_eq!((found.pointer.as_str(), found.r#type.as_str()), ("/spec/taints", "list of Taint"));
    assert_eq!((found.range.start.offset, found.range.end.offset), (8, 14));
    assert!(found.help.contains("pods"));
    let pointer = |marked| hover(node(), marked).map(|found| found.pointer);
    assert_eq!(pointer("{\"metadata\": {\"labels\": {\"a/b\": \"|x\"").as_deref(), Some("/metadata/labels/a~1b"));
    assert_eq!(pointer("items:\n- sp|ec: {}").as_deref(), Some("/items/0/spec"));
    assert_eq!(pointer("spec:\n  podCIDR: x\n  tai|nts\n").as_deref(), Some("/spec/taints"));
    assert_eq!(pointer("oth|er: 1"), None);
    assert_eq!(pointer("spec: {} # wh|y"), None);
}

#[test]
fn hover_explains_a_choice_but_tells_nothing_of_a_secret() {
    let help = |effect: &str| hover(node(), &format!("spec:\n  taints:\n  - effect: {effect}")).expect("a field").help;
    assert!(help("No|Execute").contains("NoExecute"));
    assert!(!help(&format!("{{{SIGNATURE}: {SECRET}, value: No|Execute}}")).contains("NoExecute"));
    let labels = format!("metadata:\n  labels: {{{SIGNATURE}: {SECRET}, value: {{hid|den: x}}}}");
    assert_eq!(hover(node(), &labels).expect("a field").pointer, "/metadata/labels");
}

/// A tree whose `child` is text, another tree, or a leaf, and whose `tagged` is picked by `type`.
fn recursive_unions() -> Model {
    let tagged = json!({
        "oneOf": [{ "$ref": 0 }, { "$ref": 1 }],
        "discriminator": { "propertyName": "type", "mapping": { "tree": 0, "leaf": 1 } },
    });
    let child = json!({ "oneOf": [{ "type": "string" }, { "$ref": 0 }, { "$ref": 1 }] });
    let tag = |name| json!({ "type": "string", "const": name });
    let tree = json!({ "token": "a:b:Tree", "name": "Tree", "properties": { "type": tag("tree"), "child": child, "tagged": tagged } });
    let leaf = json!({ "token": "a:b:Leaf", "name": "Leaf", "properties": { "type": tag("leaf"), "size": { "enum": [{ "value": 2 }] } } });
    plumbline::loader::load(&format!("{tree}\n{leaf}")).expect("a linked schema")
}

#[test]
fn a_union_offers_all_its_members_until_a_tag_picks_one() {
    let model = recursive_unions();
    assert_eq!(labels(&model, &format!("{}|", "{child: ".repeat(100) + "{")), ["type", "child", "tagged", "size"]);
    assert_eq!(labels(&model, "tagged:\n  type: |"), ["tree", "leaf"]);
    assert_eq!(labels(&model, "tagged:\n  type: leaf\n  |"), ["size"]);
    assert_eq!(offers(&model, "child: {size: |}")[0].insert, "2");
    assert_eq!(hover(&model, "chi|ld: x").expect("a field").r#type, "Tree | Leaf | string");
}
