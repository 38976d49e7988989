//! Runs the examples in each code's manual. What a bad one draws is pinned in `snapshots/`.
//! `INSTA_UPDATE=always cargo test --test models examples` records the snapshots.

use plumbline::api::{self, Options};
use plumbline::convert::export::{EmitOptions, Target};
use plumbline::convert::import::ExtractOptions;
use plumbline::problem::{Manual, Problem};
use plumbline::text::Range;
use plumbline::{providers, rules};
use std::fmt::Write;

/// The codes, or their beginnings, that no short text can show. The tests of their calls cover them.
const WITHOUT_EXAMPLES: &[&str] = &[
    // These need a call with more than one text, or with something other than text.
    "edit/",
    "editor/",
    "extend/",
    "crd/unchanged-fault",
    "package/",
    "ignore/",
    "link/",
    "settings/",
    "export/no-resource",
    "input/argument",
    "input/encoding",
    "input/several-documents",
    "input/unreadable",
    "kubernetes/duplicate-address",
    "kubernetes/immutable",
    "kubernetes/update-conflict",
    "value/maybe-rounded",
    "value/not-text",
    // These are too large, or invisible.
    "limit/",
    "kubernetes/annotations-size",
    "paste/non-breaking-space",
];

/// A fenced block whose opening line is `LANGUAGE MODEL bad|good [TARGET]`.
struct Example {
    /// A model's name, `extract` or `convert`.
    model: String,
    is_bad: bool,
    /// If there is one, the value is emitted and not only checked.
    target: Option<Target>,
    text: String,
}

impl Example {
    fn all(manual: &Manual) -> Vec<Self> {
        let markdown = manual.markdown();
        let mut lines = markdown.lines();
        let mut examples = Vec::new();
        while let Some(opening) = lines.find(|line| line.starts_with("```")) {
            let words = opening.trim_start_matches('`');
            let fence = &opening[..opening.len() - words.len()];
            let [_, model, verdict @ ("bad" | "good"), ref target @ ..] = words.split(' ').collect::<Vec<_>>()[..]
            else {
                panic!("{}: {opening} does not open an example", manual.code.name);
            };
            examples.push(Self {
                model: model.to_owned(),
                is_bad: verdict == "bad",
                target: target.first().map(|name| Target::named(name).unwrap()),
                text: lines.by_ref().take_while(|line| *line != fence).flat_map(|line| [line, "\n"]).collect(),
            });
        }
        examples
    }

    fn problems(&self) -> Vec<Problem> {
        if self.model == "extract" {
            let extraction = api::extract(&self.text, ExtractOptions::default());
            let in_values = extraction.found.into_iter().flat_map(|found| found.problems);
            return extraction.problems.into_iter().chain(in_values).collect();
        }
        if self.model == "convert" {
            return api::open(&self.text, "").conversion(Default::default(), Default::default()).problems;
        }
        let (model, options) = (providers::model(&self.model).unwrap(), Options { defaults: true });
        let Some(target) = self.target else { return model.check(&self.text, options).problems };
        let value = model.parse(&self.text, options).value.expect("an example for emit is valid");
        model.emit(value.into(), target, &EmitOptions::default()).problems
    }
}

fn manuals() -> impl Iterator<Item = &'static Manual> {
    rules::all().iter().flat_map(|rule| rule.declarations.iter().copied())
}

#[test]
fn each_code_has_a_bad_and_a_good_example() {
    let has_both = |manual: &Manual| {
        let examples = Example::all(manual);
        examples.iter().any(|example| example.is_bad) && examples.iter().any(|example| !example.is_bad)
    };
    let lacking: Vec<&str> = manuals()
        .filter(|manual| !has_both(manual))
        .map(|manual| manual.code.name)
        .filter(|code| !WITHOUT_EXAMPLES.iter().any(|exempt| code.starts_with(exempt)))
        .collect();
    assert!(lacking.is_empty(), "{lacking:?}");
}

#[test]
fn a_bad_example_draws_its_code_and_a_good_one_draws_nothing() {
    let mut misses = String::new();
    for manual in manuals() {
        let is_own = |problem: &Problem| problem.code == manual.code.name && problem.severity == manual.code.severity;
        for example in Example::all(manual) {
            let problems = example.problems();
            let is_right = if example.is_bad { problems.iter().any(is_own) } else { problems.is_empty() };
            if !is_right {
                write!(misses, "\n## {}\n{}", manual.code.name, render(&example.text, &problems)).unwrap();
            }
        }
    }
    assert!(misses.is_empty(), "{misses}");
}

#[test]
fn bad_examples_draw_the_recorded_problems() {
    for rule in rules::all() {
        let examples = rule.declarations.iter().flat_map(|manual| Example::all(manual));
        let drawn: Vec<String> =
            examples.filter(|example| example.is_bad).map(|bad| render(&bad.text, &bad.problems())).collect();
        if !drawn.is_empty() {
            insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
                insta::assert_snapshot!(rule.code.replace('/', "."), drawn.join("\n"));
            });
        }
    }
}

fn render(text: &str, problems: &[Problem]) -> String {
    let mut out = String::new();
    for problem in problems {
        writeln!(out, "{:?} {}: {}", problem.severity, problem.code, problem.message).unwrap();
        out += &place(text, &problem.pointer, problem.range.as_ref());
        for related in &problem.related {
            writeln!(out, "  related: {}", related.message).unwrap();
            out += &place(text, &related.pointer, related.range.as_ref());
        }
        if let Some(help) = &problem.help {
            writeln!(out, "  help: {help}").unwrap();
        }
        if let Some(fix) = &problem.fix {
            writeln!(out, "  {}: {}", if fix.safe { "safe fix" } else { "fix" }, fix.title).unwrap();
        }
    }
    out
}

/// The pointer and the range, with the range's first line underlined.
fn place(text: &str, pointer: &str, range: Option<&Range>) -> String {
    let Some(Range { start, end }) = range else { return format!("    at {pointer:?}\n") };
    let line = text.lines().nth(start.line as usize - 1).unwrap_or_default();
    let from = start.column as usize - 1;
    let to = if end.line == start.line { end.column as usize - 1 } else { line.chars().count() };
    let underline = " ".repeat(from) + &"^".repeat(to.saturating_sub(from).max(1));
    let range = format!("{}:{}-{}:{}", start.line, start.column, end.line, end.column);
    format!("    at {pointer:?}, {range}\n    | {line}\n    | {underline}\n")
}
