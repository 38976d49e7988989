//! Seccomp and AppArmor profiles, as fields and as the annotations that came before them.

use super::parts::{Parts, containers_of};
use crate::directory::Directory;
use crate::formats::DESCENDING_PATH;
use crate::prelude::*;
use plumbline_syntax::tree::Entry;

const POD_SECCOMP: &str = "seccomp.security.alpha.kubernetes.io/pod";
const CONTAINER_SECCOMP: &str = "container.seccomp.security.alpha.kubernetes.io/";
pub(super) const CONTAINER_APP_ARMOR: &str = "container.apparmor.security.beta.kubernetes.io/";

const ANNOTATION_HELP: &str = "Use runtime/default, unconfined, or localhost/ and the profile.";

pub const APP_ARMOR_NAME: &Format =
    &Format::new(INVALID, "the name of a profile", "Write the name under which the node has loaded it.", |text| {
        match text {
            _ if text.trim() != text => Err(Flaw::new("it has white space around it").meaning(text.trim().to_owned())),
            _ if text.len() > 4095 => Err(Flaw::new("it has more than 4095 bytes")),
            _ => Ok(()),
        }
    });

const SECCOMP_ANNOTATION: &Format =
    &Format::new(INVALID, "a seccomp profile", ANNOTATION_HELP, |text| match Profile::of_annotation(text) {
        Some(Profile { file: Some(path), .. }) => (DESCENDING_PATH.check)(path),
        None if text != "docker/default" => Err(Flaw::new("it is none of the three forms")),
        _ => Ok(()),
    });

const APP_ARMOR_ANNOTATION: &Format = &Format::new(INVALID, "an AppArmor profile", ANNOTATION_HELP, |text| {
    let is_sound = text.is_empty() || Profile::of_annotation(text).is_some();
    if is_sound { Ok(()) } else { Err(Flaw::new("it is none of the three forms")) }
});

#[derive(PartialEq)]
struct Profile<'a> {
    kind: &'a str,
    file: Option<&'a str>,
}

impl<'a> Profile<'a> {
    fn of_annotation(text: &'a str) -> Option<Self> {
        match text {
            "runtime/default" => Some(Self { kind: "RuntimeDefault", file: None }),
            "unconfined" => Some(Self { kind: "Unconfined", file: None }),
            _ => Some(Self { kind: "Localhost", file: Some(text.strip_prefix("localhost/")?) }),
        }
    }

    fn of_field(field: Cursor<'a>) -> Option<Self> {
        let field = field.typed::<SeccompProfile>();
        let kind = field.r#type().known()?;
        Some(Self { kind, file: field.localhost_profile().known().filter(|_| kind == "Localhost") })
    }
}

/// The two kinds of profile have the same fields.
pub(super) fn validate_field(profile: Cursor, findings: &mut Findings) {
    if profile.is_absent() {
        return;
    }
    let profile = profile.typed::<SeccompProfile>();
    let (kind, file) = (profile.r#type(), profile.localhost_profile());
    match kind.known() {
        Some("Localhost") => drop(require(file, "when type is Localhost", findings)),
        Some(_) => drop(forbid(file, "unless type is Localhost", findings)),
        None if file.is_given() && profile.label() == "seccompProfile" => {
            follows_from(kind.cursor(), file, "this needs the type Localhost", findings);
        }
        None => {}
    }
}

pub(super) fn validate_annotations(pod: &Parts, findings: &mut Findings) {
    for annotation in pod.annotations.values() {
        let key = annotation.label();
        if key == POD_SECCOMP || key.starts_with(CONTAINER_SECCOMP) {
            check_format(annotation.cursor(), SECCOMP_ANNOTATION, findings);
        } else if key.starts_with(CONTAINER_APP_ARMOR) {
            check_format(annotation.cursor(), APP_ARMOR_ANNOTATION, findings);
        }
    }
    let mut names = None;
    for annotation in pod.annotations.values() {
        let Some(name) = annotation.label().strip_prefix(CONTAINER_APP_ARMOR) else { continue };
        if names.get_or_insert_with(|| container_names(pod.spec)).surely_lacks(name) {
            findings
                .add(
                    &NOT_FOUND,
                    annotation.key_place(),
                    format_args!("the Pod has no container {}", annotation.show(name)),
                )
                .help("Put a container's name after the slash.");
        }
    }
}

fn container_names(spec: At<PodSpec>) -> Directory {
    let lists = [spec.containers().cursor(), spec.init_containers().cursor(), spec.ephemeral_containers().cursor()];
    lists.into_iter().fold(Directory::new("container"), |names, list| names.with(list, &["name"]))
}

/// The annotations whose keys are `prefix` and a container's name, by that name.
fn by_container<'a>(annotations: At<'a, Map<String, String>>, prefix: &str) -> Map<&'a str, At<'a, String>> {
    annotations.values().filter_map(|annotation| Some((annotation.label().strip_prefix(prefix)?, annotation))).collect()
}

