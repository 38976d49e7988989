//! Seeded properties of checking and defaulting.

use crate::generate::{any, creatable, pointers};
use crate::support::for_seeds;
use plumbline::api::{Options, stringify};
use plumbline::problem::{Report, Severity};
use plumbline::shape::Model;
use plumbline::syntax::{Syntax, json};
use plumbline::tree::{Json, Value, pulumi};

const AS_WRITTEN: Options = Options { defaults: false };
const WITH_DEFAULTS: Options = Options { defaults: true };

fn validate(model: &Model, value: &Json, options: Options) -> Report {
    model.validate(value.clone().into(), options)
}

fn kinds(report: &Report) -> Vec<(&'static str, Severity, &str)> {
    report.problems.iter().map(|problem| (problem.code, problem.severity, &*problem.pointer)).collect()
}

#[test]
fn defaulting_is_idempotent_and_leaves_stated_values_alone() {
    for_seeds("defaulting", 1500, |random| {
        let (model, value) = any(random, true);
        let Ok(once) = model.with_defaults(value.clone().into()) else { return assert!(!value.is_map()) };
        let twice = model.with_defaults(once.value.clone().into()).unwrap();
        assert_eq!(twice.applied, []);
        assert_eq!(twice.value, once.value);
        for at in pointers(&value, "") {
            let stated = value.at(&at).filter(|stated| !(stated.is_null() || stated.is_map() || stated.is_list()));
            assert!(stated.is_none() || stated == once.value.at(&at), "{at} changed");
        }
        for applied in &once.applied {
            assert!(value.at(&applied.pointer).is_none_or(Value::is_null), "{} was stated", applied.pointer);
            assert_eq!(once.value.at(&applied.pointer), Some(&applied.value));
        }
    });
}

#[test]
fn a_default_causes_no_error_of_its_own() {
    for_seeds("defaults are sound", 1500, |random| {
        let (model, value) = any(random, true);
        let Ok(defaulted) = model.with_defaults(value.into()) else { return };
        for problem in
            validate(model, &defaulted.value, AS_WRITTEN).problems.iter().filter(|problem| problem.is_error())
        {
            let lies_in = |at: &str| format!("{}/", problem.pointer).starts_with(&format!("{at}/"));
            assert!(!defaulted.applied.iter().any(|applied| lies_in(&applied.pointer)), "{problem:?}");
        }
    });
}

#[test]
fn what_create_gives_is_valid_even_around_an_unknown() {
    for_seeds("create", 1000, |random| {
        let (model, mut init) = creatable(random);
        if random.one_in(2) {
            let at = random.pick(&pointers(&init, ""));
            *init.at_mut(&at).unwrap() = pulumi::unknown();
        }
        let created = model.create(init.into()).unwrap();
        // Through text, so that no mark of the first check helps the second.
        let report = model.check(&json::compact(&created), AS_WRITTEN);
        assert!(report.valid, "{:?}", report.problems);
    });
}

#[test]
fn text_and_value_give_the_same_problems() {
    for_seeds("text and value", 1500, |random| {
        let (model, value) = any(random, true);
        let options = random.pick(&[AS_WRITTEN, WITH_DEFAULTS]);
        let from_value = validate(model, &value, options);
        let text = stringify(value.into(), random.pick(&[Syntax::Json, Syntax::Yaml])).unwrap();
        let from_text = model.check(&text, options);
        assert_eq!(kinds(&from_text), kinds(&from_value), "{text}");
        for (one, other) in from_text.problems.iter().zip(&from_value.problems) {
            assert_eq!((&one.message, &one.help, &one.fix), (&other.message, &other.help, &other.fix), "{text}");
            assert!(one.range.is_some() && other.range.is_none() && one.help.is_some(), "{one:?}");
        }
    });
}

#[test]
fn stringify_then_parse_is_the_identity() {
    for_seeds("stringify", 1000, |random| {
        let (model, init) = creatable(random);
        let value = model.create(init.into()).unwrap();
        let text = stringify(value.clone().into(), random.pick(&[Syntax::Json, Syntax::Yaml])).unwrap();
        assert_eq!(model.parse(&text, AS_WRITTEN).value, Some(value), "{text}");
    });
}

#[test]
fn an_unknown_in_place_of_any_part_adds_no_problem() {
    for_seeds("unknowns", 250, |random| {
        let (model, init) = creatable(random);
        let created = json::compact(&model.create(init.clone().into()).unwrap());
        let (value, options) =
            random.pick(&[(init, WITH_DEFAULTS), (json::parse_strict(&created).unwrap().to_json(), AS_WRITTEN)]);
        let before = validate(model, &value, options);
        for at in pointers(&value, "") {
            let mut changed = value.clone();
            *changed.at_mut(&at).unwrap() = pulumi::unknown();
            let after = validate(model, &changed, options);
            let added: Vec<_> = kinds(&after).into_iter().filter(|problem| !kinds(&before).contains(problem)).collect();
            assert_eq!(added, [], "with an unknown at {at} of {}", json::compact(&value));
            assert!(after.unchecked.iter().any(|unchecked| unchecked.pointer == at), "{at} is not listed as unchecked");
        }
    });
}

#[test]
fn a_secret_is_checked_and_never_shown() {
    const MARK: &str = "Hunter2 !";
    for_seeds("secrets", 2000, |random| {
        let (model, mut value) = any(random, true);
        let at = random.pick(&pointers(&value, ""));
        *value.at_mut(&at).unwrap() = Value::string(MARK);
        let plain = validate(model, &value, WITH_DEFAULTS);
        let around: Vec<String> = pointers(&value, "")
            .into_iter()
            .filter(|outer| format!("{at}/").starts_with(&format!("{outer}/")))
            .collect();
        value.at_mut(&random.pick(&around)).unwrap().secret = true;
        let hidden = validate(model, &value, WITH_DEFAULTS);
        assert_eq!(hidden.problems.len(), plain.problems.len());
        for plain in &plain.problems {
            // A pointer ends before a key of the secret, which can change the order too.
            let is_same = hidden.problems.iter().any(|hidden| {
                let is_cut = hidden.secret && plain.pointer.starts_with(&hidden.pointer);
                hidden.code == plain.code && (hidden.pointer == plain.pointer || is_cut)
            });
            assert!(is_same, "{plain:?} is not among {:?}", hidden.problems);
        }
        let shown = serde_json::to_string(&hidden).unwrap();
        assert!(!shown.to_lowercase().contains("hunter"), "{shown}");
    });
}

#[test]
fn a_fix_applies_and_cures_its_problem() {
    for_seeds("fixes", 1500, |random| {
        let (model, value) = any(random, true);
        let text = stringify(value.into(), random.pick(&[Syntax::Json, Syntax::Yaml])).unwrap();
        let report = model.check(&text, WITH_DEFAULTS);
        for problem in &report.problems {
            let Some(fix) = &problem.fix else { continue };
            let edited = plumbline::edit::edit(&text, &fix.patches, 0);
            assert_eq!(edited.problems, [], "{fix:?} on {text}");
            let count = |report: &Report| {
                report
                    .problems
                    .iter()
                    .filter(|other| (other.code, &other.message) == (problem.code, &problem.message))
                    .count()
            };
            let after = model.check(&edited.text, WITH_DEFAULTS);
            assert!(count(&after) < count(&report), "{problem:?} remains in {}", edited.text);
        }
    });
}
