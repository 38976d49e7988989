//! Programs, states and previews.

use crate::*;

const PROGRAM: &str = include_str!("fixtures/Pulumi.yaml");

#[test]
fn a_program_is_a_request_whose_expressions_are_unknown() {
    let extraction = extract(PROGRAM);
    assert_eq!(faults(PROGRAM), [""; 0]);
    let [web, template, node] = &extraction.found[..] else { panic!("{:?}", names(&extraction)) };
    assert_eq!(
        web.unchecked.iter().map(|unknown| &*unknown.pointer).collect::<Vec<_>>(),
        ["/baseInstanceName", "/targetSize"]
    );
    assert_eq!(at(web, "/description"), "\"Costs ${PRICE}\"");
    assert_eq!(at(web, "/updatePolicies/0/replacementMethod"), "\"SUBSTITUTE\"");
    assert!(web.value.as_ref().unwrap().at("/versions/0/instanceTemplate").unwrap().secret);
    assert_eq!(at(template, "/localSsdRecoveryTimeouts/0/seconds"), "3600");
    assert_eq!((&*node.model, &*node.origin.name), ("NodeArgs", "node"));
}

#[test]
fn fixes_are_patches_of_the_program() {
    for (right, wrong) in [
        ("minimalAction", "minimalActoin"),
        ("updatePolicy", "updatePolicies"),
        ("PROACTIVE", "proactive"),
        ("labels", "lables"),
    ] {
        let broken = PROGRAM.replace(right, wrong);
        assert_eq!(faults(&broken).len(), 1, "{wrong}");
        assert_eq!(fixed(&broken), PROGRAM);
    }
}

#[test]
fn a_list_where_pulumi_takes_an_object_is_refused() {
    let text = PROGRAM.replace("  type: PROACTIVE", "- type: PROACTIVE");
    assert_eq!(faults(&text), ["value/wrong-type updatePolicy"]);
}

#[test]
fn a_state_gives_live_resources_and_complete_outputs_and_shows_no_secret() {
    let export = include_str!("fixtures/stack.json");
    let backend = export.replacen("\"deployment\": {", "\"checkpoint\": {\"latest\": {", 1) + "}";
    for text in [export, &backend] {
        let extraction = extract(text);
        let [ack, vm] = &extraction.found[..] else { panic!("{:?}", names(&extraction)) };
        assert_eq!((ack.valid, &*ack.unchecked[0].pointer), (true, "/namespace"));
        assert_eq!((vm.valid, &*vm.origin.name), (false, "vm::a"));
        assert!(vm.value.as_ref().unwrap().secret);
        assert!(!format!("{:?} {:?}", vm.problems, vm.dropped).contains("hunter"));
    }
}

#[test]
fn a_preview_gives_each_new_state_once() {
    let vm = only(include_str!("fixtures/preview.json"));
    assert_eq!((vm.valid, vm.unchecked.len(), at(&vm, "/automaticRestart")), (true, 2, "true".to_owned()));
}

#[test]
fn the_origin_names_the_type_of_the_resource() {
    let patch = "resources: {a: {type: 'kubernetes:core/v1:NodePatch', properties: {metadata: {name: a}}}}";
    for (text, expected) in [
        (patch, Some("kubernetes:core/v1:NodePatch")),
        (include_str!("fixtures/main.tf"), Some("google_compute_instance")),
        (include_str!("fixtures/state.json"), Some("google_compute_instance")),
        (include_str!("fixtures/plan.json"), Some("google_compute_instance_group_manager")),
        ("resource \"a\" \"b\" {}\nscheduling {}", None),
    ] {
        assert_eq!(extract(text).found[0].origin.resource_type.as_deref(), expected);
    }
}

#[test]
fn a_computed_key_hides_no_other_entry() {
    let program = |labels: &str| {
        format!(
            "config: {{k: a, b: c}}\nresources: {{a: {{type: 'kubernetes:core/v1:Node', properties: {{metadata: {{name: a, labels: {labels}}}}}}}}}"
        )
    };
    assert_eq!(faults(&program(r#"{"${k}": v, "bad key": "bad value"}"#)).len(), 2);
    let text = program(r#"{"${k}": v, a: "${b}"}"#);
    let node = only(&text);
    assert_eq!((&node.problems[..], node.unchecked.len()), (&[][..], 1));
    assert_eq!((&*node.unchecked[0].pointer, at(&node, "/metadata/labels")), ("/metadata/labels", unknown()));
}
