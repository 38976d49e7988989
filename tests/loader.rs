//! Schemas are linked, and linked schemas become models. `tests/packages/` does the same through the npm package.

use plumbline::api::{Input, Options};
use plumbline::loader::{self, ParsedPackage, Side, Table, Target, load};
use plumbline::problem::{Refusal, Report};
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

fn bakery() -> ParsedPackage<'static> {
    ParsedPackage::new(include_str!("packages/fixtures/bakery.json")).unwrap()
}

/// The model of `a:Thing`, whose one input is `part`, beside the bakery.
fn thing_with(part: Value, types: Value) -> Result<Model, Refusal> {
    let thing = json!({ "inputProperties": { "part": part } });
    let schema = json!({ "name": "a", "resources": { "a:index:Thing": thing }, "types": types }).to_string();
    loader::model(&ParsedPackage::new(&schema)?, "a:Thing", Side::Inputs, &[&bakery()])
}

#[test]
fn a_short_token_gives_the_model_of_either_side() {
    let price = |side| loader::model(&bakery(), "bakery:getPrice", side, &[]).unwrap();
    assert_eq!(price(Side::Inputs).name, "bakery:index/getPrice:getPrice");
    assert!(price(Side::Inputs).origin == Origin::Function && price(Side::Outputs).origin == Origin::Data);
    assert_eq!(check(&price(Side::Inputs), "laof: rye").last().unwrap(), "value/unknown-field /laof");
}

#[test]
fn an_unknown_token_is_refused_with_the_nearest() {
    let refusal = loader::model(&bakery(), "bakery:kitchn:Oven", Side::Inputs, &[]).err().unwrap();
    let message = r#"the package bakery has no token "bakery:kitchn:Oven"; did you mean bakery:kitchen/oven:Oven?"#;
    assert_eq!(refusal.to_string(), message);
}

#[test]
fn follows_each_form_of_reference() {
    let types = json!({ "a:b/c:Size": { "type": "integer", "enum": [{ "value": 1 }] } });
    let references = [
        ("#/types/a:b%2Fc:Size", "1", "2"),
        ("#/provider", "an-id", "1"),
        ("pulumi.json#/Archive", "{ 'fn::fileArchive': a }", "{ 'fn::fileAsset': a }"),
        ("pulumi.json#/Asset", "{ 'fn::assetArchive': { a: { 'fn::fileAsset': b } } }", "a"),
        ("/bakery/v1.2.3/schema.json#/resources/bakery:index:Shop", "an-id", "1"),
    ];
    for (reference, accepted, refused) in references {
        let model = thing_with(json!({ "$ref": reference }), types.clone()).unwrap();
        assert_eq!(check(&model, &format!("part: {accepted}")), [""; 0], "{reference}");
        assert_ne!(check(&model, &format!("part: {refused}")), [""; 0], "{reference}");
    }
}

#[test]
fn what_another_package_may_define_is_unchecked() {
    for reference in ["/mill/v1/schema.json#/types/mill:index:Stone", "/bakery/v9/schema.json#/types/bakery:index:New"]
    {
        let model = thing_with(json!({ "$ref": reference }), json!({})).unwrap();
        assert_eq!(model.check("part: 1", Options::default()).unchecked.len(), 1, "{reference}");
    }
}

#[test]
fn a_dangling_reference_is_shown_whole() {
    let token = format!("a:{}:Wheel", "module".repeat(15));
    let reference = format!("#/types/{token}s");
    let refusal = thing_with(json!({ "$ref": reference }), json!({ &token: {} })).err().unwrap();
    assert_eq!(
        refusal.to_string(),
        format!("a:index:Thing refers to \"{reference}\", which the schema does not define; did you mean {token}?")
    );
}

#[test]
fn an_excerpt_links_as_its_package_does_and_holds_no_more() {
    let whole = bakery();
    let text = loader::excerpt(&whole, &["bakery:kitchen:Oven"]).unwrap();
    let excerpt = ParsedPackage::new(&text).unwrap();
    let linked = |package| {
        let oven = Target::require(package, "bakery:kitchen:Oven", &Table::ALL).unwrap();
        loader::link(&oven, Side::Inputs, &[]).unwrap()
    };
    assert_eq!(linked(&excerpt), linked(&whole));
    assert!(Target::find(&whole, "bakery:Stall", &Table::ALL).is_some());
    assert!(Target::find(&excerpt, "bakery:Stall", &Table::ALL).is_none());
}
