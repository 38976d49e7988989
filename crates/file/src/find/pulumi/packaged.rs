//! The resources and function calls of a Pulumi file, with the models of loaded packages.

use super::expressions::evaluate;
use super::layout::Resource;
use crate::find::{Finder, Wanted};
use crate::packages::{Lookup, ModelRef, UNKNOWN_TOKEN, invocation};
use crate::{program, tokens};
use plumbline_convert::import::{Conventions, FileFormat, Naming, Purpose};
use plumbline_schema::shape::Origin;
use plumbline_syntax::problem::Place;
use plumbline_syntax::text::{Quoted, Span};
use plumbline_syntax::tree::{Data, Path, Value, pointer};

/// A place where a file names a token.
struct Mention<'m> {
    format: FileFormat,
    token: &'m str,
    token_span: Span,
    name: &'m str,
    path: &'m Path<'m>,
}

impl<'t> Finder<'_, 't> {
    /// `part_from` is the index of the first part that a built-in type has in this resource, if one knows it.
    pub(super) fn packaged_resource(&mut self, resource: &mut Resource<'_, 't>, part_from: Option<usize>) {
        let &mut Resource { format, token, token_span, name, path, inputs_key: key, .. } = resource;
        // A state holds a provider's settings as text, whatever their types.
        let engines = if format == FileFormat::PulumiYaml { "pulumi:pulumi:" } else { "pulumi:" };
        if token.starts_with(engines) {
            return;
        }
        let mention = Mention { format, token, token_span, name, path };
        let Some(model) = self.model_for(&mention, Origin::Resource, part_from.is_some()) else { return };
        let is_external = resource.is_external();
        let key_span = resource.body.entry(key).map_or(Span::NONE, |entry| entry.key_span);
        let Some(inputs) = resource.body.get_mut(key).filter(|_| !is_external) else { return };
        if let Data::Map(entries) = &mut inputs.data {
            // Providers keep notes of their own among the inputs.
            entries.retain(|entry| format == FileFormat::PulumiYaml || !entry.key.starts_with("__"));
        }
        let pointer = pointer::child(&path.pointer(), key);
        let parts = part_from.unwrap_or(self.contents.parts.len())..self.contents.parts.len();
        self.inputs(inputs, model, &mention, &Path { key_span: path.key_span.or(key_span), ..Path::at(&pointer) });
        for whole in &mut self.contents.parts[parts.end..] {
            whole.inner_parts = parts.clone();
        }
    }

    /// Takes the arguments of every function that is called in `value`, a part of a program.
    pub(super) fn invocations(&mut self, value: &Value<'t>, path: &Path) {
        let path = &path.hiding(value.secret || program::is_secret(value));
        for (index, item) in value.items().iter().enumerate() {
            self.invocations(item, &path.index(index));
        }
        for entry in value.entries() {
            let (call, path) = (&entry.value, &path.key(&entry.key, entry.key_span));
            if let Some((token, key)) = invocation(&entry.key, call) {
                let token_span =
                    key.and(program::member(call, "function")).map_or(entry.key_span, |token| token.value.span);
                let mention = Mention { format: FileFormat::PulumiYaml, token, token_span, name: token, path };
                if let Some(model) = self.model_for(&mention, Origin::Function, false) {
                    let none = Value { span: entry.key_span, incomplete: call.incomplete, ..Value::map(Vec::new()) };
                    let given = key.map_or(Some(call), |key| call.get(key)).filter(|given| !given.is_null());
                    let mut arguments = given.unwrap_or(&none).clone();
                    evaluate(&mut arguments);
                    if key.is_some() && !matches!(arguments.data, Data::Map(_) | Data::Unknown(_)) {
                        arguments.data = Data::Broken;
                    }
                    self.inputs(
                        &mut arguments,
                        model,
                        &mention,
                        &key.map_or(*path, |key| path.key(key, entry.key_span)),
                    );
                }
            }
            self.invocations(call, path);
        }
    }

    /// Where there is no model it says why, unless the package is not loaded and a built-in type covers a part.
    fn model_for(&mut self, mention: &Mention, origin: Origin, is_covered: bool) -> Option<ModelRef> {
        let &Mention { format, token, token_span, name, path } = mention;
        // The check of the program reports it.
        if !tokens::is_well_formed(token) || token.contains("${") {
            return None;
        }
        let place = || Place { pointer: path.pointer(), ..Place::text(token_span) };
        let reason = match self.packages.map_or(Lookup::NotLoaded, |packages| packages(token, origin)) {
            Lookup::Found(model) => {
                if format == FileFormat::PulumiYaml
                    && tokens::same(token, &model.name)
                    && !tokens::resolves(token, &model.name)
                {
                    let message = format_args!("Pulumi does not find {}; did you mean {}?", Quoted(token), model.name);
                    self.findings.add(&UNKNOWN_TOKEN, place(), message).help("Spell a long token as the schema does.");
                }
                return Some(model);
            }
            Lookup::NotLoaded if is_covered => return None,
            Lookup::NotLoaded => {
                format!("the package of {} is not loaded{}", Quoted(token), self.registry.manifests.remark_on(token))
            }
            // What a state holds exists, so it is the schema that is of another version.
            Lookup::Failed(code, message) if format != FileFormat::PulumiYaml && code.name == UNKNOWN_TOKEN.name => {
                message
            }
            Lookup::Failed(code, message) => {
                self.findings.add(code, place(), message).help("Check the spelling, and the version of the schema.");
                format!("its package gives no model for {}", Quoted(token))
            }
        };
        self.omit(token_span, path, format, name, &reason);
        None
    }

    fn inputs(&mut self, inputs: &mut Value<'t>, model: ModelRef, mention: &Mention, path: &Path) {
        let conventions = Conventions::new(mention.format, Naming::Documented, Purpose::Request);
        self.follow(inputs, &[], path, &Wanted { model, conventions, name: mention.name });
    }
}
