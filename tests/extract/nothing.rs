//! Files that hold none of our types.

use crate::*;

#[test]
fn one_problem_says_what_the_file_seems_to_be() {
    for (text, is_error, words) in [
        ("apiVersion: example.com/v1\nkind: Widget\nmetadata: {name: a}", false, "\"Widget\""),
        ("{\"apiVersion\":\"v1\",\"kind\":\"List\",\"items\":[]}", false, "Kubernetes"),
        ("{\"kind\":\"compute#disk\",\"name\":\"a\"}", false, "compute#disk"),
        ("variable \"a\" {}", false, "Terraform source"),
        ("region = \"a\"", false, "Terraform source"),
        ("{\"version\":4,\"terraform_version\":\"1.9.0\",\"resources\":[]}", false, "Terraform state"),
        ("name: shop\nruntime: nodejs\ndescription: a", false, "Pulumi project"),
        ("{\"name\":\"shop\",\"dependencies\":{}}", false, "manifest"),
        ("NAME   STATUS   AGE\nnode-1   Ready   1d", true, "table"),
        ("import * as gcp from \"@pulumi/gcp\";\nconst a = { b: 1, c: 2 };", false, "program"),
        ("{\"colour\": 1}", true, "\"colour\""),
        ("[]", false, "empty list"),
        (r#"{"RequestId":"x"}"#, true, "Alibaba"),
        (r#"{"RequestId":"x","Cluster":{"ClusterId":"c"}}"#, true, "Alibaba"),
        (
            r#"{"ID":"a","Name":"a","Type":"service","Namespace":"a","TaskGroups":[],"CreateIndex":1}"#,
            false,
            "Nomad job",
        ),
        (r#"{"ID":"a","Name":"a","TaskGroups":null}"#, false, "Nomad job"),
        (r#"{"EvalID":"a","Index":1}"#, true, "\"EvalID\""),
        ("hello", true, "plain text"),
        (" \n", true, "empty"),
    ] {
        let Extraction { found, problems, .. } = extract(text);
        assert_eq!((found.len(), problems.len()), (0, 1), "{text}: {problems:?}");
        assert!(problems[0].message.contains(words) && problems[0].is_error() == is_error, "{text}: {problems:?}");
    }
}

#[test]
fn check_sends_terraform_source_to_extract() {
    let report =
        plumbline::providers::model("Node").unwrap().check(include_str!("fixtures/main.tf"), Default::default());
    assert_eq!(report.problems.iter().map(|problem| problem.code).collect::<Vec<_>>(), ["value/foreign-document"]);
}
