//! A request is judged as its tool will send it: with the provider's defaults, and beside its resource's other arguments.

use crate::terraform::{group, instance};
use crate::*;
use plumbline::problem::Severity;

fn messages(text: &str) -> Vec<String> {
    all_problems(&extract(text)).iter().map(|problem| problem.message.clone()).collect()
}

fn errors(text: &str) -> Vec<&'static str> {
    let extraction = extract(text);
    let errors = all_problems(&extraction).into_iter().filter(|problem| problem.severity == Severity::Error);
    errors.map(|problem| problem.code).collect()
}

fn policy(more: &str) -> String {
    format!("update_policy {{\n    type = \"PROACTIVE\"\n    minimal_action = \"REPLACE\"\n    {more}\n  }}")
}

fn regional(more: &str) -> String {
    group(more).replace("compute_instance", "compute_region_instance")
}

fn program(ty: &str, properties: &str) -> String {
    format!("name: a\nruntime: yaml\nresources:\n  vm:\n    type: gcp:compute:{ty}\n    properties: {{{properties}}}\n")
}

/// A plan for one resource. `before` is `null` unless it is an update.
fn plan(ty: &str, action: &str, before: &str, after: &str) -> String {
    let resource = format!(r#""address":"{ty}.a","mode":"managed","type":"{ty}""#);
    format!(
        r#"{{"format_version":"1.2","planned_values":{{"root_module":{{"resources":[{{{resource},"values":{after}}}]}}}},
        "resource_changes":[{{{resource},"change":{{"actions":["{action}"],"before":{before},"after":{after}}}}}]}}"#
    )
}

#[test]
fn the_message_names_what_the_provider_fills_in_and_the_fix_writes_the_right_value() {
    let tf_json = r#"{"resource": {"google_compute_instance": {"a": {"scheduling": {"preemptible": true}}}}}"#;
    for (text, filled) in [
        (instance("preemptible = true"), "automatic_restart as true"),
        (instance("preemptible = true # why"), "automatic_restart as true"),
        (instance("preemptible = true").replace('\n', "\r\n"), "automatic_restart as true"),
        ("scheduling { preemptible = true }".to_owned(), "automatic_restart as true"),
        (instance("preemptible = true\n    automatic_restart = null"), "automatic_restart as true"),
        (tf_json.to_owned(), "automatic_restart as true"),
        (program("Instance", "scheduling: {preemptible: true}"), "automaticRestart as true"),
        (instance("provisioning_model = \"SPOT\"\n    automatic_restart = false"), "preemptible as false"),
        (group(&policy("")), "max_surge_fixed as 0 and max_unavailable_fixed as 0"),
        (group(&policy("max_surge_percent = 0")), "max_unavailable_fixed as 0"),
        (regional(&policy("")), "max_surge_fixed as 0 and max_unavailable_fixed as 0"),
    ] {
        assert_eq!(errors(&text).len(), 1, "{text}");
        assert!(messages(&text)[0].ends_with(&format!("the provider fills in {filled}")), "{:?}", messages(&text));
        assert_eq!(faults(&fixed(&text)), [""; 0], "{}", fixed(&text));
    }
}

#[test]
fn a_bare_value_and_a_copy_of_a_template_get_no_defaults_from_the_provider() {
    assert_eq!(faults("preemptible: true\nminNodeCpus: 0"), [""; 0]);
    assert_eq!(faults(&instance("preemptible = true").replace("instance\"", "instance_from_template\"")), [""; 0]);
}

#[test]
fn what_the_api_refuses_is_an_error_only_where_it_will_be_sent() {
    let vm = r#"{"scheduling":[{"provisioning_model":"SPOT","preemptible":false,"automatic_restart":false}]}"#;
    let other = vm.replace("SPOT", "STANDARD");
    for (action, before, is_error) in
        [("create", "null", true), ("update", &*other, true), ("update", vm, false), ("no-op", vm, false)]
    {
        let text = plan("google_compute_instance", action, before, vm);
        assert_eq!((faults(&text).len(), errors(&text).len()), (1, usize::from(is_error)), "{action} {before}");
    }
}

#[test]
fn a_number_that_a_plan_carries_over_is_no_conflict() {
    let after = r#"{"name":"a","base_instance_name":"a","version":[{"instance_template":"t"}],"target_size":20,
        "update_policy":[{"type":"PROACTIVE","minimal_action":"REPLACE","max_surge_fixed":1,"max_surge_percent":20}]}"#;
    let text = plan("google_compute_instance_group_manager", "update", &after.replace(":20}", ":0}"), after);
    assert_eq!(faults(&text), [""; 0]);
}

