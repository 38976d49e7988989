//! Finds the model of a manifest among all the kinds, and reports one that names a kind which is not served.

use crate::prelude::*;
use crate::retired;
use plumbline_file::{Catalogue, Definition, Identity, Model, Surroundings};
use plumbline_kubernetes::groups::{group_of, is_built_in};
use plumbline_kubernetes::type_meta::WRONG_KIND;
use plumbline_kubernetes::{CATALOGUE as NODE_CATALOGUE, NODE};
use plumbline_syntax::problem::codes::MISSING_FIELD;
use plumbline_syntax::text::{Quoted, nearest};
use plumbline_syntax::tree::{Path, same_key};
use std::rc::Rc;
use std::sync::LazyLock;

codes! {
    /// The API group is one slip away from that of the built-in kind of the same name.
    ///
    /// A custom resource may have any group, so this is no error. The object is not checked.
    ///
    /// ```yaml extract bad
    /// apiVersion: networking.k8.io/v1
    /// kind: NetworkPolicy
    /// metadata: { name: deny-all }
    /// spec: { podSelector: {} }
    /// ```
    ///
    /// ```yaml extract good
    /// apiVersion: networking.k8s.io/v1
    /// kind: NetworkPolicy
    /// metadata: { name: deny-all }
    /// spec: { podSelector: {} }
    /// ```
    const MISSPELT_GROUP = warning("kubernetes/misspelt-group");
}

pub struct AllKinds;

pub static CATALOGUE: AllKinds = AllKinds;

/// A model, with the API version and the name of its kind.
#[derive(Clone, Copy)]
struct Served {
    model: &'static Model,
    version: &'static str,
    kind: &'static str,
}

/// Where two APIs have a kind of one name, the newer comes first.
fn served() -> impl Iterator<Item = Served> {
    SERVED.iter().copied()
}

static SERVED: LazyLock<Vec<Served>> = LazyLock::new(|| {
    let described = |model: &'static Model| {
        let (version, kind) = model.server()?.type_name();
        Some(Served { model, version, kind })
    };
    MODELS[..MANIFESTS].iter().copied().chain([&NODE]).filter_map(described).collect()
});

/// The model of a kind that the server has.
pub fn kind(api_version: &str, kind: &str) -> Option<&'static Model> {
    let is_named = |served: &&Served| same_key(served.kind, kind) && same_key(served.version, api_version);
    BY_LENGTH.get(kind.len())?.iter().find(is_named).map(|served| served.model)
}

/// The same kinds by the lengths of their names, which leaves few to compare.
static BY_LENGTH: LazyLock<Vec<Vec<Served>>> = LazyLock::new(|| {
    let longest = served().map(|served| served.kind.len()).max().unwrap_or(0);
    (0..=longest).map(|length| served().filter(|served| served.kind.len() == length).collect()).collect()
});

pub fn group_has(group: &str, kind: &str) -> bool {
    served().any(|served| served.kind == kind && group_of(served.version) == group)
}

impl Catalogue for AllKinds {
    fn identify(&self, object: &Value, around: Surroundings, path: &Path, findings: &mut Findings) -> Identity {
        let known = if around.is_top { identify_top(object, around, path, findings) } else { None };
        known.unwrap_or_else(|| NODE_CATALOGUE.identify(object, around, path, findings))
    }

    fn definitions_in(&self, document: &Value) -> Vec<Definition> {
        plumbline_crd::definitions_in(document)
    }

    fn identify_custom(
        &self,
        object: &Value,
        definitions: &[Rc<Definition>],
        path: &Path,
        findings: &mut Findings,
    ) -> Option<Identity> {
        plumbline_crd::identify(object, definitions, path, findings)
    }
}

