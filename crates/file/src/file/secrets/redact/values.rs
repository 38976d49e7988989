//! Goes through the documents as they were written, and decides of each value whether it stays.

use super::coverage::Coverage;
use super::cuts::Cuts;
use super::{GapReason, likely, lines, names, references};
use crate::file::secrets::{Secrets, is_about, marks};
use crate::find;
use crate::packages::invocation;
use plumbline_syntax::text::Span;
use plumbline_syntax::tree::{Data, Entry, Style, Value, pulumi};
use plumbline_syntax::{Parsed, hcl};
use std::collections::{BTreeMap, BTreeSet};

/// What says which thing a resource is. Without these, the rest of it would mean nothing.
const IDENTITY: [&str; 7] = ["apiVersion", "kind", "name", "namespace", "type", "function", "source"];
/// The same for a resource in a plan or a state.
const RECORD_IDENTITY: [&str; 8] = ["address", "mode", "module", "name", "provider", "provider_name", "type", "urn"];
/// The Terraform blocks that say themselves whether they are sensitive, or that hold no data.
const DECLARATIONS: [&str; 5] = ["variable", "output", "terraform", "moved", "removed"];
/// The keys of Pulumi's wrapper.
const WRAPPER: [&str; 6] = [pulumi::SIGNATURE, "value", "plaintext", "ciphertext", "secret", "dependencies"];

/// What a value inherits from those around it.
#[derive(Clone, Copy)]
struct Place<'p> {
    /// The nearest key that says what the value is.
    name: &'p str,
    reason: Option<GapReason>,
    /// Whether the value would be marked if it were secret, although no model judges it.
    is_declared: bool,
    /// The block or document that holds it, and what that is called.
    outer: (&'p str, Span),
}

pub(super) struct Walk<'w, 't> {
    text: &'t str,
    file_name: &'w str,
    parsed: &'w Parsed<'t>,
    secrets: &'w Secrets,
    keep_unchecked: bool,
}

impl<'w, 't> Walk<'w, 't> {
    pub fn new(
        text: &'t str,
        file_name: &'w str,
        parsed: &'w Parsed<'t>,
        secrets: &'w Secrets,
        keep_unchecked: bool,
    ) -> Self {
        Self { text, file_name, parsed, secrets, keep_unchecked }
    }

    /// Adds the cuts, and gives the spans of all keys and scalars.
    pub fn run(self, coverage: &mut Coverage, cuts: &mut Cuts<'t>) -> Vec<Span> {
        let ends = |span: &Span| (span.start, span.end);
        let mut walker = Walker {
            secret_spans: self.secrets.values.iter().map(ends).collect(),
            untyped_spans: self.secrets.untyped.iter().map(ends).collect(),
            walk: &self,
            coverage,
            cuts,
            read: Vec::new(),
            borrowed: BTreeMap::new(),
            referred: Vec::new(),
        };
        self.parsed.documents.iter().for_each(|document| walker.document(document));
        if !walker.borrowed.is_empty() {
            self.parsed.documents.iter().for_each(|document| walker.anchors(document));
        }
        walker.read
    }
}

struct Walker<'a, 't> {
    walk: &'a Walk<'a, 't>,
    secret_spans: BTreeSet<(u32, u32)>,
    untyped_spans: BTreeSet<(u32, u32)>,
    coverage: &'a mut Coverage,
    cuts: &'a mut Cuts<'t>,
    read: Vec<Span>,
    /// The words that must go, and are written at an anchor.
    borrowed: BTreeMap<String, GapReason>,
    /// The paths of the references that stand in the place of a secret.
    referred: Vec<String>,
}

