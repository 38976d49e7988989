//! Turns a tree as it was written into the tree that it means: one entry for each key, and Pulumi's encodings
//! replaced by unknowns and secrets. Readers leave this to one pass because only a walk knows the pointers.

use super::{json, yaml};
use crate::limits;
use crate::problem::{Findings, Place, codes};
use crate::text::{Quoted, Span, TextEdit};
use crate::tree::{Data, Entry, KeyOrigin, Path, Style, Value, order, pulumi, same_key};

/// `text` is what the value was read from, or `""`. With `refuses_repeats` a repeated key is an error.
pub fn normalise(value: &mut Value, path: &Path, text: &str, refuses_repeats: bool, findings: &mut Findings) {
    if !is_normal(value, 0) {
        Normaliser { text, refuses_repeats, findings }.value(value, path, 0);
    }
}

/// Whether there is plainly nothing to do, as in most documents. It keeps no path, which makes it the quicker walk.
#[inline(always)]
fn is_normal(value: &Value, depth: usize) -> bool {
    match &value.data {
        Data::String(text) => !pulumi::is_unknown(text),
        Data::Map(entries) => has_normal_entries(entries, depth),
        Data::List(items) => has_normal_items(items, depth),
        data => !matches!(data, Data::Unreadable(_)),
    }
}

#[inline(never)]
fn has_normal_entries(entries: &[Entry], depth: usize) -> bool {
    let is_plain = |entry: &Entry| entry.origin != KeyOrigin::Respelt && !same_key(&entry.key, pulumi::SIGNATURE);
    depth <= limits::DEPTH
        && (entries.len() < 2 || !order::may_repeat(entries))
        && entries.iter().all(|entry| is_plain(entry) && is_normal(&entry.value, depth + 1))
}

#[inline(never)]
fn has_normal_items(items: &[Value], depth: usize) -> bool {
    depth <= limits::DEPTH && items.iter().all(|item| is_normal(item, depth + 1))
}

struct Normaliser<'a> {
    text: &'a str,
    refuses_repeats: bool,
    findings: &'a mut Findings,
}

