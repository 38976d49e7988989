//! Fields that a table marks secret, in values that come from no text.

use crate::*;
use plumbline::api::Options;
use plumbline::problem::{Findings, codes};
use plumbline::shape::{At, Decoding, Map, Rule, Schema, token_of};
use plumbline_macros::model;

/// As much of a Kubernetes Secret as these tests need.
#[model(token = "test:index:Store", table_only)]
pub struct Store {
    /// Not secret.
    pub immutable: Option<bool>,
    /// Secret, entry by entry.
    #[field(secret)]
    pub string_data: Option<Map<String, String>>,
}

/// A rule that quotes what it refuses, and offers it in a fix.
fn refuse_entries(store: At<Store>, findings: &mut Findings) {
    for index in 0..store.string_data().visible() {
        let entry = store.string_data().member(index);
        if let Some(text) = entry.value().and_then(|value| value.as_str()).filter(|text| text.ends_with('!')) {
            findings
                .add(&codes::WRONG_TYPE, entry, format_args!("{entry} is too loud"))
                .fix_text(&text.replace('!', ""));
        }
    }
}

const RULES: &[Rule] =
    &[Rule { token: token_of(refuse_entries), check: |store, findings| refuse_entries(store.typed(), findings) }];
static STORE: Model = Model::new(Schema::of::<Store>("Store", Decoding::Go, &[RULES]));

#[track_caller]
fn pointers(model: &Model, value: &str) -> Vec<String> {
    let report = model.validate(Input::json(value).unwrap(), Options::default());
    assert_hidden(value, &serde_json::to_string(&report).unwrap());
    report.problems.into_iter().map(|problem| problem.pointer).collect()
}

#[test]
fn a_kubernetes_map_hides_its_values_and_names_its_keys() {
    assert_eq!(
        pointers(&STORE, r#"{"stringData": {"a": "Hunter2!", "b": 47114711}}"#),
        ["/stringData/a", "/stringData/b"]
    );
    assert_eq!(pointers(&STORE, r#"{"stringData": [{"a": "Hunter2"}]}"#), ["/stringData"]);
    assert_eq!(STORE.inspect("immutable: true\nstringData: {a: b}", 0).secrets, ["/stringData/a"]);
}

#[test]
fn a_loaded_field_is_hidden_in_any_container() {
    let login = LOGIN.with(Rc::clone);
    assert_eq!(pointers(&login, r#"{"guests": {"passphrase": "Hunter2"}}"#), ["/guests"]);
    assert_eq!(pointers(&login, r#"[{"password": "Hunter2"}]"#), [""]);
    assert_eq!(pointers(&login, r#"{"user": [{"password": "Hunter2"}], "pin": "47114711"}"#), ["/user", "/pin"]);
    assert_eq!(pointers(&login, r#"{"tokens": {"Hunter2": true}}"#), ["/tokens"]);
}

#[test]
fn a_value_comes_back_as_it_was_given() {
    let given = r#"{"stringData":{"a":"Hunter2"}}"#;
    assert_eq!(json::compact(&STORE.create(Input::json(given).unwrap()).unwrap()), given);
    assert_eq!(json::compact(&STORE.parse(given, Options::default()).value.unwrap()), given);
}

#[test]
fn a_field_that_refers_to_a_secret_holds_none() {
    let report = check(
        "name: a\nruntime: yaml\nconfig: {word: {type: string}}\nresources:\n  a:\n    type: vault:Login\n    properties: {password: '${word}'}\n",
    );
    assert_eq!((report.secrets.len(), report.secret_fields.len()), (0, 0));
}