#[test]
fn a_gpu_cannot_migrate() {
    let vm = |beside: &str, scheduling: &str| instance(scheduling).replacen('{', &format!("{{\n  {beside}"), 1);
    let (migrate, silent) = ("on_host_maintenance = \"MIGRATE\"", "automatic_restart = true");
    let accelerator = |count| format!("guest_accelerator {{\n type = \"t4\"\n count = {count}\n}}");
    for text in [
        vm("machine_type = \"g2-standard-8\"", migrate),
        vm("machine_type = \"zones/a/machineTypes/a3-highgpu-8g\"", silent),
        vm(&accelerator("1"), silent),
        vm("guest_accelerator = [{ type = \"t4\", count = 2 }]", migrate),
        program("InstanceTemplate", "guestAccelerators: [{count: 1}], scheduling: {onHostMaintenance: MIGRATE}"),
    ] {
        assert_eq!(errors(&text), ["gcp/gpu-migrate"], "{text}");
        assert_eq!(faults(&fixed(&text)), [""; 0], "{text}");
    }
    let without_block = "resource \"google_compute_instance\" \"a\" {\n  machine_type = \"a2-highgpu-1g\"\n}\n";
    assert_eq!(faults(without_block), ["gcp/gpu-migrate \"a2-highgpu-1g\""]);
    for text in [
        vm("machine_type = \"n2-standard-8\"", migrate),
        vm("machine_type = var.type", migrate),
        vm(&accelerator("0"), migrate),
        vm(&accelerator("var.gpus"), migrate),
        vm(&accelerator("1"), "on_host_maintenance = var.policy"),
        vm(&accelerator("1"), "preemptible = true\nautomatic_restart = false"),
    ] {
        assert_eq!(faults(&text), [""; 0], "{text}");
    }
}

#[test]
fn a_regional_group_has_the_zonal_rules_and_its_own() {
    for (more, expected) in [
        (policy("replacement_method = \"RECREATE\"\nmax_surge_fixed = 3"), &["gcp/recreate-with-surge"][..]),
        (policy("max_surge_fixed = 2"), &["gcp/limit-below-zones"]),
        (policy("max_surge_fixed = 2") + "\ndistribution_policy_zones = [\"r-a\", \"r-b\"]", &[]),
        (policy("max_surge_fixed = 2") + "\ndistribution_policy_zones = var.zones", &[]),
        (policy("max_surge_percent = 20") + "\ntarget_size = 9", &["gcp/percent-of-small-group"]),
        ("zone = \"r-a\"".to_owned(), &["value/unknown-field"]),
    ] {
        assert_eq!(errors(&regional(&more)), expected, "{more}");
    }
}

#[test]
fn a_bare_group_is_regional_by_its_fields() {
    let bare = |more: &str| format!("name: a\nbaseInstanceName: a\nversions: [{{instanceTemplate: t}}]\n{more}");
    for (more, model) in [
        ("", "InstanceGroupManager"),
        ("zone: r1-a", "InstanceGroupManager"),
        ("region: r1", "RegionInstanceGroupManager"),
    ] {
        assert_eq!(only(&bare(more)).model, model);
    }
}

#[test]
fn what_may_not_be_sent_is_no_conflict() {
    assert_eq!(faults(&group(&policy("max_surge_fixed = var.maybe_null\nmax_surge_percent = 0"))), [""; 0]);
    let conditional = "resource \"google_compute_instance\" \"a\" {\nmachine_type = \"e2-small\"\ndynamic \"scheduling\" {\n\
        for_each = var.gpus\ncontent { on_host_maintenance = \"TERMINATE\" }\n}\n}\n";
    assert_eq!(faults(conditional), [""; 0]);
}

#[test]
fn a_program_may_leave_the_name_of_a_group_to_pulumi() {
    for ty in ["InstanceGroupManager", "RegionInstanceGroupManager"] {
        assert_eq!(faults(&program(ty, "baseInstanceName: a, versions: [{instanceTemplate: t}]")), [""; 0]);
    }
}

#[test]
fn a_canary_of_zero_has_a_size() {
    assert_eq!(faults(&group("version {\ninstance_template = \"u\"\ntarget_size { fixed = 0 }\n}")), [""; 0]);
}

#[test]
fn a_record_warns_of_a_slip_and_passes_over_a_newer_field() {
    let vm = |key: &str| format!(r#"{{"kind":"compute#instance","name":"a","scheduling":{{"{key}":"STANDARD"}}}}"#);
    assert_eq!(faults(&vm("provisoningModel")), ["extract/misspelt-field \"provisoningModel\""]);
    assert_eq!(fixed(&vm("provisoningModel")), vm("provisioningModel"));
    assert_eq!(faults(&vm("provisioningMethod")), [""; 0]);
}
