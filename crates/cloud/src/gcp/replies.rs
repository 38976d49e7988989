//! How the Compute API's replies are recognised, and how their layout differs from the documented one.

use super::occurrences::SCHEDULING_DISTINCTIVE;
use super::{DEFAULT_ZONES, last_step};
use plumbline_file::{Recognition, Surroundings};
use plumbline_schema::shape::Schema;
use plumbline_syntax::tree::{Data, Entry, Value};

/// `gcloud --format="json(name,scheduling)"` leaves the kind out. A block with nothing to say whose it is was pasted
/// from a program, and is left to be found as a bare value.
pub fn recognise_vm(object: &Value, around: Surroundings, _: &Schema) -> Recognition {
    let is_block =
        |at| object.at(at).is_some_and(|block| SCHEDULING_DISTINCTIVE.iter().any(|key| block.get(key).is_some()));
    let is_record = around.is_top && ["name", "id", "selfLink", "status"].iter().any(|key| object.get(key).is_some());
    match object.str_at("kind") {
        "compute#instance" => Recognition::At(&["scheduling"]),
        "compute#instanceTemplate" => Recognition::At(&["properties", "scheduling"]),
        "" if is_record && is_block("/scheduling") => Recognition::At(&["scheduling"]),
        "" if is_record && is_block("/properties/scheduling") => Recognition::At(&["properties", "scheduling"]),
        _ => Recognition::Stranger,
    }
}

pub fn recognise_zonal_group(object: &Value, _: Surroundings, _: &Schema) -> Recognition {
    let kind = object.str_at("kind");
    if is_group(object) {
        return if is_regional(object) { Recognition::Stranger } else { Recognition::At(&[]) };
    }
    let is_other = kind.starts_with("compute#") && !(kind.ends_with("List") && object.get("items").is_some());
    if is_other { Recognition::Unrelated } else { Recognition::Stranger }
}

pub fn recognise_regional_group(object: &Value, _: Surroundings, _: &Schema) -> Recognition {
    if is_group(object) && is_regional(object) { Recognition::At(&[]) } else { Recognition::Stranger }
}

fn is_group(object: &Value) -> bool {
    let has = |key| object.get(key).is_some();
    match object.str_at("kind") {
        "" => {
            has("baseInstanceName")
                && ["currentActions", "instanceTemplate", "statefulPolicy", "status"].into_iter().any(has)
        }
        kind => kind == "compute#instanceGroupManager",
    }
}

/// Both sorts of group have the same `kind`.
fn is_regional(group: &Value) -> bool {
    group.get("region").or(group.get("distributionPolicy")).is_some()
}

/// Does what the Terraform provider does when it reads a group.
pub fn reshape_group(group: &mut Value) {
    group.lift("/id", "instanceGroupManagerId");
    identify(group);
    group.set("waitForInstancesStatus", Value { filled: true, ..Value::string("STABLE") });
    if group.get("versions").is_none_or(Value::is_zero)
        && let Some(template) = group.get("instanceTemplate").cloned()
    {
        group.set("versions", Value::list(vec![Value::map(vec![Entry::new("instanceTemplate", template)])]));
    }
    for version in group.items_at("versions") {
        if ["/targetSize/fixed", "/targetSize/percent"].iter().all(|size| version.at(size).is_none_or(Value::is_zero)) {
            version.remove("targetSize");
        }
    }
    let zones = if is_regional(group) { flatten_distribution(group) } else { 1 };
    if let Some(policy) = group.get_mut("updatePolicy") {
        flatten_limits(policy, zones);
    }
    group.lift("/allInstancesConfig/properties", "allInstancesConfig");
    for (from, to, name) in [
        ("/statefulPolicy/preservedState/disks", "statefulDisks", "deviceName"),
        ("/statefulPolicy/preservedState/internalIPs", "statefulInternalIps", "interfaceName"),
        ("/statefulPolicy/preservedState/externalIPs", "statefulExternalIps", "interfaceName"),
    ] {
        let mut items = Vec::new();
        if let Some(preserved) = group.at_mut(from) {
            preserved.for_each_member(&mut |item| item.lift("/autoDelete", "deleteRule"));
            items = named_items(preserved, name);
        }
        group.set(to, Value::list(items));
    }
}

