//! The resources of a state, and of `terraform show -json` of a state or a plan.

use super::marks::{Mark, hide, mark};
use super::plan::Plan;
use super::{Holding, wanted_in};
use crate::find::Finder;
use plumbline_convert::import::FileFormat;
use plumbline_syntax::json;
use plumbline_syntax::text::Span;
use plumbline_syntax::tree::{Path, Value};
use std::rc::Rc;

impl<'t> Finder<'_, 't> {
    /// Tells whether the document is a state or a plan.
    pub(in crate::find) fn terraform_record(&mut self, document: &mut Value<'t>) -> bool {
        if document.get("terraform_version").or(document.get("format_version")).is_none() {
            return false;
        }
        let is_plan = document.get("planned_values").is_some();
        self.contents.format = Some(if is_plan { FileFormat::TerraformPlan } else { FileFormat::TerraformState });
        let (changes, configuration) = (document.remove("resource_changes"), document.remove("configuration"));
        let plan = Plan::new(changes.as_ref(), configuration.as_ref());
        for (root, is_prior) in [
            ("/values/root_module", false),
            ("/planned_values/root_module", false),
            ("/prior_state/values/root_module", true),
        ] {
            if let Some(module) = document.at_mut(root) {
                self.module(module, &Path::at(root), &plan, is_prior);
            }
        }
        for (index, resource) in document.items_at("resources").iter_mut().enumerate() {
            self.state_resource(resource, &Path::at("/resources").index(index));
        }
        true
    }

    /// Of the state before a plan, only data sources that were read already count: the plan repeats the rest.
    fn module(&mut self, module: &mut Value<'t>, path: &Path, plan: &Plan, is_prior: bool) {
        let resources = path.key("resources", module.span);
        for (index, resource) in module.items_at("resources").iter_mut().enumerate() {
            let Some(holding) = self.enter_type(resource.str_at("type")) else { continue };
            let address = resource.str_at("address").to_owned();
            let change = plan.change(&address);
            let is_repeated = is_prior && (resource.str_at("mode") != "data" || change.is_some());
            // A plan that was cut down to its values does not say that it leaves a resource alone.
            let is_planned =
                self.contents.format == Some(FileFormat::TerraformPlan) && resource.str_at("mode") != "data";
            let is_sent = plan.sends(&address) || (is_planned && change.is_none());
            let sensitive = resource.remove("sensitive_values");
            if !is_repeated
                && resource.get("deposed_key").is_none()
                && let Some(values) = resource.get_mut("values")
            {
                mark(values, change.and_then(|change| change.get("after_unknown")), Mark::Unknown);
                plan.forget_unset(&address, values);
                mark(values, change.and_then(|change| change.get("after_sensitive")), Mark::Secret);
                mark(values, sensitive.as_ref(), Mark::Secret);
                Rc::make_mut(&mut self.context).unchanged = plan.unchanged(&address, values);
                let resource = resources.index(index);
                self.recorded(values, holding, &address, &resource.key("values", Span::NONE), is_sent);
            }
        }
        let children = path.key("child_modules", module.span);
        for (index, child) in module.items_at("child_modules").iter_mut().enumerate() {
            self.module(child, &children.index(index), plan, is_prior);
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
                let paths: Vec<_> = sensitive.iter().flat_map(Value::items).map(Value::items).collect();
                hide(attributes, &paths);
                let (address, instance) = (format!("{address}{key}"), instances.index(index));
                self.recorded(attributes, holding, &address, &instance.key("attributes", Span::NONE), false);
            }
        }
    }

    fn recorded(&mut self, values: &mut Value<'t>, holding: Holding, address: &str, path: &Path, is_sent: bool) {
        let format = self.contents.format.unwrap_or(FileFormat::TerraformState);
        let (_, occurrence) = holding;
        let mut wanted = wanted_in(holding, format, address);
        wanted.conventions.is_sent = is_sent && !occurrence.habits.inherits;
        self.follow(values, occurrence.path, path, &wanted);
    }
}
