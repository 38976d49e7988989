//! kubectl, gcloud, Nomad and EMR.

use crate::*;

const NODES: &str = include_str!("fixtures/nodes.yaml");
const GROUP: &str = include_str!("fixtures/group.json");
const INSTANCES: &str = include_str!("fixtures/instances.yaml");
const ALLOCATION: &str = include_str!("fixtures/allocation.json");

#[test]
fn only_core_nodes_are_found_and_are_read_as_kubectl_reads_them() {
    let extraction = extract(NODES);
    assert_eq!(names(&extraction), ["worker-1", "worker-2"]);
    let [listed, single] = &extraction.found[..] else { unreachable!() };
    assert_eq!((&*listed.origin.pointer, listed.origin.document), ("/items/1", Some(1)));
    assert_eq!(at(listed, "/metadata/annotations/note"), "\"costs ${PRICE}\"");
    assert_eq!(at(single, "/spec/unschedulable"), "true");
    assert_eq!(at(&only("metadata: {name: a}\nspec: {unschedulable: yes}"), "/spec/unschedulable"), "true");
}

#[test]
fn items_without_a_kind_are_nodes_only_in_a_list_of_nodes() {
    let list = |kind| format!(r#"{{"apiVersion":"v1","kind":"{kind}","items":[{{"metadata":{{"name":"a"}}}}]}}"#);
    assert_eq!(names(&extract(&list("NodeList"))), ["a"]);
    assert!(extract(&list("PodList")).found.iter().all(|found| found.model == "Pod"));
}

#[test]
fn a_fix_for_an_item_fits_the_whole_file() {
    let broken = NODES.replace("worker-1", "Worker-1");
    assert_eq!(extract(&broken).found[0].problems[0].pointer, "/metadata/name");
    assert_eq!(fixed(&broken), NODES);
}

#[test]
fn a_repeated_key_counts_against_the_node_that_has_it() {
    let text = r#"{"kind":"NodeList","items":[{"metadata":{"name":"a"}},{"metadata":{"name":"b","name":"b"}}]}"#;
    let extraction = extract(text);
    assert_eq!(extraction.found.iter().map(|found| found.valid).collect::<Vec<_>>(), [true, false]);
    assert_eq!(extraction.found[1].problems[0].pointer, "/metadata/name");
}

#[test]
fn a_group_is_reshaped_as_the_provider_does_it() {
    let group = only(GROUP);
    assert_eq!(group.problems, []);
    for (pointer, expected) in [
        ("/id", r#""projects/shop/zones/europe-west1-b/instanceGroupManagers/web""#),
        ("/instanceGroupManagerId", "9388285445108699464"),
        ("/zone", r#""europe-west1-b""#),
        ("/versions/0/targetSizes", "[]"),
        ("/versions/1/targetSizes", r#"[{"fixed":1,"percent":0}]"#),
        ("/updatePolicies/0/maxSurgePercent", "20"),
        ("/updatePolicies/0/maxUnavailableFixed", "1"),
        ("/allInstancesConfigs", r#"[{"metadata":{"Startup_Script":"x"},"labels":{}}]"#),
        ("/statefulDisks", r#"[{"deleteRule":"NEVER","deviceName":"data"}]"#),
        ("/statuses/0/versionTargets/0/isReached", "true"),
    ] {
        assert_eq!(at(&group, pointer), expected);
    }
    assert!(at(&group, "/selfLink").contains("/compute/v1/"));
    let dropped = "/kind /versions/0/targetSize /versions/1/targetSize/calculated /currentActions \
        /updatePolicy/maxSurge/calculated /status/autoscaler";
    assert_eq!(group.dropped.join(" "), dropped);
    assert_eq!(faults(&GROUP.replace("20", "120")), ["value/out-of-range 120"]);
}

#[test]
fn a_group_without_versions_or_limits_gets_those_of_the_api() {
    let group = only(
        "kind: compute#instanceGroupManager\nname: a\nbaseInstanceName: a\ninstanceTemplate: t\nupdatePolicy: {type: PROACTIVE}",
    );
    assert_eq!(at(&group, "/versions/0/instanceTemplate"), "\"t\"");
    assert_eq!(at(&group, "/updatePolicies/0/maxSurgeFixed"), "1");
    assert!(group.valid);
}

#[test]
fn lists_of_every_kind_are_searched_for_zonal_and_regional_groups() {
    let regional = GROUP.replace("\"zone\"", "\"region\"");
    for text in [
        format!("[{GROUP},{regional}]"),
        format!(r#"{{"kind":"compute#instanceGroupManagerList","items":[{GROUP},{regional}]}}"#),
        format!(
            r#"{{"items":{{"zones/a":{{"warning":{{}}}},"zones/b":{{"instanceGroupManagers":[{GROUP},{regional}]}}}}}}"#
        ),
    ] {
        let extraction = extract(&text);
        let models: Vec<_> = extraction.found.iter().map(|found| &*found.model).collect();
        assert_eq!(models, ["InstanceGroupManager", "RegionInstanceGroupManager"]);
    }
}

#[test]
fn recorded_scheduling_gets_zero_values_and_no_defaults() {
    let extraction = extract(INSTANCES);
    assert_eq!(names(&extraction), ["batch", "plain"]);
    assert_eq!(at(&extraction.found[0], "/maxRunDurations"), r#"[{"seconds":3600,"nanos":0}]"#);
    assert_eq!(extraction.found[0].dropped, ["/locationHint"]);
    assert_eq!(at(&extraction.found[1], "/provisioningModel"), "\"\"");
    assert_eq!(fixed(&INSTANCES.replace("DELETE", "DELET")), INSTANCES);
}

#[test]
fn an_allocation_keeps_its_times_exact_and_takes_two_fields_from_its_job() {
    let allocation = only(ALLOCATION);
    assert_eq!(at(&allocation, "/createTime"), "1767225600123456789");
    assert_eq!([at(&allocation, "/jobType"), at(&allocation, "/jobVersion")], ["\"batch\"", "7"]);
    assert_eq!(allocation.dropped, ["/Job/ID", "/TaskStates"]);
    let list = format!("[{ALLOCATION},{ALLOCATION}]");
    assert_eq!(fixed(&list.replacen("batch", "Batch", 1)), list);
}

#[test]
fn an_ack_config_is_found_in_a_node_group_or_alone() {
    let config = r#"{"AckInstanceId":"c0a1b2c3d4e5f60718293a4b5c6d7e8f9","Namespace":"spark","LimitCpu":2,"LimitMemory":4,
        "RequestCpu":1,"RequestMemory":2,"PreStartCommand":["ls"],"NodeSelectors":[{"Key":"Pool"}],"MountHostCgroup":true}"#;
    for text in [config.to_owned(), format!(r#"{{"NodeGroups":[{{"AckConfig":{{}}}},{{"AckConfig":{config}}}]}}"#)] {
        let found = only(&text);
        assert_eq!(
            [at(&found, "/preStartCommands"), at(&found, "/nodeSelectors")],
            [r#"["ls"]"#, r#"[{"key":"Pool"}]"#]
        );
        assert_eq!((found.valid, found.dropped), (true, vec!["/MountHostCgroup".to_owned()]));
    }
}
