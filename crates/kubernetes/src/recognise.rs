//! Tells a manifest from all else that a file may hold, and finds the model of its kind.

use crate::NODE;
use crate::groups::{group_of, is_built_in};
use plumbline_file::{Catalogue, Identity, Model, Surroundings};
use plumbline_schema::shape::{Schema, Shape, Type};
use plumbline_syntax::problem::{Findings, Place, codes};
use plumbline_syntax::text::{Quoted, nearest};
use plumbline_syntax::tree::{Path, Value};

/// The kinds that a build checks.
pub struct Kinds(&'static [&'static Model]);

pub static CATALOGUE: Kinds = Kinds(&[&NODE]);

impl Catalogue for Kinds {
    fn identify(&self, object: &Value, around: Surroundings, path: &Path, findings: &mut Findings) -> Identity {
        let (kind, version) = (object.str_at("kind"), object.str_at("apiVersion"));
        if around.is_top
            && let Some(model) = self.0.iter().find(|model| is_of(model, object, around))
        {
            return Identity::built_in(model);
        }
        let is_list_kind = kind.ends_with("List") || (kind.is_empty() && object.get("items").is_some());
        if version.is_empty() {
            Identity::Stranger
        } else if !around.is_top {
            Identity::Unchecked(String::new())
        } else if is_list_kind && is_built_in(version) {
            list(object, path, findings)
        } else if kind.is_empty() {
            kindless(object, path, findings)
        } else if path.secret {
            Identity::Unchecked("there is no model for its kind".to_owned())
        } else {
            let elsewhere = match is_built_in(version) {
                true => ELSEWHERE,
                false => {
                    "; its CustomResourceDefinition gives one: open it in the playground, give it with --crd, or load it in plumbline-iac/kubernetes"
                }
            };
            let (kind, version) = (Quoted(kind), Quoted(version));
            Identity::Unchecked(format!("there is no model for the kind {kind} of {version}{elsewhere}"))
        }
    }

    fn remark_on(&self, token: &str) -> &'static str {
        let mut parts = token.split(':');
        let is_kind = parts.next() == Some("kubernetes")
            && parts.next().is_some_and(|api| is_built_in(api) && !matches!(group_of(api), "" | "yaml" | "kustomize"));
        if is_kind { ELSEWHERE } else { "" }
    }
}

const ELSEWHERE: &str = " here; plumbline-iac/kubernetes checks the built-in kinds";

fn is_of(model: &Model, object: &Value, around: Surroundings) -> bool {
    let Some((own_version, own_kind)) = model.server().map(|server| server.type_name()) else { return false };
    let (kind, version) = (object.str_at("kind"), object.str_at("apiVersion"));
    let is_own_group = group_of(version) == group_of(own_version);
    match kind {
        // The server leaves the kind out of a typed list's items.
        "" if around.kind.strip_suffix("List") == Some(own_kind) => true,
        "" => matches!(around.kind, "" | "List") && is_own_group && has_fields_of(object, model),
        // A slip in the kind or in the version is for the check to report. Another group may have a kind of any
        // name: longhorn.io has its own Node.
        _ if kind.trim_matches(|mark: char| !mark.is_ascii_alphanumeric()).eq_ignore_ascii_case(own_kind) => {
            is_built_in(version)
        }
        _ => is_own_group && version == own_version && nearest(kind, &mut [own_kind].into_iter()).is_some(),
    }
}

/// For an object that names no kind. It has a name or one of the kind's own fields, and at least half of the keys are
/// the kind's, at the top and in its spec.
fn has_fields_of(object: &Value, schema: &Schema) -> bool {
    let known = |object: &Value, shape: &Shape| {
        object.entries().iter().filter(|entry| shape.field(&entry.key).is_some()).count()
    };
    let root = schema.root_shape();
    let in_section = |name: &str| match (object.get(name), root.field(name).map(|field| &*field.ty)) {
        (Some(section), Some(&Type::Object(shape))) => (known(section, schema.shape(shape)), section.entries().len()),
        _ => (0, 0),
    };
    let ((own_in_spec, all_in_spec), (own_in_status, _)) = (in_section("spec"), in_section("status"));
    // Every kind has a name, so a manifest that has lost its `kind` line is not taken for this one on that alone.
    let is_telling = (object.at("/metadata/name").is_some() && object.get("apiVersion").is_none())
        || own_in_spec > 0
        || (own_in_status > 0 && object.get("metadata").is_some());
    is_telling
        && object.get("items").is_none()
        && 2 * known(object, root) >= object.entries().len()
        && 2 * own_in_spec >= all_in_spec
}

/// The items of a sound list are searched like any others.
fn list(object: &Value, path: &Path, findings: &mut Findings) -> Identity {
    let slip = || object.entries().iter().find(|entry| nearest(&entry.key, &mut ["items"].into_iter()).is_some());
    let Some(entry) = object.entry("items").or_else(slip) else { return Identity::Unchecked(EMPTY_LIST.to_owned()) };
    let place = Place::key(&path.key(&entry.key, entry.key_span));
    if entry.key != "items" {
        findings
            .add(&codes::UNKNOWN_FIELD, place, "a list has no field of this name; did you mean items?")
            .help("Rename it to items.")
            .fix_rename("items");
    } else if entry.value.is_zero() {
        return Identity::Unchecked(EMPTY_LIST.to_owned());
    } else if entry.value.is_list() {
        return Identity::Stranger;
    } else if entry.value.is_certain() {
        findings
            .add(&codes::WRONG_TYPE, place, format_args!("items must be a list, but this is {}", entry.value.kind()))
            .help("Start each item with a hyphen.");
    }
    Identity::Unchecked("its items cannot be read".to_owned())
}

const EMPTY_LIST: &str = "the list is empty";

/// Helm's `Chart.yaml` has an `apiVersion` too, but no metadata.
fn kindless(object: &Value, path: &Path, findings: &mut Findings) -> Identity {
    if !object.get("metadata").is_some_and(Value::is_map) {
        return Identity::Stranger;
    }
    let slip = object.entries().iter().find(|entry| nearest(&entry.key, &mut ["kind"].into_iter()).is_some());
    match slip {
        Some(entry) if !entry.value.is_certain() => {}
        Some(entry) if entry.key != "kind" => {
            let place = Place::key(&path.key(&entry.key, entry.key_span));
            findings
                .add(&codes::UNKNOWN_FIELD, place, "a manifest has no field of this name; did you mean kind?")
                .help("Rename it to kind.")
                .fix_rename("kind");
        }
        _ if object.incomplete => {}
        _ => {
            findings
                .add(&codes::MISSING_FIELD, Place::missing(path, object, "kind"), "a manifest must name its kind")
                .help("Add a line such as kind: Deployment.");
        }
    }
    Identity::Unchecked("it names no kind".to_owned())
}
