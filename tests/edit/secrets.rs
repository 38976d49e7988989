//! No secret survives `removeSecrets`, and the rest of the text does.

use crate::support::for_seeds;
use plumbline::edit::remove_secrets;
use plumbline::problem::Findings;
use plumbline::syntax::{ReadOptions, parse};
use plumbline::tree::pulumi::{OUTPUT, SECRET, SIGNATURE, UNKNOWN};

fn spell(text: &str) -> String {
    text.replace("SIG", SIGNATURE).replace("SECRET", SECRET).replace("OUTPUT", OUTPUT).replace("UNKNOWN", UNKNOWN)
}

#[track_caller]
fn gives(text: &str, expected: &str) {
    let redacted = remove_secrets(&spell(text));
    assert_eq!(redacted.text, spell(expected));
    assert_eq!(redacted.removed as usize, expected.matches("UNKNOWN").count());
}

#[test]
fn each_kind_of_secret_becomes_an_unknown() {
    gives("a: # why\n  SIG: SECRET\n  value: pw\nb: 1\n", "a: UNKNOWN # why\nb: 1\n");
    gives(r#"{"a":[{"SIG":"SECRET","plaintext":"\"pw\""}],"b":1}"#, r#"{"a":["UNKNOWN"],"b":1}"#);
    gives("- {SIG: OUTPUT, secret: true, value: pw}\n---\n- fn::secret: pw\n", "- UNKNOWN\n---\n- UNKNOWN\n");
    gives("a: {SIG: OUTPUT, value: open}\n", "a: {SIG: OUTPUT, value: open}\n");
    gives("a: {SIG: SECRET, value: pw}\na: 2\n", "a: UNKNOWN\na: 2\n");
}

#[test]
fn a_secret_is_followed_to_its_anchor() {
    gives("a: &x pw\nb: {SIG: SECRET, value: *x}\n", "a: &x UNKNOWN\nb: UNKNOWN\n");
}

#[test]
fn a_secret_goes_from_comments_and_broken_lines() {
    gives("# a: {SIG: SECRET, value: pw}\nb: 1\n", "# a: UNKNOWN\nb: 1\n");
    gives("# a:\n#   SIG: SECRET\n#   value: pw\nb: 1\n", "# a:\n#   UNKNOWN\nb: 1\n");
    gives("a:\n    SIG: SECRET\n  value: pw\nb: 1\n", "a:\n    UNKNOWN\nb: 1\n");
    gives("a:\n  value: \"pw\n  SIG: SECRET\nb: 1\n", "a:\n  UNKNOWN\nb: 1\n");
    gives("{\n\"a\": {\"SIG\": \"SECRET\" \"value\": pw},\n\"b\": 1}", "{\n\"a\": \"UNKNOWN\",\n\"b\": 1}");
}

#[test]
fn no_secret_survives_a_text_that_is_cut_short_or_broken_elsewhere() {
    let texts = [
        "top: 1\nlist:\n- SIG: SECRET\n  value: hunter2\n- b: {SIG: SECRET, value: [hunter2]}\n",
        "{\n  \"top\": 1,\n  \"a\": {\n    \"SIG\": \"SECRET\",\n    \"value\": \"hunter2\"\n  }\n}\n",
    ];
    for_seeds("removeSecrets", 5_000, |random| {
        let text = spell(random.pick(&texts));
        let (head, tail) = text.split_at(text.find('1').expect("the first value"));
        let head = random.mutate(head, &["\"", "'", "{", "[", "}", ": ", "- ", "|", "#", "&"]);
        let tail = if random.one_in(2) { &tail[..random.place(tail)] } else { tail };
        let redacted = remove_secrets(&format!("{head}{tail}"));
        assert!(!redacted.text.contains("hunter"), "{head}{tail}\n=>\n{}", redacted.text);
    });
}

#[test]
fn no_secret_survives_one_slip_that_breaks_the_text() {
    let texts = [
        "a:\n  b:\n    §: ¶\n    value: ¤\n  c: 1\n",
        "l:\n- value: ¤\n  §: ¶\n- {§: ¶, value: \"¤\"}\n",
        "{\n  \"a\": {\n    \"§\": \"¶\",\n    \"value\": \"¤\"\n  },\n  \"b\": 1\n}\n",
        "{\"a\":{\"value\":\"¤\",\"§\":\"¶\"},\"b\":{\"§\":\"¶\",\"value\":[\"¤\"]}}",
    ];
    let mut leaks = Vec::new();
    for text in texts {
        for (at, character) in text.char_indices().filter(|(_, character)| character.is_ascii()) {
            let dropped = format!("{}{}", &text[..at], &text[at + character.len_utf8()..]);
            let added = [" ", "\t", "\n", "\"", "'", ":", ",", "{", "}", "[", "x"]
                .map(|slip| format!("{}{slip}{}", &text[..at], &text[at..]));
            for slipped in added.into_iter().chain([dropped]) {
                let spelt = slipped.replace('§', SIGNATURE).replace('¶', SECRET);
                // A slip that leaves the text readable has made another value of it, which is no secret.
                let is_broken = !parse(&spelt, ReadOptions::default(), &mut Findings::default()).readable;
                if is_broken && remove_secrets(&spelt).text.contains('¤') {
                    leaks.push(slipped);
                }
            }
        }
    }
    assert!(leaks.is_empty(), "{leaks:#?}");
}
