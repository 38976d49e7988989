//! A fix changes what its problem names, and nothing else.

use crate::support::{Random, for_seeds, written};
use plumbline::api::open;
use plumbline::file::CheckOptions;
use plumbline::problem::Problem;
use serde_json::{Value, json};

const NODE: &str = "apiVersion: v1\nkind: Node\nmetadata:\n  name: a\n";
const PROGRAM: &str = "name: a\nruntime: yaml\nresources:\n  v:\n    type: ";

fn problems(text: &str) -> Vec<Problem> {
    open(text, "").check(CheckOptions::default()).problems.into_iter().map(|one| one.problem).collect()
}

/// What follows `head`, after each of the fixes that are offered.
#[track_caller]
fn fixed(head: &str, faulty: &str) -> Vec<String> {
    let text = format!("{head}{faulty}");
    let (file, problems) = (open(&text, ""), problems(&text));
    assert_ne!(problems, []);
    let edits = problems.iter().filter_map(|problem| file.fix(problem));
    edits.inspect(|edited| assert_eq!(edited.problems, [])).map(|edited| edited.text[head.len()..].to_owned()).collect()
}

#[test]
fn a_value_goes_into_or_out_of_a_list_as_it_is_written() {
    assert_eq!(fixed(NODE, "  labels:\n  - v: 1.10 # keep\n"), ["  labels:\n    v: 1.10 # keep\n"]);
    assert_eq!(fixed(NODE, "  finalizers: \"a.io/\\x62\" # keep\n"), ["  finalizers:\n    - \"a.io/\\x62\" # keep\n"]);
    let head = format!("{PROGRAM}kubernetes:core/v1:Node\n    properties:\n      metadata:\n");
    assert_eq!(
        fixed(&head, "        annotations:\n        - a: $${x}\n"),
        ["        annotations:\n          a: $${x}\n"]
    );
}

#[test]
fn a_fix_through_an_alias_has_the_spelling_of_the_anchor() {
    assert_eq!(
        fixed(&format!("{NODE}  generation: &x 010\n  labels:\n"), "    b: *x\n").last().unwrap(),
        "    b: \"010\"\n"
    );
    let text = format!("{NODE}  labels:\n    a: &x 1.10\n    b: *x\n");
    let titles: Vec<_> = problems(&text).into_iter().filter_map(|problem| Some(problem.fix?.title)).collect();
    assert_eq!(titles, ["Change to \"1.10\""; 2]);
}

#[test]
fn no_rename_lands_on_another_key() {
    assert_eq!(fixed(NODE, "  labels: {cost centre: a, cost-centre: b}\n"), [""; 0]);
    assert_eq!(fixed(NODE, "  labels: {cost centre: a, <<: {cost-centre: b}}\n"), [""; 0]);
    assert_eq!(fixed(NODE, "  labels: {on: a, \"on\": b}\n"), [""; 0]);
    assert_eq!(fixed(NODE, "  lables: {a: b}\n  lbaels: {c: d}\n"), ["  labels: {a: b}\n  lbaels: {c: d}\n"]);
}

#[test]
fn only_one_of_two_arguments_is_renamed_to_a_field() {
    let head = format!("{PROGRAM}gcp:compute:Instance\n    properties:\n      scheduling: ");
    assert_eq!(fixed(&head, "{minNodeCpus: 1, minNodeCups: 2}\n"), [""; 0]);
    assert_eq!(fixed(&head, "{min_node_cpus: 1, minNodeCups: 2}\n"), ["{minNodeCpus: 1, minNodeCups: 2}\n"]);
}

#[test]
fn a_misspelt_field_is_merged_into_the_real_one() {
    assert_eq!(
        fixed(NODE, "  labels:\n    a: b\n  lables: # one\n    c: '1.10' # two\n"),
        ["  labels:\n    a: b\n    # one\n    c: '1.10' # two\n"]
    );
    assert_eq!(fixed(NODE, "  finalizers: [a.io/a]\n  finalisers: [a.io/b]\n"), ["  finalizers: [a.io/a, a.io/b]\n"]);
    assert_eq!(fixed(NODE, "  labels: {a: b}\n  lables: {a: c}\n"), [""; 0]);
    assert_eq!(fixed(NODE, "  nmae: b\n"), [""; 0]);
}

#[test]
fn a_key_is_named_as_it_was_typed() {
    let messages: Vec<_> =
        problems(&format!("{NODE}  labels:\n    n: 1\n")).into_iter().map(|one| one.message).collect();
    assert_eq!(messages, ["the unquoted key n is read as \"false\"", "n must be text, but the unquoted 1 is a number"]);
}

/// A Node with fields that are misspelt, doubled, or in the wrong kind of container.
fn damaged_node(random: &mut Random) -> Value {
    let pairs = |random: &mut Random| -> Value {
        let keys = ["a", "b", "two words", "two-words", "x.io/y"];
        let values = [json!("x"), json!("it's"), json!(2.5), json!(-12), json!(true), json!("line\n")];
        (0..=random.below(3)).map(|_| (random.pick(&keys), random.pick(&values))).collect()
    };
    let taint = |key| json!({ "key": key, "value": 2.5, "effect": "NoSchedule" });
    let mut node = json!({ "apiVersion": "v1", "kind": "Node", "metadata": { "name": "a" }, "spec": {} });
    for _ in 0..=random.below(4) {
        let (parent, names, mut value) = match random.below(4) {
            0 => ("metadata", ["labels", "lables"], pairs(random)),
            1 => ("metadata", ["annotations", "anotations"], pairs(random)),
            2 => ("metadata", ["finalizers", "finalisers"], json!(["x.io/y", "x"])),
            _ => ("spec", ["taints", "tains"], json!([taint("a"), taint("b")])),
        };
        if random.one_in(3) {
            value = value.get(0).cloned().unwrap_or(json!([value]));
        } else if let Some(first) = value.get_mut(0).filter(|_| random.one_in(3)) {
            *first = json!([first]);
        }
        node[parent][random.pick(&names)] = value;
    }
    node
}

#[test]
fn every_other_scalar_and_every_comment_outlives_a_fix() {
    let mut applied = 0;
    for_seeds("fixes", 3_000, |random| {
        let node = damaged_node(random);
        let text = written::oddly_spelt(random, &node);
        for problem in problems(&text) {
            let Some(fix) = problem.fix.as_ref().filter(|fix| !fix.title.starts_with("Remove")) else { continue };
            let edited = open(&text, "").fix(&problem).expect("it has a fix");
            let context = format!("{} at {}\n{text}\n=>\n{}", fix.title, problem.pointer, edited.text);
            assert_eq!(edited.problems, [], "{context}");
            assert_ne!(edited.text, text, "{context}");
            // A fix that only moves a value has no excuse.
            let excused = if fix.title.contains(" list") { &[][..] } else { &[problem.span] };
            assert_eq!(written::lost_scalars(&text, excused, &edited.text), [""; 0], "{context}");
            for (_, comment) in written::comments(&text) {
                assert_eq!(edited.text.matches(comment).count(), 1, "{comment} {context}");
            }
            applied += 1;
        }
    });
    assert!(applied > 0);
}
