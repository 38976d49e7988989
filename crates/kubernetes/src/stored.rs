//! A Node as the API server stores it.

use super::NODE;
use super::rules::common::owners;
use super::types::{Node, Quantity};
use plumbline_schema::formats::time::Instant;
use plumbline_schema::shape::{Scalar, Scope, Type};
use plumbline_syntax::tree::{Data, Entry, Path, Value, pointer, pulumi};

/// What the server erases or invents, and the fields that 1.34 lacks.
const NOT_KEPT: [&str; 14] = [
    "/metadata/namespace",
    "/metadata/uid",
    "/metadata/resourceVersion",
    "/metadata/selfLink",
    "/metadata/creationTimestamp",
    "/metadata/deletionTimestamp",
    "/metadata/deletionGracePeriodSeconds",
    "/metadata/managedFields",
    "/metadata/clusterName",
    "/spec/configSource",
    "/spec/podPreemptionPolicy",
    "/status/config",
    "/status/declaredFeatures",
    "/status/nodeInfo/runningInUserNamespace",
];

/// Takes a Node that has been checked and found valid.
pub fn stored(mut node: Value) -> Value {
    node.set("apiVersion", Value::string("v1"));
    node.set("kind", Value::string("Node"));
    drop_repeated_owners(&mut node);
    for path in NOT_KEPT {
        let parent = pointer::parent(path);
        node.at_mut(parent).and_then(|object| object.remove(&path[parent.len() + 1..]));
    }
    if let Some(spec) = node.get_mut("spec") {
        align_ranges(spec);
    }
    if let Some(status) = node.get_mut("status")
        && status.get("allocatable").is_none_or(Value::is_zero)
        && let Some(capacity) = status.get("capacity")
    {
        status.set("allocatable", capacity.clone());
    }
    marshal(&mut node, &Type::Object(NODE.root));
    node
}

fn drop_repeated_owners(node: &mut Value) {
    let mut kept = Vec::new();
    let scope = Scope::new(&Path::ROOT, node);
    let owners = scope.cursor().typed::<Node>().metadata().owner_references();
    kept.resize(owners.visible(), true);
    for (_, repeat) in owners.duplicates_by(owners::identity) {
        kept[repeat.index()] = false;
    }
    if let Some(Value { data: Data::List(owners), .. }) = node.at_mut("/metadata/ownerReferences") {
        let mut kept = kept.into_iter();
        owners.retain(|_| kept.next() != Some(false));
    }
}

/// `podCIDR` wins: the list stays only if it starts with that.
fn align_ranges(spec: &mut Value) {
    let is_unknown = |value: Option<&Value>| value.is_some_and(|value| matches!(value.data, Data::Unknown(_)));
    let (single, list) = (spec.get("podCIDR").filter(|single| !single.is_zero()), spec.get("podCIDRs"));
    let first = if is_unknown(list) { list } else { list.and_then(|list| list.items().first()) };
    match (single, first) {
        (Some(_), _) if is_unknown(single) || is_unknown(first) => spec.set("podCIDRs", pulumi::unknown()),
        (Some(single), _) if first != Some(single) => spec.set("podCIDRs", Value::list(vec![single.clone()])),
        (None, Some(first)) => {
            spec.set("podCIDR", Value { secret: first.secret || list.is_some_and(|list| list.secret), ..first.clone() })
        }
        _ => {}
    }
}

/// What a round trip through the server's Go types does.
fn marshal(value: &mut Value, ty: &Type) {
    if value.is_null() {
        value.data = ty.zero().data;
    }
    match (ty, &mut value.data) {
        (Type::Parsed(format), Data::Null) if format.takes_numbers => value.data = Data::String("0".into()),
        (Type::Parsed(format), _) if format.takes_numbers => {
            if let Some(amount) = Quantity::read(value) {
                value.data = Data::String(amount.canonical().into());
            }
        }
        (Type::Parsed(_), Data::String(text)) => {
            let instant = Instant::parse(text, true).ok().filter(|instant| !instant.is_zero());
            value.data = instant.map_or(Data::Null, |instant| Data::String(instant.to_string().into()));
        }
        (Type::List(item), Data::List(items)) => items.iter_mut().for_each(|value| marshal(value, item)),
        (Type::Map(item), Data::Map(entries)) => entries.iter_mut().for_each(|entry| marshal(&mut entry.value, item)),
        (Type::Object(shape), Data::Map(_)) => {
            let mut entries = Vec::new();
            for field in NODE.shape(*shape).fields.iter() {
                let given = value.remove(&field.name).filter(|given| !given.is_null());
                let is_kept = given.as_ref().is_some_and(|given| {
                    field.storage.keeps_zero || !given.is_zero() || matches!(*field.ty, Type::Parsed(_))
                });
                if is_kept || field.required || field.storage.always_stored {
                    let mut stored = given.unwrap_or(Value::of(Data::Null));
                    marshal(&mut stored, &field.ty);
                    if stored.is_list() && stored.is_zero() {
                        stored.data = Data::Null;
                    }
                    entries.push(Entry::new(field.name.clone(), stored));
                }
            }
            value.data = Data::Map(entries);
        }
        _ => {}
    }
}
