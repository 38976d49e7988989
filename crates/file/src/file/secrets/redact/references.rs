//! A reference in a secret's place stays. What goes is the literal that the same file gives for it.

use plumbline_syntax::hcl;
use plumbline_syntax::tree::{Value, pulumi};

/// Such as `${db.password}`, a container's `$(PASSWORD)`, a shell's `$PASSWORD` or a template's `{{ .password }}`.
pub(super) fn is_reference(text: &str) -> bool {
    let is_path = |path: &str| path.chars().all(|one| one.is_alphanumeric() || " _-.[]\"".contains(one));
    let is_between = |(open, close): (&str, &str)| {
        text.strip_prefix(open).and_then(|rest| rest.strip_suffix(close)).is_some_and(is_path)
    };
    let is_variable = |name: &str| name.chars().all(|one| one.is_ascii_uppercase() || one == '_');
    pulumi::is_unknown(text)
        || [("${", "}"), ("$(", ")"), ("{{", "}}")].into_iter().any(is_between)
        || text.strip_prefix('$').is_some_and(is_variable)
}

/// An empty text, an unknown, or a reference to a value that is written elsewhere.
pub(super) fn holds_nothing(value: &Value) -> bool {
    let Some(source) = hcl::expression_source(value) else {
        return value.as_str().is_some_and(|text| text.is_empty() || is_reference(text));
    };
    let source = source
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'))
        .filter(|inner| is_reference(inner))
        .unwrap_or(source);
    let is_in_name = |character: char| character.is_alphanumeric() || "_-.[]".contains(character);
    let has_number = source
        .split(|character| !is_in_name(character))
        .any(|word| word.starts_with(|first: char| first.is_ascii_digit()));
    !(has_text(source) || source.contains("<<") || has_number)
}

/// Whether an expression has a string that is neither a key, as in `a.data["b"]`, nor the name in `file("a")`.
fn has_text(source: &str) -> bool {
    let names_a_place = |before: &str| {
        let indexed = before.strip_suffix('[').and_then(|rest| rest.chars().next_back());
        indexed.is_some_and(|last| last.is_alphanumeric() || last == ']') || before.ends_with("file(")
    };
    let pieces: Vec<&str> = source.split('"').collect();
    pieces.chunks_exact(2).any(|pair| !names_a_place(pair[0]))
}

/// The path that a value consists of, such as `db.password` for `${db.password}`, or Terraform's `var.password`.
pub(super) fn path_in<'v>(value: &'v Value) -> Option<&'v str> {
    let inside = |text: &'v str, open: &str, close: &str| text.strip_prefix(open)?.strip_suffix(close);
    match hcl::expression_source(value) {
        Some(source) => inside(source, "sensitive(", ")").or(inside(source, "\"${", "}\"")).or(Some(source)),
        None => inside(value.as_str()?, "${", "}"),
    }
}

/// The scalars that a Pulumi program or a Terraform file gives for a path.
pub(super) fn literals<'v, 't>(document: &'v Value<'t>, path: &str) -> Vec<&'v Value<'t>> {
    let steps: Vec<&str> = path.split('.').collect();
    let ways = match steps.as_slice() {
        ["var", name, rest @ ..] => vec![[&["variable", name, "default"], rest].concat()],
        ["local", rest @ ..] => vec![[&["locals"], rest].concat()],
        [name] => vec![
            vec!["variables", name],
            vec!["config", name],
            vec!["config", name, "default"],
            vec!["config", name, "value"],
        ],
        _ => vec![[&["variables"], steps.as_slice()].concat()],
    };
    let mut found = Vec::new();
    ways.iter().for_each(|way| follow(document, way, &mut found));
    found
}

/// Terraform repeats a key for each block, so every entry with the key counts.
fn follow<'v, 't>(value: &'v Value<'t>, way: &[&str], found: &mut Vec<&'v Value<'t>>) {
    match way {
        [] if !(value.is_map() || value.is_list()) => found.push(value),
        [] => {}
        [key, rest @ ..] => {
            for entry in value.entries().iter().filter(|entry| entry.key == *key) {
                follow(&entry.value, rest, found);
            }
        }
    }
}
