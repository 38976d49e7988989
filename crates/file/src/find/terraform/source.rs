//! The resources of a `.tf` or `.tf.json` file.

use super::kinds::KINDS;
use super::module::{Module, is_override_file};
use super::{Holding, json, references, wanted_in};
use crate::Occurrence;
use crate::find::Finder;
use plumbline_convert::import::{Conventions, FileFormat};
use plumbline_schema::shape::snake_case;
use plumbline_syntax::hcl;
use plumbline_syntax::problem::{Place, codes};
use plumbline_syntax::text::{Quoted, nearest};
use plumbline_syntax::tree::{Data, Entry, Path, Value};
use std::rc::Rc;

/// What any resource may have beside its provider's arguments.
const META_ARGUMENTS: &[&str] =
    &["count", "for_each", "provider", "depends_on", "lifecycle", "provisioner", "connection", "timeouts"];

/// What a `timeouts` block may set a time for.
const OPERATIONS: [&str; 3] = ["create", "update", "delete"];

/// The file that a resource is in.
struct Source {
    module: Module,
    is_json: bool,
}

impl<'t> Finder<'_, 't> {
    /// Tells whether a document of data is Terraform source, and then takes it apart.
    pub(in crate::find) fn terraform_json(&mut self, document: &mut Value<'t>) -> bool {
        if self.file_name.ends_with(".tfvars.json") {
            // Its keys are variables, so none of them declares a resource.
            self.contents.format = Some(FileFormat::Terraform);
            *document = Value::map(Vec::new());
            return true;
        }
        let is_source = self.file_name.ends_with(".tf.json") || json::resembles_source(document);
        if is_source {
            self.other_kinds_in_json(document);
            self.resources(document, true);
        }
        is_source
    }

    pub(in crate::find) fn terraform_source(&mut self, body: &mut Value<'t>) {
        self.contents.format = Some(FileFormat::Terraform);
        if self.file_name.ends_with(".tfvars") {
            return;
        }
        for Entry { key, key_span, value, .. } in body.entries_mut() {
            let path = &Path::ROOT.key(key, *key_span);
            let is_our_block =
                |occurrence: &Occurrence| occurrence.path.last().is_some_and(|last| snake_case(last) == *key);
            if matches!(&**key, "resource" | "data") && hcl::label_count(value) != 2 {
                self.findings
                    .add(&codes::HCL_SYNTAX, Place::key(path), format_args!("a {key} block takes two labels"))
                    .help(format_args!("Write {key} \"type\" \"name\" {{ … }}."));
                // What it holds would be taken for resources.
                value.data = Data::Broken;
            } else if let Some(holding) = self.occurrence(is_our_block) {
                // One of our blocks, copied out of its resource.
                self.resource_type = None;
                self.follow(value, &[], path, &wanted_in(holding, FileFormat::Terraform, key));
            } else if !KINDS.contains(&&**key) && !matches!(value.data, Data::Broken) {
                self.other_kind(key, value, path, false);
            }
        }
        self.resources(body, false);
    }

    fn resources(&mut self, body: &mut Value<'t>, is_json: bool) {
        self.contents.format = Some(FileFormat::Terraform);
        let is_ours = |ty: &Entry| self.occurrence(|occurrence| occurrence.terraform.contains(&&*ty.key)).is_some();
        // Reading the module's other files is the costly part.
        if !json::blocks(body, "resource").flat_map(json::members).any(is_ours) {
            return;
        }
        let source = Source { module: Module::new(self.file_name, body, is_json, self.siblings), is_json };
        json::for_each_member(body, &Path::ROOT, &mut |kind, types, path| {
            if kind == "resource" {
                json::for_each_member(types, path, &mut |ty, named, path| {
                    json::for_each_member(named, path, &mut |name, block, path| {
                        if let Some(holding) = self.enter_type(ty) {
                            self.source_resource(block, &format!("{ty}.{name}"), path, holding, &source);
                        }
                    });
                });
            }
        });
    }

    fn source_resource(
        &mut self,
        block: &mut Value<'t>,
        address: &str,
        path: &Path,
        holding: Holding,
        source: &Source,
    ) {
        let (model, occurrence) = holding;
        if source.is_json {
            json::read_expressions(block);
        }
        if is_override_file(self.file_name) {
            block.incomplete = true;
        }
        if let Some(overridden) = source.module.overridden(address)
            && let Data::Map(entries) = &mut block.data
        {
            entries.retain(|entry| !overridden.contains(&entry.key.to_string()));
            block.incomplete = true;
        }
        Rc::make_mut(&mut self.context).references = references::follow_all(block, &source.module);

        let mut wanted = wanted_in(holding, FileFormat::Terraform, address);
        let beta = model.destination.map_or("", |destination| destination.terraform_beta);
        let lacking_beta = Some(beta).filter(|beta| !beta.is_empty() && !may_use(beta, block, &source.module));
        wanted.conventions = Conventions { is_json: source.is_json, lacking_beta, ..wanted.conventions };
        if occurrence.path.is_empty() {
            wanted.conventions.reserved = META_ARGUMENTS;
            self.check_timeouts(block, path);
        }
        self.follow(block, occurrence.path, path, &wanted);
    }

    fn check_timeouts(&mut self, resource: &Value, path: &Path) {
        let Some(Entry { key, key_span, value: timeouts, .. }) = resource.entry("timeouts") else { return };
        let path = &path.key(key, *key_span);
        for Entry { key, key_span, .. } in timeouts.entries().iter().filter(|entry| !OPERATIONS.contains(&&*entry.key))
        {
            let hint = nearest(key, &mut OPERATIONS.into_iter()).map(|meant| format!("; did you mean {meant}?"));
            let message = format_args!("there is no timeout {}{}", Quoted(key), hint.unwrap_or_default());
            self.findings
                .add(&codes::UNKNOWN_FIELD, Place::key(&path.key(key, *key_span)), message)
                .help("Use create, update or delete.");
        }
    }
}

/// Whether a resource may get the provider `beta`, by its own choice or by that of its module.
fn may_use(beta: &str, resource: &Value, module: &Module) -> bool {
    let usual = beta.trim_end_matches("-beta");
    let chosen = resource.get("provider").and_then(|name| name.as_str().or(hcl::expression_source(name)));
    let local_name = chosen.and_then(|name| name.split('.').next()).unwrap_or(usual);
    local_name != usual || module.source_of(usual).is_some_and(|source| source.ends_with(beta)) || resource.incomplete
}
