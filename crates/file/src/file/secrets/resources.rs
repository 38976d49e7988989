//! The secret fields of resources and function calls. They are found in the text as it was written, because a
//! misspelt or repeated key keeps the search for values from seeing them all.

use super::marks::starts_as_function;
use super::{Marker, is_about};
use crate::packages::{Lookup, invocation};
use crate::{Model, program, tokens};
use plumbline_schema::shape::Origin;
use plumbline_syntax::tree::{Entry, Path, Value};

const KUBERNETES_SECRET: &str = "kubernetes:core/v1:Secret";

/// Such a resource may be meant as any type, one with secret fields too.
fn has_inputs_of_no_type(resource: &Value) -> bool {
    program::member(resource, "properties").is_some() && !tokens::is_well_formed(program::text_at(resource, "type"))
}

/// True wherever [`Marker::resource`] could act on an entry of YAML or JSON.
#[inline(always)]
pub(super) fn may_name_type(Entry { key, value, .. }: &Entry) -> bool {
    match value.as_str() {
        _ if starts_as_function(key) => true,
        Some(token) => is_about(key, "type") && token.contains(':'),
        None => {
            key.eq_ignore_ascii_case("resources") && value.entries().iter().any(|it| has_inputs_of_no_type(&it.value))
        }
    }
}

impl Marker<'_> {
    pub(super) fn resource(&mut self, object: &mut Value) {
        if self.is_hcl {
            return self.terraform_secrets(object);
        }
        for index in 0..object.entries().len() {
            let Entry { key, value, .. } = &mut object.entries_mut()[index];
            if let Some((token, inner)) = invocation(key, value) {
                // Every spelling of the key counts, and not only the one that is judged.
                let inner = inner.and(Some("arguments"));
                match self.lookup(token, Origin::Function) {
                    Lookup::Found(model) => self.by_schema(value, &model, inner),
                    Lookup::NotLoaded if tokens::is_well_formed(token) => {}
                    _ => self.leave_unshown(value, inner.is_none()),
                }
            } else if program::is_unknown_function(key) {
                self.leave_unshown(value, true);
            } else if let Some(token) = value.as_str().filter(|token| is_about(key, "type") && token.contains(':')) {
                let token = token.to_owned();
                self.pulumi_resource(object, &token);
            } else if key.eq_ignore_ascii_case("resources") {
                for resource in value.entries().iter().filter(|resource| has_inputs_of_no_type(&resource.value)) {
                    self.leave_unshown(&resource.value, false);
                }
            }
        }
    }

    pub(super) fn lookup(&self, token: &str, origin: Origin) -> Lookup {
        self.packages.map_or(Lookup::NotLoaded, |packages| packages(token, origin))
    }

    fn pulumi_resource(&mut self, resource: &mut Value, token: &str) {
        if is_about(token.strip_suffix("Patch").unwrap_or(token), KUBERNETES_SECRET) {
            for Entry { key, value, .. } in resource.entries_mut() {
                if ["properties", "inputs", "outputs"].iter().any(|side| is_about(key, side)) {
                    self.hide_secret_manifest(value);
                }
            }
        }
        let is_replaced = resource.get("type").is_some_and(|last| last.as_str() != Some(token));
        match self.lookup(token, Origin::Resource) {
            // With a repeated `type`, another model will judge these fields, and `emit` will go by that one.
            Lookup::Found(model) if model.holds_secrets() && is_replaced => {
                let members = resource.entries_mut().iter_mut().map(|entry| &mut entry.value);
                members.filter(|member| member.is_map()).for_each(|member| self.hide(member));
            }
            Lookup::Found(model) => self.by_schema(resource, &model, Some("properties")),
            Lookup::Failed(..) => self.leave_unshown(resource, false),
            Lookup::NotLoaded => {}
        }
    }

    /// The type that a misspelt token stands for may have secret fields. `body` is its value, or has that under a key.
    fn leave_unshown(&mut self, body: &Value, is_value: bool) {
        let parts = body.entries().iter().filter(|entry| is_value || entry.value.is_map());
        self.secrets.untyped.extend(parts.map(|entry| entry.value.span));
    }

    /// `body` has the model's value under the key `inner`, or is that value.
    fn by_schema(&mut self, body: &mut Value, model: &Model, inner: Option<&str>) {
        if !model.holds_secrets() {
            return;
        }
        self.has_marked = true;
        let Some(inner) = inner else { return drop(model.conceal(body, &Path::ROOT)) };
        for Entry { key, value, .. } in body.entries_mut() {
            if is_about(key, inner) || key == "inputs" {
                model.conceal(value, &Path::ROOT);
            }
        }
        model.conceal_strays(body, &[inner, "inputs", "type", "function"]);
    }

    /// `block` may be what follows `resource`: a type, then a name, then the arguments.
    fn terraform_secrets(&mut self, block: &mut Value) {
        let [Entry { key, value: named, .. }] = block.entries_mut() else { return };
        if matches!(&**key, "kubernetes_secret" | "kubernetes_secret_v1") {
            let arguments = named.entries_mut().iter_mut().flat_map(|name| name.value.entries_mut());
            arguments.filter(|entry| entry.key != "metadata").for_each(|entry| self.hide(&mut entry.value));
        }
    }
}
