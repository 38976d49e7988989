//! Nodes, against answers recorded from kube-apiserver 1.34.3 and kubectl.
#![cfg(not(target_arch = "wasm32"))]

mod cases;

use cases::{Case, each_case};
use plumbline::api::{self, Input, Options};
use plumbline::problem::Report;
use plumbline::providers::kubernetes::NODE;
use plumbline::syntax::json;
use plumbline::tree::Value;

/// The server fills `podCIDR` and `podCIDRs` from each other, so either names a fault in them.
fn place(pointer: &str) -> String {
    if pointer.starts_with("/spec/podCIDR") { "/spec/podCIDRs/".to_owned() } else { format!("{pointer}/") }
}

fn agrees(case: &Case, report: &Report) -> Result<(), String> {
    let errors = report.problems.iter().filter(|problem| problem.is_error());
    if report.valid != case.flag("accepted") {
        return Err(format!("valid is {}: {:?}", report.valid, report.problems));
    }
    if report.valid && case.flag("warns") && report.problems.is_empty() {
        return Err("no warning".to_owned());
    }
    let named: Vec<String> = errors
        .flat_map(|error| error.related.iter().map(|related| &related.pointer).chain([&error.pointer]))
        .map(|pointer| place(pointer))
        .collect();
    let faults = case.value.get("errors").map(Value::items).unwrap_or_default();
    match faults
        .iter()
        .map(|fault| place(fault.str_at("pointer")))
        .find(|fault| !named.iter().any(|at| at.starts_with(fault)))
    {
        Some(lost) => Err(format!("no error at {lost}, only at {named:?}")),
        None => Ok(()),
    }
}

fn same(ours: Option<&Value>, recorded: Option<&Value>) -> Result<(), String> {
    if ours == recorded {
        Ok(())
    } else {
        Err(format!("{:?}, not {:?}", ours.map(json::compact), recorded.map(json::compact)))
    }
}

#[test]
fn creates_get_the_servers_verdict_as_text_and_as_values() {
    each_case("node-create", |case| {
        agrees(case, &NODE.check(case.text("input"), Options::default()))?;
        agrees(case, &NODE.validate(case.input("input"), Options::default()))
    });
}

#[test]
fn a_dry_run_gives_what_the_server_stores() {
    each_case("node-create", |case| {
        let mut recorded = case.value.get("stored").cloned();
        if case.value.at("/input/metadata/name").is_none_or(Value::is_zero) {
            recorded.as_mut().and_then(|stored| stored.get_mut("metadata")?.remove("name"));
        }
        same(api::dry_run(case.input("input")).value.as_ref(), recorded.as_ref())
    });
}

#[test]
fn updates_get_the_servers_verdict() {
    each_case("node-update", |case| agrees(case, &NODE.validate_update(case.input("before"), case.input("after"))));
}

#[test]
fn quantities_are_respelt_as_the_server_respells_them() {
    each_case("quantities", |case| {
        let node = format!(
            r#"{{"metadata": {{"name": "q"}}, "status": {{"capacity": {{"memory": {}}}}}}}"#,
            case.text("input")
        );
        let stored = api::dry_run(Input::json(&node).unwrap()).value;
        let recorded = case.value.get("canonical").filter(|canonical| !canonical.is_null());
        same(stored.as_ref().and_then(|node| node.at("/status/capacity/memory")), recorded)
    });
}

#[test]
fn yaml_is_read_as_kubectl_reads_it() {
    each_case("yaml-scalars", |case| {
        let text = case.value.str_at("text");
        agrees(case, &NODE.check(text, Options::default()))?;
        let Some(recorded) = case.value.get("stored").filter(|stored| stored.is_map()) else { return Ok(()) };
        let stored = NODE.parse(text, Options::default()).value.and_then(|node| api::dry_run(node.into()).value);
        same(stored.as_ref(), Some(recorded))
    });
}
