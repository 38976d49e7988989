//! Input past a limit is refused by name, and input just inside it is not.

use crate::check;
use plumbline::api::open;
use plumbline::file::CheckOptions;
use plumbline::limits;

fn limit_codes(text: &str) -> Vec<&'static str> {
    check(text).problems.iter().map(|problem| problem.code).filter(|code| code.starts_with("limit/")).collect()
}

#[test]
fn nesting() {
    for (open, close) in [("[", "]"), ("{a: ", "}"), ("{\"a\":", "}"), ("- ", "")] {
        let nested = |depth: usize| format!("{}1{}", open.repeat(depth), close.repeat(depth));
        assert_eq!(limit_codes(&nested(limits::DEPTH)), [""; 0], "{open}");
        assert_eq!(limit_codes(&nested(limits::DEPTH + 1)), ["limit/depth"], "{open}");
        assert_eq!(limit_codes(&nested(100_000)), ["limit/depth"], "{open}");
    }
}

#[test]
fn aliases() {
    let level = |index: usize| format!("a{}: &a{0} [{}]\n", index + 1, format!("*a{index},").repeat(10));
    let bomb = |levels: usize| format!("a0: &a0 x\n{}", (0..levels).map(level).collect::<String>());
    assert_eq!(limit_codes(&bomb(4)), [""; 0]);
    assert_eq!(limit_codes(&bomb(30)), ["limit/aliases"]);
}

#[test]
fn numbers() {
    for template in ["{\"status\": {\"capacity\": {\"cpu\": 1.N}}}", "status: {capacity: {cpu: 1.N}}"] {
        let of_length = |length: usize| template.replace('N', &"1".repeat(length - 2));
        assert_eq!(limit_codes(&of_length(limits::NUMBER_LENGTH)), [""; 0]);
        assert_eq!(limit_codes(&of_length(limits::NUMBER_LENGTH + 1)), ["limit/number"]);
    }
    assert!(
        check("metadata: {name: w}\nstatus: {capacity: {cpu: '1e2000000000', pods: '1e-2000000000'}}").problems.len()
            == 1
    );
}

#[test]
fn warnings_cannot_crowd_out_an_error() {
    let warnings: String = (0..limits::PROBLEMS * 2).map(|index| format!("    r{index}: Gi\n")).collect();
    let report = check(&format!("status:\n  capacity:\n{warnings}metadata: {{name: W}}\n"));
    assert_eq!((report.valid, report.problems.len()), (false, limits::PROBLEMS));
    let last: Vec<&str> = report.problems.iter().rev().take(2).map(|problem| problem.code).collect();
    assert_eq!(last, ["limit/problems", "format/dns-subdomain"]);
}

#[test]
fn the_limit_on_problems_holds_for_a_whole_file() {
    let node = |metadata: &str| format!("---\napiVersion: v1\nkind: Node\nmetadata: {{{metadata}}}\n");
    let labels: String = (0..1_500).map(|index| format!("k{index}: 1, ")).collect();
    let warned = node("name: a, namespace: b").repeat(1_200);
    for (text, total, errors) in [
        (node("name: A").repeat(3_000), 3_000, 999),
        (node(&format!("name: a, labels: {{{labels}}}")).repeat(2), 3_000, 999),
        (warned.clone() + &node("name: A"), 1_201, 1),
        (warned, 1_200, 0),
    ] {
        let file = open(&text, "");
        let report = file.clone().check(CheckOptions::default());
        assert_eq!((report.valid, report.problems.len()), (errors == 0, limits::PROBLEMS));
        assert_eq!(report.problems.iter().filter(|one| one.problem.is_error()).count(), errors);
        let notice = &report.problems[limits::PROBLEMS - 1].problem;
        assert_eq!(notice.message, format!("{} more problems are not shown", total - 999));

        let extraction = file.clone().extract(CheckOptions::default());
        let in_found: usize = extraction.found.iter().map(|found| found.problems.len()).sum();
        assert_eq!((in_found, extraction.problems.len()), (999, 1));
        // A value is invalid even where its errors are not shown.
        assert_eq!(extraction.found.last().unwrap().valid, errors == 0);
        assert_eq!(file.inspect(0, None).report.problems.len(), limits::PROBLEMS);
    }
}

#[test]
fn text_size() {
    assert_eq!(limit_codes(&" ".repeat(limits::TEXT_BYTES + 1)), ["limit/size"]);
}
