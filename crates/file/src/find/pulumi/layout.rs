//! Where Pulumi's programs, states and previews keep their resources. It knows nothing of any resource's type.

use super::expressions::evaluate;
use crate::program;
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
    pub token_span: Span,
    pub name: &'r str,
    /// Where the resource lies. In a program, `key_span` is that of its name.
    pub path: &'r Path<'r>,
    /// The key in `body` of what the resource was given.
    pub inputs_key: &'r str,
    /// The resource's whole object.
    pub body: &'r mut Value<'t>,
}

impl Resource<'_, '_> {
    /// Whether it is only read, so that its inputs are not a request.
    pub fn is_external(&self) -> bool {
        match self.format {
            FileFormat::PulumiYaml => program::is_looked_up(self.body),
            _ => self.body.get("external").and_then(Value::as_bool) == Some(true),
        }
    }
}

pub fn format_of(document: &Value) -> Option<FileFormat> {
    let has = |key| document.find(key).is_some();
    let has_at = |key, below| document.find(key).and_then(|entry| entry.value.at(below)).is_some();
    // The types of CloudFormation and Heat have two colons together.
    let has_token = |resource: &Entry| {
        let token = program::text_at(&resource.value, "type");
        token.contains(':') && !token.contains("::")
    };
    if has("runtime") && has("name") || program::section(document, "resources").iter().any(has_token) {
        Some(FileFormat::PulumiYaml)
    } else if has("version") && (has("deployment") || has("checkpoint")) || has_at("latest", "/manifest") {
        Some(FileFormat::PulumiState)
    } else {
        (has("changeSummary") || has_at("steps", "/0/urn")).then_some(FileFormat::PulumiPreview)
    }
}

/// Visits each resource once.
pub(super) fn walk<'t>(document: &mut Value<'t>, format: FileFormat, visit: &mut dyn FnMut(Resource<'_, 't>)) {
    match format {
        FileFormat::PulumiYaml => {
            declared(document, "", visit);
            let (components, root) = section(document, "", "components");
            for component in components {
                declared(&mut component.value, &pointer::child(&root, &component.key), visit);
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

/// The entries under one of the program's own keys, and their map's pointer.
fn section<'v, 't>(body: &'v mut Value<'t>, base: &str, key: &str) -> (&'v mut [Entry<'t>], String) {
    let key = program::member(body, key).map_or(key, |entry| &entry.key).to_owned();
    (body.get_mut(&key).map(Value::entries_mut).unwrap_or_default(), pointer::child(base, &key))
}

/// `document` is a program, or a component that lies at `base` in one.
fn declared<'t>(document: &mut Value<'t>, base: &str, visit: &mut dyn FnMut(Resource<'_, 't>)) {
    let (resources, root) = section(document, base, "resources");
    let root = Path::at(&root);
    for Entry { key: name, key_span, value: body, .. } in resources {
        // A slip in one of these keys has been reported, and should not hide the resource too.
        let inputs_key = &program::meant_as(body, "properties").map_or("properties", |entry| &entry.key).to_owned();
        let (token, token_span) = match program::meant_as(body, "type") {
            Some(Entry { value, .. }) => (value.as_str().unwrap_or("").to_owned(), value.span),
            None => (String::new(), *key_span),
        };
        match body.get_mut(inputs_key).filter(|properties| !properties.is_null()) {
            Some(properties) => {
                evaluate(properties);
                if !matches!(properties.data, Data::Map(_) | Data::Unknown(_)) {
                    properties.data = Data::Broken;
                }
            }
            None => {
                let incomplete = body.incomplete || program::has_stray_key(body);
                body.set(inputs_key, Value { span: *key_span, incomplete, ..Value::map(Vec::new()) });
            }
        }
        let (format, path) = (FileFormat::PulumiYaml, &root.key(name, *key_span));
        visit(Resource { format, token: &token, token_span, name, path, inputs_key, body });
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
    let token_span = body.get("type").map_or(body.span, |token| token.span);
    visit(Resource { format, token, token_span, name, path, inputs_key: "inputs", body });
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
