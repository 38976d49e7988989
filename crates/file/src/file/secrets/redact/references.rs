//! Follows a reference that stands in a secret's place to the literal that the same file gives for it.

use plumbline_syntax::hcl;
use plumbline_syntax::tree::Value;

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
