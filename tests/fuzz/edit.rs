//! `edit` and `removeSecrets` on texts that are odd or broken.

use crate::support::{for_seeds, patches};
use crate::texts;
use plumbline::api::{Input, remove_secrets};
use plumbline::problem::Findings;
use plumbline::syntax::{self, ReadOptions};
use plumbline::tree::pulumi;
use serde_json::{Value, json};

/// The first document, and whether the text is free of syntax errors.
fn read(text: &str) -> (Value, bool) {
    let parsed = syntax::parse(text, ReadOptions::default(), &mut Findings::default());
    (parsed.documents.first().and_then(|first| serde_json::to_value(first).ok()).unwrap_or_default(), parsed.readable)
}

#[test]
fn an_edit_is_right_or_refused() {
    let (mut tried, mut unwritable) = (0, 0);
    for_seeds("edit", 15_000, |random| {
        let text = texts::either(random);
        std::hint::black_box(remove_secrets(&text));
        let (mut value, readable) = read(&text);
        if !value.is_object() {
            value = json!({});
        }
        let is_plain = readable && value != json!({}) && !text.contains(pulumi::SIGNATURE);
        let changes: Value = (0..=random.below(2)).map(|_| patches::change(random, &mut value)).collect();
        if Input::json(&changes.to_string()).is_none() {
            // The patch itself is past a limit.
            return;
        }
        let edited = patches::edit(&text, &changes, 0);
        assert_eq!(patches::replay(&text, &edited), edited.text, "{changes}\n{text:?}");
        tried += usize::from(is_plain);
        if let Some(problem) = edited.problems.first() {
            assert_eq!(edited.text, text);
            unwritable += usize::from(is_plain && problem.code == "edit/unwritable");
        } else if is_plain {
            assert_eq!(read(&edited.text), (value, true), "{changes}\n{text:?}\n{:?}", edited.text);
        }
    });
    println!("edit: {unwritable} of {tried} patches to readable text were unwritable");
    assert!(unwritable * 100 <= tried);
}
