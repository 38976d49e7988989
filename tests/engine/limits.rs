//! Input past a limit is refused by name, and input just inside it is not.

use crate::check;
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
fn text_size() {
    assert_eq!(limit_codes(&" ".repeat(limits::TEXT_BYTES + 1)), ["limit/size"]);
}