pub(super) fn compare_annotations_with_fields(pod: &Parts, findings: &mut Findings) {
    if !pod.annotations.is_set() {
        return;
    }
    let shared = pod.spec.security_context();
    compare(pod.annotations.get(POD_SECCOMP), shared.seccomp_profile().cursor(), findings);
    let [seccomp, app_armor] =
        [CONTAINER_SECCOMP, CONTAINER_APP_ARMOR].map(|prefix| by_container(pod.annotations, prefix));
    for container in pod.all_containers().filter(|_| !(seccomp.is_empty() && app_armor.is_empty())) {
        let (name, own) = (container.name().known().unwrap_or_default(), container.security_context());
        if let Some(&annotation) = seccomp.get(name) {
            compare(annotation, own.seccomp_profile().cursor(), findings);
        }
        if let Some(&annotation) = app_armor.get(name) {
            let is_inherited = own.app_armor_profile().is_absent();
            let field = if is_inherited { shared.app_armor_profile() } else { own.app_armor_profile() };
            // For Windows the server compares nothing, but it still warns of the annotation in a template.
            if pod.is_windows() && !(pod.is_template() && field.is_absent()) {
                continue;
            }
            if let Some(mut draft) = compare(annotation, field.cursor(), findings).filter(|_| is_inherited) {
                draft.related(own.app_armor_profile(), "the container has no profile of its own");
            }
        }
    }
}

/// An annotation must say what its field says. Without the field, it is only deprecated.
fn compare<'f>(annotation: At<String>, field: Cursor, findings: &'f mut Findings) -> Option<Draft<'f>> {
    let text = annotation.known()?;
    if field.is_absent() {
        warn_of_annotation(annotation, field.label(), findings);
        return None;
    }
    let is_seccomp = field.label() == "seccompProfile";
    let said = Profile::of_annotation(if is_seccomp && text == "docker/default" { "runtime/default" } else { text });
    let stated = Profile::of_field(field).filter(|stated| Some(stated) != said.as_ref())?;
    let differing =
        field.field(if said.is_some_and(|said| said.kind == stated.kind) { "localhostProfile" } else { "type" });
    if differing.is_opaque() {
        return None;
    }
    let mut draft = findings.add(
        &FORBIDDEN,
        differing,
        format_args!("{} disagrees with the annotation {annotation}", field.label()),
    );
    draft.related(annotation, "the annotation").help("Remove the annotation, which the field has replaced.");
    Some(draft)
}

fn warn_of_annotation(annotation: At<String>, field: &str, findings: &mut Findings) {
    let state = if field == "seccompProfile" { "no longer does anything" } else { "is deprecated" };
    findings
        .add(&DEPRECATED, annotation.key_place(), format_args!("this annotation {state}"))
        .help(format_args!("Use securityContext.{field}."));
}

/// A new Pod gets the field that its AppArmor annotation stands for.
pub(super) fn copy_annotations_to_fields(pod: At<Pod>, changes: &mut Changes, findings: &mut Findings) {
    let annotations = by_container(pod.metadata().annotations(), CONTAINER_APP_ARMOR);
    if annotations.is_empty() || pod.spec().os().name().known() == Some("windows") {
        return;
    }
    let shared = Profile::of_field(pod.spec().security_context().app_armor_profile().cursor());
    for (container, _) in containers_of(pod.spec()) {
        let field = container.security_context().app_armor_profile();
        let Some(&annotation) = container.name().known().and_then(|name| annotations.get(name)) else { continue };
        let is_sound =
            |profile: &Profile| profile.file.is_none_or(|name| !name.is_empty() && APP_ARMOR_NAME.accepts(name));
        let profile = annotation.known().and_then(Profile::of_annotation).filter(is_sound);
        if let Some(Profile { kind, file }) =
            profile.filter(|profile| field.is_absent() && Some(profile) != shared.as_ref())
        {
            let parts = [("type", Some(kind)), ("localhostProfile", file)];
            let entries =
                parts.into_iter().filter_map(|(key, text)| Some(Entry::new(key, Value::string(text?.to_owned()))));
            changes.set(field.cursor(), Value { secret: annotation.is_secret(), ..Value::map(entries.collect()) });
            warn_of_annotation(annotation, "appArmorProfile", findings);
        }
    }
}
