//! The parts of YAML that Pulumi does not read.

use super::codes::UNSUPPORTED_YAML;
use super::functions;
use plumbline_syntax::problem::{Findings, Place};
use plumbline_syntax::text::TextEdit;
use plumbline_syntax::tree::{KeyOrigin, Path, Value};
use plumbline_syntax::{Dialect, yaml};

const USE_A_VARIABLE: &str = "Put the shared value under variables, and refer to it as ${name}.";

pub(super) fn check(value: &Value, path: &Path, text: &str, findings: &mut Findings) {
    let path = &path.hiding(value.secret || functions::is_secret(value));
    if value.aliased {
        findings.add(&UNSUPPORTED_YAML, Place::value(path, value), "Pulumi refuses YAML aliases").help(USE_A_VARIABLE);
        return;
    }
    if value.entries().iter().any(|entry| entry.origin == KeyOrigin::Merged) {
        let place = Place { span: path.key_span.or(value.span), ..Place::value(path, value) };
        findings.add(&UNSUPPORTED_YAML, place, "Pulumi does not merge maps with <<").help(USE_A_VARIABLE);
    }
    for (index, item) in value.items().iter().enumerate() {
        check(item, &path.index(index), text, findings);
    }
    for entry in value.entries().iter().filter(|entry| entry.origin != KeyOrigin::Merged) {
        let path = &path.key(&entry.key, entry.key_span);
        let typed = entry.key_span.of(text);
        let is_plain = !typed.is_empty() && !typed.starts_with(['"', '\'', '*']);
        let is_tagged = || text.get(..entry.key_span.start as usize).is_some_and(|before| before.ends_with("!!str "));
        if is_plain
            && let Some(key) = yaml::unquoted(typed, Dialect::Pulumi)
            && key.as_str().is_none()
            && !is_tagged()
        {
            findings
                .add(
                    &UNSUPPORTED_YAML,
                    Place::key(path),
                    format_args!("a key must be text, but this is {}", key.kind()),
                )
                .help("Put it in quotes.")
                .fix_edits("Quote the key", vec![TextEdit::new(entry.key_span, &format!("\"{typed}\""))])
                .safe();
        }
        check(&entry.value, path, text, findings);
    }
}
