//! Whatever a file holds is judged, or listed as not checked.

use crate::*;
use plumbline::file::FileReport;

const NODE: &str = "apiVersion: v1\nkind: Node\nmetadata: {name: a}\n";
const WIDGET: &str = "apiVersion: example.com/v1\nkind: Widget\nmetadata: {name: w}\n";

fn check<'t>(name: &str, text: &'t str) -> FileReport<'t> {
    plumbline::api::open(text, name).check(Default::default())
}

fn skipped(text: &str) -> Vec<String> {
    extract(text).skipped.iter().map(|one| format!("{}: {}", one.origin.name, one.reason)).collect()
}

fn codes(report: &FileReport) -> Vec<&'static str> {
    report.problems.iter().map(|one| one.problem.code).collect()
}

#[test]
fn each_other_document_and_item_is_listed() {
    let text = format!(
        "{WIDGET}---\n{NODE}---\ncolour: blue\n---\njust words\n---\nkind: compute#disk\nname: d\n---\n\
         apiVersion: v1\nkind: List\nitems:\n- {{apiVersion: a.b/v1, kind: C}}\n- {{apiVersion: v1, kind: Node, metadata: {{name: b}}}}\n- 7"
    );
    let extraction = extract(&text);
    assert_eq!(names(&extraction), ["a", "b"]);
    let places: Vec<_> = extraction.skipped.iter().map(|one| (one.origin.document, &*one.origin.pointer)).collect();
    let expected = [(0, ""), (2, ""), (3, ""), (4, ""), (5, "/items/0"), (5, "/items/2")];
    assert_eq!(places, expected.map(|(document, pointer)| (Some(document), pointer)));
    assert!(extraction.skipped[0].reason.contains("\"Widget\""));
}

#[test]
fn each_other_terraform_resource_is_listed() {
    let source = r#"
        variable "a" {}
        resource "random_pet" "name" {}
        data "google_project" "this" {}
        module "network" { source = "./network" }
        resource "google_compute_instance" "plain" {}
        resource "google_compute_instance" "spot" {
          scheduling {}
        }"#;
    assert_eq!(
        skipped(source),
        [
            "random_pet.name: there is no model for the type \"random_pet\"",
            "data.google_project.this: there is no model for the type \"google_project\"",
            "module.network: a module's own files hold its resources",
            "google_compute_instance.plain: it has no scheduling, the only part that is checked",
        ]
    );
    let state =
        r#"{"version":4,"terraform_version":"1.9.0","resources":[{"mode":"managed","type":"random_pet","name":"a"}]}"#;
    let plan = r#"{"format_version":"1.2","planned_values":{"root_module":{"child_modules":[{"resources":[
        {"address":"random_pet.a","type":"random_pet"}]}]}}}"#;
    for text in [state, plan] {
        assert_eq!(skipped(text), ["random_pet.a: there is no model for the type \"random_pet\""]);
    }
}

#[test]
fn a_file_says_whether_anything_was_checked() {
    assert!(check("", NODE).checked);
    assert!(!check("", WIDGET).checked);
}

#[test]
fn a_near_miss_is_reported() {
    for (text, fault) in [
        ("apiVersion: v1\nkind: Ndoe\nmetadata: {name: a}", "kubernetes/wrong-kind Ndoe"),
        ("apiVersion: node.k8s.io/v1\nkind: Node\nmetadata: {name: a}", "kubernetes/wrong-kind node.k8s.io/v1"),
        ("apiVersion: v1\nkind: List\nitems:\n  kind: Node", "value/wrong-type items"),
        ("apiVersion: v1\nkind: List\nitmes:\n- kind: Node", "value/unknown-field itmes"),
        ("apiVersion: apps/v1\nKind: Deployment\nmetadata: {name: a}", "value/unknown-field Kind"),
        ("apiVersion: apps/v1\nmetadata: {name: a}", "value/missing-field apiVersion"),
    ] {
        assert_eq!(faults(text), [fault], "{text}");
    }
    let slip = "resource \"google_compute_instnace\" \"a\" {\n  scheduling {}\n}\n";
    assert!(faults(slip).contains(&"extract/misspelt-type \"google_compute_instnace\"".to_owned()));
    assert_eq!(codes(&check("", "resource \"alicloud_emr_cluster\" \"a\" {}")), ["extract/nothing-found"]);
}

#[test]
fn a_file_that_is_plainly_something_else_is_no_error() {
    for (name, text, words) in [
        ("base/kustomization.yaml", "namespace: shop", "kustomization"),
        ("", "resources:\n  - a.yaml", "kustomization"),
        ("Pulumi.dev.yaml", "config: {}", "Pulumi stack"),
        ("", "config:\n  gcp:project: demo", "Pulumi stack"),
        (".github/workflows/ci.yml", "name: ci", "GitHub"),
        ("", "on: push\njobs: {}", "workflow"),
        ("Chart.yaml", "apiVersion: v2\nname: web", "Helm chart"),
        ("values-prod.yaml", "# nothing yet", "Helm chart"),
        ("tsconfig.json", "{ // strict\n \"strict\": true, }", "TypeScript"),
    ] {
        let report = check(name, text);
        assert_eq!(
            (report.valid, report.checked, codes(&report)),
            (true, false, vec!["extract/nothing-found"]),
            "{name}"
        );
        assert!(report.problems[0].problem.message.contains(words), "{:?}", report.problems);
    }
    // A name hides nothing that is ours.
    assert!(!check("values.yaml", &NODE.replace("a}", "A}")).valid);
}

#[test]
fn a_helm_template_is_named_as_one() {
    for text in [
        format!("{{{{- if .Values.enabled }}}}\n{NODE}{{{{- end }}}}\n"),
        "apiVersion: v1\nkind: Node\nmetadata:\n  name: \"{{ .Release.Name }}\"\n".to_owned(),
        "apiVersion: v1\nkind: Node\nmetadata:\n  labels:\n    {{- include \"web.labels\" . | nindent 4 }}\n"
            .to_owned(),
    ] {
        let report = check("node.yaml", &text);
        assert_eq!((report.valid, report.checked, codes(&report)), (true, false, vec!["extract/template"]), "{text}");
    }
}

#[test]
fn a_template_held_as_text_excuses_no_error() {
    let text = "apiVersion: v1\nkind: Node\nmetadata:\n  name: Bad\n  annotations:\n    a: \"{{ .Values.a }}\"\n";
    assert_eq!(codes(&check("", text)), ["format/dns-subdomain"]);
}

#[test]
fn labels_alone_are_not_taken_for_a_node() {
    assert_eq!(extract("metadata: {labels: {a: b}}").found, []);
}
