//! Each rule at its edges. A line of `edges.txt` is some fields, `=>`, and every problem that they draw.

use crate::{input, model, pointers, sample, summary, with};
use plumbline::api::Options;
use plumbline::tree::{Json, Patch, pulumi};

const DEFAULTS: Options = Options { defaults: true };

/// Each edge as its model, its value, its problems and its line. `x*3` stands for `xxx`.
pub fn edges() -> impl Iterator<Item = (&'static str, Json, &'static str, &'static str)> {
    let mut name = "";
    include_str!("edges.txt").lines().filter_map(move |line| {
        name = line.strip_prefix("# ").unwrap_or(name);
        let (fields, problems) = line.split_once("=>")?;
        Some((name, sample(name, &expand(fields)), problems.trim(), line))
    })
}

fn expand(fields: &str) -> String {
    let Some((head, tail)) = fields.split_once("x*") else { return fields.to_owned() };
    let rest = tail.trim_start_matches(|character: char| character.is_ascii_digit());
    format!("{head}{}{}", "x".repeat(tail[..tail.len() - rest.len()].parse().unwrap()), expand(rest))
}

#[test]
fn edges_draw_exactly_their_problems() {
    let miss = |(name, value, expected, line)| {
        let mut found = summary(&model(name).validate(input(&value), DEFAULTS));
        found.sort();
        (found.join(", ") != expected).then(|| format!("{line}\n    but: {}", found.join(", ")))
    };
    let misses: Vec<String> = edges().filter_map(miss).collect();
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}

#[test]
fn an_unknown_adds_no_problem_at_an_edge() {
    for (name, value, expected, line) in edges() {
        for at in pointers(&value, "") {
            let found = summary(&model(name).validate(input(&with(&value, &at, pulumi::unknown())), DEFAULTS));
            assert!(found.iter().all(|problem| expected.contains(problem)), "{line}\nat {at}: {found:?}");
        }
    }
}

#[test]
fn a_fix_mends_its_problem() {
    for (name, value, _, line) in edges() {
        for problem in model(name).validate(input(&value), DEFAULTS).problems {
            let mended = match problem.fix.as_ref().map(|fix| fix.patches.as_slice()) {
                Some([Patch::Add { path, value: new }]) => with(&value, path, new.clone()),
                Some([Patch::Replace { path, value: new }]) if value.at(path).is_some() => {
                    with(&value, path, new.clone())
                }
                Some(
                    [Patch::Remove { path } | Patch::Move { from: path, .. }] | [_, Patch::Move { from: path, .. }],
                ) if value.at(path).is_some() => continue,
                Some(_) => panic!("{line}: the fix is for a place that is not there"),
                None => continue,
            };
            let after = model(name).validate(input(&mended), DEFAULTS).problems;
            assert!(!after.iter().any(|left| (left.code, &left.pointer) == (problem.code, &problem.pointer)), "{line}");
        }
    }
}
