//! The ranges that must not be shown.

use crate::*;
use plumbline::convert::packages::{Lookup, ModelRef};
use std::rc::Rc;

fn hidden(text: &str) -> Vec<String> {
    extract(text).secrets.into_iter().map(|range| covered(text, range)).collect()
}

#[test]
fn a_marked_value_is_hidden_wherever_it_lies() {
    let wrapper = r#"{"4dabf18193072939515e22adb298388d":"1b47061264138c4ac30d75fd1eb44270","plaintext":"\"x\""}"#;
    assert_eq!(hidden(&format!(r#"{{"steps":[{{"oldState":{wrapper},"oldState":{wrapper}}}]}}"#)), [wrapper; 2]);
    let program = "name: a\nruntime: yaml\nconfig: {a: {secret: true, default: x}}\noutputs:\n  b:\n    fn::secret: y";
    assert_eq!(hidden(program), ["{secret: true, default: x}", "fn::secret: y"]);
    assert_eq!(hidden("variable \"a\" { sensitive = true }"), ["{ sensitive = true }"]);
}

#[test]
fn a_secret_that_may_have_a_copy_hides_the_whole_file() {
    for text in [
        include_str!("fixtures/state.json"),
        include_str!("fixtures/plan.json"),
        r#"{"terraform_version":"1","outputs":{"a":{"value":"x","sensitive":true}}}"#,
        r#"{"format_version":"1","output_changes":{"a":{"before":"x","before_sensitive":true}}}"#,
        "a: &word x\nb: {fn::secret: *word}",
        "a: [\"\nb: {fn::secret: x}",
    ] {
        assert_eq!(hidden(text), [text]);
    }
}

#[test]
fn an_empty_mark_hides_nothing() {
    let text =
        r#"{"format_version":"1","a":{"sensitive":false,"sensitive_values":{"b":[{}]},"sensitive_attributes":[]}}"#;
    assert_eq!(hidden(text), [""; 0]);
}

#[test]
fn a_field_that_a_loaded_package_marks_is_hidden() {
    let schema = r#"{"token":"a:b:C","properties":{"word":{"type":"string","secret":true},"user":{"type":"string"}}}"#;
    let model = Rc::new(plumbline::loader::load(schema).unwrap());
    let packages = |_: &str, _| Lookup::Found(ModelRef::Loaded(model.clone()));
    let state = "version: 3\ndeployment: {resources: [{type: 'a:b:C', inputs: {word: x}, outputs: {word: x}}]}";
    for (text, expected) in [("resources: {a: {type: 'a:b:C', properties: {user: u, word: x}}}", "x"), (state, state)] {
        let options = ExtractOptions { packages: Some(&packages), ..Default::default() };
        let secrets = plumbline::api::extract(text, options).secrets;
        assert_eq!((secrets.len(), &*covered(text, secrets[0])), (1, expected));
    }
}
