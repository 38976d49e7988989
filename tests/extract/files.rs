//! The file object: one parse, and each document with its own model and dialect.

use plumbline::api::open;
use plumbline::file::Tokens;

const MIXED: &str = "\
kind: compute#instance
name: vm
scheduling:
  provisioningModel: SPOTT
---
apiVersion: v1
kind: Node
metadata:
  name: a
  labels:
    gpu: yes # keep this
spec:
  unschedulable: true
";

fn offset_in(text: &str, word: &str) -> u32 {
    text.find(word).unwrap() as u32 + 2
}

#[test]
fn one_report_covers_documents_of_different_models_and_dialects() {
    let report = open(MIXED, "").check(Default::default());
    let models: Vec<&str> = report.found.iter().map(|found| &*found.model).collect();
    assert_eq!(models, ["InstanceScheduling", "Node"]);
    let problems: Vec<_> = report.problems.iter().map(|one| (one.found, one.problem.code)).collect();
    assert_eq!(problems, [(Some(0), "value/not-a-choice"), (Some(1), "value/wrong-type")]);
}

#[test]
fn a_fix_changes_its_own_document_only() {
    let file = open(MIXED, "");
    let problems = file.clone().check(Default::default()).problems;
    let fixed: Vec<String> = problems.iter().map(|one| file.fix(&one.problem).unwrap().text).collect();
    assert_eq!(fixed, [MIXED.replace("SPOTT", "SPOT"), MIXED.replace("yes", "\"yes\"")]);
}

#[test]
fn hover_and_completion_follow_the_model_at_the_caret() {
    let hover = |text, word| open(text, "").hover(offset_in(text, word), Tokens::NONE).unwrap().pointer;
    assert_eq!(hover(MIXED, "unschedulable"), "/spec/unschedulable");
    let source = "resource \"google_compute_instance\" \"a\" {\n  scheduling {\n    automatic_restart = true\n  }\n}\n";
    assert_eq!(hover(source, "automatic_restart"), "/automaticRestart");

    let typing = format!("{MIXED}  tai");
    let offers = open(&typing, "").complete(typing.len() as u32, Tokens::NONE);
    assert!(offers.iter().any(|offer| offer.label == "taints"), "{offers:?}");
}

#[test]
fn flow_style_is_yaml_unless_the_name_says_json() {
    let text = r#"{"kind": Node, "metadata": {"name": a}}"#;
    assert!(open(text, "node.yaml").check(Default::default()).valid);
    assert!(!open(text, "node.json").check(Default::default()).valid);
}
