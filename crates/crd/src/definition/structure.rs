//! What a definition's schema must be like. Source: `ValidateStructural` in apiextensions-apiserver.

use super::{lists, refuse, text};
use crate::prelude::*;
use crate::validate::Walk;
use crate::{cel, pattern};
use plumbline_schema::check::check_choice;

const TYPES: [&str; 6] = ["object", "array", "string", "integer", "number", "boolean"];
const UNSUPPORTED: [&str; 8] =
    ["$ref", "$schema", "id", "definitions", "dependencies", "patternProperties", "additionalItems", "uniqueItems"];
/// These say what a value is, and an alternative may only limit it.
const NOT_IN_ALTERNATIVES: [&str; 12] = [
    "type",
    "title",
    "description",
    "default",
    "nullable",
    "additionalProperties",
    "x-kubernetes-preserve-unknown-fields",
    "x-kubernetes-embedded-resource",
    "x-kubernetes-int-or-string",
    "x-kubernetes-list-type",
    "x-kubernetes-list-map-keys",
    "x-kubernetes-map-type",
];

pub fn validate(root: Cursor, findings: &mut Findings) {
    if text(root.field("type")).is_some_and(|name| name != "object" && TYPES.contains(&name)) {
        refuse(root.field("type"), "a resource must be an object", "Write type: object.", findings);
    }
    for keyword in
        ["additionalProperties", "nullable"].map(|keyword| root.field(keyword)).into_iter().filter(|at| at.is_set())
    {
        refuse(
            keyword,
            format_args!("{} cannot be set for the whole resource", keyword.label()),
            "Remove it.",
            findings,
        );
    }
    let metadata = root.field("properties").field("metadata").field("properties");
    for field in members(metadata).filter(|field| !matches!(field.label(), "name" | "generateName")) {
        refuse(field, "of the metadata, a schema may limit only name and generateName", "Remove it.", findings);
    }
    schema(root, findings);
}

fn members(at: Cursor) -> impl Iterator<Item = Cursor> {
    (0..at.visible()).map(move |index| at.member(index))
}

/// The schemas of a schema's fields, items and values.
fn children(at: Cursor) -> impl Iterator<Item = Cursor> {
    let single = ["items", "additionalProperties"].map(|keyword| at.field(keyword));
    members(at.field("properties")).chain(single).filter(|child| child.value().is_some_and(Value::is_map))
}

fn alternatives(at: Cursor) -> impl Iterator<Item = Cursor> {
    let lists = ["allOf", "anyOf", "oneOf"].into_iter().flat_map(move |keyword| members(at.field(keyword)));
    lists.chain([at.field("not")]).filter(|form| form.value().is_some())
}

fn schema(at: Cursor, findings: &mut Findings) {
    if at.value().is_none() {
        return;
    }
    let (kind, items, values) = (at.field("type"), at.field("items"), at.field("additionalProperties"));
    let (keeps_unknown, is_mixed) =
        (at.field("x-kubernetes-preserve-unknown-fields"), at.field("x-kubernetes-int-or-string"));
    if kind.is_set() {
        check_choice(kind, &TYPES, findings);
    } else if kind.is_unset() && keeps_unknown.is_unset() && is_mixed.is_unset() {
        let help = "Add one, or set x-kubernetes-preserve-unknown-fields to take anything.";
        refuse(kind, "this schema has no type, so the definition is not structural", help, findings);
    }
    if (text(kind) == Some("array") && items.is_absent()) || items.value().is_some_and(|items| !items.is_map()) {
        refuse(items, "a list needs one schema for all its items", "Give items an object with a type.", findings);
    }
    if at.field("properties").is_set() && values.value().is_some_and(|values| values.as_bool() != Some(true)) {
        refuse(
            values,
            "an object has properties or additionalProperties, and not both",
            "Remove one of the two.",
            findings,
        );
    }
    if keeps_unknown.value().is_some_and(Value::is_zero) {
        refuse(keeps_unknown, "this can only be true", "Remove it.", findings);
    }
    let is_described = at.field("properties").is_set() || !keeps_unknown.is_unset();
    if at.field("x-kubernetes-embedded-resource").is_set() && (text(kind) != Some("object") || !is_described) {
        let help = "Give it type: object, and properties or x-kubernetes-preserve-unknown-fields.";
        refuse(at, "an embedded resource must be an object with fields", help, findings);
    }
    unsupported(at, findings);
    lists::validate(at, findings);
    alternatives(at).for_each(|form| alternative(form, is_mixed.is_set(), findings));
    children(at).for_each(|child| schema(child, findings));
}