impl<'t> Walker<'_, 't> {
    fn document(&mut self, document: &Value) {
        let Walk { text, file_name, parsed, secrets, .. } = *self.walk;
        let is_declared = !parsed.is_hcl && find::is_program(file_name, document);
        let mut place = Place { name: "", reason: None, is_declared, outer: ("", document.span) };
        if marks::holds_variables(file_name) {
            place.reason = Some(GapReason::Secret);
        } else if secrets.is_everywhere {
            place.reason = Some(GapReason::Likely);
        }
        if parsed.is_hcl {
            for entry in document.entries() {
                let block = Span { start: entry.key_span.start, end: entry.value.span.end };
                let header = block.of(text).split(['{', '=']).next().unwrap_or_default().trim_ascii();
                let is_declared = DECLARATIONS.contains(&&*entry.key);
                self.entry(document, entry, Place { is_declared, outer: (header, block), ..place });
            }
        } else {
            self.value(document, place);
        }
        self.follow_references(document, place);
    }

    /// What a secret refers to is that secret. It may be a reference in its turn.
    fn follow_references(&mut self, document: &Value, place: Place) {
        let mut followed = BTreeSet::new();
        while let Some(path) = self.referred.pop() {
            if followed.insert(path.clone()) {
                for literal in references::literals(document, &path) {
                    self.value(literal, Place { name: &path, reason: Some(GapReason::Likely), ..place });
                }
            }
        }
    }

    /// In a command line, the item after `--password` is the password.
    fn items(&mut self, items: &[Value], place: Place) {
        let mut before = "";
        for item in items {
            let text = item.as_str().unwrap_or_default();
            let is_password = lines::is_secret_flag(before) && !text.starts_with('-');
            let after_flag = Place { name: before, reason: place.reason.or(Some(GapReason::Likely)), ..place };
            self.value(item, if is_password { after_flag } else { place });
            before = text;
        }
    }

    fn value(&mut self, value: &Value, mut place: Place) {
        let ends = (value.span.start, value.span.end);
        if value.secret || self.secret_spans.contains(&ends) {
            place.reason = Some(GapReason::Secret);
        } else if self.untyped_spans.contains(&ends) {
            place.reason = place.reason.or(Some(GapReason::Likely));
        }
        match &value.data {
            Data::Null => {}
            Data::List(items) => self.items(items, place),
            Data::Unknown(written) if hcl::is_dynamic(value) => {
                written.items().iter().for_each(|content| self.value(content, place));
            }
            Data::Map(_) if self.goes_whole(value, place) => self.whole_map(value, place.name),
            // An object with a computed key has members that the tree lacks.
            Data::Map(_) if value.style == Style::Expression && self.reason_for(value, place).is_some() => {
                self.scalar(value, place);
            }
            Data::Map(entries) => entries.iter().for_each(|entry| self.entry(value, entry, place)),
            _ => self.scalar(value, place),
        }
    }

    /// The keys of a secret map are secret too, unless they are the very mark.
    fn goes_whole(&self, map: &Value, place: Place) -> bool {
        let is_function = |key: &str| {
            let name = key.strip_prefix("fn::").or(key.strip_prefix("Fn::"));
            name.is_some_and(|name| name.chars().all(|character| character.is_ascii_alphanumeric()))
        };
        let is_mark = |Entry { key, .. }: &Entry| {
            is_function(key) || (WRAPPER.contains(&&**key) && map.get(pulumi::SIGNATURE).is_some())
        };
        let is_block = self.walk.parsed.is_hcl && hcl::is_block(map);
        // As in a manifest, the keys of a `kubernetes_secret` are no secret.
        let is_data = self.walk.parsed.is_hcl && place.name == "data" && map.style != Style::Expression;
        let is_variables = map.span == place.outer.1 && !map.secret;
        place.reason == Some(GapReason::Secret)
            && !(is_block || is_data || is_variables || map.aliased || map.entries().iter().all(is_mark))
    }

    /// The rest of a block's last line goes too, since a password that starts with `#` looks like a comment.
    fn whole_map(&mut self, map: &Value, name: &str) {
        if map.style != Style::Block {
            return self.cut(map, name, GapReason::Secret);
        }
        let last = map.span.start as usize + map.span.of(self.walk.text).trim_ascii_end().len();
        let end = last + self.rest_of_line(last).len();
        self.cuts.words(Span::new(map.span.start as usize, end), name, GapReason::Secret);
    }

    fn rest_of_line(&self, from: usize) -> &'t str {
        self.walk.text.get(from..).and_then(|rest| rest.split(['\n', '\r']).next()).unwrap_or_default()
    }

    fn entry<'p>(&mut self, map: &'p Value, entry: &'p Entry, mut place: Place<'p>) {
        let Entry { key, key_span, value, .. } = entry;
        self.read.push(*key_span);
        if self.is_structure(map, entry, place) {
            return self.read.push(value.span);
        }
        let holds_content =
            is_about(key, "value") || matches!(&**key, "default" | "plaintext") || key.starts_with("fn::");
        if !holds_content {
            place.name = key;
        } else if !map.str_at("name").is_empty() && !map.get("name").is_some_and(|name| name.secret) {
            place.name = map.str_at("name");
        }
        // A list or a map under such a name is mostly a set of references or of settings.
        let is_setting = value.as_bool().is_some() || value.as_str().is_some_and(likely::is_about_secret);
        if !(value.is_map() || value.is_list() || is_setting) && names::is_secret_name(place.name) {
            place.reason = place.reason.or(Some(GapReason::Likely));
        }
        if place.is_declared && !self.walk.parsed.is_hcl {
            // In a program, only the inputs of a resource or a call depend on a package's schema.
            let is_call = invocation(key, value).is_some();
            if is_call || value.get("properties").is_some() {
                place.outer = (place.name, Span { start: key_span.start, end: value.span.end });
            }
            place.is_declared = !is_call && key != "properties";
        }
        if IDENTITY.contains(&&**key) && value.as_str().is_some() {
            place.is_declared = true;
        }
        if matches!(&**key, "data" | "stringData") && value.entries().iter().any(|member| member.value.secret) {
            likely::among_data(self.walk.text, entry, self.cuts);
        }
        if value.span.is_empty() || value.span == *key_span {
            self.after_lone_key(entry, place);
        } else {
            self.value(value, place);
        }
    }

    /// Whether a member must stay for the rest to be understood, even among values that all go.
    fn is_structure(&self, map: &Value, Entry { key, value, .. }: &Entry, place: Place) -> bool {
        let is_record = self.walk.secrets.is_everywhere && place.reason == Some(GapReason::Likely);
        let is_resource = || map.get("mode").or(map.get("urn")).is_some() && map.get("type").is_some();
        let is_version = map.span == place.outer.1 && key.ends_with("version");
        let is_signature =
            key == pulumi::SIGNATURE && value.as_str().is_some_and(|kind| kind.len() == pulumi::SECRET.len());
        let is_flag = key == "secret" && value.as_bool().is_some() && map.get(pulumi::SIGNATURE).is_some();
        is_signature || is_flag || (is_record && (is_version || (RECORD_IDENTITY.contains(&&**key) && is_resource())))
    }

    /// YAML reads a password that starts with `#`, `!` or `&` as no value at all.
    fn after_lone_key(&mut self, Entry { key_span, value, .. }: &Entry, place: Place) {
        let Some(reason) = value.secret.then_some(GapReason::Secret).or(place.reason) else { return };
        let line = self.rest_of_line(key_span.end as usize);
        let rest = line.trim_start_matches([':', ' ', '\t']);
        if rest.starts_with(['#', '!', '&']) && (reason == GapReason::Secret || !rest.starts_with("# ")) {
            let end = key_span.end as usize + line.len();
            self.cuts.words(Span::new(end - rest.len(), end), place.name, reason);
        }
    }

    fn scalar(&mut self, value: &Value, place: Place) {
        self.read.push(value.span);
        if references::holds_nothing(value) {
            let path = references::path_in(value).filter(|_| place.reason.is_some());
            return self.referred.extend(path.map(str::to_owned));
        }
        match self.reason_for(value, place) {
            Some(GapReason::Unchecked) => {
                self.coverage.note_value(value.span, place.outer.0, place.outer.1);
                if !self.walk.keep_unchecked {
                    return self.cut(value, place.name, GapReason::Unchecked);
                }
            }
            Some(reason) => return self.cut(value, place.name, reason),
            None => {}
        }
        if likely::is_secret_text(value.span.of(self.walk.text)) {
            self.cut(value, place.name, GapReason::Likely);
        } else {
            likely::in_value(self.walk.text, value, self.cuts);
        }
    }

    fn reason_for(&self, value: &Value, place: Place) -> Option<GapReason> {
        let is_checked = place.is_declared || self.coverage.covers(value.span);
        let reason = place.reason.or((!is_checked).then_some(GapReason::Unchecked));
        reason.filter(|&reason| reason == GapReason::Secret || value.as_bool().is_none())
    }

    fn cut(&mut self, value: &Value, name: &str, reason: GapReason) {
        match word_of(value).filter(|_| self.is_alias(value)) {
            Some(word) => drop(self.borrowed.insert(word.to_owned(), reason)),
            None => self.cuts.value(value, name, reason),
        }
    }

    fn anchors(&mut self, value: &Value) {
        value.items().iter().for_each(|item| self.anchors(item));
        value.entries().iter().for_each(|entry| self.anchors(&entry.value));
        if let Some(&reason) = word_of(value).and_then(|word| self.borrowed.get(word))
            && !self.is_alias(value)
        {
            self.cuts.value(value, "", reason);
        }
    }

    fn is_alias(&self, value: &Value) -> bool {
        value.span.of(self.walk.text).starts_with('*')
    }
}

fn word_of<'v>(value: &'v Value) -> Option<&'v str> {
    match &value.data {
        Data::String(word) | Data::Number(word) => Some(word),
        _ => None,
    }
}
