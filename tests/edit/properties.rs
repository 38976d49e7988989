//! Editing the text equals patching the value, whatever the layout.

use crate::support::{Random, documents, for_seeds, patches};
use plumbline::problem::Findings;
use plumbline::syntax::{self, Dialect, ReadOptions};
use serde_json::{Value, json};

fn read(text: &str, dialect: Dialect) -> Value {
    let mut findings = Findings::default();
    let parsed = syntax::parse(text, ReadOptions { dialect, ..ReadOptions::default() }, &mut findings);
    assert_eq!(findings.problems, [], "{text}");
    serde_json::to_value(&parsed.documents[0]).expect("plain data")
}

/// Makes one to three changes, and checks what must hold for any text.
fn edit_at_random(random: &mut Random, text: &str, value: &mut Value) -> (Vec<Value>, String) {
    let changes: Vec<Value> = (0..random.pick(&[1, 1, 2, 3])).map(|_| patches::change(random, value)).collect();
    let edited = patches::edit(text, &json!(changes), 0);
    let context = format!("{}\n{text}\n=>\n{}", json!(changes), edited.text);
    assert_eq!(edited.problems, [], "{context}");
    assert_eq!(read(&edited.text, Dialect::Pulumi), *value, "{context}");
    assert_eq!(patches::replay(text, &edited), edited.text, "{context}");
    assert_eq!(text.starts_with('\u{feff}'), edited.text.starts_with('\u{feff}'), "{context}");
    if text.contains("\r\n") {
        assert!(!edited.text.replace("\r\n", "").contains(['\r', '\n']), "{context}");
    }
    (changes, edited.text)
}

#[test]
fn json_stays_json_with_the_patched_value() {
    for_seeds("edit JSON", 3_000, |random| {
        let mut value = documents::map(random, 3);
        let text = documents::json_text(random, &value);
        let (_, edited) = edit_at_random(random, &text, &mut value);
        assert_eq!(serde_json::from_str(edited.trim_start_matches('\u{feff}')).ok(), Some(value), "{edited}");
    });
}

#[test]
fn yaml_has_the_patched_value_for_kubectl_too() {
    for_seeds("edit YAML", 10_000, |random| {
        let mut value = documents::map(random, 3);
        let text = documents::yaml_text(random, &value);
        let (_, edited) = edit_at_random(random, &text, &mut value);
        assert_eq!(read(&edited, Dialect::Kubectl), value, "{edited}");
    });
}

#[test]
fn comments_outside_what_is_removed_or_replaced_survive() {
    for_seeds("edit comments", 10_000, |random| {
        let mut value = documents::map(random, 3);
        let text = documents::yaml_text(random, &value);
        let change = patches::change(random, &mut value);
        let edited = patches::edit(&text, &json!([change]), 0).text;
        let parsed = syntax::parse(&text, ReadOptions::default(), &mut Findings::default());
        let lines_of = |name: &str| {
            let path = change[name].as_str()?;
            let target = parsed.documents[0].at(path)?;
            let (parent, step) = path.rsplit_once('/').unwrap_or_default();
            let parent = parsed.documents[0].at(parent)?;
            let is_scalar = !target.is_list() && !target.is_map();
            if (change["op"] == "replace" && is_scalar) || (change["op"] == "add" && parent.is_list()) {
                return None;
            }
            let key = parent.entry(&step.replace("~1", "/").replace("~0", "~")).filter(|_| !path.is_empty());
            let start = target.span.start as usize;
            let start = key.map_or(text[..start].rfind('-').unwrap_or(start), |entry| entry.key_span.start as usize);
            let end = target.span.end as usize;
            Some(start.min(target.span.start as usize)..text[end..].find('\n').map_or(text.len(), |rest| end + rest))
        };
        let lost = [lines_of("path"), lines_of("from")];
        for (start, _) in text.match_indices("# ") {
            let comment = text[start..].split_inclusive(';').next().expect("it ends");
            let may_go = lost.iter().flatten().any(|lines| lines.contains(&start));
            assert!(may_go || edited.contains(comment), "{comment} is lost by {change}\n{text}\n=>\n{edited}");
        }
    });
}
