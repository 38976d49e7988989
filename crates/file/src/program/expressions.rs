//! Any value that a program computes: its calls, and the strings that may hold references.

use super::codes::NOT_A_CALL;
use super::functions::{self, Function};
use super::{Scope, interpolation, is_opaque};
use crate::tokens;
use plumbline_syntax::problem::{Place, codes};
use plumbline_syntax::text::nearest;
use plumbline_syntax::tree::{Entry, Path, Value};

/// Whether the value itself is a call or has a `${…}`. What it holds does not count.
pub(super) fn is_computed(value: &Value) -> bool {
    functions::call_in(value).is_some()
        || value.as_str().is_some_and(|text| interpolation::next_opening(text, 0).is_some())
}

impl Scope<'_> {
    pub(super) fn expression(&mut self, value: &Value, path: &Path) {
        if is_opaque(value) {
            return;
        }
        let path = &path.hiding(value.secret);
        if let Some(text) = value.as_str() {
            return self.references(text, value.span, path);
        }
        if let Some(call) = functions::call_in(value) {
            return self.call(call, &path.key(&call.key, call.key_span));
        }
        for (index, item) in value.items().iter().enumerate() {
            self.expression(item, &path.index(index));
        }
        let is_secret = functions::is_secret(value);
        for Entry { key, key_span, value, .. } in value.entries() {
            let path = &path.key(key, *key_span);
            if let Some(Function { key, .. }) = functions::named(key) {
                self.findings
                    .add(&NOT_A_CALL, Place::key(path), format_args!("{key} is not called, as it has keys beside it"))
                    .help("A call must be the only key of its object. Check the indentation.");
            }
            let path = &path.hiding(is_secret);
            self.references(key, *key_span, path);
            self.expression(value, path);
        }
    }

    fn call(&mut self, Entry { key, value: argument, .. }: &Entry, path: &Path) {
        let Some(function) = functions::named(key) else {
            let meant = match functions::after_prefix(key) {
                Some(token) if tokens::is_well_formed(token) => None,
                _ => self.unknown_function(key, path),
            };
            return self.expression(argument, &path.hiding(meant == Some("fn::secret")));
        };
        self.letter_case(key, function.key, path);
        if function.key == functions::DEPRECATED {
            self.findings
                .add(&codes::DEPRECATED, Place::key(path), format_args!("{} is deprecated", function.key))
                .help("Use a resource of the type pulumi:pulumi:StackReference.");
        }
        if let Some(pair) = function.pair
            && argument.items().len() != 2
            && !(is_opaque(argument) || argument.incomplete)
        {
            let found = if argument.is_list() {
                format!("a list of {}", argument.items().len())
            } else {
                argument.kind().to_owned()
            };
            self.must_be("a list of two items", &found, argument, path).help(format_args!("Give {pair}."));
        }
        match function.key {
            functions::INVOKE => self.invocation(argument, path),
            key => self.expression(argument, &path.hiding(key == "fn::secret")),
        }
    }

    /// Gives the function that was probably meant.
    fn unknown_function(&mut self, key: &str, path: &Path) -> Option<&'static str> {
        // The prefix is left out, as a longer text is allowed more slips.
        let mut names = functions::ALL.iter().filter_map(|function| functions::after_prefix(function.key));
        let similar = nearest(functions::after_prefix(key)?, &mut names);
        let meant =
            functions::ALL.iter().map(|function| function.key).find(|key| functions::after_prefix(key) == similar);
        let hint = meant.map(|key| format!("; did you mean {key}?")).unwrap_or_default();
        let message = format_args!("there is no function {}{hint}", self.shown(key, path));
        let mut draft = self.findings.add(&NOT_A_CALL, Place::key(path), message);
        match meant {
            Some(key) => draft.help(format_args!("Rename it to {key}.")).fix_rename(key),
            None => draft.help("Pulumi passes this object on as data. A package's function is fn::package:name."),
        };
        meant
    }
}
