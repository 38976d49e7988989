//! What no recorded answer of a server can show: unknowns, secrets, wording and limits.

use super::*;
use plumbline_schema::shape::Scope;
use plumbline_syntax::json;
use plumbline_syntax::tree::{Json, Path, pulumi};

const PROPERTIES: &str = r#"{
    "n": { "type": "integer" }, "u": { "type": "integer" }, "s": { "type": "string" },
    "l": { "type": "array", "items": { "type": "integer" } },
    "m": { "type": "object", "additionalProperties": { "type": "integer" } }
}"#;

fn parse(text: &str) -> Json {
    json::parse_strict(text).unwrap().to_json()
}

fn rule(source: &str) -> Json {
    rule_with(source, "{}")
}

fn rule_with(source: &str, more: &str) -> Json {
    let mut rule = parse(more);
    rule.set("rule", Value::string(source.to_owned()));
    rule
}

fn schema(rules: Vec<Json>) -> Node {
    let mut schema = parse(&format!(r#"{{ "type": "object", "properties": {PROPERTIES} }}"#));
    schema.set("x-kubernetes-validations", Value::list(rules));
    Node::read(&schema)
}

/// `u`, the second item of `l`, and `m.b` are unknown.
fn sample() -> Json {
    let mut value = parse(r#"{ "n": 1, "u": 0, "s": "hunter2", "l": [1, 0], "m": { "a": 1, "b": 0 } }"#);
    for pointer in ["/u", "/l/1", "/m/b"] {
        *value.at_mut(pointer).unwrap() = pulumi::unknown();
    }
    value
}

fn judge_update(rules: Vec<Json>, value: &Json, old: Option<&Json>) -> Findings {
    let (node, scope, mut findings) = (schema(rules), Scope::new(&Path::ROOT, value), Findings::default());
    let subject = Subject { node: &node, at: scope.cursor(), old, is_unchanged: old == Some(value) };
    validate(subject, &mut Budget::default(), &mut findings);
    findings
}

fn judge(rule: Json, value: &Json) -> Findings {
    judge_update(vec![rule], value, None)
}

/// The code of the problem, the reason why the rule was not run, or nothing.
fn verdict(source: &str) -> String {
    let findings = judge(rule(source), &sample());
    let codes = findings.problems.iter().map(|problem| problem.code.to_owned());
    codes.chain(findings.unchecked.into_iter().filter_map(|place| place.reason)).collect()
}

#[track_caller]
fn assert_left(sources: &[&str], reason: &str) {
    for source in sources {
        let verdict = verdict(source);
        assert!(verdict.contains(reason), "{}: {verdict:?}", excerpt(source));
    }
}

#[test]
fn a_rule_that_depends_on_an_unknown_is_left_unchecked() {
    let sources = [
        "self.u > 0",
        "has(self.u)",
        "self.?u.orValue(1) > 0",
        "self.u > 0 || self.n / 0 > 0",
        "self.l.all(x, x > 0)",
        "self.m.all(k, v, v > 0)",
        "2 in self.l",
        "self.l == [1, 2]",
        "[self.l] != [[1, 2]]",
        "self.m == {'a': 1, 'b': 2}",
        "([0] + self.l).sum() > 0",
        "sets.contains(self.l, [2])",
        "self.l.last().hasValue()",
        "self == self",
    ];
    assert_left(&sources, "not known yet");
}

#[test]
fn a_rule_that_does_not_depend_on_an_unknown_is_run() {
    let sources = [
        "self.n == 1",
        "self.u > 0 || self.n == 1",
        "size(self.l + [3]) == 3",
        "self.l[0] == 1",
        "1 in self.l",
        "self.l != [2, 2]",
        "self.l.exists(x, x == 1)",
        "self.m.all(k, k in self.m)",
    ];
    for source in sources {
        assert_eq!([verdict(source), verdict(&format!("!({source})"))], ["", "crd/rule"], "{source}");
    }
}

#[test]
fn what_only_we_cannot_do_is_left_unchecked() {
    assert_left(&["self.s.shout() == ''", "math.abs(self.n) == 1"], "which Plumbline does not have");
    assert_left(&["request.name == ''"], "which Plumbline does not know");
    assert_left(&["Thing{a: 1}.a == 1"], "typed object");
    assert_left(&["'%e'.format([1.0]) == ''"], "may write otherwise");
    assert_left(&["self.n >", ""], "not well-formed");
    assert_left(&["self.n"], "neither true nor false");
}

#[test]
fn the_later_list_functions_work() {
    assert_eq!(verdict("[3, 1, 2].sortBy(x, -x).slice(0, 2) == [[3], [2, 2]].flatten().distinct()"), "");
    assert_eq!(verdict("lists.range(3).reverse().sort() != [0, 1, 2]"), "crd/rule");
}

#[test]
fn a_deep_rule_is_refused_before_it_fills_the_stack() {
    let nested = |open: &str, close: &str, count| format!("{}1{} == 1", open.repeat(count), close.repeat(count));
    for (open, close) in [("(", ")"), ("[", "]"), ("1+", ""), ("", ".a"), ("", "[0]"), ("", ".f()"), ("true?1:", "")] {
        for count in [syntax::DEEPEST + 1, 190, 390, 10_000] {
            assert_left(&[&nested(open, close, count)], "nests deeper");
        }
    }
    assert_left(&[&nested("(", &format!("{})", "+1".repeat(300)), 30)], "nests deeper");
    for wrapped in
        [format!("{}x{}", "[".repeat(20), "]".repeat(20)), format!("{}x{}", "self.l + [".repeat(10), "]".repeat(10))]
    {
        assert_left(
            &[&format!("size([1]{}) > 0", format!(".map(x, {wrapped})").repeat(20))],
            "builds a value that nests",
        );
    }
    assert_left(&[&"true && ".repeat(20_000)], "is longer");
    assert_eq!(verdict(&nested("0+", "", syntax::DEEPEST - 5)), "");
    assert_eq!(verdict(&format!("{}true{}", "[1].all(x, ".repeat(30), ")".repeat(30))), "");
    assert_eq!(verdict(&format!("{}true", "self.n == 1 && ".repeat(2_000))), "");
}

#[test]
fn a_long_rule_is_stopped() {
    let doubling = |start: &str, step: &str| format!("size([{start}]{}) > 0", format!(".map(x, {step})").repeat(40));
    let sources = [
        "lists.range(900).all(a, lists.range(900).all(b, lists.range(900).all(c, true))) || true",
        "size(lists.range(1000000000)) > 0",
        "size(lists.range(100000).distinct()) > 0",
        "self.s.matches(r'(\\pL{100}){10}x')",
        &doubling("self.s", "x + x"),
        &doubling("self.s", "x.replace('', x)"),
        &doubling("1", "[x, x]"),
        &doubling("self.l", "x + x"),
    ];
    assert_left(&sources, "was stopped at the limit of 2000000 steps");
}

#[test]
fn the_rules_of_one_object_share_a_limit() {
    let long = || rule("size(lists.range(1000000000)) > 0");
    let findings = judge_update(vec![long(), rule("false"), long(), rule("false")], &sample(), None);
    assert_eq!(findings.problems.len(), 1);
    assert!(findings.unchecked[2].reason.as_ref().unwrap().ends_with("steps for one object"));
}

#[test]
fn a_message_falls_back_as_on_the_server() {
    let message = |more: &str| judge(rule_with("false", more), &sample()).problems.remove(0).message;
    assert_eq!(message(r#"{ "message": "no", "messageExpression": "' n is ' + string(self.n)" }"#), "n is 1");
    for expression in ["' '", r"'a\\nb'", "string(1 / 0)", "string(self.u)", "1", "(", "oldSelf.s"] {
        assert_eq!(message(&format!(r#"{{ "message": "no", "messageExpression": "{expression}" }}"#)), "no");
    }
    assert_eq!(message("{}"), "this breaks the rule `false`");
    assert_eq!(message(r#"{ "message": "\u001b[2J\u202e" }"#), r"\u001b[2J\u202e");
}

#[test]
fn no_secret_is_shown() {
    let (open, mut secret) = (sample(), sample());
    secret.get_mut("s").unwrap().conceal();
    let rules = |variable: &str| {
        let told = rule_with("self.n != oldSelf.n", &format!(r#"{{ "messageExpression": "{variable}.s" }}"#));
        vec![told, rule(&format!("self.m[{variable}.s] > 0")), rule(&format!("url({variable}.s) == url('/')"))]
    };
    let shown = |findings: Findings| {
        assert_eq!(findings.problems.len(), 3);
        findings.problems.iter().filter(|problem| format!("{problem:?}").contains("hunter2")).count()
    };
    assert_eq!(shown(judge_update(rules("self"), &open, Some(&open))), 3);
    assert_eq!(shown(judge_update(rules("self"), &secret, Some(&open))), 0);
    assert_eq!(shown(judge_update(rules("oldSelf"), &open, Some(&secret))), 0);
}

#[test]
fn a_field_path_places_the_problem() {
    let pointer = |path: &str| {
        let rule = rule_with("false", &format!(r#"{{ "fieldPath": "{path}" }}"#));
        judge(rule, &sample()).problems.remove(0).pointer
    };
    assert_eq!([".n", ".m.a", ".m['x/y.z']", ".nothing"].map(pointer), ["/n", "/m/a", "/m/x~1y.z", ""]);
}

#[test]
fn an_unchanged_value_is_forgiven_only_a_false_rule_without_old_self() {
    let value = parse(r#"{ "n": 1 }"#);
    let rules = ["self.n > 1", "self.n > oldSelf.n", "self.u > 1"].map(rule).into();
    let codes: Vec<_> = judge_update(rules, &value, Some(&value)).problems.iter().map(|problem| problem.code).collect();
    assert_eq!(codes, ["crd/unchanged-fault", "crd/rule", "crd/rule-error"]);
}

#[test]
fn a_definition_is_blamed_only_for_what_the_server_refuses() {
    let faults = |rule: Json| {
        let (scope, mut findings) = (Scope::new(&Path::ROOT, &rule), Findings::default());
        check_rule(scope.cursor(), &schema(Vec::new()), &mut findings);
        findings.problems.into_iter().map(|problem| problem.pointer).collect::<String>()
    };
    for source in ["self.n >", "", " ", "self.l.all(1, 2, true)", "'é", "é == 1"] {
        assert_eq!(faults(rule(source)), "/rule", "{source}");
    }
    for (key, value) in [
        ("messageExpression", r#""'a' +""#),
        ("message", r#""a\nb""#),
        ("fieldPath", r#"".l[0]""#),
        ("fieldPath", r#""n""#),
        ("fieldPath", r#"".z""#),
        ("reason", r#""Invalid""#),
        ("optionalOldSelf", "true"),
    ] {
        assert_eq!(faults(rule_with("true", &format!(r#"{{ "{key}": {value} }}"#))), format!("/{key}"));
    }
    for source in ["self.s.shout()", &format!("{}1 > 0", "1 + ".repeat(200)), "true // why", "[,] == []"] {
        assert_eq!(faults(rule(source)), "", "{source}");
    }
}
