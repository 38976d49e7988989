//! A secret stays hidden, whatever slip is made in its file.

use crate::support::{Random, for_seeds};
use crate::*;
use plumbline::api::Options;
use plumbline::providers::kubernetes::NODE;

const SAMPLES: [&str; 9] = [
    include_str!("fixtures/fields.yaml"),
    include_str!("fixtures/aliases.yaml"),
    include_str!("fixtures/program.yaml"),
    include_str!("fixtures/manifests.yaml"),
    include_str!("fixtures/list.json"),
    include_str!("fixtures/node.json"),
    include_str!("fixtures/stack.json"),
    include_str!("fixtures/plan.json"),
    include_str!("fixtures/main.tf"),
];
const LOGIN_VALUE: &str =
    "user: ada\npassword: Hunter2\ntokens: {Hunter2: 47114711}\nguests:\n  - user: bob\n    passphrase: \"Hunter2\"\n";

/// Secrets that their fields refuse, or that YAML reads as something else.
const AWKWARD: [&str; 12] = [
    "Hunter2",
    "Hunter2",
    "Hunter2 !",
    "*Hunter2",
    "&Hunter2",
    "!Hunter2",
    "[Hunter2]",
    "{Hunter2}",
    "${Hunter2",
    "Hunter2: Hunter2",
    "Hunter2\\q",
    "47114711",
];

fn places(text: &str, test: impl Fn(char) -> bool) -> Vec<usize> {
    text.match_indices(test).map(|(at, _)| at).collect()
}

/// The text after one slip of the kinds that people and tools make.
fn slip(random: &mut Random, text: &str) -> String {
    let mut text = text.to_owned();
    let line = random.pick(&[places(&text, |character| character == '\n'), vec![text.len()]].concat());
    let (start, end) = (text[..line].rfind('\n').map_or(0, |at| at + 1), line);
    let mark = random.pick(&places(&text, |character| "\":,[]{}=-".contains(character)));
    let colon = random.pick(&places(&text, |character| ":=".contains(character)));
    match random.below(10) {
        0 => text.truncate(random.place(&text)),
        1 => drop(text.remove(mark)),
        2 => text.insert_str(mark, random.pick(&["\"", ":", ",", "[", "]", "{", "}", "”", "\t"])),
        3 => text.insert_str(start, random.pick(&[" ", "  ", "\t", "- "])),
        4 if text[start..].starts_with("  ") => text.replace_range(start..start + random.pick(&[1, 2]), ""),
        5 => text.insert_str(start, &format!("{}\n", &text[start..end])),
        // A misspelt key.
        6 => text.insert(text[..colon].trim_end_matches(['"', ' ']).len(), 'x'),
        7 if text[colon + 1..].starts_with(' ') => drop(text.remove(colon + 1)),
        8 if text.starts_with('{') => text = text.replace('\n', "").replace("worker-1", "Worker_1"),
        _ => text = text.replace('\n', "\r\n"),
    }
    text
}

fn damaged(random: &mut Random, sample: &str) -> String {
    let secrets: Vec<usize> = sample.match_indices("Hunter2").map(|(at, _)| at).collect();
    let (mut text, at) = (sample.to_owned(), random.pick(&secrets));
    text.replace_range(at..at + "Hunter2".len(), random.pick(&AWKWARD));
    let slipped = slip(random, &text);
    // An anchor is plain text until a secret field takes it, so that use must outlast the slip.
    let has_use = |text: &str| text.contains("    type: vault:Login\n    properties:\n      password: *word\n");
    if random.one_in(8) || has_use(&text) != has_use(&slipped) { text } else { slipped }
}

#[test]
fn the_samples_are_sound_and_are_converted() {
    for sample in SAMPLES {
        let report = check(sample);
        // Pulumi refuses aliases, but what they copy is still judged and converted.
        let mut errors = report.problems.iter().map(|one| &one.problem).filter(|problem| problem.is_error());
        let is_sound = errors.all(|error| error.code == "pulumi/unsupported-yaml");
        assert!(is_sound && report.checked && !report.secrets.is_empty(), "{:?}", report.problems);
        let outputs = all_outputs(sample);
        assert!(outputs.contains("import * as"), "{outputs}");
        assert_hidden(sample, &outputs);
    }
}

#[test]
fn no_output_on_a_damaged_file_has_a_secret() {
    for_seeds("secrets in files", 6000, |random| {
        let sample = random.pick(&SAMPLES);
        let text = damaged(random, sample);
        assert_hidden(&text, &all_outputs(&text));
    });
}

#[test]
fn no_report_under_one_model_has_a_secret() {
    let login = LOGIN.with(Rc::clone);
    for_seeds("secrets under one model", 3000, |random| {
        let (model, sample) = random.pick(&[(&*login, LOGIN_VALUE), (&NODE, SAMPLES[3]), (&NODE, SAMPLES[5])]);
        let (text, options) = (damaged(random, sample), Options::default());
        for report in [model.check(&text, options), model.parse(&text, options).report, model.inspect(&text, 0).report]
        {
            assert_hidden(&text, &(shown_of(&text, &report.problems) + &format!("{:?}", report.unchecked)));
        }
    });
}
