//! Linked schemas become models. The package's own tests, in `tests/packages/`, start from whole schemas.

use plumbline::api::{Input, Options};
use plumbline::loader::load;
use plumbline::problem::Report;
use plumbline::shape::{Model, Origin};
use serde_json::{Value, json};

fn model(definitions: &[Value]) -> Model {
    let lines: Vec<String> = definitions.iter().map(Value::to_string).collect();
    load(&lines.join("\n")).unwrap()
}

fn with_part(part: Value) -> Model {
    model(&[json!({ "token": "a:b:C", "properties": { "part": part } })])
}

fn faults(report: Report) -> Vec<String> {
    report.problems.iter().map(|problem| format!("{} {}", problem.code, problem.pointer)).collect()
}

fn check(model: &Model, text: &str) -> Vec<String> {
    faults(model.check(text, Options::default()))
}

#[test]
fn each_kind_of_type_takes_its_values_and_no_others() {
    let kinds = [
        (json!({ "type": "boolean" }), "true", "1"),
        (json!({ "type": "integer" }), "9007199254740993", "1.5"),
        (json!({ "type": "number" }), "1.5", "a"),
        (json!({ "type": "string", "const": "a" }), "a", "b"),
        (json!({ "enum": [{ "value": 0.5 }, { "value": 2 }] }), "2.0", "'2'"),
        (json!({ "type": "array", "items": { "type": "string" } }), "[a]", "[1]"),
        (json!({ "type": "object" }), "{ a: b }", "{ a: 1 }"),
        (json!({ "oneOf": [{ "type": "string" }, { "oneOf": [{ "type": "integer" }, { "$ref": 0 }] }] }), "1", "[]"),
        (json!({ "$ref": 0 }), "{ part: {} }", "{ part: { other: 1 } }"),
    ];
    for (spec, accepted, refused) in kinds {
        let model = with_part(spec.clone());
        assert_eq!(check(&model, &format!("part: {accepted}")), [""; 0], "{spec}");
        assert_eq!(check(&model, &format!("part: {refused}")).len(), 1, "{spec}");
    }
}

#[test]
fn refuses_what_is_not_a_linked_schema() {
    for linked in ["", "{", r#"{"properties":{"a":{"$ref":1}}}"#, r#"{"properties":{"a":{"enum":[]}}}"#] {
        assert_eq!(load(linked).err().map(|refusal| refusal.problems[0].code), Some("package/not-a-schema"));
    }
}

#[test]
fn a_node_s_status_is_out_of_place_only_in_its_inputs() {
    let node = |kind| {
        let properties = json!({ "status": { "type": "object" } });
        model(&[json!({ "kind": kind, "token": "kubernetes:core/v1:Node", "properties": properties })])
    };
    assert!(node("resource").origin == Origin::Resource);
    assert_eq!(check(&node("resource"), "status: { phase: Running }").len(), 1);
    assert_eq!(check(&node("data"), "status: { phase: Running }"), [""; 0]);
}

#[test]
fn recursive_unions_take_bounded_time() {
    let either = json!({ "oneOf": [{ "$ref": 0 }, { "$ref": 1 }] });
    let shape = |token| json!({ "token": token, "properties": { "next": either }, "required": ["next"] });
    let model = model(&[shape("a:b:Left"), shape("a:b:Right")]);
    let report = model.check(&format!("{}{{}}{}", "{\"next\":".repeat(60), "}".repeat(60)), Options::default());
    assert_eq!(report.unchecked.len(), 1);
}

#[test]
fn a_default_that_becomes_stated_replaces_nothing() {
    let model = with_part(json!({ "type": "string", "default": "a", "replaceOnChanges": true }));
    let update = |after| faults(model.validate_update(Input::json("{}").unwrap(), Input::json(after).unwrap()));
    assert_eq!(update(r#"{"part":"a"}"#), [""; 0]);
    assert_eq!(update(r#"{"part":"b"}"#), ["package/replaces-resource /part"]);
}
