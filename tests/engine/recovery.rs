//! A fault in the syntax hides no fault elsewhere, and causes no false one.

use crate::{check, outline};

const BAD_EFFECT: &str = "spec:\n  taints:\n    - key: a\n      effect: Never\n";

#[track_caller]
fn assert_outline(text: &str, expected: &[&str]) {
    assert_eq!(outline(&check(text)), expected, "{text}");
}

#[test]
fn yaml_is_read_on_after_a_broken_line() {
    let broken = [
        "  nam",
        "  name: \"w",
        "  name: {a: b",
        "  name: a: b",
        "\tname: w",
        "  name: *missing",
        "  - w",
        "  name: @w",
    ];
    for line in broken {
        let report = check(&format!("metadata:\n  uid: u\n{line}\n{BAD_EFFECT}"));
        let found: Vec<String> =
            outline(&report).into_iter().filter(|line| !line.starts_with("value/wrong-type /metadata/name")).collect();
        assert_eq!(found, ["syntax/yaml  3", "value/not-a-choice /spec/taints/0/effect 7"], "{line}");
    }
}

#[test]
fn a_half_typed_first_key_does_not_swallow_the_next() {
    assert_outline("metadata:\n  lab\n  name: W\n", &["syntax/yaml  2", "format/dns-subdomain /metadata/name 3"]);
}

#[test]
fn a_missing_colon_is_blamed_on_its_own_line() {
    for (text, line) in [
        ("metadata\n  name: w\n", 1),
        ("metadata # why\n  name: w\n", 1),
        ("metadata\r\n  # why\r\n  name: w\r\n", 1),
        ("\"metadata\"\n  name: w\n", 1),
        ("metadata:\n  name w # why\n  uid: u\n", 2),
        ("metadata:\n  finalizers # why\n  - a\n  name: w\n", 2),
        ("metadata:\n  name: w\n  labels\n    a: b\n", 3),
    ] {
        let report = check(text);
        assert_eq!(outline(&report), [format!("syntax/yaml  {line}")], "{text}");
        assert!(report.problems[0].message.contains("no colon"), "{text}");
    }
}

#[test]
fn a_misplaced_line_makes_no_field_missing() {
    assert_outline("metadata:\n    uid: u\n  name: w\n", &["syntax/yaml  3"]);
    assert_outline("metadata:\n  uid: u\n    name: w\n", &["syntax/yaml  3"]);
}

#[test]
fn what_was_complete_before_the_fault_is_judged_in_full() {
    let text = "spec:\n  taints:\n    - key: a\n    - key: b\n      eff";
    assert_outline(text, &["value/missing-field /spec/taints/0/effect 3", "syntax/yaml  5"]);
}

#[test]
fn json_is_read_on_after_a_fault() {
    let expected = ["syntax/json  2", "value/wrong-type /spec/unschedulable 3"];
    for member in [
        r#""name": "w" "uid": "u""#,
        r#""name": "w","#,
        r#""name": @w"#,
        r#""name""#,
        r#""name": "w", /* a */ "uid": "u""#,
    ] {
        assert_outline(&format!("{{\n\"metadata\": {{{member}}},\n\"spec\": {{\"unschedulable\": 1}}}}"), &expected);
    }
    assert_outline(
        r#"{"spec": {"unschedulable": 1}, "metadata": {"na"#,
        &["value/wrong-type /spec/unschedulable 1", "syntax/json  1"],
    );
}

#[test]
fn a_broken_document_leaves_the_others_alone() {
    let report = check("metadata: {name: [\n---\nmetadata: {name: W}\n");
    let last = report.problems.last().unwrap();
    assert_eq!((report.problems[0].document, last.document, last.code), (Some(0), Some(1), "format/dns-subdomain"));
}

#[test]
fn a_document_marker_ends_a_bracket_that_was_left_open() {
    assert_outline("metadata: {name:\n...\na}\n", &["syntax/yaml  1", "syntax/ignored-text  2"]);
    assert_outline(
        "metadata: {name:\n---\nmetadata: {name: W}\n",
        &["syntax/yaml  1", "format/dns-subdomain /metadata/name 3"],
    );
}

/// kubectl 1.34 takes the mark in the first four places, and reads it as part of the key in the others.
#[test]
fn a_byte_order_mark_may_start_each_of_several_joined_files() {
    let (first, second) = ("metadata: {name: a}\n", "kind: Node\nmetadata: {name: b}\n");
    for joint in ["---\n\u{feff}", "--- # b\r\n\u{feff}# b\n", "---\n\u{feff}---\n", "---\n---\n---\n\u{feff}"] {
        assert_outline(&format!("\u{feff}{first}{joint}{second}"), &[]);
    }
    for joint in ["---\n\n\u{feff}", "---\n---\n\u{feff}", "---\n\u{feff}---\n\u{feff}"] {
        assert_eq!(check(&format!("{first}{joint}{second}")).problems[0].code, "value/unknown-field", "{joint}");
    }
    assert_eq!(check(&format!("---\n\u{feff}{second}")).problems[0].code, "value/unknown-field");
}

#[test]
fn a_misspelt_field_is_one_problem() {
    assert_outline("metadata:\n  nmae: w\n", &["value/unknown-field /metadata/nmae 2"]);
    assert_outline(
        "metadata: {name: w}\nspec:\n  taints: [{key: a, efect: NoSchedule}]\n",
        &["value/unknown-field /spec/taints/0/efect 3"],
    );
}

#[test]
fn nothing_is_no_document() {
    for text in ["", " \n", "# a comment\n", "---\n---\n", "\u{feff}"] {
        assert_outline(text, &["input/empty  1"]);
    }
}

#[test]
fn utf16_that_was_read_as_utf8_is_named() {
    for text in ["metadata: {}", "{\"metadata\": {}}", "\u{feff}resource \"a\" \"b\" {}"] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
            assert_outline(&String::from_utf8_lossy(&bytes), &["input/encoding  1"]);
        }
    }
}
