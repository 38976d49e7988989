//! Holds every kind to the recorded answers of a real API server. `docs/kubernetes.md` explains the measures.
//!
//! `CASES=/path/to/more.jsonl cargo test --features kubernetes --test manifest_cases -- --ignored` judges another file.
#![cfg(not(target_arch = "wasm32"))]

#[allow(dead_code, reason = "the Node cases use the rest")]
mod cases;

use cases::{Case, each_case_at};
use plumbline::api;
use plumbline::file::Definition;
use plumbline::problem::Problem;
use plumbline::providers::{crd, kinds};
use plumbline::shape::Checks;
use plumbline::syntax::json;
use plumbline::tree::Value;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::Path;
use std::rc::Rc;

#[test]
fn recorded_answers() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases");
    let files = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files: Vec<_> = files
        .filter(|path| {
            path.file_name()
                .unwrap()
                .to_str()
                .unwrap()
                .split_once('-')
                .is_some_and(|(start, rest)| ["manifests", "custom"].contains(&start) && rest.ends_with(".jsonl"))
        })
        .collect();
    each_case_at(&files, agrees);
}

#[test]
#[ignore = "it needs a file of answers"]
fn other_answers() {
    each_case_at(&[std::env::var("CASES").unwrap().into()], agrees);
}

fn agrees(case: &Case) -> Result<(), String> {
    let is_update = case.value.get("after").is_some();
    let document = case.value.get(if is_update { "after" } else { "input" }).unwrap();
    let (version, kind) = (document.str_at("apiVersion"), document.str_at("kind"));
    let definitions = definitions_of(case);
    let custom = definitions
        .iter()
        .find(|one| one.is_served && one.api_version == version && one.kind == kind)
        .and_then(|one| one.model());
    let model = custom.as_deref().or(kinds::kind(version, kind));
    let problems = match model.filter(|_| is_update) {
        Some(model) => model.validate_update(case.input("before"), case.input("after")).problems,
        None => problems_in(case.text("input"), definitions)?,
    };
    same_places(case, &problems)?;
    if !case.flag("accepted") {
        return Ok(());
    } else if problems.is_empty() && !case.value.get("warnings").unwrap().items().is_empty() {
        return Err(format!("no warning, and the server has {}", case.text("warnings")));
    }
    let model = model.filter(|model| model.server().unwrap().checks() == Checks::Rules);
    match model.filter(|_| !is_update && !document.get("metadata").unwrap_or(document).str_at("name").is_empty()) {
        Some(model) => {
            same_stored(model.dry_run(case.input("input")).value.unwrap(), case.value.get("stored").unwrap())
        }
        None => Ok(()),
    }
}

/// A case has its definition, or the path of that from the folder of its file.
fn definitions_of(case: &Case) -> Vec<Rc<Definition>> {
    thread_local!(static READ: RefCell<BTreeMap<String, Vec<Rc<Definition>>>> = RefCell::default());
    let Some(given) = case.value.get("crd") else { return Vec::new() };
    let read = || {
        let text = given
            .as_str()
            .map_or(case.text("crd").to_owned(), |path| std::fs::read_to_string(case.folder.join(path)).unwrap());
        assert_eq!(problems_in(&text, Vec::new()).unwrap(), [], "the server accepted this definition");
        crd::definitions_in(&json::parse_strict(&text).unwrap()).into_iter().map(Rc::new).collect()
    };
    READ.with_borrow_mut(|known| known.entry(case.text("crd").to_owned()).or_insert_with(read).clone())
}

fn problems_in(text: &str, definitions: Vec<Rc<Definition>>) -> Result<Vec<Problem>, String> {
    let file = api::open(text, "").with_definitions(Some(Rc::new(move |_| definitions.clone())));
    let extraction = file.extract(Default::default());
    if let Some(reason) = extraction
        .found
        .iter()
        .filter(|found| found.valid)
        .flat_map(|found| &found.unchecked)
        .find_map(|place| place.reason.as_ref())
    {
        return Err(format!("a rule was not run: {reason}"));
    }
    if extraction.found.is_empty() && extraction.problems.is_empty() {
        return Err("not checked".to_owned());
    }
    Ok(extraction.problems.into_iter().chain(extraction.found.into_iter().flat_map(|found| found.problems)).collect())
}

fn is_within(pointer: &str, parent: &str) -> bool {
    format!("{pointer}/").starts_with(&format!("{parent}/"))
}

fn places(problem: &Problem) -> impl Iterator<Item = &str> {
    problem.related.iter().map(|related| &*related.pointer).chain([&*problem.pointer])
}

fn same_places(case: &Case, problems: &[Problem]) -> Result<(), String> {
    let faults = case.value.get("errors").unwrap().items();
    let errors = || problems.iter().filter(|problem| problem.is_error());
    for fault in faults {
        if !errors().flat_map(places).any(|place| is_within(place, fault.str_at("pointer"))) {
            let ours: Vec<_> = errors().map(|error| &error.pointer).collect();
            let (pointer, reason, field) =
                (fault.str_at("pointer"), fault.str_at("reason"), fault.str_at("serverField"));
            return Err(format!("no error at {pointer:?} for {reason} of {field}, only at {ours:?}"));
        }
    }
    let is_expected = |place: &str| {
        faults
            .iter()
            .map(|fault| fault.str_at("pointer"))
            .any(|fault| is_within(place, fault) || is_within(fault, place))
    };
    // After a fault in decoding the server looks no further.
    match errors().find(|error| case.value.str_at("stage") != "decode" && !places(error).any(is_expected)) {
        Some(stray) => Err(format!("the server has no error at {:?}: {}", stray.pointer, stray.message)),
        None => Ok(()),
    }
}

/// The recording has no status, and has the namespace that the request went to.
fn same_stored(mut ours: Value, theirs: &Value) -> Result<(), String> {
    ours.remove("status");
    let namespace = theirs.get("metadata").and_then(|metadata| metadata.get("namespace"));
    if let Some((metadata, namespace)) = ours.get_mut("metadata").zip(namespace) {
        metadata.set("namespace", namespace.to_json());
    }
    let [ours, theirs] = [&ours, theirs].map(|value| serde_json::to_value(value).unwrap());
    first_difference(&ours, &theirs, "").map_or(Ok(()), Err)
}

fn first_difference(ours: &serde_json::Value, theirs: &serde_json::Value, pointer: &str) -> Option<String> {
    use serde_json::Value::{Array, Object};
    let inner = match (ours, theirs) {
        _ if ours == theirs => return None,
        (Object(left), Object(right)) => {
            let mut keys = left.keys().chain(right.keys());
            keys.find_map(|key| first_difference(&ours[key], &theirs[key], &format!("{pointer}/{key}")))
        }
        (Array(left), Array(right)) => {
            let mut pairs = left.iter().zip(right).enumerate();
            pairs.find_map(|(index, (left, right))| first_difference(left, right, &format!("{pointer}/{index}")))
        }
        _ => None,
    };
    inner.or_else(|| Some(format!("stored at {pointer:?} is {ours}, and the server has {theirs}")))
}
