//! The ways in which Pulumi and Terraform say in a file that a value is secret, and the slips of them.

use super::{Marker, is_about};
use memchr::memmem;
use plumbline_syntax::text::Span;
use plumbline_syntax::tree::{Data, Entry, Value, pulumi, same_key};
use std::sync::LazyLock;

const SPELLINGS: [&str; 3] = ["fn::secret", "Fn::Secret", pulumi::SECRET];

/// Where Terraform lists what is sensitive in a resource or an output.
const TERRAFORM_MARKS: [&str; 5] =
    ["sensitive", "sensitive_values", "sensitive_attributes", "before_sensitive", "after_sensitive"];

/// Where a text spells one of Pulumi's marks, be it in a comment or inside a string.
pub(super) fn in_text(text: &str) -> Vec<Span> {
    // Getting a search ready takes longer than running it on a small file.
    static SEARCHES: LazyLock<[memmem::Finder; 3]> = LazyLock::new(|| SPELLINGS.map(memmem::Finder::new));
    // Both spellings of the function have these, so most texts need two passes and not three.
    static COLONS: LazyLock<memmem::Finder> = LazyLock::new(|| memmem::Finder::new("::"));
    let [.., of_secret] = &*SEARCHES;
    if COLONS.find(text.as_bytes()).is_none() && of_secret.find(text.as_bytes()).is_none() {
        return Vec::new();
    }
    let places =
        SEARCHES.iter().flat_map(|search| search.find_iter(text.as_bytes()).map(|start| (start, search.needle())));
    places.map(|(start, mark)| Span::new(start, start + mark.len())).collect()
}

/// Whether a file gives values to Terraform's variables. Only another file tells which of them are sensitive.
pub(super) fn holds_variables(file_name: &str) -> bool {
    file_name.ends_with(".tfvars") || file_name.ends_with(".tfvars.json")
}

fn spells_mark(text: &str) -> bool {
    SPELLINGS.iter().any(|mark| text.contains(mark))
}

/// True wherever [`Marker::marked_map`] could act on an entry, in a text that spells no mark.
#[inline(always)]
pub(super) fn may_be_mark(entry @ Entry { key, value, .. }: &Entry) -> bool {
    value.as_str().is_some_and(|text| text.len() == pulumi::SECRET.len())
        || key.len() == pulumi::SIGNATURE.len()
        || starts_as_function(key)
        || is_switch(entry)
}

/// Whether an entry says that a Pulumi setting, a Terraform variable, or an output of either is secret.
#[inline(always)]
fn is_switch(Entry { key, value, .. }: &Entry) -> bool {
    (value.as_bool() == Some(true) || value.as_str().is_some_and(|text| same_key(text, "true"))) && names_switch(key)
}

fn names_switch(key: &str) -> bool {
    is_about(key, "secret") || is_about(key, "sensitive") || is_about(key, "ephemeral")
}

#[inline]
pub(super) fn starts_as_function(key: &str) -> bool {
    matches!(key.as_bytes(), [b'f' | b'F', b'n' | b'N', ..])
}

impl Marker<'_> {
    /// A mark that lost its colon or its space is one string with its secret.
    pub(super) fn marked_scalar(&mut self, value: &mut Value) {
        let is_secret = match &value.data {
            Data::String(text) => self.has_marks && text != pulumi::SECRET && spells_mark(text),
            Data::Unknown(_) => self.is_hcl && value.span.of(self.text).contains("sensitive("),
            _ => false,
        };
        if is_secret {
            self.hide(value);
        }
    }

    pub(super) fn marked_map(&mut self, map: &mut Value) {
        if map.entries().iter().any(|entry| self.is_pulumi_mark(entry)) {
            return self.hide(map);
        }
        if map.entries().iter().any(is_switch) {
            let span = map.span;
            for entry in map.entries_mut() {
                if is_about(&entry.key, "default") || is_about(&entry.key, "value") {
                    self.hide(&mut entry.value);
                    self.secrets.surroundings.push(span);
                }
            }
        }
    }

    fn is_pulumi_mark(&self, Entry { key, value, .. }: &Entry) -> bool {
        let kind = value.as_str().unwrap_or_default();
        let is_punctuation = |character: char| !character.is_ascii_alphanumeric();
        // The signature has other kinds, such as assets, which are all as long as that of a secret.
        (key == pulumi::SIGNATURE && (kind.len() != pulumi::SECRET.len() || is_about(kind, pulumi::SECRET)))
            || kind == pulumi::SECRET
            || (starts_as_function(key) && is_about(&key.replace(is_punctuation, ""), "fnsecret"))
            || (self.has_marks && spells_mark(key))
    }

    /// Terraform copies a sensitive value to places that bear no mark, such as a plan's variables.
    pub(super) fn terraform_record(&mut self, document: &mut Value) {
        let first = document.items().first().unwrap_or(document);
        if first.get("terraform_version").or(first.get("format_version")).is_none() {
            return;
        }
        let is_misspelt = |key: &str| TERRAFORM_MARKS.iter().any(|mark| key != *mark && is_about(key, mark));
        if has_terraform_mark(document, &is_misspelt) {
            // Nothing will follow that mark to its value.
            self.hide_every_part(document);
        }
        self.secrets.is_everywhere |= has_terraform_mark(document, &|key| TERRAFORM_MARKS.contains(&key));
    }
}

/// Whether a flag is set, or a path is listed, under any key that `is_mark`.
fn has_terraform_mark(document: &Value, is_mark: &dyn Fn(&str) -> bool) -> bool {
    let is_set = |part: &Value| part.as_bool() == Some(true) || !part.str_at("type").is_empty();
    document.any(&|part| part.entries().iter().any(|entry| is_mark(&entry.key) && entry.value.any(&is_set)))
}
