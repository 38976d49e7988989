//! What holds for every kind, tried on the recorded manifests.
#![cfg(not(target_arch = "wasm32"))]

#[allow(dead_code, reason = "the other cases use the rest")]
mod cases;

use cases::each_case;
use plumbline::api::{Options, stringify};
use plumbline::convert::export::{EmitOptions, Target};
use plumbline::problem::Report;
use plumbline::providers::kinds;
use plumbline::shape::Model;
use plumbline::syntax::{Syntax, json};
use plumbline::tree::{Json, Value, pointer, pulumi};

/// Runs `test` on every `step`th manifest that has a model, with the server's verdict.
#[track_caller]
fn each_manifest(step: usize, test: impl Fn(&Model, Json, bool) -> Result<(), String>) {
    let mut count = 0;
    each_case("manifests-create", |case| {
        let manifest = case.value.get("input").unwrap();
        count += 1;
        match kinds::kind(manifest.str_at("apiVersion"), manifest.str_at("kind")).filter(|_| count % step == 0) {
            Some(model) => test(model, manifest.to_json(), case.flag("accepted")),
            None => Ok(()),
        }
    });
}

fn validate(model: &Model, value: &Json) -> Report {
    model.validate(value.clone().into(), Options::default())
}

fn pointers(value: &Value, at: &str) -> Vec<String> {
    let items = value.items().iter().enumerate().map(|(index, item)| (index.to_string(), item));
    let members = items.chain(value.entries().iter().map(|entry| (entry.key.to_string(), &entry.value)));
    members.flat_map(|(step, member)| pointers(member, &pointer::child(at, &step))).chain([at.to_owned()]).collect()
}

#[test]
fn an_unknown_in_place_of_any_part_adds_no_problem() {
    each_manifest(4, |model, manifest, is_accepted| {
        let before = validate(model, &manifest).problems;
        for at in pointers(&manifest, "").into_iter().filter(|_| is_accepted) {
            let mut changed = manifest.clone();
            *changed.at_mut(&at).unwrap() = pulumi::unknown();
            let after = validate(model, &changed).problems;
            if let Some(new) =
                after.iter().find(|new| !before.iter().any(|old| (old.code, &old.pointer) == (new.code, &new.pointer)))
            {
                return Err(format!("an unknown at {at} gives, at {}: {}", new.pointer, new.message));
            }
        }
        Ok(())
    });
}

#[test]
fn a_secret_in_place_of_any_text_is_never_shown() {
    each_manifest(7, |model, manifest, _| {
        for at in pointers(&manifest, "").into_iter().filter(|at| manifest.at(at).unwrap().as_str().is_some()) {
            for marker in ["hunter2", "Hunter2 !"] {
                let mut changed = manifest.clone();
                *changed.at_mut(&at).unwrap() = Value { secret: true, ..Value::string(marker) };
                let shown = serde_json::to_string(&validate(model, &changed)).unwrap();
                if shown.contains("unter2") {
                    return Err(format!("a secret at {at} is shown in {shown}"));
                }
            }
        }
        Ok(())
    });
}

#[test]
fn every_problem_has_a_range_and_help_and_its_fix_cures_it() {
    each_manifest(1, |model, manifest, _| {
        let text = stringify(manifest.into(), Syntax::Yaml).unwrap();
        let problems = model.check(&text, Options::default()).problems;
        for problem in &problems {
            if problem.range.is_none() || problem.help.is_none() {
                return Err(format!("no range or no help: {}", problem.message));
            }
            let Some(fix) = &problem.fix else { continue };
            let edited = plumbline::edit::edit(&text, &fix.patches, 0);
            let count = |all: &[plumbline::problem::Problem]| {
                all.iter().filter(|other| other.message == problem.message).count()
            };
            if !edited.problems.is_empty()
                || count(&model.check(&edited.text, Options::default()).problems) >= count(&problems)
            {
                return Err(format!("{:?} does not cure, at {}: {}", fix.title, problem.pointer, problem.message));
            }
        }
        Ok(())
    });
}

#[test]
fn what_create_gives_is_stored_as_what_it_was_given() {
    each_manifest(1, |model, manifest, is_accepted| {
        let stored = |value: Json| model.dry_run(value.into()).value.map(|stored| json::compact(&stored));
        match model.create(manifest.clone().into()).ok().map(|created| created.to_json()) {
            Some(created) if stored(created.clone()) != stored(manifest) => {
                Err(format!("{} differs", json::compact(&created)))
            }
            None if is_accepted => Err("it is refused".to_owned()),
            _ => Ok(()),
        }
    });
}

#[test]
fn an_emitted_program_is_as_valid_as_its_manifest() {
    each_manifest(1, |model, manifest, is_accepted| {
        if !is_accepted {
            return Ok(());
        }
        let emitted = model.emit(manifest.into(), Target::named("pulumi-yaml").unwrap(), &EmitOptions::default());
        if let Some(error) = emitted.problems.iter().find(|problem| problem.is_error()) {
            // Pulumi requires a few fields that the server takes as zero.
            return if error.code == "export/required" { Ok(()) } else { Err(format!("no code: {}", error.message)) };
        }
        let code = emitted.code;
        let read = plumbline::api::extract(&code, Default::default());
        match &read.found[..] {
            [found] if found.valid && found.model.trim_end_matches("Args") == model.name => Ok(()),
            found => Err(format!("{:?} {:?} in\n{code}", read.problems, found.first().map(|found| &found.problems))),
        }
    });
}

#[test]
fn a_field_at_the_wrong_depth_says_where_it_belongs() {
    let deployment = kinds::kind("apps/v1", "Deployment").unwrap();
    for (spec, home) in [
        ("{ containers: [] }", "spec.template.spec.containers"),
        ("{ template: { spec: { replicas: 2 } } }", "spec.replicas"),
        ("{ template: { spec: { env: [] } } }", "spec.template.spec.containers[].env"),
        ("{ template: { spec: { containers: [{ volumes: [] }] } } }", "spec.template.spec.volumes"),
        (
            "{ template: { spec: { containers: [{ limits: {} }] } } }",
            "spec.template.spec.containers[].resources.limits",
        ),
        ("{ template: { labels: {} } }", "spec.template.metadata.labels"),
    ] {
        let problems = deployment.check(&format!("spec: {spec}"), Options::default()).problems;
        let unknown = problems.iter().find(|problem| problem.code == "value/unknown-field").unwrap();
        assert!(unknown.message.ends_with(&format!("it belongs at {home}")), "{}", unknown.message);
    }
}
