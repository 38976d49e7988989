//! The exact text that an edit leaves.

use crate::support::patches::{edit, replay};
use plumbline::api::Options;
use plumbline::providers::kubernetes::NODE;
use serde_json::{Value, json};

fn add(path: &str, value: Value) -> Value {
    json!({ "op": "add", "path": path, "value": value })
}

fn replace(path: &str, value: Value) -> Value {
    json!({ "op": "replace", "path": path, "value": value })
}

fn remove(path: &str) -> Value {
    json!({ "op": "remove", "path": path })
}

fn moved(from: &str, path: &str) -> Value {
    json!({ "op": "move", "from": from, "path": path })
}

#[track_caller]
fn gives(text: &str, patch: Value, expected: &str) {
    let edited = edit(text, &json!([patch]), 0);
    assert_eq!(edited.problems, []);
    assert_eq!(edited.text, expected);
    assert_eq!(replay(text, &edited), expected);
}

#[track_caller]
fn refuses(text: &str, patch: Value, code: &str) {
    let edited = edit(text, &json!([patch]), 0);
    assert_eq!(edited.problems.iter().map(|problem| problem.code).collect::<Vec<_>>(), [code], "{}", edited.text);
    assert_eq!((edited.text.as_str(), edited.edits.len()), (text, 0));
}

#[test]
fn a_scalar_keeps_its_quotes_and_comment() {
    gives("a: old # why\n", replace("/a", json!("new")), "a: new # why\n");
    gives("a: 'old'\n", replace("/a", json!("it's")), "a: 'it''s'\n");
    gives("a: \"old\"\n", replace("/a", json!("new")), "a: \"new\"\n");
    gives("a: # why\n", replace("/a", json!(1)), "a: 1 # why\n");
    gives("a: yes\n", replace("/a", json!("yes")), "a: \"yes\"\n");
    gives("a: !!str 5\n", replace("/a", json!(6)), "a: 6\n");
    gives("{\"a\": 3.0}", replace("/a", json!(3)), "{\"a\": 3}");
    gives("a: 2.5\n", replace("/a", json!({ "$number": "2.50" })), "a: 2.50\n");
}

#[test]
fn an_edit_covers_only_what_differs() {
    let edited = edit("😀: worker-7\n", &json!([replace("/😀", json!("worker-8"))]), 0);
    let [only] = &edited.edits[..] else { panic!("one edit") };
    assert_eq!((only.range.start.offset, only.range.end.offset, only.text.as_str()), (11, 12, "8"));
    assert_eq!(edit("a: x\n", &json!([replace("/a", json!("x"))]), 0).edits, []);
}

#[test]
fn additions_follow_the_indentation_of_the_file() {
    let taint = || add("/spec/taints/-", json!({ "key": "k", "effect": "E" }));
    gives("a:\n- x\n", taint(), "a:\n- x\nspec:\n  taints:\n  - key: k\n    effect: E\n");
    gives("a:\n    b: 1\nspec:", taint(), "a:\n    b: 1\nspec:\n    taints:\n        - key: k\n          effect: E");
    gives("a: {} # none\r\n", add("/a/b", json!(1)), "a: # none\r\n  b: 1\r\n");
    gives("a:\n  b: 1\n  # c: 2\n\n# d\nd: 1\n", add("/e", json!(1)), "a:\n  b: 1\n  # c: 2\n\n# d\nd: 1\ne: 1\n");
    gives("- a # one\n# two\n- b\n", add("/1", json!("x")), "- a # one\n- x\n# two\n- b\n");
    gives("{\n\t\"a\": 1\n}", add("/b/c", json!(2)), "{\n\t\"a\": 1,\n\t\"b\": {\n\t\t\"c\": 2\n\t}\n}");
    gives("{\"a\":1}", add("/b", json!([1, 2])), "{\"a\":1,\"b\":[1,2]}");
    gives("a: [\n  x # one\n]\n", add("/a/-", json!("z")), "a: [\n  x, # one\n  z\n]\n");
    gives("a: { b: 1 }\n", add("/a/c", json!("x,y")), "a: { b: 1, c: \"x,y\" }\n");
}

#[test]
fn an_empty_text_gets_a_document() {
    gives("", add("/a/b", json!(1)), "a:\n  b: 1\n");
    gives("\u{feff}# mine", add("/a", json!(1)), "\u{feff}# mine\na: 1\n");
    gives("---\n", replace("", json!({ "a": 1 })), "---\na: 1\n");
    gives("{}\n", add("/a", json!(1)), "{\n  \"a\": 1\n}\n");
}

#[test]
fn removal_takes_the_members_own_lines_and_comma() {
    gives("a: 1\n# stays\nb: 2 # goes\nc: 3\n", remove("/b"), "a: 1\n# stays\nc: 3\n");
    gives("- a: 1\n  b: 2\n", remove("/0/a"), "- b: 2\n");
    gives("a: # stays\n  b: 1\nc:\n- x\n", remove("/a/b"), "a: {} # stays\nc:\n- x\n");
    gives("c:\n- x\n", remove("/c/0"), "c: []\n");
    gives("a: 1\n# stays\n", remove("/a"), "{}\n# stays\n");
    gives("{\n  \"a\": 1,\n  \"b\": 2\n}", remove("/b"), "{\n  \"a\": 1\n}");
    gives("a: [ x, y, z ]", remove("/a/2"), "a: [ x, y ]");
    gives("a: [x, y, z]", remove("/a/0"), "a: [y, z]");
}

