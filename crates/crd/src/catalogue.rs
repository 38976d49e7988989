//! Finds the definitions in a document, and the model of a custom resource among definitions.

use crate::definition::Version;
use crate::prelude::*;
use plumbline_file::packages::ModelRef;
use plumbline_file::{Definition, Identity};
use plumbline_kubernetes::type_meta::WRONG_KIND;
use plumbline_syntax::text::{Quoted, is_one_slip};
use plumbline_syntax::tree::Path;
use std::rc::Rc;

/// Each version that a document defines: itself, or in a list.
pub fn versions_in(document: &Value) -> Vec<Version> {
    if document.str_at("kind") == "CustomResourceDefinition" {
        return Version::all_of(document);
    }
    document.get("items").unwrap_or(document).items().iter().flat_map(versions_in).collect()
}

pub fn definitions_in(document: &Value) -> Vec<Definition> {
    let define = |version: Version| {
        let (api_version, kind, is_served) = (version.api_version.clone(), version.kind.clone(), version.is_served);
        Definition::new(api_version, kind, is_served, move || {
            version.is_structural().then(|| ModelRef::Loaded(Rc::new(version.model())))
        })
    };
    versions_in(document).into_iter().map(define).collect()
}

/// `definitions` are those of the object's group. An earlier one goes before a later one of the same name.
pub fn identify(
    object: &Value,
    definitions: &[Rc<Definition>],
    path: &Path,
    findings: &mut Findings,
) -> Option<Identity> {
    let (version, kind) = (object.str_at("apiVersion"), object.str_at("kind"));
    let served = || definitions.iter().filter(|definition| definition.is_served);
    if let Some(definition) = served().find(|definition| definition.kind == kind && definition.api_version == version) {
        return Some(
            definition.model().map_or(Identity::Unchecked("its definition has errors".to_owned()), Identity::Model),
        );
    }
    if kind.strip_suffix("List").is_some_and(|item| served().any(|definition| definition.kind == item)) {
        return Some(Identity::Stranger);
    }
    let place = |key| {
        object
            .entry(key)
            .filter(|_| !path.secret)
            .map(|entry| Place::value(&path.key(key, entry.key_span), &entry.value))
    };
    if definitions.iter().any(|definition| definition.kind == kind) {
        let versions: Vec<&str> =
            served().filter(|definition| definition.kind == kind).map(|definition| &*definition.api_version).collect();
        let mut draft = findings.add(
            &WRONG_KIND,
            place("apiVersion")?,
            format_args!("the definition of {} does not serve {}", Quoted(kind), Quoted(version)),
        );
        match versions[..] {
            [] => draft.help("It serves no version. Set served: true on one."),
            [only] => draft.help(format_args!("Use {only}.")).fix_text(only),
            _ => draft.help(format_args!("Use one of: {}.", versions.join(", "))),
        };
    } else {
        // A group may have more kinds than were given, so only a slip is an error.
        let meant = served()
            .find(|definition| definition.kind.eq_ignore_ascii_case(kind) || is_one_slip(kind, &definition.kind))?;
        findings
            .add(
                &WRONG_KIND,
                place("kind")?,
                format_args!("this group has no kind {}; did you mean {}?", Quoted(kind), Quoted(&meant.kind)),
            )
            .help("Correct it, or give the definition of this kind too.")
            .fix_text(&meant.kind);
    }
    Some(Identity::Unchecked("no definition serves it".to_owned()))
}
