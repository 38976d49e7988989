//! Where a problem points, and what its fix does.

use crate::{check, outline};
use plumbline::api::Options;
use plumbline::providers::gcp::INSTANCE_SCHEDULING;
use plumbline::text::Position;

/// The line `faulty` of a Node, after the fix of its one problem.
#[track_caller]
fn fixed(before: &str, faulty: &str) -> String {
    let head = format!("metadata:\n  name: w\n{before}");
    let text = format!("{head}{faulty}");
    let report = check(&text);
    let [problem] = &report.problems[..] else { panic!("not one problem: {:?}", report.problems) };
    let edited = plumbline::edit::edit(&text, &problem.fix.as_ref().expect("a fix").patches, 0).text;
    assert_eq!(check(&edited).problems, []);
    edited[head.len()..].to_owned()
}

#[test]
fn an_unquoted_scalar_is_quoted_as_it_was_typed() {
    for typed in ["yes", "1.10", "010", "1e3", "0x1F", "True", "1_000"] {
        assert_eq!(fixed("  labels:\n    a: ", typed), format!("\"{typed}\""));
    }
}

#[test]
fn a_unit_from_elsewhere_becomes_its_suffix() {
    for (typed, meant) in
        [("32GB", "32G"), ("32GiB", "32Gi"), ("32 Gi", "32Gi"), ("1K", "1k"), ("512mi", "512Mi"), ("2g", "2G")]
    {
        assert_eq!(fixed("status:\n  capacity:\n    memory: ", typed), meant);
    }
}

#[test]
fn slips_are_corrected() {
    assert_eq!(fixed("spec:\n  ", "podCidr: 10.0.0.0/8"), "podCIDR: 10.0.0.0/8");
    assert_eq!(fixed("spec:\n  podCIDR: ", "10.1.2.3/8"), "10.0.0.0/8");
    assert_eq!(fixed("spec:\n  unschedulable: ", "\"true\""), "true");
    assert_eq!(fixed("spec:\n  taints:\n  - key: a\n    effect: ", "NoSchedul"), "NoSchedule");
    assert_eq!(fixed("  labels:\n    ", "cost centre: ops"), "cost-centre: ops");
    assert_eq!(fixed("  creationTimestamp: ", "2026-01-15 09:30:00z"), "\"2026-01-15T09:30:00Z\"");
    assert_eq!(fixed("spec:\n  taints:\n  - {key: a, effect: NoExecute}\n", "  - {key: a, effect: NoExecute}\n"), "");
}

#[test]
fn ranges_count_utf16_units_and_include_quotes() {
    let range = check("metadata: {uid: 😀, name: 'W'}").problems[0].range.unwrap();
    assert_eq!((range.start, range.end.offset), (Position { offset: 26, line: 1, column: 27 }, 29));
}

#[test]
fn a_message_holds_no_control_character_and_no_endless_text() {
    let report = check(&format!("metadata:\n  name: \"\\e[31m\\u202e{}\"\n  \"\\a\": 1\n", "x".repeat(5000)));
    assert_eq!(report.problems.len(), 2);
    for problem in report.problems {
        assert!(
            problem.message.len() < 200 && !problem.message.contains(plumbline::text::is_invisible),
            "{}",
            problem.message
        );
    }
}

#[test]
fn another_tools_spelling_is_one_problem_that_says_what_to_do() {
    let text = "automatic_restart: true\non_host_maintenance: MIGRATE\nmin_node_cpus: 0\npreemptible: maybe\n";
    let report = INSTANCE_SCHEDULING.check(text, Options::default());
    assert_eq!(outline(&report), ["value/foreign-document  1", "value/wrong-type /preemptible 4"]);
    assert!(report.problems[0].help.as_ref().is_some_and(|help| help.contains("without naming a model")));
}

#[test]
fn the_old_booleans_follow_the_reader_that_will_get_the_file() {
    assert_eq!(check("metadata: {name: w}\nspec: {unschedulable: yes}\n").problems, []);
    let report = INSTANCE_SCHEDULING.check("preemptible: yes\n", Options { defaults: true });
    assert_eq!((outline(&report), report.valid), (vec!["syntax/ambiguous /preemptible 1".to_owned()], true));
}

#[test]
fn what_the_server_takes_in_silence_draws_a_warning() {
    let report = check(
        "metadata:\n  name: w\n  labels:\n    on: a\n    b: c\n    b: d\nstatus:\n  capacity: {cpu: 010, memory: 1000E}\n",
    );
    let expected = [
        "syntax/ambiguous /metadata/labels/true 4",
        "syntax/repeated-key /metadata/labels/b 6",
        "syntax/ambiguous /status/capacity/cpu 8",
        "kubernetes/misread-quantity /status/capacity/memory 8",
    ];
    assert_eq!((outline(&report), report.valid), (expected.map(String::from).to_vec(), true));
    assert!(!check(r#"{"metadata": {"name": "w", "name": "w"}}"#).valid, "the server refuses a repeated key in JSON");
}

#[test]
fn the_help_on_an_octal_number_keeps_its_value() {
    let report = check("metadata: {name: w}\nstatus: {daemonEndpoints: {kubeletEndpoint: {Port: 0400}}}\n");
    assert!(report.problems[0].help.as_ref().is_some_and(|help| help.starts_with("Write 256 ")), "{report:?}");
}
