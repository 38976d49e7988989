//! Identifiers made from any text. A name or a token is the user's, so none goes into code as it came.

use plumbline_syntax::json;
use std::collections::BTreeSet;

/// The ASCII letters and digits of `text`, with a capital wherever a word starts.
pub fn pascal(text: &str) -> String {
    let words = text.split(|character: char| !character.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.map(|word| word[..1].to_ascii_uppercase() + &word[1..]).collect()
}

/// The same with a small first letter, or else with `_` first.
pub fn camel(text: &str) -> String {
    let mut name = pascal(text);
    match name.as_bytes().first() {
        Some(b'A'..=b'Z') => name[..1].make_ascii_lowercase(),
        _ => name.insert(0, '_'),
    }
    name
}

/// `text` with `_` for whatever a Terraform label or a Pulumi project's name cannot have.
pub fn label(text: &str) -> String {
    let mut label = String::new();
    for character in text.chars() {
        if label.is_empty() && matches!(character, '0'..='9' | '-') {
            label.push('_');
        }
        label.push(if character.is_ascii_alphanumeric() || character == '-' { character } else { '_' });
    }
    label
}

pub fn is_identifier(text: &str) -> bool {
    matches!(text.as_bytes(), [b'A'..=b'Z' | b'a'..=b'z' | b'_', ..])
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

/// `text` in double quotes, with JSON's escapes.
pub fn quoted(text: &str) -> String {
    let mut out = String::new();
    json::write_string(&mut out, text);
    out
}

/// The names that are in use. Letter case does not tell two apart.
#[derive(Default)]
pub struct Scope(BTreeSet<String>);

impl Scope {
    /// Whether the name was free.
    pub fn take(&mut self, name: &str) -> bool {
        self.0.insert(name.to_ascii_lowercase())
    }

    /// Takes `wanted`, or else the first of the endless `others` that is free.
    pub fn first_free(&mut self, wanted: String, others: impl Iterator<Item = String>) -> String {
        std::iter::once(wanted).chain(others).find(|name| self.take(name)).expect("the names have no end")
    }
}

/// The parts of a token such as `package:module/file:Member`.
pub struct Token<'t> {
    pub package: &'t str,
    /// As the SDKs name it, with a dot before each step: `.core.v1`. Empty for `index`.
    pub module: String,
    pub member: &'t str,
}

impl<'t> Token<'t> {
    pub fn new(token: &'t str) -> Self {
        let (package, rest) = token.split_once(':').unwrap_or((token, ""));
        let (mut path, member) = rest.split_once(':').unwrap_or(("", rest));
        if (package, path) == ("pulumi", "providers") {
            return Self { package: member, module: String::new(), member: "Provider" };
        }
        let mut module = String::new();
        while !path.is_empty() {
            let (step, rest) = path.split_once('/').unwrap_or((path, ""));
            if step != "index" {
                module.push('.');
                // An API group such as `networking.k8s.io` goes by its first word.
                module.push_str(&camel(step.split_once('.').map_or(step, |(first, _)| first)));
            }
            // The last step may be the member's file.
            path = if rest.eq_ignore_ascii_case(member) { "" } else { rest };
        }
        Self { package, module, member }
    }
}
