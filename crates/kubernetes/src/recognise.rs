//! Tells the manifests of one kind from all else that a file may hold.

use plumbline_convert::import::{FileFormat, Naming};
use plumbline_file::{Native, Occurrence, Recognition, Surroundings};
use plumbline_schema::shape::{Schema, Type};
use plumbline_syntax::tree::Value;

pub const MANIFESTS: Occurrence = Occurrence {
    native: Some(Native { format: FileFormat::Kubectl, naming: Naming::Documented, recognise, reshape: |_| {} }),
    ..Occurrence::NOWHERE
};

fn recognise(object: &Value, around: Surroundings, schema: &Schema) -> Recognition {
    let Some((own_version, own_kind)) = schema.server.map(|server| server.type_name()) else {
        return Recognition::Stranger;
    };
    let (kind, version) = (object.str_at("kind"), object.str_at("apiVersion"));
    let is_own = match kind {
        // The server leaves the kind out of a typed list's items.
        "" if around.kind.strip_suffix("List") == Some(own_kind) => true,
        "" => matches!(around.kind, "" | "List") && has_fields_of(object, schema),
        // A slip in the kind's case or quotes, or in the version, is for the check to report.
        _ => {
            kind.trim_matches(|mark: char| !mark.is_ascii_alphanumeric()).eq_ignore_ascii_case(own_kind)
                && (group_of(version) == group_of(own_version) || !is_custom_group(version))
        }
    };
    if is_own && around.is_top {
        Recognition::At(&[])
    } else if version.is_empty() || (is_list(object) && !is_custom_group(version)) {
        Recognition::Stranger
    } else {
        Recognition::Unrelated
    }
}

/// The core group is `""`.
fn group_of(api_version: &str) -> &str {
    api_version.split_once('/').map_or("", |(group, _)| group)
}

/// A custom resource's group has a dot, and may have a kind of any name: longhorn.io has its own Node.
fn is_custom_group(api_version: &str) -> bool {
    api_version.contains('.')
}

fn is_list(object: &Value) -> bool {
    let kind = object.str_at("kind");
    (kind.is_empty() || kind.ends_with("List")) && object.get("items").is_some_and(|items| !items.items().is_empty())
}

/// For an object that names no kind: at least half of the keys are the kind's, at the top and in each section.
fn has_fields_of(object: &Value, schema: &Schema) -> bool {
    let fits = |object: &Value, shape: &plumbline_schema::shape::Shape| {
        let known = object.entries().iter().filter(|entry| shape.field(&entry.key).is_some()).count();
        2 * known >= object.entries().len()
    };
    let root = schema.root_shape();
    let section_fits = |name: &str| match (object.get(name), root.field(name).map(|field| &*field.ty)) {
        (Some(section), Some(&Type::Object(shape))) => fits(section, schema.shape(shape)),
        _ => true,
    };
    let has_section = ["metadata", "spec"].iter().any(|name| object.get(name).is_some_and(Value::is_map));
    has_section && object.get("items").is_none() && fits(object, root) && section_fits("spec")
}