/// Leaves lists, objects with no kind, and the kinds of other groups to the catalogue of the small build.
fn identify_top(object: &Value, around: Surroundings, path: &Path, findings: &mut Findings) -> Option<Identity> {
    let (version, name) = (object.str_at("apiVersion"), object.str_at("kind"));
    if let Some(model) = kind(version, name) {
        return Some(Identity::built_in(model));
    }
    // The server leaves the kind out of a typed list's items.
    if let Some(item) = around.kind.strip_suffix("List").filter(|item| !item.is_empty() && name.is_empty()) {
        let version = if version.is_empty() { around.api_version } else { version };
        let namesake =
            || served().find(|served| served.kind == item && is_built_in(version)).map(|served| served.model);
        return kind(version, item).or_else(namesake).map(Identity::built_in);
    }
    if name.is_empty() || name.ends_with("List") || path.secret {
        return None;
    }
    let place = |key| object.entry(key).map(|entry| Place::value(&path.key(key, entry.key_span), &entry.value));
    if !is_built_in(version) {
        return misspelt_group(version, name, place("apiVersion")?, findings);
    }
    // A kubeconfig is a `Config` of `v1`. Like the older files that configure a control plane, it has no metadata.
    let is_config_file = version == "v1" && (name == "Config" || object.get("metadata").is_none());
    match meant(version, name) {
        None if is_config_file => Some(no_such_kind(name)),
        Some(served) if served.kind == "Node" => Some(Identity::built_in(served.model)),
        // Other tools' files have a `kind` too.
        Some(_) if version.is_empty() && object.get("metadata").is_none() => None,
        Some(served) => {
            if object.get("apiVersion").is_none_or(Value::is_zero) && !object.incomplete {
                let path = Place::missing(path, object, "apiVersion");
                findings
                    .add(&MISSING_FIELD, path, "kubectl refuses a manifest without an apiVersion")
                    .help(format_args!("Add the line apiVersion: {}.", served.version))
                    .fix_set("Add the apiVersion", Value::string(served.version));
            }
            Some(Identity::built_in(served.model))
        }
        None => not_served(version, name, [place("apiVersion")?, place("kind")?], findings),
    }
}

/// The kind that an object is judged as, though it has a wrong version or a slip in its name. The check reports those.
fn meant(version: &str, name: &str) -> Option<Served> {
    let bare = name.trim_matches(|mark: char| !mark.is_ascii_alphanumeric());
    let namesakes = || served().filter(|served| served.kind.eq_ignore_ascii_case(bare));
    let in_group = namesakes().find(|served| group_of(served.version) == group_of(version));
    in_group.or_else(|| namesakes().next()).or_else(|| {
        let siblings = || served().filter(|served| served.version == version);
        let near = nearest(name, &mut siblings().map(|served| served.kind))?;
        siblings().find(|served| served.kind == near && !is_other_tools(version))
    })
}

/// Other tools borrow the look of a manifest: Skaffold has a group of its own, and Kustomize the version `builtin`.
fn is_other_tools(version: &str) -> bool {
    let group = group_of(version);
    let is_known_group = group == "extensions" || served().any(|served| group_of(served.version) == group);
    let is_version = version.contains('/') || matches!(version.as_bytes(), [b'v' | b'V', b'0'..=b'9', ..]);
    !(is_known_group || group.contains('.')) || !is_version
}

fn no_such_kind(name: &str) -> Identity {
    Identity::Unchecked(format!("Kubernetes has no kind {}", Quoted(name)))
}

fn not_served(
    version: &str,
    name: &str,
    [at_version, at_kind]: [Place; 2],
    findings: &mut Findings,
) -> Option<Identity> {
    if is_other_tools(version) {
        return Some(no_such_kind(name));
    }
    let kinds: Vec<&str> = served().filter(|served| served.version == version).map(|served| served.kind).collect();
    if let Some(retired) = retired::find(version, name) {
        retired.report(at_version, name, None, findings);
    } else if kinds.is_empty() {
        findings
            .add(&WRONG_KIND, at_version, format_args!("Kubernetes 1.34 does not serve {} by default", Quoted(version)))
            .help("kubectl api-versions lists the versions that your cluster serves.");
    } else {
        findings
            .add(&WRONG_KIND, at_kind, format_args!("Kubernetes 1.34 has no kind {} in {version}", Quoted(name)))
            .help(format_args!("Use one of: {}. A custom resource has an apiVersion of its own.", kinds.join(", ")));
    }
    Some(Identity::Unchecked("Kubernetes 1.34 does not serve it".to_owned()))
}

fn misspelt_group(version: &str, name: &str, place: Place, findings: &mut Findings) -> Option<Identity> {
    // A vendor's group can be as near: networking.gke.io is no slip.
    if !group_of(version).contains('8') {
        return None;
    }
    let is_near = |served: &Served| nearest(group_of(version), &mut [group_of(served.version)].into_iter()).is_some();
    let served = served().filter(|served| served.kind == name).find(is_near)?;
    findings
        .add(
            &MISSPELT_GROUP,
            place,
            format_args!("{} is no built-in API; did you mean {}?", Quoted(version), served.version),
        )
        .help("Correct it, unless a custom resource has this group.")
        .fix_text(served.version);
    Some(Identity::Unchecked("its API group is not a built-in one".to_owned()))
}
