//! The resources of Pulumi's programs, states and previews, each with the model that knows most about it.

mod expressions;
mod layout;
mod packaged;

pub use layout::format_of;

use super::{Finder, Wanted};
use crate::packages::ModelRef;
use crate::{Model, Occurrence, Surroundings, tokens};
use layout::Resource;
use plumbline_convert::import::{FileFormat, Naming, Purpose};
use plumbline_syntax::text::Span;
use plumbline_syntax::tree::{Path, Value, pointer};

const STACK: &str = "pulumi:pulumi:Stack";

impl<'t> Finder<'_, 't> {
    pub(super) fn pulumi_file(&mut self, document: &mut Value<'t>, format: FileFormat) {
        self.contents.format = Some(format);
        if format == FileFormat::PulumiYaml {
            self.invocations(document, &Path::ROOT);
        }
        layout::walk(document, format, &mut |resource| self.resource(resource));
    }

    fn resource(&mut self, mut resource: Resource<'_, 't>) {
        let built_in =
            self.occurrence(|occurrence| occurrence.pulumi.iter().any(|token| tokens::same(resource.token, token)));
        let first = self.contents.parts.len();
        self.resource_type = Some(resource.token.to_owned());
        self.built_in_resource(&mut resource, built_in);
        // A built-in type that is the whole resource knows more about it than a schema does.
        if built_in.is_none_or(|(_, occurrence)| !occurrence.path.is_empty()) {
            self.packaged_resource(&mut resource, built_in.and(Some(first)));
        }
    }

    fn built_in_resource(&mut self, resource: &mut Resource<'_, 't>, built_in: Option<(&'static Model, &Occurrence)>) {
        let has = |key| resource.body.get(key).is_some_and(|side| !side.is_zero());
        // A state's outputs are the fuller record, except where the model itself is that of the inputs.
        let prefers_inputs = resource.format != FileFormat::PulumiState
            || built_in.is_some_and(|(_, occurrence)| occurrence.pulumi_naming == Naming::Documented);
        let inputs = resource.inputs_key();
        let takes_inputs =
            resource.token != STACK && (!has("outputs") || (prefers_inputs && !resource.is_external() && has(inputs)));
        let (key, purpose) = if takes_inputs { (inputs, Purpose::Request) } else { ("outputs", Purpose::Record) };
        let key_span = resource.body.entry(key).map_or(Span::NONE, |entry| entry.key_span);
        let Some(properties) = resource.body.get_mut(key) else { return };
        let pointer = pointer::child(&resource.path.pointer(), key);
        let path = Path { key_span: resource.path.key_span.or(key_span), ..Path::at(&pointer) };
        if let Some((model, occurrence)) = built_in {
            let conventions = occurrence.conventions(resource.format, occurrence.pulumi_naming, purpose);
            let wanted = Wanted { model: ModelRef::BuiltIn(model), conventions, name: resource.name };
            self.follow(properties, occurrence.path, &path, &wanted);
        } else if resource.token == STACK {
            self.search(properties, &path, Surroundings { kind: "", is_top: false });
        }
    }
}
