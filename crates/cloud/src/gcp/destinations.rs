//! What the models become in generated code, and where a request must differ from what the API returns.

use crate::prelude::*;
use plumbline_convert::export::{CHECK_BY_HAND, Destination, Form, Target};
use plumbline_syntax::problem::Place;

pub static INSTANCE: Destination = Destination {
    terraform: Some("google_compute_instance"),
    terraform_beta: "google-beta",
    frame: concat!(
        r#"{"name":"","machineType":"e2-medium","bootDisk":{"initializeParams":{"image":"debian-cloud/debian-12"}},"#,
        r#""networkInterfaces network_interface":[{"network":"default"}],"scheduling":null}"#,
    ),
    todo: "add your own machine type, boot disk and network. Those below are placeholders.",
    adjust: request_scheduling,
    ..Destination::new(Form::Resource, "gcp:compute/instance:Instance")
};

pub static GROUP: Destination = Destination {
    terraform: Some("google_compute_instance_group_manager"),
    terraform_beta: "google-beta",
    adjust: request_group,
    ..Destination::new(Form::Resource, "gcp:compute/instanceGroupManager:InstanceGroupManager")
};

pub static REGIONAL_GROUP: Destination = Destination {
    terraform: Some("google_compute_region_instance_group_manager"),
    terraform_beta: "google-beta",
    adjust: request_group,
    ..Destination::new(Form::Resource, "gcp:compute/regionInstanceGroupManager:RegionInstanceGroupManager")
};

/// The API refuses `preemptible` and `provisioningModel` that disagree, though it returns such pairs.
fn request_scheduling(vm: &mut Value, _: Option<Target>, _: &mut Findings) {
    let is = |field, word: &str| vm.str_at(field).eq_ignore_ascii_case(word);
    let (is_spot, is_standard) = (is("provisioningModel", "SPOT"), is("provisioningModel", "STANDARD"));
    if is("instanceTerminationAction", super::TerminationAction::Unspecified.as_str()) {
        vm.remove("instanceTerminationAction");
    }
    match vm.get("preemptible").and_then(Value::as_bool) {
        Some(false) if is_spot => vm.set("preemptible", Value::bool(true)),
        Some(true) if is_standard => drop(vm.remove("provisioningModel")),
        _ => {}
    }
}

fn request_group(group: &mut Value, target: Option<Target>, findings: &mut Findings) {
    if let Some(versions) = group.get_mut("versions") {
        request_sizes(versions.items_mut(), findings);
    }
    request_target_size(group, findings);
    if target == Some(Target::Terraform) && group.is_map() && group.get("name").is_none_or(Value::is_zero) {
        findings
            .add(&CHECK_BY_HAND, place("/name"), "Terraform requires a name, so the code reads it from a variable")
            .help("Set name, or set that variable.");
        group.set("name", plumbline_syntax::tree::pulumi::unknown());
    }
}

fn place(pointer: &str) -> Place {
    Place { pointer: pointer.to_owned(), ..Place::ROOT }
}

/// A size of 0 stops every VM, and no size leaves the group alone. A lookup result, and what `create`
/// completes, has 0 for both. Such a value is known by its `id`, which no request has.
fn request_target_size(group: &mut Value, findings: &mut Findings) {
    let Some(size) = group.get("targetSize").filter(|size| size.is_zero() && !size.secret) else { return };
    if !size.filled {
        if group.get("id").is_none_or(|id| id.filled) {
            return;
        }
        findings
            .add(
                &CHECK_BY_HAND,
                place("/targetSize"),
                "targetSize is left out, because this 0 may mean that it is unset",
            )
            .help("If the group should have no VMs, set its size to 0 in the code. With an autoscaler, leave it out.");
    }
    group.remove("targetSize");
}

/// A request has one version with no size, and one number in each of the others.
fn request_sizes(versions: &mut [Value], findings: &mut Findings) {
    let has_several = versions.len() > 1;
    let mut has_rest = versions.iter().any(|version| version.get("targetSizes").is_none_or(Value::is_zero));
    for (index, version) in versions.iter_mut().enumerate() {
        let Some([size]) = version.get_mut("targetSizes").map(Value::items_mut) else { continue };
        if size.get("percent").is_some_and(|percent| percent.as_number().is_some() && !percent.is_zero()) {
            size.remove("fixed");
        } else if !has_rest && size.is_map() && size.entries().iter().all(|entry| entry.value.is_zero()) {
            version.remove("targetSizes");
            has_rest = true;
            if has_several {
                let message = "every version has a size, so this one, whose size is 0, takes the remaining VMs";
                findings
                    .add(&CHECK_BY_HAND, place(&format!("/versions/{index}/targetSizes")), message)
                    .help("If it should have no VMs, leave targetSizes empty in another version.");
            }
        }
    }
}
