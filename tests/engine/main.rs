//! What the engine does with faults, half-typed text and input past its limits.
#![cfg(not(target_arch = "wasm32"))]

mod limits;
mod messages;
mod node_operations;
mod recovery;

use plumbline::api::Options;
use plumbline::problem::Report;
use plumbline::providers::kubernetes::NODE;

fn check(text: &str) -> Report {
    NODE.check(text, Options::default())
}

/// Each problem as `code pointer line`.
fn outline(report: &Report) -> Vec<String> {
    let line = |range: Option<plumbline::text::Range>| range.map_or(0, |range| range.start.line);
    report
        .problems
        .iter()
        .map(|problem| format!("{} {} {}", problem.code, problem.pointer, line(problem.range)))
        .collect()
}
