//! Pulumi's programs, states and previews. [`walk`] knows their layout, and nothing of any resource's type.

use super::judge::{Job, Purpose};
use super::{Format, Holder, Importer, Source, Spelling};
use crate::tokens;
use plumbline_syntax::text::Span;
use plumbline_syntax::text::search::cut;
use plumbline_syntax::tree::{Data, Entry, Path, Style, Value, order, pointer, pulumi};

const STATE_RESOURCES: [&str; 3] = ["/deployment/resources", "/checkpoint/latest/resources", "/latest/resources"];
const STACK: &str = "pulumi:pulumi:Stack";
/// How a preview shows a secret.
const HIDDEN: &str = "[secret]";

/// One resource of a file. Its expressions are already unknowns, and its secrets are marked.
pub(super) struct Resource<'r, 't> {
    pub format: Format,
    /// As it was written, which in a program may be the short form.
    pub token: &'r str,
    pub name: &'r str,
    /// Where the resource lies. In a program, `key_span` is that of its name.
    pub path: &'r Path<'r>,
    /// The resource's whole object.
    pub body: &'r mut Value<'t>,
}

impl Resource<'_, '_> {
    /// The key in `body` of what the resource was given.
    pub fn inputs_key(&self) -> &'static str {
        if self.format == Format::PulumiYaml { "properties" } else { "inputs" }
    }

    /// Whether it is only read, so that its inputs are not a request.
    pub fn is_external(&self) -> bool {
        self.body.get("external").and_then(Value::as_bool) == Some(true)
    }
}

pub(super) fn format_of(document: &Value) -> Option<Format> {
    let has = |key| document.get(key).is_some();
    let mut declared = document.get("resources").map_or(&[][..], Value::entries).iter();
    if has("runtime") && has("name")
        || declared.any(|resource| resource.value.str_at("type").as_bytes().contains(&b':'))
    {
        Some(Format::PulumiYaml)
    } else if has("version") && (has("deployment") || has("checkpoint")) || document.at("/latest/manifest").is_some() {
        Some(Format::PulumiState)
    } else {
        (has("changeSummary") || document.at("/steps/0/urn").is_some()).then_some(Format::PulumiPreview)
    }
}

/// Visits each resource once.
pub(super) fn walk<'t>(document: &mut Value<'t>, format: Format, visit: &mut dyn FnMut(Resource<'_, 't>)) {
    match format {
        Format::PulumiYaml => {
            program(document, "", visit);
            for component in document.get_mut("components").map(Value::entries_mut).unwrap_or_default() {
                program(&mut component.value, &pointer::child("/components", &component.key), visit);
            }
        }
        Format::PulumiPreview => preview(document.items_at("steps"), visit),
        _ => {
            for root in STATE_RESOURCES {
                for (index, state) in
                    document.at_mut(root).map(Value::items_mut).unwrap_or_default().iter_mut().enumerate()
                {
                    if state.get("delete").and_then(Value::as_bool) != Some(true) {
                        recorded(state, format, &Path::at(root).index(index), visit);
                    }
                }
            }
        }
    }
}

/// `document` is a program, or a component that lies at `base` in one.
fn program<'t>(document: &mut Value<'t>, base: &str, visit: &mut dyn FnMut(Resource<'_, 't>)) {
    let root = pointer::child(base, "resources");
    let root = Path::at(&root);
    let resources = document.get_mut("resources").map(Value::entries_mut).unwrap_or_default();
    for Entry { key: name, key_span, value: body, .. } in resources {
        // With `get`, a resource is looked up and takes no inputs.
        if body.get("get").is_none() {
            match body.get_mut("properties").filter(|properties| !properties.is_null()) {
                Some(properties) => evaluate(properties),
                None => body.set(
                    "properties",
                    Value { span: *key_span, incomplete: body.incomplete, ..Value::map(Vec::new()) },
                ),
            }
            let token = &body.str_at("type").to_owned();
            visit(Resource { format: Format::PulumiYaml, token, name, path: &root.key(name, *key_span), body });
        }
    }
}

/// A replacement takes several steps, of which only the first with a new state counts.
fn preview<'t>(steps: &mut [Value<'t>], visit: &mut dyn FnMut(Resource<'_, 't>)) {
    let urn =
        |index: usize| steps[index].get("newState").filter(|state| state.is_map()).map(|_| steps[index].str_at("urn"));
    for (_, repeat) in order::repeats(steps.len(), &urn) {
        steps[repeat].remove("newState");
    }
    for (index, step) in steps.iter_mut().enumerate() {
        if let Some(state) = step.get_mut("newState") {
            mark_hidden(state);
            recorded(state, Format::PulumiPreview, &Path::at("/steps").index(index).key("newState", Span::NONE), visit);
        }
    }
}