/// The zone or region and the project are parts of URLs, and Pulumi's id is made of them.
fn identify(group: &mut Value) {
    for key in ["selfLink", "instanceGroup"] {
        if let Some(Value { data: Data::String(link), .. }) = group.get_mut(key)
            && let Some((host, rest)) = link.split_once("/compute/beta/")
        {
            *link = format!("{host}/compute/v1/{rest}").into();
        }
    }
    let (location, collection) = if is_regional(group) { ("region", "regions/") } else { ("zone", "zones/") };
    for (key, marker) in [("project", "projects/"), (location, collection)] {
        for link in ["selfLink", location] {
            if let Some(link) = group.get(link)
                && let Some((_, rest)) = link.as_str().unwrap_or("").split_once(marker)
            {
                let part = rest.split('/').next().unwrap_or(rest).to_owned();
                // A zone that is there keeps its place, and one that is no URL stays as it is.
                if group.get(key).is_none_or(|own| own.span == link.span) {
                    group.set(key, Value { span: link.span, secret: link.secret, ..Value::string(part) });
                }
            }
        }
    }
    let [project, place, name] = ["project", location, "name"].map(|key| group.str_at(key));
    if !(project.is_empty() || place.is_empty() || name.is_empty()) {
        let id = format!("projects/{project}/{collection}{place}/instanceGroupManagers/{name}");
        group.set("id", Value { filled: true, secret: group.holds_secret(), ..Value::string(id) });
    }
}

/// `usual` is the API's default for a limit that is left out.
fn flatten_limits(policy: &mut Value, usual: i64) {
    // An instance that keeps its name cannot be made before the old one is gone.
    let surge = if policy.str_at("replacementMethod") == "RECREATE" { 0 } else { usual };
    for (limit, default) in [("maxSurge", surge), ("maxUnavailable", usual)] {
        let (fixed, percent) = (format!("{limit}Fixed"), format!("{limit}Percent"));
        if [limit, &fixed, &percent].iter().all(|key| policy.get(key).is_none()) {
            policy.set(&fixed, Value { filled: true, ..Value::integer(default) });
        }
        policy.lift(&format!("/{limit}/fixed"), &fixed);
        policy.lift(&format!("/{limit}/percent"), &percent);
    }
}

/// Tells how many zones the group has.
fn flatten_distribution(group: &mut Value) -> i64 {
    group.lift("/distributionPolicy/targetShape", "distributionPolicyTargetShape");
    group.lift("/distributionPolicy/zones", "distributionPolicyZones");
    if let Some(selections) =
        group.at_mut("/instanceFlexibilityPolicy/instanceSelections").filter(|by_name| by_name.is_map())
    {
        selections.data = Data::List(named_items(selections, "name"));
    }
    let zones = group.items_at("distributionPolicyZones");
    for item in zones.iter_mut() {
        if let Some(link) = item.get("zone")
            && let Some(url) = link.as_str()
        {
            *item = Value { span: link.span, secret: item.holds_secret(), ..Value::string(last_step(url).to_owned()) };
        }
    }
    if zones.is_empty() { DEFAULT_ZONES } else { zones.len() as i64 }
}

/// The values of a map, each with its key in the field `name`.
fn named_items<'t>(map: &mut Value<'t>, name: &str) -> Vec<Value<'t>> {
    let item = |Entry { key, key_span, value, .. }: &mut Entry<'t>| {
        value.set(name, Value { span: *key_span, ..Value::string(key.clone()) });
        value.take()
    };
    map.entries_mut().iter_mut().map(item).collect()
}
