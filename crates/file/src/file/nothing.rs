//! Says what a file seems to be, when it holds nothing of ours.

use super::verdict::Verdict;
use crate::Registry;
use plumbline_convert::import::FileFormat;
use plumbline_syntax::problem::{Findings, Place, codes};
use plumbline_syntax::text::{Quoted, Span};
use plumbline_syntax::tree::{Value, pulumi};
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

/// What a file's first document looks like. It is taken before the search, which takes the document apart.
pub(super) struct Impression {
    heading: Span,
    /// Its `kind`, or that of its first item, or `""`.
    kind: String,
    is_empty_list: bool,
    /// What to call it if it is in no known format.
    description: String,
}

impl Impression {
    pub fn of(parsed: &Parsed) -> Option<Self> {
        let document = parsed.documents.first()?;
        let first_item = document.get("items").unwrap_or(document).items().first();
        Some(Self {
            heading: Place::heading(Span::NONE, document),
            kind: first_item.unwrap_or(document).str_at("kind").to_owned(),
            is_empty_list: document.is_list() && document.is_zero(),
            description: describe_data(document, parsed.syntax),
        })
    }
}

impl Verdict<'_> {
    pub(super) fn explain_nothing(&mut self, first: &Option<Impression>, registry: &Registry) {
        let place = Place::text(first.as_ref().map_or(Span::new(0, 0), |first| first.heading));
        let text = self.text.trim_start_matches('\u{feff}');
        let starts = |start: &str| text.lines().take(4).any(|line| line.starts_with(start));
        let (code, what) = match (self.format, first) {
            // What could not be read may be just what we look for.
            (Some(_), _) if !self.readable => return,
            (Some(format), Some(first)) => (&codes::NOTHING_FOUND, describe(format, &first.kind)),
            _ if let Some((_, what)) = TEXTS.iter().find(|(start, _)| starts(start)) => {
                // Its syntax errors would only hide the cause.
                self.findings = Findings::default();
                (&codes::UNRECOGNISED, (*what).to_owned())
            }
            _ if !self.readable => return,
            (_, Some(first)) if first.is_empty_list => (&codes::NOTHING_FOUND, "an empty list".to_owned()),
            (_, Some(first)) => (&codes::UNRECOGNISED, first.description.clone()),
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
                let names: Vec<&str> = registry.models.iter().map(|model| &*model.name).collect();
                draft.help(format_args!("It holds none of these types: {}.", names.join(", ")))
            }
        };
    }
}

fn describe(format: FileFormat, kind: &str) -> String {
    let what = match format {
        FileFormat::Kubectl => "a Kubernetes manifest",
        FileFormat::Gcloud => "a reply of the Compute API",
        FileFormat::Nomad | FileFormat::Emr | FileFormat::Value => "a reply of an API",
        FileFormat::Terraform => "Terraform source",
        FileFormat::TerraformState => "a Terraform state",
        FileFormat::TerraformPlan => "a Terraform plan",
        FileFormat::PulumiYaml => "a Pulumi project",
        FileFormat::PulumiState => "a Pulumi state",
        FileFormat::PulumiPreview => "a Pulumi preview",
    };
    match kind {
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
    for (index, entry) in
        object.entries().iter().enumerate().take(if object.get(pulumi::SIGNATURE).is_some() { 0 } else { KEYS_SHOWN })
    {
        what += &format!("{} {}", if index == 0 { ", with keys such as" } else { "," }, Quoted(&entry.key));
    }
    what
}
