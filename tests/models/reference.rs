//! Generates `docs/rules.md` from the doc comments and the table, and runs the example of each rule.
//! `UPDATE_DOCS=1 cargo test --test models reference` rewrites the page.

use plumbline::api::Options;
use plumbline::providers::{self, MODELS};
use plumbline::shape::{Case, Fallback, Field, Type};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::{Path, PathBuf};

const INTRODUCTION: &str = "# Rule reference

<!-- Generated from the code: UPDATE_DOCS=1 cargo test --test models reference -->

An **error** means that the real system refuses the value, or that it cannot work. A **warning** is legal, and likely a
mistake. Codes never change. Each example is run as a test. [Facts about single fields](#fields) come last.
";

struct Source {
    path: PathBuf,
    text: String,
}

struct CodeDoc {
    name: String,
    severity: &'static str,
    meaning: String,
}

impl Source {
    fn all(folder: &Path) -> Vec<Self> {
        let mut paths: Vec<PathBuf> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
        paths.sort();
        let read = |path: PathBuf| match path.extension() {
            None => Self::all(&path),
            Some(ending) if ending == "rs" => vec![Self { text: std::fs::read_to_string(&path).unwrap(), path }],
            Some(_) => Vec::new(),
        };
        paths
            .into_iter()
            .filter(|path| !path.ends_with("macros") && !path.ends_with("manual.rs"))
            .flat_map(read)
            .collect()
    }

    fn is_rule(&self) -> bool {
        self.path.components().any(|part| part.as_os_str() == "rules") && !self.path.ends_with("mod.rs")
    }

    fn manual(&self) -> String {
        let lines = self.text.lines().map_while(|line| line.strip_prefix("//!"));
        lines.map(|line| format!("{}\n", line.strip_prefix(' ').unwrap_or(line))).collect()
    }

    /// The model and the text of the fenced example.
    fn example(&self) -> Option<(String, String)> {
        let manual = self.manual();
        let (model, rest) = manual.split_once("```yaml ")?.1.split_once('\n')?;
        Some((model.to_owned(), rest.split_once("```")?.0.to_owned()))
    }

    /// A code means what its constant's doc comment says, or else the first paragraph of its file's.
    fn codes(&self) -> Vec<CodeDoc> {
        let (mut codes, mut doc, mut meaning) = (Vec::new(), String::new(), String::new());
        for line in self.text.lines() {
            if let Some(text) = line.strip_prefix("/// ") {
                doc = format!("{doc} {text}");
                continue;
            }
            if line.contains("const ") {
                meaning = doc.trim().to_owned();
            }
            doc.clear();
            for severity in ["error", "warning"] {
                let Some((_, rest)) = line.split_once(&format!("Code::{severity}(\"")) else { continue };
                let name = rest.split('"').next().unwrap().to_owned();
                assert!(!meaning.is_empty() || self.is_rule(), "{name} needs a doc comment");
                let summary = self.manual().split("\n\n").next().unwrap().trim().replace('\n', " ");
                codes.push(CodeDoc {
                    name,
                    severity,
                    meaning: if meaning.is_empty() { summary } else { meaning.clone() },
                });
            }
        }
        codes
    }
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

#[test]
fn each_rules_example_draws_each_of_its_codes() {
    for rule in Source::all(&root().join("crates")).iter().filter(|source| source.is_rule()) {
        // No example of 256 KiB fits in a comment. The recorded Node cases have one.
        if rule.path.ends_with("annotations_size.rs") {
            continue;
        }
        let (model, text) = rule.example().unwrap_or_else(|| panic!("{} has no example", rule.path.display()));
        let report = providers::model(&model).unwrap().check(&text, Options { defaults: true });
        for code in rule.codes() {
            assert!(
                report.problems.iter().any(|problem| problem.code == code.name),
                "no {} in {:?}",
                code.name,
                report.problems
            );
        }
    }
}

#[test]
fn the_reference_is_what_the_code_says() {
    let mut groups: BTreeMap<String, (Vec<CodeDoc>, String)> = BTreeMap::new();
    for source in Source::all(&root().join("crates")) {
        let codes = source.codes();
        let group = |code: &CodeDoc| code.name.split('/').next().unwrap().to_owned();
        if let Some(first) = codes.first().filter(|_| source.is_rule()) {
            let names: BTreeSet<String> = codes.iter().map(|code| format!("`{}`", code.name)).collect();
            let title = names.into_iter().collect::<Vec<_>>().join(", ");
            write!(groups.entry(group(first)).or_default().1, "\n### {title}\n\n{}", source.manual()).unwrap();
        }
        codes.into_iter().for_each(|code| groups.entry(group(&code)).or_default().0.push(code));
    }
    let mut page = INTRODUCTION.to_owned();
    for (group, (mut codes, manuals)) in groups {
        codes.sort_by(|left, right| left.name.cmp(&right.name));
        write!(page, "\n## {group}\n\n| Code | Severity | Meaning |\n|---|---|---|\n").unwrap();
        codes
            .iter()
            .for_each(|code| writeln!(page, "| `{}` | {} | {} |", code.name, code.severity, code.meaning).unwrap());
        page.push_str(&manuals);
    }
    page.push_str(&field_tables());

    let path = root().join("docs/rules.md");
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(&path, &page).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == page, "docs/rules.md is stale: run this test with UPDATE_DOCS=1");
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