#[test]
fn a_move_renames_in_place_or_takes_its_comments_along() {
    gives("a: 1\n'b': 2 # why\nc: 3\n", moved("/b", "/z"), "a: 1\n'z': 2 # why\nc: 3\n");
    gives("a: 1\nb: 2\nc: 3\n", moved("/c", "/a"), "b: 2\na: 3\n");
    gives(
        "l: # one\n  # two\n  a: 'x' # three\nm:\n  name: x\n",
        moved("/l", "/m/l"),
        "m:\n  name: x\n  l: # one\n    # two\n    a: 'x' # three\n",
    );
    gives("- a # one\n- b # two\n", moved("/1", "/0"), "- b # two\n- a # one\n");
}

#[test]
fn what_moves_keeps_its_spelling_tags_and_escapes() {
    gives("a: {t: !Ref x, u: yes, v: 1.10}\nl: []\n", moved("/a", "/l/0"), "l:\n  - {t: !Ref x, u: yes, v: 1.10}\n");
    gives("a:\n  t: !Ref x\n  'u': 0x1F\nl: [1]\n", moved("/a", "/l/-"), "l: [1, {t: !Ref x, 'u': 0x1F}]\n");
    gives("a: 1.10 # why\nl: [x]\n", moved("/a", "/l/-"), "# why\nl: [x, 1.10]\n");
    gives(r#"{"a": "\u00e9", "b": [1.50]}"#, moved("/a", "/b/0"), r#"{"b": ["\u00e9", 1.50]}"#);
}

#[test]
fn a_key_that_a_merge_overrides_is_not_edited_in_vain() {
    refuses("x: a\n<<: {x: b}\n", replace("/x", json!("c")), "edit/shared");
    refuses("{x: a, <<: {x: b}}\n", add("/x", json!("c")), "edit/shared");
    refuses("x: a\n<<: {x: b}\n", remove("/x"), "edit/shared");
    gives("x: a\n<<: {z: b}\n", replace("/x", json!("c")), "x: c\n<<: {z: b}\n");
    gives("<<: {x: b}\nx: a\n", replace("/x", json!("c")), "<<: {x: b}\nx: c\n");
}

#[test]
fn replacing_a_list_or_map_keeps_what_is_the_same() {
    gives(
        "a: 1 # one\nb: [x] # two\nc: 3\n",
        replace("", json!({ "b": ["x", "z"], "a": 2 })),
        "a: 2 # one\nb: [x, z] # two\n",
    );
    gives("- a # one\n- b # two\n- c # three\n", replace("", json!(["a", "c"])), "- a # one\n- c # three\n");
}

#[test]
fn block_scalars_keep_their_form_and_value() {
    gives("a: | # why\n  old\nb: 1\n", replace("/a", json!("new\n")), "a: | # why\n  new\nb: 1\n");
    gives("a: >-\n  old\n", replace("/a", json!("new")), "a: >-\n  new\n");
    gives("a: x # why\n", replace("/a", json!("one\ntwo")), "a: |- # why\n  one\n  two\n");
    gives("a: |\n  last", add("/b", json!(1)), "a: last\nb: 1");
    gives("a: x\n    # deep\n", replace("/a", json!("one\ntwo")), "a: \"one\\ntwo\"\n    # deep\n");
}

#[test]
fn repeated_and_respelt_keys() {
    gives("a: 1\na: 2\n", replace("/a", json!(3)), "a: 1\na: 3\n");
    gives("a: 1\nb: 1\na: 2\n", remove("/a"), "b: 1\n");
    gives("on: 1\n010: 2\n", replace("/true", json!(3)), "on: 3\n010: 2\n");
    gives("on: 1\n010: 2\n", remove("/8"), "on: 1\n");
    gives("on: 1\n", replace("/on", json!(2)), "on: 2\n");
    gives("on: 1\n", moved("/true", "/on"), "\"on\": 1\n");
    gives("\"on\": 1\n", add("/true", json!(2)), "\"on\": 1\n\"true\": 2\n");
}

#[test]
fn pointers_pass_through_a_secret() {
    let secret = |rest| format!("a:\n  4dabf18193072939515e22adb298388d: 1b47061264138c4ac30d75fd1eb44270\n  {rest}\n");
    gives(&secret("value: x"), replace("/a", json!("z")), &secret("value: z"));
    gives(&secret("value: [x]"), add("/a/-", json!("z")), &secret("value: [x, z]"));
    gives(&secret("plaintext: '1'"), replace("/a", json!("z")), &secret("plaintext: '\"z\"'"));
    refuses(&secret("ciphertext: abc"), add("/a/b", json!(1)), "edit/unwritable");
}

#[test]
fn what_an_alias_shares_is_not_changed() {
    let text = "a: &x\n  k: 1\nb: *x\nc:\n  <<: *x\n";
    for patch in
        [replace("/a/k", json!(2)), add("/a/l", json!(2)), remove("/a"), replace("/b/k", json!(2)), remove("/c/k")]
    {
        refuses(text, patch, "edit/shared");
    }
    gives(text, replace("/b", json!(2)), "a: &x\n  k: 1\nb: 2\nc:\n  <<: *x\n");
    gives(text, replace("/c/k", json!(2)), "a: &x\n  k: 1\nb: *x\nc:\n  <<: *x\n  k: 2\n");
    gives("a: &unused 1\n", replace("/a", json!(2)), "a: &unused 2\n");
}

#[test]
fn broken_text_is_edited_where_it_can_be_read() {
    gives("a: 1\nhalf\nb: 2\n", replace("/b", json!(3)), "a: 1\nhalf\nb: 3\n");
    gives("{\"a\": 1, // why\n \"b\": ", moved("/a", "/z"), "{\"z\": 1, // why\n \"b\": ");
    refuses("a: \"open\n", add("/a/b", json!(1)), "edit/unwritable");
}

#[test]
fn only_the_chosen_document_changes() {
    let (text, patches) = ("a: 1\n---\n---\na: 2\n", json!([add("/b", json!(3))]));
    assert_eq!(edit(text, &patches, 0).text, "a: 1\nb: 3\n---\n---\na: 2\n");
    assert_eq!(edit(text, &patches, 1).text, "a: 1\n---\n---\na: 2\nb: 3\n");
    assert_eq!(edit(text, &patches, 2).problems[0].code, "edit/no-target");
}

#[test]
fn a_patch_that_cannot_apply_changes_nothing() {
    for patch in
        [remove("/z"), replace("/z", json!(1)), add("/a/b", json!(1)), add("/l/2", json!(1)), moved("/z", "/y")]
    {
        refuses("a: 1\nl: [x]\n", patch, "edit/no-target");
    }
    for patch in [remove(""), remove("a"), remove("/a~2"), moved("/a", "/a/b"), add("/a", json!({ "$number": "x" }))] {
        refuses("a: 1\n", patch, "input/argument");
    }
    refuses("", add(&"/a".repeat(200), json!(1)), "limit/depth");
    assert_eq!(edit("a: 1\n", &json!([remove("/a"), remove("/a")]), 0).text, "a: 1\n");
}

#[test]
fn the_typed_patches_of_a_fix_apply() {
    let text = "metadata:\n  nmae: a # why\n  labels:\n    version: 1.10\n";
    let report = NODE.check(text, Options::default());
    let patches: Vec<_> =
        report.problems.into_iter().filter_map(|problem| problem.fix).flat_map(|fix| fix.patches).collect();
    let edited = plumbline::edit::edit(text, &patches, 0);
    assert_eq!(edited.text, "metadata:\n  name: a # why\n  labels:\n    version: \"1.10\"\n");
}

#[test]
fn each_malformed_patch_is_named_by_its_index() {
    let patches = json!([remove("/a"), 1, { "op": "add", "path": "/b" }, { "op": "move", "path": "/b" }]);
    let pointers: Vec<_> = edit("a: 1\n", &patches, 0).problems.into_iter().map(|problem| problem.pointer).collect();
    assert_eq!(pointers, ["/1", "/2", "/3"]);
    assert_eq!(edit("a: 1\n", &json!({}), 0).problems[0].code, "input/argument");
}

#[test]
fn a_block_scalar_keeps_its_layout() {
    let changes = |text: &str, value: &str, expected: &str| {
        for line_end in ["\n", "\r\n"] {
            gives(&text.replace('\n', line_end), replace("/a", json!(value)), &expected.replace('\n', line_end));
        }
    };
    changes("a: |\n  s {\n  \tb; \n  }\n", "s {x\n\tb; \n}\n", "a: |\n  s {x\n  \tb; \n  }\n");
    changes("a: |\n  s {\n  \tb; \n  }\n", "s {\n\tb; \n\n\tc\n}", "a: |-\n  s {\n  \tb; \n\n  \tc\n  }\n");
    changes("a: | # why\n       b\u{a0}c\nd: 1\n", "b\u{a0}c\ne\n", "a: | # why\n       b\u{a0}c\n       e\nd: 1\n");
    changes("a: |2\n    b\n  c\n", " b\nc\nd\n", "a: |2\n   b\n  c\n  d\n");
    changes("a: |+\n  b\n\nc: 1\n", "bx\n\n", "a: |+\n  bx\n\nc: 1\n");
    changes("a: >\n  b b\n  b\n\n  c\n", "b b bx\nc\n", "a: >\n  b b\n  bx\n\n  c\n");
    changes("a: >\n  b\n  c\n", "b\nc\n", "a: |\n  b\n  c\n");
    // A reader would take these blanks for indentation.
    changes("a: |\n  b\n  c\n", "\tb\nc\n", "a: \"\\tb\\nc\\n\"\n");
    changes("a: |\n  b\n  c\n", " b\nc\n", "a: \" b\\nc\\n\"\n");
}
