//! Editing the text equals patching the value, whatever the layout.

use crate::support::{Random, documents, for_seeds, patches, written};
use plumbline::problem::Findings;
use plumbline::syntax::{self, Dialect, ReadOptions};
use plumbline::tree::pointer;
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

/// Where the target of a patch lies in the text, if the patch overwrites or removes one. A move takes its value out
/// first, which shifts the later items of a list.
fn written_path(document: &plumbline::tree::Value, change: &Value) -> Option<String> {
    let (path, from) = (change["path"].as_str()?, change["from"].as_str().unwrap_or("/"));
    let (parent, step) = from.rsplit_once('/')?;
    let shifted = || {
        let taken: usize = step.parse().ok().filter(|_| document.at(parent).is_some_and(|list| list.is_list()))?;
        let (index, rest) = path.strip_prefix(parent)?.strip_prefix('/')?.split_once('/')?;
        let index = index.parse::<usize>().ok().filter(|&index| index >= taken)?;
        Some(format!("{parent}/{}/{rest}", index + 1))
    };
    shifted().or(Some(path.to_owned())).filter(|_| change["from"] != path)
}

#[test]
fn every_other_scalar_keeps_its_spelling_and_tag() {
    for_seeds("edit spellings", 10_000, |random| {
        let plain = documents::map(random, 3);
        let text = written::oddly_spelt(random, &plain);
        let change = patches::change(random, &mut plain.clone());
        let edited = patches::edit(&text, &json!([change]), 0);
        let context = format!("{change}\n{text}\n=>\n{}", edited.text);
        assert_eq!(edited.problems, [], "{context}");

        let document = written::first_document(&text);
        let key_at = |path: &str| {
            let (parent, step) = path.rsplit_once('/')?;
            Some(document.at(parent)?.entry(&step.replace("~1", "/").replace("~0", "~"))?.key_span)
        };
        let path = written_path(&document, &change);
        let inserts = change["op"] != "remove" && change["op"] != "replace";
        let target = path.clone().filter(|path| !inserts || path.is_empty() || key_at(path).is_some());
        let gone = target.as_deref().and_then(|path| Some(document.at(path)?.span));
        // A null on the way becomes the list or map that is added to.
        let mut on_the_way = path.iter().flat_map(|path| pointer::ancestors(path)).filter_map(|path| document.at(path));
        let null = on_the_way.find(|value| value.is_null());
        let excused = [
            gone,
            null.map(|null| null.span),
            target.as_deref().and_then(key_at),
            change["from"].as_str().and_then(key_at),
        ];
        let excused: Vec<_> = excused.into_iter().flatten().collect();
        assert_eq!(written::lost_scalars(&text, &excused, &edited.text), [""; 0], "{context}");
        let tags = |text: &str| text.matches("!Ref x").count();
        let tags_gone = gone.map_or(0, |span| tags(span.of(&text)) + usize::from(span.of(&text) == "x"));
        assert!(tags(&edited.text) + tags_gone >= tags(&text), "{context}");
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
        let lines_of = || {
            let path = &written_path(&parsed.documents[0], &change)?;
            let target = parsed.documents[0].at(path)?;
            let (parent, step) = path.rsplit_once('/').unwrap_or_default();
            let parent = parsed.documents[0].at(parent)?;
            let is_scalar = !target.is_list() && !target.is_map();
            if (change["op"] == "replace" && is_scalar)
                || (change["op"] != "remove" && change["op"] != "replace" && parent.is_list())
            {
                return None;
            }
            let key = parent.entry(&step.replace("~1", "/").replace("~0", "~")).filter(|_| !path.is_empty());
            let start = target.span.start as usize;
            let start = key.map_or(text[..start].rfind('-').unwrap_or(start), |entry| entry.key_span.start as usize);
            let end = target.span.end as usize;
            Some(start.min(target.span.start as usize)..text[end..].find('\n').map_or(text.len(), |rest| end + rest))
        };
        let lost = lines_of();
        for (start, comment) in written::comments(&text) {
            let may_go = lost.as_ref().is_some_and(|lines| lines.contains(&start));
            assert!(may_go || edited.contains(comment), "{comment} is lost by {change}\n{text}\n=>\n{edited}");
        }
    });
}
