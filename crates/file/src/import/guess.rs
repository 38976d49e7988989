//! Says what a file seems to be, when it holds nothing of ours.

use super::{Format, Importer};
use plumbline_syntax::problem::{Findings, Place, codes};
use plumbline_syntax::text::search::lines;
use plumbline_syntax::text::{Quoted, Span};
use plumbline_syntax::tree::Value;
use plumbline_syntax::{Parsed, Syntax};

const HELP: &str = "extract reads JSON or YAML from kubectl, gcloud, Nomad, EMR, Terraform and Pulumi, and .tf files.";
const KEYS_SHOWN: usize = 3;

/// Texts that are no data at all, by how one of their first lines starts.
const TEXTS: [(&str, &str); 9] = [
    ("NAME ", "a table printed for people; ask the tool for JSON or YAML"),
    ("Roles: ", "the output of kubectl describe; use kubectl get -o yaml"),
    ("Terraform ", "a plan printed for people; use terraform show -json"),
    ("Previewing ", "a preview printed for people; use pulumi preview --json"),
    ("import ", "a program; use pulumi preview --json"),
    ("package ", "a program; use pulumi preview --json"),
    ("using ", "a program; use pulumi preview --json"),
    ("<", "XML or HTML"),
    ("PK\x03", "an archive; for a saved plan, use terraform show -json"),
];

/// Documents, by a key at their top.
const DOCUMENTS: [(&str, &str); 9] = [
    ("$schema", "a document with a JSON Schema of its own"),
    ("openapi", "an OpenAPI description"),
    ("AWSTemplateFormatVersion", "a CloudFormation template"),
    ("resource", "Terraform source in JSON; use terraform show -json"),
    ("language", "a Pulumi package's schema, which loadPackage reads"),
    ("dependencies", "a package's manifest"),
    ("services", "a Compose file"),
    ("TaskGroups", "a Nomad job; ask for its allocations"),
    ("RequestId", "a reply of an Alibaba Cloud API with no AckConfig"),
];

impl Importer<'_, '_> {
    pub(super) fn explain_nothing(&mut self, parsed: &Parsed) {
        let first = parsed.documents.first();
        let place = Place::text(first.map_or(Span::new(0, 0), |document| Place::heading(Span::NONE, document)));
        let starts = |start: &str| lines(self.text).take(4).any(|(_, line)| line.starts_with(start));
        let (code, what) = match (self.format, first) {
            // What could not be read may be just what we look for.
            (Some(_), _) if !parsed.readable => return,
            (Some(format), Some(first)) => (&codes::NOTHING_FOUND, describe(format, first)),
            _ if let Some((_, what)) = TEXTS.iter().find(|(start, _)| starts(start)) => {
                // Its syntax errors would only hide the cause.
                self.findings = Findings::default();
                (&codes::UNRECOGNISED, (*what).to_owned())
            }
            _ if !parsed.readable => return,
            (_, Some(first)) if first.is_list() && first.is_zero() => {
                (&codes::NOTHING_FOUND, "an empty list".to_owned())
            }
            (_, Some(first)) => (&codes::UNRECOGNISED, describe_data(first, parsed.syntax)),
            (_, None) => {
                self.findings.add(&codes::EMPTY, place, "the text is empty: it holds no document").help(HELP);
                return;
            }
        };
        let mut draft = self.findings.add(code, place, format_args!("found nothing to check: this seems to be {what}"));
        match self.skipped.first() {
            Some(skipped) => {
                draft.help(format_args!("{} was left out: {}.", Quoted(&skipped.origin.name), skipped.reason))
            }
            None if self.format.is_none() => draft.help(HELP),
            None => {
                let mut names: Vec<&str> = self.sources.iter().map(|source| &*source.model.name).collect();
                names.dedup();
                draft.help(format_args!("It holds none of these types: {}.", names.join(", ")))
            }
        };
    }
}

fn describe(format: Format, document: &Value) -> String {
    let what = match format {
        Format::Kubectl => "a Kubernetes manifest",
        Format::Gcloud => "a reply of the Compute API",
        Format::Nomad | Format::Emr | Format::Value => "a reply of an API",
        Format::Terraform => "Terraform source",
        Format::TerraformState => "a Terraform state",
        Format::TerraformPlan => "a Terraform plan",
        Format::PulumiYaml => "a Pulumi project",
        Format::PulumiState => "a Pulumi state",
        Format::PulumiPreview => "a Pulumi preview",
    };
    match document.get("items").unwrap_or(document).items().first().unwrap_or(document).str_at("kind") {
        "" => what.to_owned(),
        kind => format!("{what} of kind {}", Quoted(kind)),
    }
}

fn describe_data(document: &Value, syntax: Syntax) -> String {
    if let Some((_, what)) = DOCUMENTS.iter().find(|(key, _)| document.get(key).is_some()) {
        return (*what).to_owned();
    }
    if document.as_str().is_some() {
        return "plain text".to_owned();
    }
    let mut what = format!("{} that holds {}", if syntax == Syntax::Json { "JSON" } else { "YAML" }, document.kind());
    let object = document.items().first().unwrap_or(document);
    for (index, entry) in object.entries().iter().enumerate().take(if document.holds_secret() { 0 } else { KEYS_SHOWN })
    {
        what += &format!("{} {}", if index == 0 { ", with keys such as" } else { "," }, Quoted(&entry.key));
    }
    what
}
