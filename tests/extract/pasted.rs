//! Text that went through a chat, a wiki or a word processor.

use crate::*;
use plumbline::tree::Value;

const NODE: &str = "kind: Node\nmetadata:\n  name: a\n";

fn fence(text: &str) -> String {
    format!("Try this: it works.\n\n```\n{text}```\n\nGood luck!\n")
}

fn indent(text: &str) -> String {
    text.split_inclusive('\n').map(|line| format!("    {line}")).collect()
}

/// Leaves the heredoc of the Terraform sample alone, as there such a space would be text.
fn harden_spaces(text: &str) -> String {
    let harden = |line: &str| {
        let content = line.trim_start_matches(' ');
        let is_text = content.starts_with("Costs") || content.starts_with("Says");
        let indent = if is_text { " " } else { "\u{a0}" }.repeat(line.len() - content.len());
        indent + &content.replace(": ", ":\u{a0}").replace(" = ", "\u{a0}=\u{a0}")
    };
    text.split_inclusive('\n').map(harden).collect()
}

fn curl_quotes(text: &str) -> String {
    let mut marks = ['“', '”'].into_iter().cycle();
    text.chars().map(|character| if character == '"' { marks.next().unwrap() } else { character }).collect()
}

fn values(text: &str) -> Vec<Option<Value<'_>>> {
    extract(text).found.into_iter().map(|found| found.value).collect()
}

fn codes(text: &str) -> Vec<&'static str> {
    extract(text).problems.iter().map(|problem| problem.code).collect()
}

#[test]
fn a_damaged_file_gives_the_same_values_and_one_error_whose_fix_undoes_the_damage() {
    for sample in SAMPLES {
        let mut damaged = vec![("paste/fence", fence(sample)), ("paste/non-breaking-space", harden_spaces(sample))];
        if sample.contains("---") {
            damaged.push(("paste/indented", indent(sample)));
        } else if !sample.starts_with("name:") {
            damaged.push(("paste/curly-quotes", curl_quotes(sample)));
        }
        for (code, text) in damaged {
            assert_eq!(codes(&text), [code], "{text}");
            assert!(extract(&text).problems[0].is_error());
            assert_eq!(values(&text), values(sample), "{text}");
            assert_eq!(fixed(&text), sample);
        }
    }
}

#[test]
fn under_several_kinds_of_damage_a_problem_still_points_at_the_users_text() {
    let json = "{\n  \"kind\": \"Node\",\n  \"metadata\": {\"name\": \"Bad_1\"}\n}\n";
    let text = fence(&harden_spaces(&curl_quotes(json))).replace('\n', "\r\n");
    assert_eq!(codes(&text), ["paste/fence", "paste/non-breaking-space", "paste/curly-quotes"]);
    assert!(faults(&text)[3].ends_with(" “Bad_1”"));
    let report = plumbline::providers::model("Node").unwrap().check(&text, Default::default());
    assert_eq!(covered(&text, report.problems[3].range.unwrap()), "“Bad_1”");
}

#[test]
fn fences_come_in_many_forms() {
    for text in [
        format!("```yaml\n{NODE}```"),
        format!("\u{feff}~~~ YAML title\n{NODE}~~~\n"),
        format!("```yaml\n{NODE}"),
        format!("{NODE}```\n"),
        format!("Run:\n```sh\nkubectl apply\n```\n1. With:\n   ```yaml\n{}   ```\n", indent(NODE)),
    ] {
        assert_eq!((codes(&text), values(&text)), (vec!["paste/fence"], values(NODE)), "{text}");
    }
    assert_eq!(values(&format!("```yaml\n{NODE}```\nand\n```yaml\n{NODE}```")).len(), 2);
}

#[test]
fn damage_to_only_a_part_is_named_too() {
    let json = "{\n\"kind\": \"Node\",\n\"metadata\": {\"name\": \"a\"}}";
    for (text, code, mended) in [
        (indent(NODE).trim_start().to_owned(), "paste/indented", NODE),
        (indent(NODE).replace("    ", "\t"), "paste/indented", NODE),
        (json.replace("Node\"", "Node”"), "paste/curly-quotes", json),
        (json.replace("kind\"", "kind”"), "paste/curly-quotes", json),
        (json.replace("\"Node", "“Node"), "paste/curly-quotes", json),
    ] {
        assert_eq!((codes(&text), fixed(&text)), (vec![code], mended.to_owned()), "{text}");
    }
}

#[test]
fn legal_text_is_left_alone() {
    for annotations in [
        "a: it’s a “fine” day",
        "a: “on” or “off”",
        "a: \"“quoted”\u{a0}\"",
        "a: Attention:\u{a0}ici # a “note”\u{a0}",
        "a: one\n      “two”",
        "a: |\n      ```\n      \u{a0}key: “x”\n      ```",
        "{a: b\u{a0}c}",
    ] {
        let text = format!("{NODE}  annotations:\n    {annotations}\n");
        assert_eq!(faults(&text), [""; 0], "{text}");
        assert_eq!(faults(&indent(&text)), [""; 0]);
        assert_eq!(codes(&format!("{text}spec: [")), ["syntax/yaml"], "{text}");
    }
}

#[test]
fn what_yaml_takes_as_text_keeps_its_meaning_and_draws_a_warning() {
    for (typed, mended) in [("“0”", "\"0\""), ("‘it’", "'it'"), ("b\u{a0}", "b ")] {
        let with = |value| format!("{NODE}  annotations:\n    a: {value}\n");
        let text = with(typed);
        let extraction = extract(&text);
        assert!(!extraction.problems[0].is_error());
        assert_eq!(
            extraction.found[0].value.as_ref().unwrap().at("/metadata/annotations/a").unwrap().as_str(),
            Some(typed)
        );
        assert_eq!(fixed(&text), with(mended));
    }
    let refused = format!("{NODE}  annotations:\n    a: “b: c”\n");
    assert!(extract(&refused).problems[0].is_error());
    assert_eq!(at(&extract(&refused).found[0], "/metadata/annotations/a"), "\"b: c\"");
}
