//! Where Pulumi's programs, states and previews keep their resources. It knows nothing of any resource's type.

use super::expressions::evaluate;
use plumbline_convert::import::FileFormat;
use plumbline_syntax::text::Span;
use plumbline_syntax::tree::{Data, Entry, Path, Value, pointer, pulumi};
use std::collections::BTreeSet;

const STATE_RESOURCES: [&str; 3] = ["/deployment/resources", "/checkpoint/latest/resources", "/latest/resources"];
/// How a preview shows a secret.
const HIDDEN: &str = "[secret]";

/// One resource of a file. Its expressions are already unknowns, and its secrets are marked.
pub(super) struct Resource<'r, 't> {
    pub format: FileFormat,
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
        if self.format == FileFormat::PulumiYaml { "properties" } else { "inputs" }
    }

    /// Whether it is only read, so that its inputs are not a request.
    pub fn is_external(&self) -> bool {
        self.body.get("external").and_then(Value::as_bool) == Some(true)
    }
}

pub fn format_of(document: &Value) -> Option<FileFormat> {
    let has = |key| document.get(key).is_some();
    let mut declared = document.get("resources").map_or(&[][..], Value::entries).iter();
    if has("runtime") && has("name")
        || declared.any(|resource| resource.value.str_at("type").as_bytes().contains(&b':'))
    {
        Some(FileFormat::PulumiYaml)
    } else if has("version") && (has("deployment") || has("checkpoint")) || document.at("/latest/manifest").is_some() {
        Some(FileFormat::PulumiState)
    } else {
        (has("changeSummary") || document.at("/steps/0/urn").is_some()).then_some(FileFormat::PulumiPreview)
    }
}

/// Visits each resource once.
pub(super) fn walk<'t>(document: &mut Value<'t>, format: FileFormat, visit: &mut dyn FnMut(Resource<'_, 't>)) {
    match format {
        FileFormat::PulumiYaml => {
            program(document, "", visit);
            for component in document.get_mut("components").map(Value::entries_mut).unwrap_or_default() {
                program(&mut component.value, &pointer::child("/components", &component.key), visit);
            }
        }
        FileFormat::PulumiPreview => preview(document.items_at("steps"), visit),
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
            visit(Resource { format: FileFormat::PulumiYaml, token, name, path: &root.key(name, *key_span), body });
        }
    }
}

/// A replacement takes several steps, of which only the first with a new state counts.
fn preview<'t>(steps: &mut [Value<'t>], visit: &mut dyn FnMut(Resource<'_, 't>)) {
    let mut seen = BTreeSet::new();
    for (index, step) in steps.iter_mut().enumerate() {
        let urn = step.str_at("urn").to_owned();
        if let Some(state) = step.get_mut("newState").filter(|state| state.is_map() && seen.insert(urn)) {
            mark_hidden(state);
            recorded(
                state,
                FileFormat::PulumiPreview,
                &Path::at("/steps").index(index).key("newState", Span::NONE),
                visit,
            );
        }
    }
}

fn recorded<'t>(body: &mut Value<'t>, format: FileFormat, path: &Path, visit: &mut dyn FnMut(Resource<'_, 't>)) {
    // A URN is `urn:pulumi:stack::project::types::name`, and the name may hold anything.
    let mut name = body.str_at("urn");
    for _ in 0..3 {
        name = name.split_once("::").map_or(name, |(_, rest)| rest);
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
