//! Generates `docs/rules.md` and the package's `rules` from the registry and the models' tables.
//! `UPDATE_DOCS=1 cargo test --all-features --test models reference` rewrites both.

use plumbline::problem::Severity;
use plumbline::providers::{MODELS, kinds};
use plumbline::rules::{self, Rule};
use plumbline::shape::{Case, Fallback, Field, Type};
use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::Path;

const INTRODUCTION: &str = "# Rule reference

<!-- Generated from the code: UPDATE_DOCS=1 cargo test --all-features --test models reference -->

Look up a problem here by its code, which never changes. An **error** means that the real system refuses the value, or
that it cannot work. A **warning** is legal, and likely a mistake. Each example is run as a test. Programs get the same
text from the export `rules`. [Facts about single fields](#fields) come last.
";

#[track_caller]
fn assert_current(file: &str, generated: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(file);
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(&path, generated).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == generated, "{file} is stale: run this test with UPDATE_DOCS=1");
}

/// The package holds the registry as data, so that reading it needs no WebAssembly.
#[test]
fn the_packages_rules_are_the_registrys() {
    let is_of_kinds = |rule: &&Rule| kinds::manuals().any(|manual| manual.code.name == rule.code);
    let (large, small): (Vec<_>, Vec<_>) = rules::all().iter().partition(is_of_kinds);
    for (file, rules) in [("js/api/rules.json", small), ("js/api/kubernetes/rules.json", large)] {
        assert_current(file, &(serde_json::to_string_pretty(&rules).unwrap() + "\n"));
    }
}

#[test]
fn the_reference_is_what_the_code_says() {
    let mut page = INTRODUCTION.to_owned();
    for rules in rules::all().chunk_by(|left, right| group(left) == group(right)) {
        write!(page, "\n## {}\n\n| Code | Severity | Meaning |\n|---|---|---|\n", group(&rules[0])).unwrap();
        let has_more = |rule: &Rule| rule.manual.contains("\n\n");
        for rule in rules {
            let Rule { code, summary, .. } = rule;
            let name =
                if has_more(rule) { format!("[`{code}`](#{})", code.replace('/', "")) } else { format!("`{code}`") };
            writeln!(page, "| {name} | {} | {summary} |", severity(rule)).unwrap();
        }
        for rule in rules.iter().filter(|rule| has_more(rule)) {
            write!(page, "\n### `{}`\n\n{}\n", rule.code, rule.manual).unwrap();
        }
    }
    assert_current("docs/rules.md", &(page + &field_tables()));
}

fn group(rule: &Rule) -> &str {
    rule.code.split_once('/').unwrap().0
}

fn severity(rule: &Rule) -> &str {
    match rule.severity {
        Severity::Error if rule.sometimes_warning => "error or warning",
        Severity::Error => "error",
        Severity::Warning => "warning",
    }
}

fn field_tables() -> String {
    let (mut page, mut seen) = ("\n## Fields\n".to_owned(), BTreeSet::new());
    for model in MODELS.iter().filter(|model| seen.insert(&model.root_shape().token)) {
        write!(page, "\n### {}\n\n| Field | Must be | Default |\n|---|---|---|\n", model.name).unwrap();
        for shape in model.shapes() {
            for field in shape.fields.iter() {
                let default = match &field.default {
                    Fallback::None => String::new(),
                    Fallback::Literal { json, .. } => format!("`{json}`"),
                    Fallback::Computed(_) => "depends on other fields".to_owned(),
                };
                let demands = demands(field).join("; ");
                if !(demands.is_empty() && default.is_empty()) {
                    writeln!(page, "| `{}.{}` | {demands} | {default} |", shape.name, field.name).unwrap();
                }
            }
        }
    }
    page
}

fn demands(field: &Field) -> Vec<String> {
    let leaf = if let Type::List(item) | Type::Map(item) = &*field.ty { item } else { &field.ty };
    let of_type = match &**leaf {
        Type::Parsed(format) => Some(format!("`{}`", format.code.name)),
        Type::Enum(choices) => {
            let values: Vec<String> = choices.list.iter().map(|choice| format!("`\"{}\"`", choice.value)).collect();
            Some(format!(
                "one of {}{}",
                values.join(", "),
                if choices.case == Case::Any { ", in any letter case" } else { "" }
            ))
        }
        _ => None,
    };
    let all = [
        of_type,
        field.constraints.not_empty.then(|| "not empty".to_owned()),
        field.constraints.keys.map(|format| format!("keys `{}`", format.code.name)),
        field.constraints.format.map(|format| format!("`{}`", format.code.name)),
        field.constraints.min.map(|min| format!("at least {min}")),
        field.constraints.max.map(|max| format!("at most {max}")),
        field.constraints.min_items.map(|min| format!("{min} or more items")),
        field.constraints.max_items.map(|max| format!("no more items than {max}")),
    ];
    all.into_iter().flatten().collect()
}
