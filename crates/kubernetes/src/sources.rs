//! Where other tools keep Nodes.

use super::{NODE, NODE_ARGS};
use plumbline_file::import::{Format, Holder, Native, Sighting, Source, Spelling};
use plumbline_syntax::text::search::{cut, trim_end, trim_start};
use plumbline_syntax::tree::Value;

pub static KUBECTL: Source = Source {
    native: Some(Native { format: Format::Kubectl, spelling: Spelling::Documented, sight, reshape: |_| {} }),
    ..Source::of(&NODE)
};

/// Terraform's Kubernetes provider has no resource for a whole Node.
pub static PULUMI: Source = Source {
    pulumi: &["kubernetes:core/v1:Node", "kubernetes:core/v1:NodePatch"],
    pulumi_spelling: Spelling::Documented,
    ..Source::of(&NODE_ARGS)
};

fn sight(object: &Value, holder: Holder) -> Sighting {
    let (kind, version) = (object.str_at("kind"), object.str_at("apiVersion"));
    // Other groups, such as longhorn.io, have a kind of the same name.
    let is_core = cut(version, ".").is_none();
    let is_mark = |character: char| !character.is_ascii_alphanumeric();
    let is_node = match kind {
        "" => holder.kind == "NodeList" || (matches!(holder.kind, "" | "List") && looks_like_node(object)),
        // A slip in its case or its quotes is for the check to report.
        _ => is_core && trim_end(trim_start(kind, is_mark), is_mark).eq_ignore_ascii_case("Node"),
    };
    if is_node && holder.is_top {
        Sighting::At(&[])
    } else if version.is_empty() || (is_core && matches!(kind, "" | "List" | "NodeList") && has_items(object)) {
        Sighting::Nothing
    } else {
        Sighting::Unrelated
    }
}

fn has_items(list: &Value) -> bool {
    list.get("items").is_some_and(|items| !items.items().is_empty())
}

/// For an object that names no kind: it has only a Node's keys, and its spec is not plainly another kind's.
fn looks_like_node(object: &Value) -> bool {
    let root = NODE.root_shape();
    let known = object.entries().iter().filter(|entry| root.field(&entry.key).is_some()).count();
    let foreign_spec =
        |spec: &Value| ["containers", "selector", "template", "ports"].iter().any(|key| spec.get(key).is_some());
    (object.get("metadata").is_some_and(Value::is_map) || object.at("/spec/taints").is_some())
        && 2 * known >= object.entries().len()
        && object.get("items").is_none()
        && !object.get("spec").is_some_and(foreign_spec)
}
