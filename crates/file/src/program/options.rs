//! The options of a resource or a call. Some take resources, and not their names or ids.

use super::expressions::is_computed;
use super::{Scope, functions, interpolation, is_opaque};
use plumbline_schema::shape::{Field, Type};
use plumbline_syntax::tree::{Json, Path, Value};

impl Scope<'_> {
    pub(super) fn option(&mut self, value: &Value, field: &Field, path: &Path) {
        match &*field.name {
            _ if is_opaque(value) => {}
            "parent" | "provider" | "deletedWith" | "dependsOn" | "replaceWith" | "providers" | "protect"
                if value.is_null() => {}
            "parent" | "provider" | "deletedWith" => self.one_resource(value, path),
            // Providers may be given by their package's name too.
            "providers" if value.is_map() => self.expression(value, path),
            "dependsOn" | "replaceWith" | "providers" => self.resources(value, &field.ty, path),
            "protect" | "aliases" if is_computed(value) => self.expression(value, path),
            _ => self.value(value, &field.ty, path),
        }
    }

    fn resources(&mut self, value: &Value, ty: &Type, path: &Path) {
        let sole = value.as_str().and_then(interpolation::sole);
        if sole.is_some_and(|reference| reference.steps.len() == 1 && self.names.is_resource(reference.root())) {
            self.must_be("a list", "one resource", value, path)
                .help("Make it the one item of a list.")
                .fix_replace("Put it in a list", Json::list(vec![value.to_json()]));
        } else if is_computed(value) {
            self.expression(value, path);
        } else if !value.is_list() {
            self.wrong_type(value, ty, path);
        }
        for (index, item) in value.items().iter().enumerate() {
            self.one_resource(item, &path.index(index));
        }
    }

    fn one_resource(&mut self, value: &Value, path: &Path) {
        let text = value.as_str().unwrap_or("");
        let (found, meant) = match interpolation::sole(text) {
            _ if is_opaque(value) || functions::call_in(value).is_some() => return self.expression(value, path),
            Some(reference)
                if self.names.is_resource(reference.root())
                    && matches!(&reference.steps[1..], [only] if matches!(only.name.as_deref(), Some("id" | "urn"))) =>
            {
                ("one of its outputs", reference.root().to_owned())
            }
            Some(reference) => return self.sole_resource(&reference, value, path),
            // What is malformed is reported as that.
            None if is_computed(value) && !text.ends_with('}') => return self.expression(value, path),
            None => (value.kind(), text.to_owned()),
        };
        let is_known = self.names.is_resource(&meant) && !meant.contains(['.', '[', '}']);
        let mut draft = self.must_be("a resource", found, value, path);
        draft.help("Refer to it as ${name}.");
        if is_known {
            draft.fix_text(&format!("${{{meant}}}"));
        }
    }
}
