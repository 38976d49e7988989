//! What turning a file's values into code needs to know beyond those values: the names to keep, and what stays behind.

mod layout;
mod left_out;
mod variables;

use super::results::Found;
use super::secrets::Screen;
use super::{CheckOptions, File, Models};
use crate::find::{given_by_siblings, sensitive_variables};
use crate::program;
use left_out::LeftOut;
use plumbline_convert::export::SourceNames;
use plumbline_convert::import::FileFormat;
use plumbline_macros::wire;
use plumbline_syntax::problem::{Findings, Problem};
use plumbline_syntax::tree::Value;
use variables::Variables;

#[derive(Clone, Copy, Default)]
pub struct ConversionOptions {
    /// The index in `found` of the only value that is converted. The rest of the file is then not missed.
    pub select: Option<usize>,
    /// Only each value's own block is wanted, so the resource around it is not missed.
    pub part: bool,
}

/// What a conversion of a file keeps and loses.
#[wire]
pub struct Conversion {
    /// One for each value in the report's `found`, to give to `emit` as its `source`.
    pub sources: Vec<SourceNames>,
    /// A warning for each thing in the file that code written from its values lacks.
    pub problems: Vec<Problem>,
}

impl File<'_, '_> {
    pub fn conversion(mut self, options: CheckOptions, wanted: ConversionOptions) -> Conversion {
        let secrets = self.mark_secrets(options.packages);
        let (documents, name, models, is_hcl) =
            (self.parsed.documents.clone(), self.name, self.models, self.parsed.is_hcl);
        let verdict = self.judge(true, CheckOptions { omit_values: false, list_values: true, ..options }, secrets);
        let mut findings = Findings::default();
        let mut sources = vec![SourceNames::default(); verdict.found.len()];
        let mut by_document = vec![(Vec::new(), Vec::new()); documents.len().max(1)];
        for (index, found) in verdict.found.iter().enumerate() {
            if wanted.select.is_none_or(|only| only == index) {
                by_document[found.origin.document.unwrap_or(0) as usize].0.push((index, found));
            }
        }
        let is_whole = wanted.select.is_none() && !wanted.part;
        for skipped in verdict.skipped.iter().filter(|_| is_whole) {
            by_document[skipped.origin.document.unwrap_or(0) as usize].1.push(skipped);
        }
        for ((number, document), (chosen, skipped)) in (0..).zip(&documents).zip(by_document) {
            findings.document = (documents.len() > 1).then_some(number);
            let format = chosen.first().map_or(FileFormat::Value, |(_, found)| found.origin.format);
            let secret_names = match format {
                FileFormat::Terraform => sensitive_variables(name, document, !is_hcl, options.siblings),
                _ => variables::secret_settings(document),
            };
            let given_elsewhere = match format {
                FileFormat::Terraform => given_by_siblings(name, document, !is_hcl, options.siblings),
                _ => Vec::new(),
            };
            let mut left_out = LeftOut::new(format, is_whole, wanted.part);
            for (index, found) in chosen {
                let reader = Variables {
                    text: verdict.text,
                    format,
                    secret_names: &secret_names,
                    given_elsewhere: &given_elsewhere,
                };
                let variables = reader.of(found, &mut findings);
                left_out.keep(found, &variables);
                if let Some(model) = model_of(found, models) {
                    left_out::warn_of_read_only(found, model, &mut findings);
                }
                let project = (format == FileFormat::PulumiYaml).then(|| program::text_at(document, "name"));
                let project = project.filter(|name| !name.is_empty()).map(str::to_owned);
                let (resource, unwritten) = (resource_name(found, document), variables::unwritten_in(found));
                sources[index] = SourceNames { resource, project, variables, unwritten };
            }
            skipped.into_iter().for_each(|skipped| left_out.pass_over(skipped));
            left_out.report(document, &mut findings);
        }
        let screen = Screen::new(&verdict.secrets, verdict.text, &verdict.lines);
        let mut problems = findings.finish(Some(&verdict.lines)).problems;
        problems.iter_mut().for_each(|problem| screen.apply(problem));
        Conversion { sources, problems }
    }
}

fn model_of<'m>(found: &Found, models: Models<'m>) -> Option<&'m crate::Model> {
    match models {
        Models::One(model) => Some(model),
        Models::Recognised(registry) => registry.model(&found.model),
    }
}

/// `None` where the value names itself, as a manifest does.
fn resource_name(Found { origin, .. }: &Found, document: &Value) -> Option<String> {
    let name = match origin.format {
        FileFormat::Kubectl | FileFormat::Value | FileFormat::Nomad => return None,
        FileFormat::Terraform | FileFormat::TerraformPlan | FileFormat::TerraformState => {
            // The address `module.shop.google_compute_instance.web["a"]` gives `web-a`.
            let (_, name) = origin.name.split_once(&format!("{}.", origin.resource_type.as_ref()?))?;
            name.replace('[', "-").replace([']', '"'], "")
        }
        FileFormat::PulumiYaml => {
            // Pulumi knows a resource by its `name`, where it has one beside its key.
            let resource = document.at(&layout::resource_around(origin.format, &origin.pointer));
            let stated = resource.map(|resource| program::text_at(resource, "name"));
            stated.filter(|name| !name.is_empty() && !name.contains("${")).unwrap_or(&origin.name).to_owned()
        }
        _ => origin.name.clone(),
    };
    Some(name).filter(|name| !name.is_empty())
}
