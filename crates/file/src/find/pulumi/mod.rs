//! The resources of Pulumi's programs, states and previews, each with the model that knows most about it.

mod expressions;
mod layout;
mod packaged;
mod slips;

use layout::format_of;

use super::{Finder, Wanted, base_name};
use crate::packages::ModelRef;
use crate::{Model, Occurrence, Surroundings, tokens};
use layout::Resource;
use plumbline_convert::import::{FileFormat, Naming, Purpose};
use plumbline_syntax::text::{Quoted, Span};
use plumbline_syntax::tree::{Data, Path, Value, pointer};

const STACK: &str = "pulumi:pulumi:Stack";

/// Whether this is the name or path of a project's file.
pub fn is_project(file_name: &str) -> bool {
    matches!(base_name(file_name), "Pulumi.yaml" | "Pulumi.yml")
}

pub fn is_program(file_name: &str, document: &Value) -> bool {
    format_in(file_name, document) == Some(FileFormat::PulumiYaml)
}

pub(super) fn format_in(file_name: &str, document: &Value) -> Option<FileFormat> {
    if is_project(file_name) { Some(FileFormat::PulumiYaml) } else { format_of(document) }
}

impl<'t> Finder<'_, 't> {
    #[inline(never)]
    pub(super) fn pulumi_file(&mut self, document: &mut Value<'t>, format: FileFormat) {
        self.contents.format = Some(format);
        if format == FileFormat::PulumiYaml {
            self.invocations(document, &Path::ROOT);
        }
        layout::walk(document, format, &mut |resource| self.resource(resource));
    }

    fn resource(&mut self, mut resource: Resource<'_, 't>) {
        let Resource { format, token, .. } = resource;
        let is_program = format == FileFormat::PulumiYaml;
        let built_in = self
            .occurrence(|occurrence| occurrence.pulumi.iter().any(|known| tokens::resolves(token, known)))
            .or_else(|| self.near_built_in(&resource));
        let (first, seen) = (self.contents.parts.len(), self.contents.seen());
        self.resource_type = Some(token.to_owned());
        if !(is_program && resource.is_external()) {
            self.built_in_resource(&mut resource, built_in);
        }
        // A built-in type that is the whole resource knows more about it than a schema does.
        if built_in.is_none_or(|(_, occurrence)| !occurrence.path.is_empty()) {
            self.packaged_resource(&mut resource, built_in.and(Some(first)));
        }
        if self.contents.seen() == seen && (is_program || !is_implicit(&resource)) {
            let remark = self.registry.manifests.remark_on(token);
            let reason = why_unchecked(&resource, built_in.map(|(_, occurrence)| occurrence), remark);
            self.omit(resource.token_span, resource.path, format, resource.name, &reason);
        }
    }

    fn built_in_resource(&mut self, resource: &mut Resource<'_, 't>, built_in: Option<(&'static Model, &Occurrence)>) {
        let has = |key| resource.body.get(key).is_some_and(|side| !side.is_zero());
        // A state's outputs are the fuller record, except where the model itself is that of the inputs.
        let prefers_inputs = resource.format != FileFormat::PulumiState
            || built_in.is_some_and(|(_, occurrence)| occurrence.pulumi_naming == Naming::Documented);
        let inputs = resource.inputs_key;
        let takes_inputs =
            resource.token != STACK && (!has("outputs") || (prefers_inputs && !resource.is_external() && has(inputs)));
        let (key, purpose) = if takes_inputs { (inputs, Purpose::Request) } else { ("outputs", Purpose::Record) };
        let key_span = resource.body.entry(key).map_or(Span::NONE, |entry| entry.key_span);
        let Some(properties) = resource.body.get_mut(key) else { return };
        let pointer = pointer::child(&resource.path.pointer(), key);
        let path = Path { key_span: resource.path.key_span.or(key_span), ..Path::at(&pointer) };
        if let Some((model, occurrence)) = built_in {
            if let (Some(_), Purpose::Record, Data::Map(entries)) = (model.server(), purpose, &mut properties.data) {
                // Among an object's outputs are the provider's own notes, and the status that it read back.
                let is_read_back = |key: &str| key == "status" && model.leaves_defaults_to_server();
                entries.retain(|entry| !entry.key.starts_with("__") && !is_read_back(&entry.key));
            }
            let conventions = occurrence.conventions(resource.format, occurrence.pulumi_naming, purpose);
            let wanted = Wanted { model: ModelRef::BuiltIn(model), conventions, name: resource.name };
            self.follow(properties, occurrence.path, &path, &wanted);
        } else if resource.token == STACK {
            self.search(properties, &path, Surroundings { is_top: false, ..Surroundings::TOP });
        }
    }
}

/// Whether Pulumi added it to a state or a preview by itself, as it does the stack and the default providers.
fn is_implicit(&Resource { token, name, .. }: &Resource) -> bool {
    token == STACK || (tokens::is_provider(token) && (name == "default" || name.starts_with("default_")))
}

fn why_unchecked(resource: &Resource, built_in: Option<&Occurrence>, remark: &str) -> String {
    let inputs = resource.body.get(resource.inputs_key);
    match built_in.and_then(|occurrence| occurrence.path.last()) {
        _ if resource.token.is_empty() => "it has no type".to_owned(),
        _ if resource.is_external() => "it is looked up, and has no inputs".to_owned(),
        _ if inputs.is_none() => "no inputs are recorded".to_owned(),
        _ if inputs.is_some_and(|inputs| matches!(inputs.data, Data::Broken)) => "its inputs cannot be read".to_owned(),
        Some(block) => format!("it has no {block}, the only part that is checked without its package"),
        None => format!("there is no model for the type {}{remark}", Quoted(resource.token)),
    }
}