fn unsupported(at: Cursor, findings: &mut Findings) {
    for keyword in members(at).filter(|keyword| UNSUPPORTED.contains(&keyword.label()) && keyword.is_set()) {
        let help = if keyword.label() == "uniqueItems" {
            "Use x-kubernetes-list-type: set."
        } else {
            "Write the schema out in full."
        };
        refuse(keyword, format_args!("Kubernetes does not support {} in a schema", keyword.label()), help, findings);
    }
}

/// A field that takes a number or a text may say so again with `anyOf`.
fn alternative(form: Cursor, is_mixed: bool, findings: &mut Findings) {
    let restates_type =
        |keyword: Cursor| is_mixed && keyword.label() == "type" && matches!(text(keyword), Some("integer" | "string"));
    for keyword in members(form).filter(|keyword| NOT_IN_ALTERNATIVES.contains(&keyword.label())) {
        if (keyword.is_set() || (keyword.label() == "default" && keyword.value().is_some())) && !restates_type(keyword)
        {
            let fault = format_args!("{} cannot stand inside allOf, anyOf, oneOf or not", keyword.label());
            refuse(keyword, fault, "Move it to the schema outside them.", findings);
        }
    }
    unsupported(form, findings);
    alternatives(form).for_each(|inner| alternative(inner, is_mixed, findings));
    children(form).for_each(|inner| alternative(inner, false, findings));
}

/// The patterns, rules and defaults in a schema. A fault in one leaves the rest usable.
pub fn validate_contents(at: Cursor, node: &Node, findings: &mut Findings) {
    patterns(at, findings);
    members(at.field("x-kubernetes-validations")).for_each(|rule| cel::check_rule(rule, node, findings));
    if let Some(mut default) = crate::defaults::default_of(node).filter(|_| !at.is_secret()) {
        crate::defaults::respell_integers(&mut default, node);
        let (scope, mut faults) =
            (plumbline_schema::shape::Scope::new(&plumbline_syntax::tree::Path::ROOT, &default), Findings::default());
        Walk::new(&mut faults).value(scope.cursor(), None, node);
        if let Some(fault) = faults.problems.first() {
            let fault = format_args!("the default does not fit its own schema: {}", fault.message);
            refuse(at.field("default"), fault, "Change the default, or the schema.", findings);
        }
    }
    for field in members(at.field("properties")) {
        node.properties.get(field.label()).into_iter().for_each(|node| validate_contents(field, node, findings));
    }
    for (keyword, node) in [("items", &node.items), ("additionalProperties", &node.values)] {
        node.iter().for_each(|node| validate_contents(at.field(keyword), node, findings));
    }
}

/// Those of a schema and of its alternatives.
fn patterns(at: Cursor, findings: &mut Findings) {
    if let Some(reason) = text(at.field("pattern")).and_then(|text| pattern::check(text).err()) {
        let help = "Write it in Go's dialect, which has no look-ahead and no back references.";
        refuse(at.field("pattern"), format_args!("this pattern does not parse: {reason}"), help, findings);
    }
    for form in alternatives(at) {
        patterns(form, findings);
        children(form).for_each(|child| patterns(child, findings));
    }
}
