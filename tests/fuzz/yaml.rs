//! The YAML reader, against granit-parser. That follows YAML 1.2 and we follow Go's readers, so each refuses some
//! texts that the other takes. What both take, they must read alike.

use crate::support::{documents, for_seeds};
use crate::{ranges, texts};
use granit_parser::{Event, Parser, ScalarStyle};
use plumbline::api::Options;
use plumbline::problem::Findings;
use plumbline::providers::kubernetes::NODE;
use plumbline::syntax::{ReadOptions, yaml};
use plumbline::tree::{Data, KeyOrigin, Style, Value};

/// Documents as a row of scalars and brackets. A scalar that is not text is `None`, since granit gives no types.
type Tokens = Vec<Option<String>>;

fn ours(text: &str) -> Option<Tokens> {
    fn flatten(value: &Value, tokens: &mut Tokens) {
        let bracket = match &value.data {
            Data::List(_) => "<list>",
            Data::Map(_) => "<map>",
            _ => return tokens.push(value.as_str().map(str::to_owned)),
        };
        tokens.push(Some(bracket.to_owned()));
        value.items().iter().for_each(|item| flatten(item, tokens));
        for entry in value.entries() {
            tokens.push((entry.origin != KeyOrigin::Respelt).then(|| entry.key.to_string()));
            flatten(&entry.value, tokens);
        }
        tokens.push(Some("<end>".to_owned()));
    }
    let (mut tokens, mut findings) = (Vec::new(), Findings::default());
    for document in yaml::parse(text, ReadOptions::default(), &mut findings) {
        ranges::spans_fit(&document, text);
        flatten(&document, &mut tokens);
    }
    (findings.errors() == 0).then_some(tokens)
}

/// Each token, and whether it is unquoted. `None` too for aliases, tags and merges, which granit leaves unresolved.
fn theirs(text: &str) -> Option<Vec<(String, bool)>> {
    let (mut tokens, mut depth) = (Vec::new(), 0);
    for event in Parser::new_from_str(text.strip_prefix('\u{feff}').unwrap_or(text)) {
        let (event, _) = event.ok()?;
        let (token, step) = match event {
            Event::Alias { .. } | Event::Scalar { tag: Some(_), .. } => return None,
            Event::Scalar { value, style: ScalarStyle::Plain { implicit, .. }, .. } => {
                if value == "<<" {
                    return None;
                } else if depth > 0 || !implicit {
                    tokens.push((value.into_owned(), true));
                }
                continue;
            }
            Event::Scalar { value, .. } => (value.into_owned(), 0),
            Event::SequenceStart { .. } => ("<list>".to_owned(), 1),
            Event::MappingStart { .. } => ("<map>".to_owned(), 1),
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => ("<end>".to_owned(), -1),
            _ => continue,
        };
        depth += step;
        tokens.push((token, false));
    }
    Some(tokens)
}

fn assert_alike(ours: &Tokens, theirs: &[(String, bool)], text: &str) {
    let is_same = |(ours, (theirs, is_plain)): (&Option<String>, &(String, bool))| {
        ours.as_ref().map_or(*is_plain, |ours| ours == theirs)
    };
    assert!(ours.len() == theirs.len() && ours.iter().zip(theirs).all(is_same), "{text:?}\n{ours:?}\n{theirs:?}");
}

/// Where Go's readers depart from YAML 1.2: a colon or question mark that touches punctuation or text, an anchor's
/// name that ends in punctuation, a block scalar as a whole document, and a byte order mark inside the text.
fn versions_differ(text: &str) -> bool {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let after = |mark: char| text.split(mark).skip(1);
    after(':').any(|rest| rest.starts_with([',', '[', ']', '{', '}']))
        || after('?').any(|rest| !rest.starts_with([' ', '\n', '\r']))
        || after('&').any(|rest| {
            rest.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric() || "_-".contains(letter))
                .starts_with(['?', ':', '%', '@', '`'])
        })
        || yaml::parse(text, ReadOptions::default(), &mut Findings::default())
            .iter()
            .any(|root| root.style == Style::Block && root.as_str().is_some())
        || text.contains('\u{feff}')
}

#[test]
fn every_generated_layout_is_read_as_granit_reads_it() {
    for_seeds("YAML layouts", 3_000, |random| {
        let value = documents::map(random, 3);
        let text = documents::yaml_text(random, &value);
        assert_alike(&ours(&text).expect(&text), &theirs(&text).expect(&text), &text);
    });
}

#[test]
fn mutated_yaml_is_read_alike_where_both_take_it() {
    for_seeds("YAML", 10_000, |random| {
        let text = texts::yaml(random);
        ranges::problems_fit(&NODE.check(&text, Options { defaults: true }).problems, &text);
        // granit ends a block scalar with a line break even where the text does not.
        let text = text + "\n";
        if let Some(ours) = ours(&text)
            && !versions_differ(&text)
            && let Some(theirs) = theirs(&text)
        {
            assert_alike(&ours, &theirs, &text);
        }
    });
}
