//! Variables, locals and the other files of a Terraform module.

use crate::terraform::{group, instance};
use crate::*;
use plumbline::file::{CheckOptions, FileReport, Sibling};

const CONFLICT: &str = "automatic_restart cannot be true for a preemptible or Spot VM";
const CHEAP: &str = "variable \"cheap\" {\n  default = true\n}\n";

fn vm(preemptible: &str) -> String {
    instance(&format!("automatic_restart = true\n    preemptible = {preemptible}"))
}

fn check<'t>(name: &str, text: &'t str, others: &[(&str, &str)]) -> FileReport<'t> {
    let sibling = |&(name, text): &(&str, &str)| Sibling { name: name.to_owned(), text: Some(text.to_owned()) };
    let siblings: Vec<Sibling> = others.iter().map(sibling).collect();
    plumbline::api::open(text, name).check(CheckOptions { siblings: &siblings, ..CheckOptions::default() })
}

fn messages(text: &str, others: &[(&str, &str)]) -> Vec<String> {
    check("main.tf", text, others).problems.into_iter().map(|one| one.problem.message).collect()
}

#[test]
fn a_plain_reference_is_followed_and_named() {
    let declarations = format!("{CHEAP}locals {{\n  fixed = (true)\n  via = var.cheap\n}}\n");
    for (expression, note) in [
        ("((true))", ""),
        ("var.cheap", "; var.cheap is true by default"),
        ("(var.cheap)", "; var.cheap is true by default"),
        ("\"${var.cheap}\"", "; var.cheap is true by default"),
        ("local.fixed", "; local.fixed is true"),
        ("local.via", "; local.via is var.cheap, which is true by default"),
    ] {
        let expected = [format!("{CONFLICT}{note}")];
        assert_eq!(messages(&(vm(expression) + &declarations), &[]), expected);
        assert_eq!(messages(&vm(expression), &[("variables.tf", &declarations)]), expected);
    }
}

#[test]
fn anything_else_stays_unknown() {
    let declarations = format!(
        "{CHEAP}variable \"open\" {{}}\nvariable \"hidden\" {{\n  default = true\n  sensitive = true\n}}\n\
         locals {{\n  a = local.b\n  b = local.a\n  not = !false\n}}\n"
    );
    for expression in
        ["!var.cheap", "var.cheap && true", "var.cheap.x", "var.open", "var.hidden", "var.none", "local.a", "local.not"]
    {
        let text = vm(expression) + &declarations;
        let report = check("main.tf", &text, &[]);
        assert_eq!((report.problems.len(), &*report.unchecked[0].pointer), (0, "/preemptible"), "{expression}");
    }
}

