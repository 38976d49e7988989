//! No secret is shown. In every text here, each secret holds `Hunter2` or `47114711`, and nothing else does.
#![cfg(not(target_arch = "wasm32"))]

mod damaged;
mod faults;
mod fields;
#[cfg(feature = "kubernetes")]
mod kind;
mod ranges;
#[path = "../support/mod.rs"]
mod support;

use plumbline::api::Input;
use plumbline::convert::export::{EmitOptions, Target};
use plumbline::convert::packages::{Lookup, ModelRef, UNKNOWN_TOKEN};
use plumbline::file::{CheckOptions, FileReport};
use plumbline::loader::{self, ParsedPackage, Side};
use plumbline::problem::Problem;
use plumbline::shape::{Model, Origin};
use plumbline::syntax::json;
use plumbline::text::Range;
use std::rc::Rc;

fn load(token: &str) -> Rc<Model> {
    let package = ParsedPackage::new(include_str!("fixtures/schema.json")).unwrap();
    Rc::new(loader::model(&package, token, Side::Inputs, &[]).unwrap())
}

thread_local! {
    static LOGIN: Rc<Model> = load("vault:index:Login");
    static GET_LOGIN: Rc<Model> = load("vault:index:getLogin");
}

fn vault(token: &str, origin: Origin) -> Lookup {
    match (&*token.replace(":index:", ":"), origin) {
        ("vault:Login", Origin::Resource) => Lookup::Found(ModelRef::Loaded(LOGIN.with(Rc::clone))),
        ("vault:getLogin", Origin::Function) => Lookup::Found(ModelRef::Loaded(GET_LOGIN.with(Rc::clone))),
        _ if token.starts_with("vault:") => Lookup::Failed(&UNKNOWN_TOKEN, "vault has no such token".to_owned()),
        _ => Lookup::NotLoaded,
    }
}

fn check(text: &str) -> FileReport<'_> {
    plumbline::api::open(text, "").check(CheckOptions { packages: Some(&vault), ..CheckOptions::default() })
}

/// A program with one resource.
fn program(token: &str, properties: &str) -> String {
    let properties = properties.replace('\n', "\n      ");
    format!("name: a\nruntime: yaml\nresources:\n  a:\n    type: {token}\n    properties:\n      {properties}\n")
}

fn covered(text: &str, range: Range) -> String {
    let units: Vec<u16> = text.encode_utf16().collect();
    String::from_utf16(&units[range.start.offset as usize..range.end.offset as usize]).unwrap()
}

/// The lines that a caller who heeds only `secret` may print.
fn shown_lines(text: &str, problem: &Problem) -> String {
    let ranges = problem.related.iter().map(|related| related.range).chain([problem.range]).flatten();
    let lines = |Range { start, end }| text.lines().take(end.line as usize).skip(start.line as usize - 1);
    ranges.filter(|_| !problem.secret).flat_map(lines).collect()
}

fn shown_of(text: &str, problems: &[Problem]) -> String {
    problems
        .iter()
        .map(|problem| serde_json::to_string(problem).unwrap() + &shown_lines(text, problem) + "\n")
        .collect()
}

/// All that is said of a file, and the code for each value that it holds. Values leave and return as JSON, as they do
/// on the command line.
fn all_outputs(text: &str) -> String {
    let mut report = check(text);
    let mut outputs = String::new();
    for found in &mut report.found {
        let value = json::compact(&found.value.take().unwrap());
        let loaded = if found.model.ends_with("getLogin") { &GET_LOGIN } else { &LOGIN }.with(Rc::clone);
        let model = plumbline::providers::model(&found.model).unwrap_or(&loaded);
        for target in [Target::Kotlin, Target::TypeScript, Target::PulumiYaml, Target::Terraform] {
            let emitted = model.emit(Input::json(&value).unwrap(), target, &EmitOptions::default());
            outputs += &(emitted.code + &shown_of("", &emitted.problems));
        }
    }
    let problems: Vec<Problem> = report.problems.drain(..).map(|one| one.problem).collect();
    outputs += &shown_of(text, &problems);
    outputs += &shown_of(text, &plumbline::api::open(text, "").inspect(0, Some(&vault)).report.problems);
    outputs + &serde_json::to_string(&report).unwrap()
}

#[track_caller]
fn assert_hidden(text: &str, outputs: &str) {
    let leak = outputs.lines().find(|line| line.to_lowercase().contains("hunter") || line.contains("47114711"));
    assert!(leak.is_none(), "a secret is shown in\n{}\nfor\n{text}", leak.unwrap_or_default());
}
