//! Terraform's source, its state, and `terraform show -json` of a state or a plan.

use super::{Finder, Wanted};
use crate::packages::ModelRef;
use crate::{Model, Occurrence};
use plumbline_convert::import::{FileFormat, Naming, Purpose};
use plumbline_schema::shape::snake_case;
use plumbline_syntax::json;
use plumbline_syntax::text::Span;
use plumbline_syntax::tree::{Data, Entry, Path, Value, pulumi};
use std::collections::BTreeMap;

/// What any resource may have beside its provider's arguments.
const META_ARGUMENTS: &[&str] =
    &["count", "for_each", "provider", "depends_on", "lifecycle", "provisioner", "connection", "timeouts"];

/// The `change` of each of a plan's `resource_changes`, by address.
type Changes<'c> = BTreeMap<&'c str, &'c Value<'c>>;

fn changes_by_address<'c>(changes: &'c [Value<'c>]) -> Changes<'c> {
    let current = changes.iter().filter(|change| change.get("deposed").is_none());
    current.filter_map(|change| Some((change.str_at("address"), change.get("change")?))).collect()
}

/// A type of resource that holds one of our models.
type Holding = (&'static Model, &'static Occurrence);

fn wanted_in<'w>((model, occurrence): Holding, format: FileFormat, name: &'w str) -> Wanted<'w> {
    let purpose = if format == FileFormat::Terraform { Purpose::Request } else { Purpose::Record };
    Wanted {
        model: ModelRef::BuiltIn(model),
        conventions: occurrence.conventions(format, Naming::Terraform, purpose),
        name,
    }
}

