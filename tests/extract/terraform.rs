//! Source, state and plan.

use crate::*;

const SOURCE: &str = include_str!("fixtures/main.tf");

const PREEMPTIBLE: &str = "automatic_restart = false\n    preemptible = true";

pub fn instance(scheduling: &str) -> String {
    format!("resource \"google_compute_instance\" \"a\" {{\n  scheduling {{\n    {scheduling}\n  }}\n}}\n")
}

pub fn group(more: &str) -> String {
    format!(
        "resource \"google_compute_instance_group_manager\" \"a\" {{\n  name = \"a\"\n  base_instance_name = \"a\"\n  \
         version {{ instance_template = \"t\" }}\n  {more}\n}}\n"
    )
}

fn unchecked<'f>(found: &'f Found) -> Vec<&'f str> {
    found.unchecked.iter().map(|unknown| &*unknown.pointer).collect()
}

#[test]
fn source_is_a_request_whose_expressions_are_unknown() {
    let extraction = extract(SOURCE);
    assert_eq!(faults(SOURCE), [""; 0]);
    let [vm, web, ack] = &extraction.found[..] else { panic!("{:?}", names(&extraction)) };
    assert_eq!(vm.origin.name, "google_compute_instance.batch");
    assert_eq!([at(vm, "/automaticRestart"), at(vm, "/maxRunDurations/0/seconds")], ["false", "600"]);
    assert_eq!(unchecked(vm), ["/minNodeCpus"]);
    assert_eq!(unchecked(web), ["/versions/0/instanceTemplate", "/namedPorts"]);
    assert_eq!(at(web, "/description"), r#""Costs ${PRICE}.\n  Says “hello”.\n""#);
    assert_eq!(at(web, "/allInstancesConfigs/0/metadata"), r#"{"Team_Name":"core","a/b":"7"}"#);
    assert_eq!(web.dropped, ["/count", "/lifecycle"]);
    assert_eq!([at(ack, "/requestCpu"), at(ack, "/preStartCommands/0")], ["4.0", r#""echo \"a\"\t""#]);
}

#[test]
fn text_is_converted_as_terraform_converts_it() {
    let text = group("target_size = \"03\"\n  wait_for_instances = \"1\"\n  description = 1.50");
    assert_eq!(
        ["/targetSize", "/waitForInstances", "/description"].map(|field| at(&only(&text), field)),
        ["3", "true", "\"1.5\""]
    );
}

#[test]
fn a_block_that_was_copied_out_of_its_resource_is_read() {
    assert_eq!(at(&only("scheduling {\n  preemptible = true\n}"), "/onHostMaintenance"), "\"TERMINATE\"");
}

#[test]
fn fixes_are_edits_of_the_source() {
    let policy = |limits| {
        group(&format!(
            "target_size = 10\n  update_policy {{\n    type = \"PROACTIVE\"\n    minimal_action = \"REPLACE\"\n    {limits}\n  }}"
        ))
    };
    for (broken, mended) in [
        (instance("preemptable = true"), instance("preemptible = true")),
        (instance("automaticRestart = true"), instance("automatic_restart = true")),
        (instance("on_host_maintenance = \"MIGRAT\" # why"), instance("on_host_maintenance = \"MIGRATE\" # why")),
        (
            instance("preemptible = true\nautomatic_restart = true"),
            instance("preemptible = true\nautomatic_restart = false"),
        ),
        (instance("preemptible = false\n    colour = 1"), instance("preemptible = false")),
        (instance(&format!("{PREEMPTIBLE}\n    provisioning_model = \"STANDARD\"")), instance(PREEMPTIBLE)),
        (instance("on_instance_stop_action = {}"), instance("on_instance_stop_action {}")),
        (
            instance("max_run_duration { seconds = 60 }"),
            instance("instance_termination_action = \"STOP\"\n    max_run_duration { seconds = 60 }"),
        ),
        (group(&dynamic("named_prot", "")), group(&dynamic("named_port", "").replace('"', ""))),
        (group("description = <<EOT \na\nEOT"), group("description = <<EOT\na\nEOT")),
        (instance(PREEMPTIBLE).replace("scheduling", "schedulng"), instance(PREEMPTIBLE)),
        (group("all_instances_config {\n labels {}\n}"), group("all_instances_config {\n labels = {}\n}")),
        (policy("max_surge_fixed = 1\n    max_surge_percent = 0"), policy("max_surge_fixed = 1")),
        (policy("max_surge_fixed = 1\n    max_surge_percent = 9"), policy("max_surge_fixed = 1")),
    ] {
        assert_eq!(fixed(&broken), mended);
    }
}

#[test]
fn what_terraform_refuses_is_one_error_at_its_place() {
    for (text, expected) in [
        (group("fingerprint = \"x\""), "value/unknown-field fingerprint"),
        (group("auto_healing_policies { health_check = \"h\" }"), "value/missing-field health_check"),
        (group("").replace("base_instance_name", "base_instnce_name"), "value/unknown-field base_instnce_name"),
        (group("target_size = \"many\""), "value/wrong-type \"many\""),
        (instance(&format!("{PREEMPTIBLE}\n}}\n  scheduling {{\n{PREEMPTIBLE}")), "value/too-many-items scheduling"),
        (instance(""), "value/empty scheduling"),
        (instance("preemptible = false\n    preemptible = false"), "syntax/hcl preemptible"),
        (instance("on_host_maintenance = 'MIGRATE'"), "syntax/hcl '"),
        (instance("preemptible = false,"), "syntax/hcl ,"),
        (instance("preemptible: false"), "syntax/hcl :"),
        (instance("termination_time = \"a\\q\""), "syntax/hcl \\q"),
        (instance("termination_time = \"open"), "syntax/hcl \""),
    ] {
        assert_eq!(faults(&text), [expected], "{text}");
    }
}

#[test]
fn a_syntax_error_does_not_hide_the_rest() {
    let text = instance("min_node_cpus = [1 2]\n    on_host_maintenance = \"X\"");
    assert_eq!(faults(&text), ["syntax/hcl 2", "value/not-a-choice \"X\""]);
}

#[test]
fn a_state_gives_current_instances_and_keeps_sensitive_values_secret() {
    let extraction = extract(include_str!("fixtures/state.json"));
    assert_eq!(names(&extraction), ["module.vms.google_compute_instance.vm[\"a\"]", "data.nomad_allocations.all"]);
    let vm = &extraction.found[0];
    assert_eq!(at(vm, "/minNodeCpus"), "0");
    assert!(!vm.valid && !format!("{:?}", vm.problems).contains("hunter2"));
    assert_eq!(at(&extraction.found[1], "/jobId"), "\"shop\"");
}

#[test]
fn a_plan_gives_each_resource_once_with_its_unknowns() {
    let extraction = extract(include_str!("fixtures/plan.json"));
    assert_eq!(
        names(&extraction),
        ["module.web.google_compute_instance_group_manager.web", "data.google_compute_instance.seen"]
    );
    assert_eq!(extraction.skipped[0].origin.name, "google_compute_instance.later");
    let web = &extraction.found[0];
    assert_eq!((web.valid, unchecked(web)), (true, vec!["/versions/0/instanceTemplate", "/id"]));
    assert!(web.value.as_ref().unwrap().get("description").unwrap().secret);
}

#[test]
fn a_shown_state_is_read_like_a_plan() {
    let text = r#"{"format_version":"1.0","values":{"root_module":{"resources":[
        {"address":"a","type":"google_compute_instance_template","values":{"scheduling":[{"preemptible":true}]}}]}}}"#;
    assert_eq!(only(text).origin.pointer, "/values/root_module/resources/0/values/scheduling/0");
}

