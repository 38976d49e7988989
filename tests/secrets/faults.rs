//! What is still said of a fault in or near a secret, and what is not hidden.

use crate::*;

const NODE: &str = "kubernetes:core/v1:Node";

/// Each problem as `code pointer`, with `secret` and `fix` where it has those.
#[track_caller]
fn outline(text: &str) -> Vec<String> {
    assert_hidden(text, &all_outputs(text));
    let describe = |Problem { code, pointer, secret, fix, .. }: Problem| {
        format!("{code} {pointer}{}{}", if secret { " secret" } else { "" }, if fix.is_some() { " fix" } else { "" })
    };
    check(text).problems.into_iter().map(|one| describe(one.problem)).collect()
}

#[test]
fn a_secret_in_the_wrong_container_is_in_no_fix() {
    // The fix moves the value by its pointer.
    let text = program("vault:Login", "guests: {passphrase: Hunter2}");
    assert_eq!(outline(&text), ["value/wrong-type /guests secret fix"]);
    assert_eq!(outline(&program("vault:Login", "guests: {user: bob}")), ["value/wrong-type /guests fix"]);
}

#[test]
fn a_repeated_key_shows_neither_value() {
    let text = program("vault:Login", "password: Hunter2\npassword: other");
    assert_eq!(outline(&text), ["syntax/repeated-key /password secret"]);
    let text =
        program("vault:Login", "password: Hunter2") + "    properties: {password: Hunter2}\n    properties: {}\n";
    assert_eq!(outline(&text), ["syntax/repeated-key /resources/a/properties secret"; 2]);
}

#[test]
fn a_misspelt_key_is_named_and_its_value_is_not() {
    assert_eq!(outline(&program("vault:Login", "pasword: Hunter2")), ["value/unknown-field /pasword secret fix"]);
    assert_eq!(outline(&program("vault:Login", "prot: 80\npassword: Hunter2")).len(), 1);
    assert_eq!(outline(&program("vault:Login", "usr: ada\npassword: Hunter2")), ["value/unknown-field /usr fix"]);
}

#[test]
fn a_pointer_ends_at_a_secret_map_but_names_the_fields_of_a_secret_object() {
    let text = program(NODE, "metadata:\n  name: a\n  labels:\n    fn::secret: {Hunter2 x: a, Hunter2: '${a}'}");
    assert!(outline(&text).contains(&"format/key /metadata/labels secret".to_owned()));
    assert_eq!(check(&text).unchecked[0].pointer, "/metadata/labels");
    assert_eq!(outline(&program("vault:Login", "tokens: {Hunter2: a}")), ["value/wrong-type /tokens secret"]);
    let text = program(NODE, "metadata:\n  fn::secret: {name: Hunter2}");
    assert_eq!(outline(&text), ["format/dns-subdomain /metadata/name secret"]);
}

#[test]
fn both_ends_of_an_alias_are_secret() {
    for metadata in [
        "annotations: {a: {fn::secret: &word Hunter2 !}}\n  labels: {b: *word}",
        "labels: {b: &word Hunter2 !}\n  annotations: {a: {fn::secret: *word}}",
    ] {
        let text = program(NODE, &format!("metadata:\n  name: a\n  {metadata}"));
        let problems = outline(&text);
        let (alias, others): (Vec<_>, Vec<_>) = problems.iter().partition(|one| one.starts_with("pulumi/"));
        assert_eq!(others, ["format/label-value /metadata/labels/b secret"]);
        assert!(matches!(alias[..], [only] if only.ends_with(" secret")), "{alias:?}");
    }
}

#[test]
fn the_inputs_of_a_damaged_token_are_not_shown() {
    for part in [
        "variables:\n  a: {fn::vaultgetLogin: {password: Hunter2}}",
        "variables:\n  a: {fn::invoke: {function: vaultgetLogin, arguments: {password: Hunter2}}}",
        "resources:\n  a: {type: vaultLogin, properties: {password: Hunter2}}",
        "resources:\n  a: {properties: {password: Hunter2}}",
    ] {
        let text = format!("name: a\nruntime: yaml\n{part}\n");
        assert!(check(&text).problems.iter().any(|one| one.problem.secret), "{text}");
        assert_hidden(&text, &all_outputs(&text));
    }
}