#[test]
fn files_of_values_count_in_terraforms_order() {
    let text = vm("var.cheap") + &CHEAP.replace("true", "false");
    let (on, off) = ("cheap = true", "cheap = false");
    for (others, source) in [
        (&[("terraform.tfvars", on)][..], Some("terraform.tfvars")),
        (&[("terraform.tfvars.json", r#"{"cheap": true}"#)], Some("terraform.tfvars.json")),
        (&[("b.auto.tfvars", on), ("a.auto.tfvars", off), ("terraform.tfvars", off)], Some("b.auto.tfvars")),
        (&[("terraform.tfvars", on), ("a.auto.tfvars", off)], None),
        // Terraform reads this one only if it is told to.
        (&[("terraform.tfvars", on), ("prod.tfvars", off)], None),
        (&[("terraform.tfvars", on), ("a.auto.tfvars", "cheap = [")], None),
    ] {
        let expected = source.map(|file| format!("{CONFLICT}; var.cheap is true in {file}"));
        assert_eq!(messages(&text, others), Vec::from_iter(expected), "{others:?}");
    }
}

#[test]
fn references_are_left_in_a_resource_that_may_be_switched_off() {
    for (count, is_followed) in [
        ("2", true),
        ("length(var.zones)", true),
        ("var.cheap ? 1 : 0", true),
        ("var.cheap ? 0 : 1", false),
        ("var.other ? 1 : 0", false),
        ("0", false),
    ] {
        let text = vm("var.cheap").replacen('{', &format!("{{\n  count = {count}"), 1) + CHEAP;
        assert_eq!(messages(&text, &[]).len(), usize::from(is_followed), "{count}");
    }
}

#[test]
fn a_file_of_values_is_healthy() {
    assert!(check("terraform.tfvars", "scheduling = { preemptible = true }", &[]).valid);
    assert!(check("terraform.tfvars.json", r#"{"cheap": true}"#, &[]).valid);
}

#[test]
fn both_syntaxes_list_what_is_not_checked() {
    let native = "action \"a_b\" \"c\" {}\nresource \"random_pet\" \"a\" {}\nmodule \"m\" {}\nvariable \"v\" {}\n";
    let json = r#"{"//": "why", "action": {"a_b": {"c": {}}}, "resource": [{"random_pet": {"a": {}}}],
        "module": {"m": {}}, "variable": {"v": {}}}"#;
    for (name, text) in [("main.tf", native), ("main.tf.json", json)] {
        let report = check(name, text, &[]);
        let listed: Vec<&str> = report.skipped.iter().map(|one| &*one.origin.name).collect();
        assert_eq!((report.valid, listed), (true, vec!["action", "random_pet.a", "module.m"]), "{name}");
    }
}

#[test]
fn a_misspelt_kind_of_block_is_an_error_in_terraform_only() {
    let slip = vm("false").replace("resource", "resorce") + &vm("false");
    assert_eq!(messages(&slip, &[]), ["Terraform has no block \"resorce\"; did you mean resource?"]);
    assert!(!check("main.tf.json", r#"{"Resource": {}}"#, &[]).valid);
    assert!(check("image.pkr.hcl", "variables {\n  size = 1\n}\n", &[]).valid);
}

#[test]
fn no_fix_writes_over_a_reference() {
    let text = instance("on_host_maintenance = local.policy") + "locals {\n  policy = \"MIGRAT\"\n}\n";
    assert_eq!(faults(&text), ["value/not-a-choice local.policy"]);
    assert_eq!(only(&text).problems[0].fix, None);
}

#[test]
fn the_value_has_a_local_and_leaves_a_variable_open() {
    let text = group("target_size = var.size\n  zone = local.zone")
        + "variable \"size\" {\n  default = 3\n}\nlocals {\n  zone = \"r1-a\"\n}\n";
    let web = only(&text);
    assert_eq!([at(&web, "/targetSize"), at(&web, "/zone")], [unknown(), "\"r1-a\"".to_owned()]);
}

#[test]
fn an_override_file_is_partial_and_replaces_what_it_sets() {
    let changes =
        |argument: &str| format!("resource \"google_compute_instance_group_manager\" \"a\" {{\n  {argument}\n}}\n");
    assert!(check("main_override.tf", &changes("target_size = 3"), &[]).problems.is_empty());
    assert!(!check("override.tf", &changes("target_size = -3"), &[]).valid);
    assert!(!check("main.tf", &changes("target_size = 3"), &[]).valid);
    assert_eq!(messages(&group("target_size = -3"), &[("override.tf", &changes("target_size = 3"))]), [""; 0]);
}

#[test]
fn a_file_with_no_blocks_is_healthy() {
    for text in ["", "\n", "# nothing yet\n", "// nothing\n/* yet */\n", "\u{feff}# nothing\r\n"] {
        assert!(check("outputs.tf", text, &[]).valid, "{text:?}");
    }
}

#[test]
fn the_json_syntax_is_source_too() {
    let text = r#"{"//": "made by a tool", "variable": {"cheap": {"default": true}}, "resource": [
        {"null_resource": {"a": {}}},
        {"google_compute_instance": {"b": {"scheduling": [{"//": "why", "preemptible": "${var.cheap}", "min_node_cpus": "${1 + 1}"}]}}}]}"#;
    let report = check("main.tf.json", text, &[]);
    let codes: Vec<_> = report.problems.iter().map(|one| one.problem.code).collect();
    assert_eq!(codes, ["gcp/restart-conflict"]);
    assert_eq!((&*report.skipped[0].origin.name, &*report.unchecked[0].pointer), ("null_resource.a", "/minNodeCpus"));
}

#[test]
fn a_resource_needs_two_labels_and_known_timeouts() {
    assert_eq!(faults(&instance("preemptible = false").replace(" \"a\"", ""))[0], "syntax/hcl resource");
    assert_eq!(faults(&group("timeouts { crate = \"5m\" }")), ["value/unknown-field crate"]);
}
