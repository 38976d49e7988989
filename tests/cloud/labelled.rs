//! The model-labelled cases, and the properties that hold for each of them.

use crate::cases::{Case, each_case};
use crate::{input, model, pointers, summary, with};
use plumbline::api::Options;
use plumbline::problem::Report;
use plumbline::shape::Model;
use plumbline::tree::{Data, Json, Value, pulumi};

fn agrees(case: &Case, report: &Report) -> Result<(), String> {
    let errors = || report.problems.iter().filter(|problem| problem.is_error());
    let named: Vec<&String> = errors()
        .flat_map(|error| error.related.iter().map(|related| &related.pointer).chain([&error.pointer]))
        .collect();
    let is_named =
        |fault: &Value| fault.items().iter().any(|at| named.iter().any(|name| Some(name.as_str()) == at.as_str()));
    let faults = case.value.get("errorPointers").unwrap().items();
    let is_right = report.valid == case.flag("accepted")
        && errors().count() == faults.len()
        && faults.iter().all(is_named)
        && (!case.flag("warns") || !report.problems.is_empty());
    if is_right { Ok(()) } else { Err(format!("{:?}", summary(report))) }
}

#[test]
fn cases_get_their_verdict_as_text_and_as_values() {
    each_case("cloud", |case| {
        let model = model(case.value.str_at("type"));
        agrees(case, &model.check(case.text("input"), Options::default()))?;
        agrees(case, &model.validate(case.input("input"), Options::default()))
    });
}

/// Runs `judge` on each accepted case with the pointer of each of its parts.
fn each_part(judge: impl Fn(&Model, &Json, &str) -> Result<(), String>) {
    each_case("cloud", |case| {
        let (model, value) = (model(case.value.str_at("type")), case.value.get("input").unwrap().to_json());
        let parts = if case.flag("accepted") { pointers(&value, "") } else { Vec::new() };
        parts.iter().try_for_each(|at| judge(model, &value, at).map_err(|why| format!("at {at}: {why}")))
    });
}

#[test]
fn an_unknown_adds_no_problem() {
    each_part(|model, value, at| {
        [false, true].into_iter().try_for_each(|defaults| {
            let problems = |value: &Json| summary(&model.validate(input(value), Options { defaults }));
            let before = problems(value);
            problems(&with(value, at, pulumi::unknown()))
                .into_iter()
                .find(|new| !before.contains(new))
                .map_or(Ok(()), Err)
        })
    });
}

#[test]
fn a_default_is_stable_and_never_the_place_of_an_error() {
    each_part(|model, value, at| {
        let partial = with(value, at, Value::of(Data::Null));
        let once = model.with_defaults(input(&partial)).unwrap();
        let twice = model.with_defaults(input(&once.value)).unwrap();
        assert_eq!((&twice.value, twice.applied.len()), (&once.value, 0), "at {at}");

        let report = model.validate(input(&partial), Options { defaults: true });
        let is_filled = |pointer: &str| once.applied.iter().any(|applied| applied.pointer == pointer);
        if let Some(error) = report.problems.iter().find(|problem| problem.is_error() && is_filled(&problem.pointer)) {
            return Err(error.message.clone());
        }
        match model.create(input(&partial)) {
            Ok(made) if !model.validate(input(&made), Options::default()).valid => {
                Err("create's result is invalid".into())
            }
            _ => Ok(()),
        }
    });
}