fn recorded<'t>(body: &mut Value<'t>, format: Format, path: &Path, visit: &mut dyn FnMut(Resource<'_, 't>)) {
    // A URN is `urn:pulumi:stack::project::types::name`, and the name may hold anything.
    let mut name = body.str_at("urn");
    for _ in 0..3 {
        name = cut(name, "::").map_or(name, |(_, rest)| rest);
    }
    let (name, token) = (&name.to_owned(), &body.str_at("type").to_owned());
    if let Some(inputs) = body.get_mut("inputs") {
        remove_bookkeeping(inputs);
    }
    visit(Resource { format, token, name, path, body });
}

/// The keys that providers add to inputs for their own use.
fn remove_bookkeeping(value: &mut Value) {
    if let Data::Map(entries) = &mut value.data {
        entries.retain(|entry| !(entry.key == "__defaults" && entry.value.is_list()));
    }
    value.for_each_member(&mut remove_bookkeeping);
}

fn mark_hidden(value: &mut Value) {
    if value.as_str() == Some(HIDDEN) {
        (value.data, value.secret) = (pulumi::unknown().data, true);
    }
    value.for_each_member(&mut mark_hidden);
}

/// Turns what a program would compute into unknowns, and `fn::secret` into a secret. A computed key leaves
/// its map [partial](super::partial).
pub(super) fn evaluate(value: &mut Value) {
    if let [call] = value.entries_mut()
        && call.key.eq_ignore_ascii_case("fn::secret")
    {
        *value = Value { secret: true, ..call.value.take() };
        return evaluate(value);
    }
    let is_call =
        matches!(value.entries(), [call] if call.key.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("fn::")));
    let mut is_literal = !is_call;
    if let Data::String(text) = &mut value.data {
        is_literal = unescape(text);
    }
    let holds_secret = |value: &Value| value.any(&|part| part.get("fn::secret").is_some());
    let mut index = 0;
    while let Data::Map(entries) = &mut value.data
        && let Some(entry) = entries.get_mut(index)
    {
        if unescape(&mut entry.key) {
            index += 1;
        } else {
            value.secret |= holds_secret(&entries.remove(index).value);
            (value.incomplete, value.style) = (true, Style::Expression);
        }
    }
    if is_literal {
        value.for_each_member(&mut evaluate);
    } else {
        value.secret |= holds_secret(value);
        (value.data, value.style) = (pulumi::unknown().data, Style::Expression);
    }
}

/// Reads `$$` as `$`. Tells whether the text is free of `${…}`.
fn unescape(text: &mut std::borrow::Cow<str>) -> bool {
    if cut(text, "$").is_none() {
        return true;
    }
    let (mut plain, mut after_dollar) = (String::new(), false);
    for character in text.chars() {
        if after_dollar && character == '{' {
            return false;
        }
        if !(after_dollar && character == '$') {
            plain.push(character);
        }
        after_dollar = !after_dollar && character == '$';
    }
    *text = plain.into();
    true
}

impl<'t> Importer<'_, 't> {
    pub(super) fn resource(&mut self, mut resource: Resource<'_, 't>) {
        let source = self
            .sources
            .iter()
            .find(|source| source.pulumi.iter().any(|token| tokens::same(resource.token, token)))
            .copied();
        let first = self.found.len();
        self.resource_type = Some(resource.token.to_owned());
        self.built_in_resource(&mut resource, source);
        // A built-in type that is the whole resource knows more about it than a schema does.
        if source.is_none_or(|source| !source.path.is_empty()) {
            self.packaged_resource(&mut resource, source.and(Some(first)));
        }
    }

    fn built_in_resource(&mut self, resource: &mut Resource<'_, 't>, source: Option<&Source>) {
        let has = |key| resource.body.get(key).is_some_and(|side| !side.is_zero());
        // A state's outputs are the fuller record, except where the model itself is that of the inputs.
        let prefers_inputs = resource.format != Format::PulumiState
            || source.is_some_and(|source| source.pulumi_spelling == Spelling::Documented);
        let inputs = resource.inputs_key();
        let takes_inputs =
            resource.token != STACK && (!has("outputs") || (prefers_inputs && !resource.is_external() && has(inputs)));
        let (key, purpose) = if takes_inputs { (inputs, Purpose::Request) } else { ("outputs", Purpose::Record) };
        let key_span = resource.body.entry(key).map_or(Span::NONE, |entry| entry.key_span);
        let Some(properties) = resource.body.get_mut(key) else { return };
        let pointer = pointer::child(&resource.path.pointer(), key);
        let path = Path { key_span: resource.path.key_span.or(key_span), ..Path::at(&pointer) };
        if let Some(source) = source {
            let job = Job::new(source, resource.format, source.pulumi_spelling, purpose, resource.name);
            self.reach(properties, source.path, &path, &job);
        } else if resource.token == STACK {
            self.search(properties, &path, Holder { kind: "", is_top: false });
        }
    }
}
