//! Finds what each unknown or secret in a value stood for. Code reads all of them from its configuration.

use super::super::results::Found;
use super::layout::{is_source, without_project};
use crate::codes::LEFT_OUT;
use crate::program;
use plumbline_convert::export::Variable;
use plumbline_convert::import::FileFormat;
use plumbline_syntax::problem::{Findings, Place};
use plumbline_syntax::text::Quoted;
use plumbline_syntax::tree::{Data, Path, Value, pointer};

pub struct Variables<'v> {
    pub text: &'v str,
    pub format: FileFormat,
    /// Those that are declared as secret.
    pub secret_names: &'v [String],
    /// The references whose value another file gives, each with that file's name.
    pub given_elsewhere: &'v [(String, String)],
}

impl Variables<'_> {
    /// The variables that a value reads. Any other expression, and each secret, draws a warning.
    pub fn of(&self, found: &Found, findings: &mut Findings) -> Vec<Variable> {
        let mut variables = Vec::new();
        if let Some(value) = &found.value {
            self.visit(value, &Path::ROOT, &found.origin.pointer, &mut variables, findings);
        }
        variables
    }

    fn visit(&self, value: &Value, path: &Path, base: &str, variables: &mut Vec<Variable>, findings: &mut Findings) {
        let is_unknown = matches!(value.data, Data::Unknown(_));
        let place = || Place { pointer: format!("{base}{}", path.pointer()), span: value.span, secret: value.secret };
        if value.span.is_none() || value.is_null() {
            // Nobody wrote it, but it may have been made to hold what somebody did.
        } else if is_unknown && let Some(name) = self.name_in(value.span.of(self.text)) {
            let secret = self.secret_names.iter().any(|secret| secret == name);
            self.warn_of_value_elsewhere(name, place(), findings);
            return variables.push(Variable { pointer: path.full_pointer(), name: name.to_owned(), secret });
        } else if is_unknown || value.secret {
            let what = match (value.secret, is_source(self.format)) {
                (true, _) => "this secret",
                (false, true) => "this expression",
                (false, false) => "this unknown value",
            };
            findings
                .add(&LEFT_OUT, place(), format_args!("the code leaves out {what}, and reads a setting in its place"))
                .help("Give that setting its value, or write the value's source into the code.");
            return;
        }
        for (index, item) in value.items().iter().enumerate() {
            self.visit(item, &path.index(index), base, variables, findings);
        }
        for entry in value.entries() {
            self.visit(&entry.value, &path.key(&entry.key, entry.key_span), base, variables, findings);
        }
    }

    /// The walk over the file warns of a default that the file has itself, but sees no other file.
    fn warn_of_value_elsewhere(&self, name: &str, place: Place, findings: &mut Findings) {
        let scope = if place.span.of(self.text).contains("local.") { "local" } else { "var" };
        let reference = format!("{scope}.{name}");
        if let Some((_, file)) = self.given_elsewhere.iter().find(|(given, _)| *given == reference) {
            let message = format_args!("the code leaves out the value that {} gives {reference}", Quoted(file));
            findings.add(&LEFT_OUT, place, message).help("Give the setting of that name its value.");
        }
    }

    /// The variable that an expression is nothing but a reference to.
    fn name_in<'s>(&self, mut source: &'s str) -> Option<&'s str> {
        let pairs = [("\"", "\""), ("'", "'"), ("(", ")"), ("${", "}")];
        let is_interpolated = source.contains("${");
        let inside =
            |source: &'s str| pairs.iter().find_map(|(open, close)| source.strip_prefix(open)?.strip_suffix(close));
        while let Some(inner) = inside(source) {
            source = inner.trim_ascii();
        }
        let name = match self.format {
            FileFormat::Terraform => source.strip_prefix("var.").or(source.strip_prefix("local."))?,
            FileFormat::PulumiYaml if is_interpolated => source,
            _ => return None,
        };
        Variable::is_name(name).then_some(name)
    }
}

/// The pointers of the fields that are unknown only because their default depends on something that is.
pub fn unwritten_in(found: &Found) -> Vec<String> {
    let fields = found.value.iter().flat_map(Value::entries);
    let unwritten = fields.filter(|field| field.value.filled && matches!(field.value.data, Data::Unknown(_)));
    unwritten.map(|field| pointer::child("", &field.key)).collect()
}

/// The names of the settings and variables that a Pulumi program makes secret.
pub fn secret_settings(program: &Value) -> Vec<String> {
    let is_secret = |setting: &Value| {
        setting.holds_secret()
            || program::member(setting, "secret").is_some_and(|flag| flag.value.as_bool() == Some(true))
    };
    let settings = ["config", "configuration", "variables"].into_iter().flat_map(|key| program::section(program, key));
    settings
        .filter(|setting| is_secret(&setting.value))
        .map(|setting| without_project(&setting.key).to_owned())
        .collect()
}
