//! What defaulting fills in.

use crate::{input, model, sample, summary, yaml};
use plumbline::api::Options;
use plumbline::syntax::json;

/// `given` must be completed with `expected`, and draw no problem.
#[track_caller]
fn fills(name: &str, given: &str, expected: &str) {
    let made = model(name).create(input(&sample(name, given))).unwrap();
    for entry in yaml(expected).entries() {
        assert_eq!(
            made.get(&entry.key).map(json::compact),
            Some(json::compact(&entry.value)),
            "{} of {given}",
            entry.key
        );
    }
    assert_eq!(summary(&model(name).validate(input(&made), Options::default())), [""; 0], "{given}");
}

#[test]
fn scheduling_defaults_agree_with_the_model() {
    let transient = "automaticRestart: false, onHostMaintenance: TERMINATE";
    let fills = |given, expected: &str| fills("InstanceScheduling", given, expected);
    fills("", "provisioningModel: STANDARD, preemptible: false, automaticRestart: true, onHostMaintenance: MIGRATE");
    fills("provisioningModel: SPOT", &format!("{transient}, preemptible: true, instanceTerminationAction: STOP"));
    fills("preemptible: true", &format!("{transient}, provisioningModel: '', instanceTerminationAction: ''"));
    fills(
        "provisioningModel: FLEX_START, maxRunDurations: [{seconds: 60}], instanceTerminationAction: DELETE",
        transient,
    );
    fills("localSsdRecoveryTimeouts: [{}]", "localSsdRecoveryTimeouts: [{seconds: 3600, nanos: 0}]");
    fills("provisioningModel: UNKNOWN", "preemptible: UNKNOWN, automaticRestart: UNKNOWN, minNodeCpus: 0");
    fills("provisioningModel: UNKNOWN, preemptible: true", transient);
}

#[test]
fn only_the_documented_fields_are_filled_in() {
    let count = |name| model(name).create(input(&sample(name, ""))).unwrap().entries().len();
    assert_eq!(["InstanceScheduling", "InstanceGroupManager", "Allocation", "AckConfig"].map(count), [11, 22, 19, 6]);
}

#[test]
fn an_update_limit_that_is_left_out_makes_room_and_no_conflict() {
    let limits = [
        ("", [1, 1]),
        ("replacementMethod: RECREATE", [0, 1]),
        ("maxSurgePercent: 20", [0, 1]),
        ("maxSurgePercent: 0", [0, 1]),
        ("maxUnavailablePercent: 0", [1, 0]),
        ("maxUnavailablePercent: 20", [1, 0]),
        ("maxSurgeFixed: 0", [0, 1]),
    ];
    for (given, expected) in limits {
        let group = sample(
            "InstanceGroupManager",
            &format!("updatePolicies: [{{type: PROACTIVE, minimalAction: REPLACE, {given}}}]"),
        );
        assert_eq!(
            summary(&model("InstanceGroupManager").validate(input(&group), Options { defaults: true })),
            [""; 0]
        );
        let made = model("InstanceGroupManager").create(input(&group)).unwrap();
        let fixed = |name| json::compact(made.at(&format!("/updatePolicies/0/{name}")).unwrap());
        assert_eq!(
            ["maxSurgeFixed", "maxUnavailableFixed"].map(fixed),
            expected.map(|count: u8| count.to_string()),
            "{given}"
        );
    }
}

#[test]
fn an_allocation_needs_only_its_id_job_and_group() {
    fills(
        "Allocation",
        "",
        "name: 'shop.web[0]', namespace: default, jobType: service, desiredStatus: run, clientStatus: pending",
    );
    fills("Allocation", "createIndex: 7, createTime: 1718000000123456789", "modifyIndex: 7, modifyTime: 0");
    fills("Allocation", "preemptedByAllocation: 7c1e02aa-93b4-0f6d-1c55-e2a4d8b07f31", "desiredStatus: evict");
    fills("Allocation", "jobId: UNKNOWN", "name: UNKNOWN");
}

#[test]
fn a_request_takes_its_limit() {
    fills("AckConfig", "limitCpu: 0.5, requestMemory: 1", "requestCpu: 0.5, requestMemory: 1");
    fills("AckConfig", "tolerations: [{key: gpu}]", "tolerations: [{key: gpu, operator: Equal}]");
}

#[test]
fn nothing_is_filled_in_on_the_strength_of_an_unknown() {
    let given = sample("InstanceScheduling", "provisioningModel: UNKNOWN");
    let value = model("InstanceScheduling").with_defaults(input(&given)).unwrap().value;
    for field in ["preemptible", "automaticRestart", "onHostMaintenance", "instanceTerminationAction"] {
        assert_eq!(value.get(field), None);
    }
}

#[test]
fn what_is_made_from_a_secret_is_secret() {
    let mut given = sample("Allocation", "");
    given.get_mut("jobId").unwrap().secret = true;
    assert!(model("Allocation").create(input(&given)).unwrap().get("name").unwrap().secret);
}