impl<'t> Finder<'_, 't> {
    /// Begins a resource of this type, and tells what of ours it holds.
    fn enter_type(&mut self, name: &str) -> Option<Holding> {
        self.resource_type = Some(name.to_owned());
        self.occurrence(|occurrence| occurrence.terraform.contains(&name))
    }

    pub(super) fn terraform_source(&mut self, body: &mut Value<'t>) {
        self.contents.format = Some(FileFormat::Terraform);
        for Entry { key, key_span, value, .. } in body.entries_mut() {
            let path = Path::ROOT.key(key, *key_span);
            let is_our_block =
                |occurrence: &Occurrence| occurrence.path.last().is_some_and(|last| snake_case(last) == *key);
            if key == "resource"
                && let [Entry { key: ty, value: named, .. }] = value.entries_mut()
                && let Some(holding @ (_, occurrence)) = self.enter_type(ty)
                && let [Entry { key: name, key_span, value: block, .. }] = named.entries_mut()
            {
                let address = format!("{ty}.{name}");
                let mut wanted = wanted_in(holding, FileFormat::Terraform, &address);
                if occurrence.path.is_empty() {
                    wanted.conventions.reserved = META_ARGUMENTS;
                }
                self.follow(block, occurrence.path, &path.key(ty, *key_span).key(name, *key_span), &wanted);
            } else if let Some(holding) = self.occurrence(is_our_block) {
                // One of our blocks, copied out of its resource.
                self.resource_type = None;
                self.follow(value, &[], &path, &wanted_in(holding, FileFormat::Terraform, key));
            }
        }
    }

    /// Tells whether the document is a state or a plan.
    pub(super) fn terraform_record(&mut self, document: &mut Value<'t>) -> bool {
        if document.get("terraform_version").or(document.get("format_version")).is_none() {
            return false;
        }
        let is_plan = document.get("planned_values").is_some();
        self.contents.format = Some(if is_plan { FileFormat::TerraformPlan } else { FileFormat::TerraformState });
        let changes = document.remove("resource_changes");
        let changes = changes_by_address(changes.as_ref().map_or(&[], Value::items));
        for (root, is_prior) in [
            ("/values/root_module", false),
            ("/planned_values/root_module", false),
            ("/prior_state/values/root_module", true),
        ] {
            if let Some(module) = document.at_mut(root) {
                self.module(module, &Path::at(root), &changes, is_prior);
            }
        }
        for (index, resource) in document.items_at("resources").iter_mut().enumerate() {
            self.state_resource(resource, &Path::at("/resources").index(index));
        }
        true
    }

    /// Of the state before a plan, only data sources that were read already count: the plan repeats the rest.
    fn module(&mut self, module: &mut Value<'t>, path: &Path, changes: &Changes, is_prior: bool) {
        let resources = path.key("resources", module.span);
        for (index, resource) in module.items_at("resources").iter_mut().enumerate() {
            let Some(holding) = self.enter_type(resource.str_at("type")) else { continue };
            let address = resource.str_at("address").to_owned();
            let change = changes.get(address.as_str());
            let is_repeated = is_prior && (resource.str_at("mode") != "data" || change.is_some());
            let sensitive = resource.remove("sensitive_values");
            if !is_repeated
                && resource.get("deposed_key").is_none()
                && let Some(values) = resource.get_mut("values")
            {
                mark(values, change.and_then(|change| change.get("after_unknown")), false);
                mark(values, change.and_then(|change| change.get("after_sensitive")), true);
                mark(values, sensitive.as_ref(), true);
                self.recorded(values, holding, &address, &resources.index(index), "values");
            }
        }
        let children = path.key("child_modules", module.span);
        for (index, child) in module.items_at("child_modules").iter_mut().enumerate() {
            self.module(child, &children.index(index), changes, is_prior);
        }
    }

    fn state_resource(&mut self, resource: &mut Value<'t>, path: &Path) {
        let Some(holding) = self.enter_type(resource.str_at("type")) else { return };
        let mode = if resource.str_at("mode") == "data" { "data." } else { "" };
        let module = resource.str_at("module");
        let dot = if module.is_empty() { "" } else { "." };
        let address = format!("{module}{dot}{mode}{}.{}", resource.str_at("type"), resource.str_at("name"));
        let instances = path.key("instances", resource.span);
        for (index, instance) in resource.items_at("instances").iter_mut().enumerate() {
            let key = instance.get("index_key").map(|key| format!("[{}]", json::compact(key))).unwrap_or_default();
            let sensitive = instance.remove("sensitive_attributes");
            if instance.get("deposed").is_none()
                && let Some(attributes) = instance.get_mut("attributes")
            {
                for steps in sensitive.as_ref().map_or(&[][..], Value::items) {
                    hide(attributes, steps.items());
                }
                self.recorded(attributes, holding, &format!("{address}{key}"), &instances.index(index), "attributes");
            }
        }
    }

    fn recorded(&mut self, values: &mut Value<'t>, holding: Holding, address: &str, parent: &Path, key: &str) {
        let format = self.contents.format.unwrap_or(FileFormat::TerraformState);
        let (_, occurrence) = holding;
        self.follow(values, occurrence.path, &parent.key(key, Span::NONE), &wanted_in(holding, format, address));
    }
}

/// Makes `value` secret, or else unknown, wherever `flags`, which mirrors it, is `true`. A plan leaves unknowns out.
fn mark(value: &mut Value, flags: Option<&Value>, as_secret: bool) {
    let Some(flags) = flags else { return };
    match flags.data {
        Data::Bool(true) if as_secret => value.secret = true,
        Data::Bool(true) => value.data = pulumi::unknown().data,
        _ => {}
    }
    for (item, flags) in value.items_mut().iter_mut().zip(flags.items()) {
        mark(item, Some(flags), as_secret);
    }
    for Entry { key, value: flags, .. } in flags.entries() {
        if !as_secret && flags.as_bool() == Some(true) && value.get(key).is_none() {
            value.set(key, Value { span: value.span, ..pulumi::unknown() });
        } else if let Some(member) = value.get_mut(key) {
            mark(member, Some(flags), as_secret);
        }
    }
}

/// Makes secret what one path of a state's `sensitive_attributes` leads to. A set has no indices, so all of it is.
fn hide(value: &mut Value, steps: &[Value]) {
    let step = steps.first().and_then(|step| step.get("value")).map(|step| step.get("value").unwrap_or(step));
    let member = match step.map(|step| &step.data) {
        Some(Data::String(key)) if value.is_map() => value.child_mut(key),
        Some(Data::Number(index)) => value.child_mut(index),
        _ => return value.secret = true,
    };
    if let Some(member) = member {
        hide(member, &steps[1..]);
    }
}
