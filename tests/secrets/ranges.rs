//! The ranges that must not be shown.

use crate::*;

fn hidden(text: &str) -> Vec<String> {
    check(text).secrets.into_iter().map(|range| covered(text, range)).collect()
}

#[test]
fn a_marked_value_is_hidden_wherever_it_lies() {
    let wrapper = r#"{"4dabf18193072939515e22adb298388d":"1b47061264138c4ac30d75fd1eb44270","plaintext":"\"x\""}"#;
    assert_eq!(hidden(&format!(r#"{{"steps":[{{"oldState":{wrapper},"oldState":{wrapper}}}]}}"#)), [wrapper; 2]);
    let program = "name: a\nruntime: yaml\nconfig: {a: {secret: true, default: x}}\noutputs:\n  b:\n    fn::secret: y";
    assert_eq!(hidden(program), ["{secret: true, default: x}", "fn::secret: y"]);
    assert_eq!(hidden("variable \"a\" {\nsensitive = true\ndefault = 1\n}"), ["{\nsensitive = true\ndefault = 1\n}"]);
}

#[test]
fn a_secret_that_may_have_a_copy_hides_the_whole_file() {
    for text in [
        include_str!("../extract/fixtures/state.json"),
        include_str!("fixtures/plan.json"),
        r#"{"terraform_version":"1","outputs":{"a":{"value":"x","sensitive":true}}}"#,
        r#"{"format_version":"1","output_changes":{"a":{"before":"x","before_sensitive":true}}}"#,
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
    assert_eq!(hidden(&program("vault:Login", "user: ada\npassword: x")), ["x"]);
    let state = "version: 3\ndeployment: {resources: [{type: 'vault:Login', inputs: {password: x}, outputs: {y: x}}]}";
    assert_eq!(hidden(state), [state]);
}

#[test]
fn an_alias_hides_its_anchor() {
    assert_eq!(hidden("a: &word x\nb: {fn::secret: *word}\nc: y"), ["x", "{fn::secret: *word}"]);
}

#[test]
fn a_secret_manifest_is_hidden_and_a_reference_to_one_is_not() {
    assert_eq!(
        hidden("apiVersion: v1\nkind: Secret\nmetadata: {name: a}\ndata: {b: x}\nstrngData: {c: y}"),
        ["x", "{c: y}"]
    );
    assert_eq!(hidden("apiVersion: a/v1\nkind: Gateway\nspec: {refs: [{kind: Secret, name: a, group: ''}]}"), [""; 0]);
    assert_eq!(hidden("apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndata: {b: x}"), [""; 0]);
}

#[test]
fn the_values_of_a_secret_manifest_are_listed_by_pointer() {
    let text = "kind: ConfigMap\ndata: {a: x}\n---\nkind: Secret\ndata: {a: x}\nstringData: {b: y, c: '${word}'}";
    let listed: Vec<_> = check(text).secret_fields.into_iter().map(|field| (field.document, field.pointer)).collect();
    assert_eq!(listed, [(Some(1), "/data/a".to_owned()), (Some(1), "/stringData/b".to_owned())]);
    assert_eq!(plumbline::providers::kubernetes::NODE.inspect(text, 1).secrets, ["/data/a", "/stringData/b"]);
}
