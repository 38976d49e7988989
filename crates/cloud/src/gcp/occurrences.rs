//! Where other tools keep scheduling blocks and group managers, and how the Compute API's own layout differs.

use plumbline_convert::import::{FileFormat, Naming};
use plumbline_file::{Native, Occurrence, Recognition, Surroundings};
use plumbline_schema::shape::Schema;
use plumbline_syntax::tree::{Data, Entry, Value};

const SCHEDULING_DISTINCTIVE: &[&str] = &[
    "provisioningModel",
    "preemptible",
    "automaticRestart",
    "onHostMaintenance",
    "instanceTerminationAction",
    "maxRunDurations",
    "localSsdRecoveryTimeouts",
    "nodeAffinities",
    "minNodeCpus",
];

pub const INSTANCES: Occurrence = Occurrence {
    pulumi: &[
        "gcp:compute/instance:Instance",
        "gcp:compute/instanceFromTemplate:InstanceFromTemplate",
        "gcp:compute/instanceFromMachineImage:InstanceFromMachineImage",
    ],
    terraform: &[
        "google_compute_instance",
        "google_compute_instance_template",
        "google_compute_region_instance_template",
        "google_compute_instance_from_template",
        "google_compute_instance_from_machine_image",
    ],
    path: &["scheduling"],
    distinctive_fields: SCHEDULING_DISTINCTIVE,
    native: Some(Native {
        format: FileFormat::Gcloud,
        naming: Naming::Pulumi,
        recognise: recognise_vm,
        reshape: |_| {},
    }),
    ..Occurrence::NOWHERE
};

pub const TEMPLATES: Occurrence = Occurrence {
    pulumi: &[
        "gcp:compute/instanceTemplate:InstanceTemplate",
        "gcp:compute/regionInstanceTemplate:RegionInstanceTemplate",
    ],
    path: &["scheduling"],
    stays_list: "localSsdRecoveryTimeouts",
    ..Occurrence::NOWHERE
};

pub const GROUP_MANAGERS: Occurrence = Occurrence {
    pulumi: &["gcp:compute/instanceGroupManager:InstanceGroupManager"],
    terraform: &["google_compute_instance_group_manager"],
    exclusive: &["maxSurgeFixed", "maxUnavailableFixed"],
    distinctive_fields: &["baseInstanceName", "targetSize", "namedPorts", "updatePolicies", "autoHealingPolicies"],
    native: Some(Native {
        format: FileFormat::Gcloud,
        naming: Naming::Other,
        recognise: recognise_group,
        reshape: reshape_group,
    }),
    ..Occurrence::NOWHERE
};

/// `gcloud --format="json(name,scheduling)"` leaves the kind out. A block with nothing to say whose it is was pasted
/// from a program, and is left to be found as a bare value.
fn recognise_vm(object: &Value, around: Surroundings, _: &Schema) -> Recognition {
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

fn recognise_group(object: &Value, _: Surroundings, _: &Schema) -> Recognition {
    let (kind, has) = (object.str_at("kind"), |key| object.get(key).is_some());
    let is_reply = has("currentActions") || has("instanceTemplate") || has("statefulPolicy") || has("status");
    if kind != "compute#instanceGroupManager" && !(kind.is_empty() && has("baseInstanceName") && is_reply) {
        let is_other = kind.starts_with("compute#") && !(kind.ends_with("List") && has("items"));
        return if is_other { Recognition::Unrelated } else { Recognition::Stranger };
    }
    match has("region") || has("distributionPolicy") {
        true => Recognition::Lookalike("a regional group manager is another type"),
        false => Recognition::At(&[]),
    }
}

/// Does what the Terraform provider does when it reads a group.
fn reshape_group(group: &mut Value) {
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
    if let Some(policy) = group.get_mut("updatePolicy") {
        flatten_limits(policy);
    }
    group.lift("/allInstancesConfig/properties", "allInstancesConfig");
    for (from, to, name) in [
        ("/statefulPolicy/preservedState/disks", "statefulDisks", "deviceName"),
        ("/statefulPolicy/preservedState/internalIPs", "statefulInternalIps", "interfaceName"),
        ("/statefulPolicy/preservedState/externalIPs", "statefulExternalIps", "interfaceName"),
    ] {
        let mut items = Vec::new();
        for Entry { key, key_span, value, .. } in group.at_mut(from).map(Value::entries_mut).unwrap_or_default() {
            value.lift("/autoDelete", "deleteRule");
            value.set(name, Value { span: *key_span, ..Value::string(key.clone()) });
            items.push(value.take());
        }
        group.set(to, Value::list(items));
    }
}

/// The zone and the project are parts of URLs, and Pulumi's id is made of them.
fn identify(group: &mut Value) {
    for key in ["selfLink", "instanceGroup"] {
        if let Some(Value { data: Data::String(link), .. }) = group.get_mut(key)
            && let Some((host, rest)) = link.split_once("/compute/beta/")
        {
            *link = format!("{host}/compute/v1/{rest}").into();
        }
    }
    for (key, marker) in [("project", "projects/"), ("zone", "zones/")] {
        for link in ["selfLink", "zone"] {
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
    let [project, zone, name] = ["project", "zone", "name"].map(|key| group.str_at(key));
    if !(project.is_empty() || zone.is_empty() || name.is_empty()) {
        let id = format!("projects/{project}/zones/{zone}/instanceGroupManagers/{name}");
        group.set("id", Value { filled: true, secret: group.holds_secret(), ..Value::string(id) });
    }
}

fn flatten_limits(policy: &mut Value) {
    if policy.get("maxSurge").is_none() && policy.get("maxUnavailable").is_none() {
        // The API's defaults. An instance that keeps its name cannot be made before the old one is gone.
        let surge = i64::from(policy.str_at("replacementMethod") != "RECREATE");
        policy.set("maxSurgeFixed", Value { filled: true, ..Value::integer(surge) });
        policy.set("maxUnavailableFixed", Value { filled: true, ..Value::integer(1) });
    }
    policy.lift("/maxSurge/fixed", "maxSurgeFixed");
    policy.lift("/maxSurge/percent", "maxSurgePercent");
    policy.lift("/maxUnavailable/fixed", "maxUnavailableFixed");
    policy.lift("/maxUnavailable/percent", "maxUnavailablePercent");
}
