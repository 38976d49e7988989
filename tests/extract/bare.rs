//! Values with nothing around them.

use crate::*;

#[test]
fn a_value_is_known_by_its_fields_and_takes_its_defaults() {
    for (text, model) in [
        ("provisioningModel: SPOT", "InstanceScheduling"),
        ("{name: a, baseInstanceName: a, versions: [{instanceTemplate: t}]}", "InstanceGroupManager"),
        ("[{id: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4, jobId: shop, taskGroup: web}]", "Allocation"),
        ("{ackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9, namespace: a, limitCpu: 1, limitMemory: 1}", "AckConfig"),
        ("metadata: {name: a}", "Node"),
    ] {
        let found = only(text);
        assert_eq!((&*found.model, found.problems), (model, vec![]));
    }
}

#[test]
fn another_tools_spelling_is_converted() {
    for text in [
        "{instance_termination_action: STOP, max_run_duration: [{seconds: 60}]}",
        "{instanceTerminationAction: STOP, maxRunDuration: {seconds: '60'}}",
        "{InstanceTerminationAction: STOP, MaxRunDuration: {Seconds: 60}}",
    ] {
        let found = only(text);
        assert_eq!((found.valid, at(&found, "/maxRunDurations/0/seconds")), (true, "60".to_owned()), "{text}");
    }
}

#[test]
fn the_documented_shape_is_judged_as_check_judges_it() {
    assert_eq!(faults("{automaticRestart: false, minNodeCpus: '0'}"), ["value/wrong-type '0'"]);
    assert_eq!(faults("{automaticRestart: false, min_node_cpus: 0}"), ["value/unknown-field min_node_cpus"]);
    assert_eq!(faults("preemptable: true"), ["value/unknown-field preemptable"]);
}

#[test]
fn a_wrapper_is_not_taken_for_the_value_inside_it() {
    let group = r#"{"AckConfig":{"AckInstanceId":"c","Namespace":"a"}}"#;
    for (text, pointer) in [
        (format!(r#"{{"RequestId":"x","NodeGroup":{group}}}"#), "/NodeGroup/AckConfig"),
        (format!(r#"{{"RequestId":"x","NodeGroups":[{group}]}}"#), "/NodeGroups/0/AckConfig"),
        (format!(r#"{{"limitCpu":1,"NodeGroup":{group}}}"#), "/NodeGroup/AckConfig"),
    ] {
        assert_eq!(only(&text).origin.pointer, pointer);
    }
}

#[test]
fn a_block_under_its_key_is_a_record_only_where_something_says_so() {
    let block = "scheduling: {provisioningModel: SPOT, automaticRestrat: true}";
    for text in [block.to_owned(), format!("machineType: a\n{block}"), format!("properties: {{{block}}}")] {
        assert_eq!(faults(&text), ["value/unknown-field automaticRestrat"], "{text}");
    }
    assert_eq!(
        faults("scheduling: {provisioningModel: SPOT, maxRunDuration: {seconds: 60}, instanceTerminationAction: STOP}"),
        [""; 0]
    );
    assert_eq!(only(&format!("name: a\n{block}")).dropped, ["/automaticRestrat"]);
}

#[test]
fn the_schema_of_a_type_is_no_value_of_it() {
    let fields = plumbline::providers::nomad::ALLOCATION.root_shape().fields.iter();
    let properties: Vec<String> = fields.map(|field| format!("{}: {{type: string}}", field.name)).collect();
    let schema = format!("types: {{Allocation: {{properties: {{{}}}}}}}", properties.join(", "));
    assert_eq!(extract(&schema).found.len(), 0);
}
