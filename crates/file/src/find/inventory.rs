//! Lists each resource of a Terraform file in which nothing was found, so that none passes in silence.

use super::Finder;
use crate::codes::NEAR_TYPE;
use plumbline_convert::import::FileFormat;
use plumbline_schema::shape::snake_case;
use plumbline_syntax::problem::Place;
use plumbline_syntax::text::{Quoted, TextEdit};
use plumbline_syntax::tree::order::gather;
use plumbline_syntax::tree::{Path, Value, pointer};
use std::collections::BTreeSet;

struct Resource<'r> {
    /// `None` for a module.
    ty: Option<&'r str>,
    address: &'r str,
    path: &'r Path<'r>,
    body: &'r Value<'r>,
}

type Visit<'v> = &'v mut dyn FnMut(Resource);

impl Finder<'_, '_> {
    /// Call it after the search of `document`.
    pub(super) fn list_other_resources(&mut self, document: &Value) {
        let Some(format) = self.contents.format else { return };
        let sites = self.contents.parts.iter().map(|part| &part.site);
        let pointers: Vec<String> =
            sites.chain(self.contents.omitted.iter().map(|(site, _)| site)).map(|site| site.pointer.clone()).collect();
        let seen: BTreeSet<&str> = gather(pointers.iter().flat_map(|site| pointer::ancestors(site).chain([&**site])));
        let visit: Visit = &mut |resource| {
            if !seen.contains(&*resource.path.pointer()) {
                self.omit_resource(&resource, format);
            }
        };
        match format {
            FileFormat::Terraform => in_source(document, visit),
            _ => in_record(document, visit),
        }
    }

    fn omit_resource(&mut self, &Resource { ty, address, path, body }: &Resource, format: FileFormat) {
        let known = ty.and_then(|ty| self.occurrence(|occurrence| occurrence.terraform.contains(&ty)));
        let reason = match (ty, known.and_then(|(_, occurrence)| occurrence.path.last())) {
            (None, _) => "a module's own files hold its resources".to_owned(),
            (Some(_), Some(block)) => format!("it has no {}, the only part that is checked", snake_case(block)),
            (Some(_), None) if known.is_some() => "it sets nothing that is checked".to_owned(),
            (Some(ty), None) => format!("there is no model for the type {}", Quoted(ty)),
        };
        self.resource_type = ty.map(str::to_owned);
        self.omit(path.key_span.or(body.span), path, format, address, &reason);
        if let (Some(ty), Some(type_path), None) = (ty, path.parent, known)
            && format == FileFormat::Terraform
            && !address.starts_with("data.")
        {
            self.warn_of_slip(ty, type_path);
        }
    }

    fn warn_of_slip(&mut self, ty: &str, path: &Path) {
        let mut types = self.registry.occurrences().flat_map(|(_, occurrence)| occurrence.terraform);
        // Two edits would take the real alicloud_emr_cluster for a slip.
        let is_slip = |known: &&&str| known.len().abs_diff(ty.len()) <= 1 && strsim::osa_distance(ty, known) == 1;
        if let Some(meant) = types.find(is_slip) {
            self.findings
                .add(&NEAR_TYPE, Place::key(path), format_args!("{} is not checked; did you mean {meant}?", Quoted(ty)))
                .help("Correct the type, and each reference to this resource.")
                .fix_edits("Correct the type", vec![TextEdit::new(path.key_span, &format!("\"{meant}\""))]);
        }
    }
}

fn in_source(body: &Value, visit: Visit) {
    labelled(body, &Path::ROOT, &mut |block, inner, path| match block {
        "module" => labelled(inner, path, &mut |name, body, path| {
            visit(Resource { ty: None, address: &format!("module.{name}"), path, body });
        }),
        "resource" | "data" | "ephemeral" => labelled(inner, path, &mut |ty, named, path| {
            let mode = if block == "resource" { String::new() } else { format!("{block}.") };
            labelled(named, path, &mut |name, body, path| {
                visit(Resource { ty: Some(ty), address: &format!("{mode}{ty}.{name}"), path, body });
            });
        }),
        _ => {}
    });
}

/// Visits what stands under each label. In JSON, any level may be a list of objects, and `//` is a comment.
fn labelled(blocks: &Value, path: &Path, visit: &mut dyn FnMut(&str, &Value, &Path)) {
    for (index, item) in blocks.items().iter().enumerate() {
        labelled(item, &path.index(index), visit);
    }
    for entry in blocks.entries().iter().filter(|entry| entry.key != "//") {
        visit(&entry.key, &entry.value, &path.key(&entry.key, entry.key_span));
    }
}

fn in_record(document: &Value, visit: Visit) {
    for root in ["/values/root_module", "/planned_values/root_module"] {
        if let Some(module) = document.at(root) {
            in_module(module, &Path::at(root), visit);
        }
    }
    // A state file is laid out like a module with no children.
    in_module(document, &Path::ROOT, visit);
}

fn in_module(module: &Value, path: &Path, visit: Visit) {
    let items = |key| module.get(key).map(Value::items).unwrap_or_default().iter().enumerate();
    let (resources, children) = (path.key("resources", module.span), path.key("child_modules", module.span));
    for (index, body) in items("resources") {
        visit(Resource {
            ty: Some(body.str_at("type")),
            address: &address_of(body),
            path: &resources.index(index),
            body,
        });
    }
    for (index, child) in items("child_modules") {
        in_module(child, &children.index(index), visit);
    }
}

fn address_of(resource: &Value) -> String {
    if let Some(address) = resource.get("address").and_then(Value::as_str) {
        return address.to_owned();
    }
    let mode = if resource.str_at("mode") == "data" { "data" } else { "" };
    let parts = [resource.str_at("module"), mode, resource.str_at("type"), resource.str_at("name")];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(".")
}
