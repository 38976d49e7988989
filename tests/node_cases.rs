//! Pins the code and place of every problem in the recorded Node cases, since the server's answers have no codes.
//! `tests/api/cases.test.js` judges whether the problems agree with those answers.
//!
//! `INSTA_UPDATE=always cargo test --test node_cases` records the snapshots.
#![cfg(not(target_arch = "wasm32"))]

mod cases;

use cases::{Case, each_case};
use plumbline::api::Options;
use plumbline::problem::Report;
use plumbline::providers::kubernetes::NODE;
use std::fmt::Write;

/// A case with the wrong verdict fails whatever is recorded.
#[track_caller]
fn assert_pinned(file: &str, check: impl Fn(&Case) -> Report) {
    let mut page = String::new();
    each_case(file, |case| {
        let report = check(case);
        if !report.problems.is_empty() {
            writeln!(page, "{}", case.value.str_at("name")).unwrap();
        }
        for problem in &report.problems {
            writeln!(page, "    {:?} {} at {:?}", problem.severity, problem.code, problem.pointer).unwrap();
        }
        if report.valid == case.flag("accepted") { Ok(()) } else { Err(format!("valid is {}", report.valid)) }
    });
    insta::with_settings!({ snapshot_path => "cases", prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(file, page);
    });
}

#[test]
fn creates() {
    assert_pinned("node-create", |case| NODE.check(case.text("input"), Options::default()));
}

#[test]
fn updates() {
    assert_pinned("node-update", |case| NODE.validate_update(case.input("before"), case.input("after")));
}

#[test]
fn yaml() {
    assert_pinned("yaml-scalars", |case| NODE.check(case.value.str_at("text"), Options::default()));
}
