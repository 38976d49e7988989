//! `extract`, and the repair of pasted text. Every file here is our own, in the format of the tool that it names.
#![cfg(not(target_arch = "wasm32"))]

mod bare;
mod files;
mod modules;
mod native;
mod nothing;
mod pasted;
mod program;
mod pulumi;
mod requests;
#[path = "../support/mod.rs"]
mod support;
mod terraform;
mod unchecked;
mod wording;

use plumbline::convert::import::{ExtractOptions, Extraction, Found};
use plumbline::problem::Problem;
use plumbline::syntax::json;
use plumbline::text::Range;

fn extract(text: &str) -> Extraction<'_> {
    plumbline::api::extract(text, ExtractOptions::default())
}

#[track_caller]
fn only(text: &str) -> Found<'_> {
    let mut extraction = extract(text);
    assert_eq!((extraction.found.len(), &extraction.problems[..]), (1, &[][..]), "{text}");
    extraction.found.remove(0)
}

/// The compact JSON at a pointer of a found value.
#[track_caller]
fn at(found: &Found, pointer: &str) -> String {
    json::compact(found.value.as_ref().unwrap().at(pointer).expect(pointer))
}

fn unknown() -> String {
    format!("\"{}\"", plumbline::tree::pulumi::UNKNOWN)
}

fn names<'e>(extraction: &'e Extraction) -> Vec<&'e str> {
    extraction.found.iter().map(|found| &*found.origin.name).collect()
}

fn covered(text: &str, range: Range) -> String {
    let units: Vec<u16> = text.encode_utf16().collect();
    String::from_utf16(&units[range.start.offset as usize..range.end.offset as usize]).unwrap()
}

fn all_problems<'e>(extraction: &'e Extraction) -> Vec<&'e Problem> {
    extraction.problems.iter().chain(extraction.found.iter().flat_map(|found| &found.problems)).collect()
}

/// Each problem of a file as its code and the text that it points at.
fn faults(text: &str) -> Vec<String> {
    let show = |problem: &Problem| format!("{} {}", problem.code, covered(text, problem.range.unwrap()));
    all_problems(&extract(text)).into_iter().map(show).collect()
}

/// The text after the fix of its first problem.
#[track_caller]
fn fixed(text: &str) -> String {
    let extraction = extract(text);
    let problem = all_problems(&extraction)[0];
    let fix = problem.fix.as_ref().unwrap_or_else(|| panic!("no fix for {problem:?}"));
    if !fix.patches.is_empty() {
        let edited = plumbline::edit::edit(text, &fix.patches, problem.document.unwrap_or(0) as usize);
        assert_eq!(edited.problems, []);
        return edited.text;
    }
    let mut units: Vec<u16> = text.encode_utf16().collect();
    for edit in fix.edits.iter().rev() {
        units.splice(edit.range.start.offset as usize..edit.range.end.offset as usize, edit.text.encode_utf16());
    }
    String::from_utf16(&units).unwrap()
}

const SAMPLES: [&str; 10] = [
    include_str!("fixtures/nodes.yaml"),
    include_str!("fixtures/group.json"),
    include_str!("fixtures/instances.yaml"),
    include_str!("fixtures/allocation.json"),
    include_str!("fixtures/main.tf"),
    include_str!("fixtures/state.json"),
    include_str!("fixtures/plan.json"),
    include_str!("fixtures/Pulumi.yaml"),
    include_str!("fixtures/stack.json"),
    include_str!("fixtures/preview.json"),
];

#[test]
fn any_damage_gives_a_result_whose_ranges_lie_in_the_text() {
    const TOKENS: &[&str] =
        &["\n```\n", "\u{a0}", "”", "‘", "\n---\n", "{", "}", "[", "]", "${", "=", ": ", "<<E\n", "null", "- ", "#"];
    support::for_seeds("extract", 3_000, |random| {
        let sample = random.pick(&SAMPLES);
        let text = random.mutate(sample, TOKENS);
        let extraction = extract(&text);
        let problems = all_problems(&extraction);
        assert!(!(extraction.found.is_empty() && problems.is_empty()), "{text}");
        for problem in problems {
            covered(&text, problem.range.unwrap());
            problem.fix.iter().flat_map(|fix| &fix.edits).for_each(|edit| drop(covered(&text, edit.range)));
        }
    });
}

#[test]
fn values_can_be_left_out_and_progress_is_reported() {
    let text = "apiVersion: v1\nkind: Node\nmetadata: {name: a}\n---\n".repeat(300);
    let heard = std::cell::RefCell::new(Vec::new());
    let listener = |fraction| heard.borrow_mut().push(fraction);
    let options = ExtractOptions {
        omit_values: true,
        progress: plumbline::syntax::Progress::new(&listener),
        ..Default::default()
    };
    let found = plumbline::api::extract(&text, options).found;
    assert!(found.len() == 300 && found.iter().all(|found| found.valid && found.value.is_none()));
    assert!(heard.borrow().len() > 2 && heard.borrow().is_sorted() && heard.borrow().last() == Some(&1.0));
}
