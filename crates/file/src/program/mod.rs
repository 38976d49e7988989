//! A Pulumi YAML program as a program: its own keys, its expressions and the names that they use. The inputs of its
//! resources are values of models, and are found and judged like any other.
//!
//! What is an error and what a warning follows `pkg/pulumiyaml` in pulumi/pulumi-yaml.

mod assist;
pub mod codes;
mod cycles;
mod expressions;
mod functions;
mod interpolation;
mod keys;
mod names;
mod options;
mod outline;
mod references;
mod unfinished;
mod yaml;

pub use assist::Program;
pub(crate) use functions::{after_prefix, call_in, is_secret, is_unknown_function};
pub(crate) use keys::{has_stray_key, meant_as};
pub(crate) use unfinished::Unfinished;

use crate::packages::Packages;
use cycles::Use;
use names::Names;
use plumbline_schema::shape::{Shaped, Type};
use plumbline_syntax::problem::codes::MISSING_FIELD;
use plumbline_syntax::problem::{Findings, Place};
use plumbline_syntax::text::Quoted;
use plumbline_syntax::tree::{Data, Entry, Path, Value};

/// The entry with one of the program's own keys, which Pulumi takes in any letter case.
pub(crate) fn member<'v, 't>(object: &'v Value<'t>, key: &str) -> Option<&'v Entry<'t>> {
    object.entries().iter().rfind(|entry| entry.key.eq_ignore_ascii_case(key))
}

/// The entries of the map under one of the program's own keys.
pub(crate) fn section<'v, 't>(object: &'v Value<'t>, key: &str) -> &'v [Entry<'t>] {
    member(object, key).map_or(&[], |entry| entry.value.entries())
}

/// The text under one of the program's own keys, or `""`.
pub(crate) fn text_at<'v>(object: &'v Value, key: &str) -> &'v str {
    member(object, key).and_then(|entry| entry.value.as_str()).unwrap_or("")
}

/// Whether a resource is looked up by its `get`, and not managed.
pub(crate) fn is_looked_up(resource: &Value) -> bool {
    member(resource, "get")
        .is_some_and(|get| member(&get.value, "id").is_some() || !section(&get.value, "state").is_empty())
}

/// Whether the project's program is in YAML. A text that names no runtime is taken for a part of such a program.
pub(crate) fn is_yaml(document: &Value) -> bool {
    let Some(runtime) = document.get("runtime") else { return true };
    runtime.as_str().unwrap_or(runtime.str_at("name")).eq_ignore_ascii_case("yaml")
}

/// Checks a normalised document that was read from `text`. `is_project` says that it is a whole `Pulumi.yaml`.
#[inline(never)]
pub(crate) fn check(
    document: &Value,
    text: &str,
    is_project: bool,
    packages: Option<Packages>,
    findings: &mut Findings,
) {
    if is_project && document.is_map() {
        check_project(document, findings);
    }
    if is_yaml(document) {
        yaml::check(document, &Path::ROOT, text, findings);
        Scope::check(document, &Type::Object(outline::Program::SHAPE), &Path::ROOT, text, packages, findings);
    }
}

fn check_project(project: &Value, findings: &mut Findings) {
    let resources = member(project, "resources");
    for key in ["name", "runtime"] {
        if meant_as(project, key).is_none() && !project.incomplete && (key == "name" || resources.is_some()) {
            let example = if key == "name" { "my-project" } else { "yaml" };
            findings
                .add(
                    &MISSING_FIELD,
                    Place::missing(&Path::ROOT, project, key),
                    format_args!("the project has no {key}"),
                )
                .help(format_args!("Add a line such as {key}: {example}."));
        }
    }
    if let Some(Entry { key, key_span, .. }) = resources.filter(|_| !is_yaml(project)) {
        let message = format_args!("Pulumi ignores {}, because the runtime is not yaml", Quoted(key));
        findings
            .add(&codes::IGNORED_KEY, Place::key(&Path::ROOT.key(key, *key_span)), message)
            .help("Set runtime to yaml, or declare the resources in the program's own language.");
    }
}

/// The check of a program, or of one of its components. Each has names of its own.
struct Scope<'s> {
    text: &'s str,
    packages: Option<Packages<'s>>,
    findings: &'s mut Findings,
    names: Names<'s>,
    /// The index among `names` of the resource or variable that is being walked.
    user: Option<usize>,
    /// What each of `names` refers to.
    uses: Vec<Vec<Use>>,
    suggestions_left: usize,
}

impl Scope<'_> {
    fn check(body: &Value, ty: &Type, path: &Path, text: &str, packages: Option<Packages>, findings: &mut Findings) {
        let names = Names::of(body);
        let uses = names.all.iter().map(|_| Vec::new()).collect();
        let suggestions_left = crate::tokens::SUGGESTIONS;
        let mut scope = Scope { text, packages, findings, names, user: None, uses, suggestions_left };
        scope.value(body, ty, path);
        cycles::report(&scope.names, &scope.uses, scope.findings);
    }
}

/// Whether a value has been reported already, as one that cannot be read or as an alias, or is not known.
fn is_opaque(value: &Value) -> bool {
    value.aliased || matches!(value.data, Data::Broken | Data::Unknown(_))
}