#[test]
fn one_and_zero_in_quotes_are_booleans() {
    let text = instance("preemptible = \"1\"\n    automatic_restart = \"0\"");
    let vm = only(&text);
    assert_eq!(
        (vm.valid, [at(&vm, "/preemptible"), at(&vm, "/automaticRestart")]),
        (true, ["true".into(), "false".into()])
    );
}

fn dynamic(name: &str, content: &str) -> String {
    format!("dynamic \"{name}\" {{\nfor_each = var.all\ncontent {{\n{content}\n}}\n}}\n")
}

#[test]
fn a_computed_part_hides_no_fault_and_leaves_the_whole_unknown() {
    let (ports, bad) =
        (dynamic("named_port", "name = each.key\nport = 1"), "named_port {\nname = \"a\"\nport = 0.5\n}\n");
    for (more, fault, pointer) in [
        (format!("{bad}{ports}"), "0.5", "/namedPorts"),
        (format!("{ports}{ports}{bad}{ports}"), "0.5", "/namedPorts"),
        (dynamic("named_port", "name = each.key\nport = 0.5"), "0.5", "/namedPorts"),
        (dynamic("named_port", "name = each.key\nprot = 1"), "prot", "/namedPorts"),
        (
            "all_instances_config {\nlabels = {a = \"BAD\", (var.k) = \"b\"}\n}".into(),
            "\"BAD\"",
            "/allInstancesConfigs/0/labels",
        ),
    ] {
        let text = group(&more);
        let web = only(&text);
        assert_eq!(
            web.problems.iter().map(|problem| covered(&text, problem.range.unwrap())).collect::<Vec<_>>(),
            [fault]
        );
        assert_eq!((unchecked(&web), at(&web, pointer), web.dropped.len()), (vec![pointer], unknown(), 0));
    }
}

#[test]
fn a_dynamic_block_counts_as_no_certain_number() {
    let duration = dynamic("max_run_duration", "seconds = 60");
    for text in [
        group(&dynamic("version", "name = each.key\ninstance_template = \"u\"")).replace(
            "{ instance_template = \"t\" }",
            "{\nname = \"a\"\ninstance_template = \"t\"\ntarget_size { fixed = 1 }\n}",
        ),
        instance(&duration.repeat(2)),
        instance(&format!("{duration}max_run_duration {{ seconds = 60 }}\ninstance_termination_action = \"STOP\"")),
        instance(PREEMPTIBLE).replace("  scheduling", &(dynamic("scheduling", PREEMPTIBLE) + "scheduling")),
    ] {
        assert_eq!(faults(&text), [""; 0], "{text}");
    }
}

#[test]
fn a_dynamic_block_of_our_type_is_checked() {
    assert_eq!(faults(&dynamic("scheduling", "on_host_maintenance = \"X\"")), ["value/not-a-choice \"X\""]);
}
