//! The JSON reader, against serde_json.

use crate::support::for_seeds;
use crate::{ranges, texts};
use plumbline::problem::Findings;
use plumbline::syntax::{Progress, json};
use plumbline::tree::{Data, Value};
use serde_json::Value as Theirs;

fn agrees(ours: &Value, theirs: &Theirs) -> bool {
    match (&ours.data, theirs) {
        (Data::Null, Theirs::Null) => true,
        (Data::Bool(ours), Theirs::Bool(theirs)) => ours == theirs,
        (Data::Number(ours), Theirs::Number(theirs)) => ours.parse().ok().as_ref() == Some(theirs),
        (Data::String(ours), Theirs::String(theirs)) => ours == theirs,
        (Data::List(ours), Theirs::Array(theirs)) => {
            ours.len() == theirs.len() && ours.iter().zip(theirs).all(|(ours, theirs)| agrees(ours, theirs))
        }
        (Data::Map(entries), Theirs::Object(theirs)) => {
            entries.iter().all(|entry| theirs.contains_key(&*entry.key))
                && theirs.iter().all(|(key, theirs)| ours.get(key).is_some_and(|ours| agrees(ours, theirs)))
        }
        _ => false,
    }
}

#[test]
fn json_is_read_as_serde_json_reads_it() {
    for_seeds("JSON", 20_000, |random| {
        let (text, mut findings) = (texts::json(random), Findings::default());
        let documents = json::parse(&text, Progress::default(), &mut findings);
        documents.iter().for_each(|document| ranges::spans_fit(document, &text));
        ranges::problems_fit(&findings.problems, &text);
        let ours = documents.first().filter(|_| documents.len() == 1 && findings.errors() == 0);
        match serde_json::from_str(text.strip_prefix('\u{feff}').unwrap_or(&text)) {
            Ok(_) if findings.problems.iter().any(|problem| problem.code == "limit/number") => {}
            Ok(theirs) => assert!(ours.is_some_and(|ours| agrees(ours, &theirs)), "{text:?}"),
            // We keep numbers as text, and take one more level of nesting.
            Err(error)
                if ["number out of range", "recursion limit"].iter().any(|why| error.to_string().contains(why)) => {}
            Err(error) => assert!(ours.is_none(), "{error} in {text:?}"),
        }
    });
}
