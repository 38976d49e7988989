//! The object type that a model stands for: the inputs or outputs of a resource or a function, or a named type.

use crate::references::{Reference, follow};
use crate::spec::{member, object, pick, string, text};
use crate::{Package, Table, Target};
use plumbline_syntax::problem::Refusal;
use plumbline_syntax::tree::{Json, Value};

/// Which half of a resource or a function is meant. A type has only one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Inputs,
    Outputs,
}

pub(crate) fn object_type(target: &Target, side: Side) -> Result<Json, Refusal> {
    let definition = target.read()?;
    let (mut root, notes): (_, &[_]) = match (target.table, side) {
        (Table::Types, _) => return Ok(named_type(definition)),
        (Table::Resources, Side::Inputs) => {
            let inputs = inputs(definition.get("inputProperties"), definition.get("requiredInputs"));
            (inputs, &["description", "deprecationMessage"])
        }
        (Table::Functions, Side::Inputs) => {
            let inputs = inputs(definition.at("/inputs/properties"), definition.at("/inputs/required"));
            (inputs, &["description", "deprecationMessage"])
        }
        // A deprecation warns against a call, and outputs come from one that has been made.
        (Table::Resources, Side::Outputs) => (pick(&definition, &["properties", "required"]), &["description"]),
        (Table::Functions, Side::Outputs) => (result(&definition, target.package)?, &["description"]),
    };
    for key in notes {
        root.set(key, text(definition.str_at(key)));
    }
    Ok(root)
}

/// A package's types are objects and enums. Pulumi takes any other for its bare `type`, so none can contain itself.
pub(crate) fn named_type(mut definition: Json) -> Json {
    let kept = ["type", "enum", "properties", "required", "description"];
    object(kept.into_iter().filter_map(|key| Some((key, definition.remove(key)?))))
}

pub(crate) fn is_object_type(spec: &Json) -> bool {
    let is_set = |key| member(spec, key).is_some_and(|value| value.as_bool() != Some(false));
    !["enum", "$ref", "oneOf", "additionalProperties"].into_iter().any(is_set)
        && member(spec, "type").is_none_or(|name| name.as_str() == Some("object"))
}

fn inputs(properties: Option<&Json>, required: Option<&Json>) -> Json {
    let properties = properties.cloned().unwrap_or(Value::map(Vec::new()));
    // The SDKs set a resource's constants, such as a Kubernetes kind, themselves.
    let is_constant = |name: &Json| name.as_str().and_then(|name| properties.get(name)?.get("const")).is_some();
    let required = required.map_or(&[][..], Value::items).iter().filter(|name| !is_constant(name)).cloned().collect();
    object([("properties", properties), ("required", Value::list(required))])
}

/// A function that returns something else than an object sends it as the one property of an object.
fn result(function: &Json, package: &dyn Package) -> Result<Json, Refusal> {
    let (outputs, return_type) = (member(function, "outputs"), member(function, "returnType"));
    let result = outputs.or(return_type).filter(|result| result.is_map()).cloned().unwrap_or(Value::map(Vec::new()));
    if let Some(reference) = string(&result, "$ref")
        && let Reference::To(target @ Target { table: Table::Types, .. }) = follow(reference, package, &[])
        && let named = target.read()?
        && member(&named, "properties").is_some()
    {
        return Ok(pick(&named, &["properties", "required"]));
    }
    let is_map = return_type.is_some() && result.str_at("type") == "object" && member(&result, "properties").is_none();
    if is_object_type(&result) && !is_map {
        return Ok(pick(&result, &["properties", "required"]));
    }
    Ok(object([("properties", object([("result", result)])), ("required", Value::list(vec![text("result")]))]))
}
