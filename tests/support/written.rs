//! What a text spells out, for tests that nothing of it is lost.

use super::{Random, documents};
use plumbline::problem::Findings;
use plumbline::syntax::{self, ReadOptions};
use plumbline::text::Span;
use plumbline::tree::{Style, Value};

/// YAML in which some scalars have a spelling or a tag that their value does not tell.
pub fn oddly_spelt(random: &mut Random, value: &serde_json::Value) -> String {
    documents::yaml_text(random, value)
        .replace("2.5", random.pick(&["1.10", "2.5e0", "+2.50"]))
        .replace("-12", random.pick(&["0x1F", "010", "1_000"]))
        .replace("true", random.pick(&["True", "yes", "!Ref x"]))
        .replace("\"x\"", random.pick(&["\"\\x78\"", "\"$${x}\""]))
}

pub fn first_document(text: &str) -> Value<'_> {
    syntax::parse(text, ReadOptions::default(), &mut Findings::default()).documents.remove(0)
}

/// Each key and scalar as it is typed, but for those in the `excused` spans. Block scalars and empty values are left
/// out too: between brackets they must be written in another way.
pub fn scalars<'t>(text: &'t str, excused: &[Span]) -> Vec<&'t str> {
    let mut spans = Vec::new();
    note_scalars(&first_document(text), &mut spans);
    spans.retain(|span| !excused.iter().any(|outer| outer.start <= span.start && span.end <= outer.end));
    spans
        .iter()
        .map(|span| span.of(text))
        .filter(|typed| !typed.is_empty() && !typed.starts_with("- ") && *typed != "-")
        .collect()
}

fn note_scalars(value: &Value, spans: &mut Vec<Span>) {
    for entry in value.entries() {
        spans.push(entry.key_span);
        note_scalars(&entry.value, spans);
    }
    value.items().iter().for_each(|item| note_scalars(item, spans));
    if !value.is_list() && !value.is_map() && value.style != Style::Block {
        spans.push(value.span);
    }
}

/// The scalars of `before`, outside the `excused` spans, that `after` has fewer of.
pub fn lost_scalars<'t>(before: &'t str, excused: &[Span], after: &str) -> Vec<&'t str> {
    let mut left = scalars(after, &[]);
    let mut lost = scalars(before, excused);
    lost.retain(|typed| left.iter().position(|other| other == typed).map(|index| left.swap_remove(index)).is_none());
    lost
}

/// The comments of [`documents::yaml_text`], each with its offset.
pub fn comments(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.match_indices("# ").map(|(start, _)| (start, text[start..].split_inclusive(';').next().expect("it ends")))
}