#[test]
fn a_syntax_error_quotes_no_secret() {
    let text = program(NODE, "spec:\n  providerID:\n    fn::secret: *Hunter2");
    assert_eq!(outline(&text), ["syntax/yaml  secret"]);
    assert_eq!(check(&text).problems[0].problem.message, "no anchor named [secret] comes before this alias");
}

#[test]
fn a_plan_that_ends_before_its_marks_is_all_secret() {
    let plan = include_str!("fixtures/plan.json").replace("\"web\"", "\"Hunter2\"");
    let problems = outline(&plan[..plan.find("\"sensitive_values").unwrap()]);
    assert!(problems.len() > 1 && problems.iter().all(|problem| problem.contains(" secret")), "{problems:?}");
}

#[test]
fn a_broken_secret_manifest_hides_nothing_of_the_other_documents() {
    let text = "kind: Secret\nstringData:\n  a: \"Hunter2\n---\napiVersion: v1\nkind: Node\nmetadata:\n  name: Worker\n  uid: a\n";
    assert_eq!(outline(text), ["syntax/yaml  secret", "format/dns-subdomain /metadata/name fix"]);
}

#[test]
fn words_about_secrets_hide_nothing() {
    for label in ["a: this secret", "a: part of a secret", "a: '[secret]'", "secret: true", "sensitive: true"] {
        let text = format!("apiVersion: v1\nkind: Node\nmetadata:\n  name: a\n  labels:\n    {label}\n");
        let FileReport { problems, secrets, .. } = check(&text);
        assert_eq!((problems.len(), problems[0].problem.secret, secrets.len()), (1, false, 0), "{label}");
    }
}

#[test]
fn a_part_of_a_secret_that_became_a_key_is_not_named() {
    for properties in
        ["tokens:\nHunter2: 1", "tokens:\n  a: 1\nHunter2: 1", "{password: a,Hunter2\n}", "password Hunter2: a"]
    {
        assert_eq!(outline(&program("vault:Login", properties)), ["value/unknown-field  secret"], "{properties}");
    }
}

#[test]
fn a_key_of_a_secret_manifest_that_took_in_a_part_of_its_value_is_not_named() {
    for entry in ["password:\"Hunter2: a\"", "password=Hunter2: a"] {
        let text = format!("apiVersion: v1\nkind: Secret\nmetadata:\n  name: a\nstringData:\n  {entry}\n");
        assert_hidden(&text, &all_outputs(&text));
        assert_eq!(check(&text).secret_fields[0].pointer, "/stringData");
    }
}

#[test]
fn a_misspelt_mark_in_a_plan_still_hides() {
    for slip in ["sensitive_value", "sensitive_values”", "“sensitive_values”", "sensitive–values", "sénsitive_values"]
    {
        assert_eq!(outline(&include_str!("fixtures/plan.json").replace("sensitive_values", slip)), [""; 0], "{slip}");
    }
}

#[test]
fn a_slip_outside_ascii_in_any_other_mark_still_hides() {
    for text in [
        "name: a\nruntime: yaml\nconfig: {a: {secret”: true, default: Hunter2}}",
        "name: a\nruntime: yaml\nconfig: {a: {secret: true, de\u{200b}fault: Hunter2}}",
        "apiVersion: v1\nkind: Sec\u{200b}ret\ndata: {a: Hunter2}",
    ] {
        assert!(check(text).secrets.into_iter().any(|range| covered(text, range).contains("Hunter2")), "{text}");
    }
}

#[test]
fn no_line_of_a_file_of_variables_is_shown() {
    for (name, text) in [
        ("terraform.tfvars", "word = \"Hunter2\n"),
        ("prod.tfvars", "word = \"a\"Hunter2\"\n"),
        ("prod.tfvars.json", r#"{"word": "Hunter2""#),
    ] {
        let report = plumbline::api::open(text, name).check(CheckOptions::default());
        let problems: Vec<Problem> = report.problems.into_iter().map(|one| one.problem).collect();
        assert!(!problems.is_empty(), "{name}");
        assert_hidden(text, &shown_of(text, &problems));
    }
}