impl Normaliser<'_> {
    fn value(&mut self, value: &mut Value, path: &Path, depth: usize) {
        while let Some(kind) = value.find(pulumi::SIGNATURE).and_then(|entry| entry.value.as_str())
            && matches!(kind, pulumi::SECRET | pulumi::OUTPUT)
        {
            unwrap(value);
        }
        let path = if value.secret { &path.hiding(true) } else { path };
        match &mut value.data {
            Data::String(text) if pulumi::is_unknown(text) => make_unknown(value),
            // Aliases and secrets that hold JSON can nest deeper than any reader saw.
            Data::List(_) | Data::Map(_) if depth > limits::DEPTH => {
                self.findings.past_limit(
                    &codes::TOO_DEEP,
                    Place::value(path, value),
                    "levels of nesting",
                    limits::DEPTH,
                );
                value.data = Data::Broken;
            }
            Data::List(items) => {
                for (index, item) in items.iter_mut().enumerate() {
                    self.value(item, &path.index(index), depth + 1);
                }
            }
            Data::Map(entries) => {
                if order::may_repeat(entries) {
                    self.drop_repeats(entries, path);
                }
                for index in 0..entries.len() {
                    if entries[index].origin == KeyOrigin::Respelt {
                        self.respelt_key(&entries[index], entries, path);
                    }
                    let entry = &mut entries[index];
                    self.value(&mut entry.value, &path.key(&entry.key, entry.key_span), depth + 1);
                }
            }
            Data::Unreadable(_) => self.unreadable(value, path),
            _ => {}
        }
    }

    #[cold]
    fn drop_repeats(&mut self, entries: &mut Vec<Entry>, path: &Path) {
        let repeats = order::repeats(entries.len(), &|index| Some(&entries[index].key));
        let mut kept = vec![true; entries.len()];
        let mut latest: Vec<usize> = (0..entries.len()).collect();
        for (first, repeat) in repeats {
            let lost = std::mem::replace(&mut latest[first], repeat);
            kept[lost] = false;
            self.repeated_key(&entries[lost], &entries[repeat], path);
        }
        let mut kept = kept.into_iter();
        entries.retain(|_| kept.next() == Some(true));
    }

    fn repeated_key(&mut self, lost: &Entry, winner: &Entry, path: &Path) {
        // Overriding what a merge brought in is the point of merging.
        if lost.origin == KeyOrigin::Merged {
            return;
        }
        let place = |entry: &Entry| Place::key(&path.key(&entry.key, entry.key_span));
        let key = if path.secret { "a key".to_owned() } else { Quoted(&lost.key).to_string() };
        if winner.origin == KeyOrigin::Merged {
            self.findings
                .add(&codes::REPEATED_KEY, place(lost), format_args!("{key} is overridden by the << that follows it"))
                .help("Put << first to keep this value.");
            return;
        }
        let (code, outcome) = match self.refuses_repeats {
            true => (&codes::REPEATED_KEY_REFUSED, "the server refuses that"),
            false => (&codes::REPEATED_KEY, "the earlier value is lost"),
        };
        self.findings
            .add(code, place(winner), format_args!("{key} is set twice, and {outcome}"))
            .related(place(lost), "set here before")
            .help("Keep one of the two, or rename one.");
    }

    #[cold]
    fn respelt_key(&mut self, entry: &Entry, siblings: &[Entry], path: &Path) {
        if path.secret {
            return;
        }
        let (typed, place) = (entry.key_span.of(self.text), Place::key(&path.key(&entry.key, entry.key_span)));
        let is_shown = self.findings.problems.len() < limits::PROBLEMS;
        let message = format_args!("the unquoted key {typed} is read as {}", Quoted(&entry.key));
        let mut draft = self.findings.add(&codes::AMBIGUOUS, place, message);
        draft.help("Put it in quotes to keep it as typed.");
        // In quotes it would override a key of that name.
        if is_shown && siblings.iter().all(|other| other.key != typed) {
            draft.fix_edits("Quote the key", vec![TextEdit::new(entry.key_span, &format!("\"{typed}\""))]).safe();
        }
    }

    #[cold]
    fn unreadable(&mut self, value: &mut Value, path: &Path) {
        let place = Place::value(path, value);
        if let Data::Unreadable(reason) = std::mem::replace(&mut value.data, Data::Broken) {
            let mut draft = self.findings.add(&codes::UNREADABLE, place, reason);
            draft.help("Use only objects, lists, text, finite numbers, booleans and null.");
            if value.style == Style::Ambiguous
                && let Some(typed) = yaml::spelling(value, self.text)
            {
                draft.fix_text(typed);
            }
        }
    }
}

fn make_unknown(value: &mut Value) {
    let written = Value::new(std::mem::replace(&mut value.data, Data::Null), value.span, value.style);
    value.data = Data::Unknown(Box::new(written));
}

/// Replaces the wrapper of a secret or an output by what it holds.
#[cold]
fn unwrap(wrapper: &mut Value) {
    let is_wrapped = wrapper.is_wrapped()
        || wrapper.str_at(pulumi::SIGNATURE) == pulumi::SECRET
        || wrapper.get("secret").and_then(Value::as_bool) == Some(true);
    let was_secret = wrapper.secret;
    if let Some(inner) = wrapper.remove("value") {
        *wrapper = Value { aliased: wrapper.aliased || inner.aliased, ..inner };
    } else if let Some(plaintext) = wrapper.get("plaintext") {
        let span = plaintext.span;
        let inner = plaintext.as_str().and_then(json::parse_strict).map(|inner| inner.to_json());
        *wrapper = inner.unwrap_or(Value::of(Data::Unreadable("the plaintext of this secret is not JSON".into())));
        place_at(wrapper, span);
    } else {
        make_unknown(wrapper);
    }
    if is_wrapped {
        (wrapper.secret, wrapper.bare) = (true, false);
    } else if was_secret {
        wrapper.conceal();
    }
}

/// Gives everything inside `value` one span: that of the string it was read from.
fn place_at(value: &mut Value, span: Span) {
    value.span = span;
    value.items_mut().iter_mut().for_each(|item| place_at(item, span));
    for entry in value.entries_mut() {
        entry.key_span = span;
        place_at(&mut entry.value, span);
    }
}
