//! Says what a file seems to be, when it holds nothing of ours.

use super::verdict::Verdict;
use super::{Skipped, foreign};
use crate::{Registry, program};
use plumbline_convert::import::FileFormat;
use plumbline_syntax::problem::{Findings, Place, codes};
use plumbline_syntax::text::{Quoted, Span};
use plumbline_syntax::tree::{Value, pulumi};
use plumbline_syntax::{Parsed, Syntax};
use std::borrow::Cow;
use std::fmt::{self, Display, Formatter};

const HELP: &str =
    "Plumbline reads JSON or YAML from kubectl, gcloud, Nomad, EMR, Terraform and Pulumi, and .tf files.";
const KEYS_SHOWN: usize = 3;

/// What a tool printed for people, by how one of its first lines starts. Whoever gives us that wants it checked.
const PRINTOUTS: [(&str, &str); 5] = [
    ("NAME ", "a table printed for people; ask the tool for JSON or YAML"),
    ("Roles: ", "the output of kubectl describe; use kubectl get -o yaml"),
    ("Terraform ", "a plan printed for people; use terraform show -json"),
    ("Previewing ", "a preview printed for people; use pulumi preview --json"),
    ("PK\x03", "an archive; for a saved plan, use terraform show -json"),
];

/// Healthy texts that are no data at all, in the same way.
const OTHER_TEXTS: [(&str, &str); 5] = [
    ("import ", "a program; use pulumi preview --json"),
    ("package ", "a program; use pulumi preview --json"),
    ("using ", "a program; use pulumi preview --json"),
    ("#!", "a script"),
    ("<", "XML or HTML"),
];

/// What a file's first document looks like. It is taken before the search, which takes the document apart.
pub(super) struct Impression<'t> {
    heading: Span,
    /// Its `kind`, or that of its first item, or `""`.
    kind: String,
    is_empty_list: bool,
    /// Whether, as a Pulumi project, it holds its own program.
    is_yaml_program: bool,
    /// What it is, if that is plainly something else.
    foreign: Option<&'static str>,
    /// What to call it if it is in no known format.
    description: Description<'t>,
}

/// It is put into words only for a file that holds nothing.
enum Description<'t> {
    Known(&'static str),
    Data { syntax: Syntax, kind: &'static str, first_keys: Vec<Cow<'t, str>> },
}

impl<'t> Impression<'t> {
    pub fn of(parsed: &Parsed<'t>) -> Option<Self> {
        let document = parsed.documents.first()?;
        let first_item = document.get("items").unwrap_or(document).items().first();
        Some(Self {
            heading: Place::heading(Span::NONE, document),
            kind: first_item.unwrap_or(document).str_at("kind").to_owned(),
            is_empty_list: document.is_list() && document.is_zero(),
            is_yaml_program: program::is_yaml(document),
            foreign: foreign::by_content(document),
            description: Description::of(document, parsed.syntax),
        })
    }
}

impl Verdict<'_> {
    /// Forgets all that was found in a file that is not meant for us, and notes what it is.
    #[inline(never)]
    pub(super) fn pass_over_if_foreign(&mut self, first: &Option<Impression>, file_name: &str, is_template: bool) {
        let what = if is_template { Some("a Helm template") } else { self.foreign_file(first, file_name) };
        if let Some(what) = what {
            (self.findings, self.found, self.skipped) = Default::default();
            // Advice on what to check instead is for whoever names the file.
            self.passed_over = what.split(';').next().map(str::to_owned);
        }
    }

    fn foreign_file(&self, first: &Option<Impression>, file_name: &str) -> Option<&'static str> {
        let by_name = foreign::by_name(file_name);
        if by_name == Some(foreign::KUSTOMIZATION) && self.found.is_empty() {
            return by_name;
        }
        let origins = self.found.iter().map(|found| &found.origin).chain(self.skipped.iter().map(|one| &one.origin));
        let mut formats = origins.map(|origin| origin.format);
        let is_of_our_tools = formats.any(|format| format != FileFormat::Value)
            || self.format.is_some_and(|format| !matches!(format, FileFormat::Kubectl | FileFormat::Value));
        if is_of_our_tools || (!self.readable && looks_like_manifest(self.text)) {
            return None;
        }
        let known = by_name.or(first.as_ref().and_then(|first| first.foreign));
        match first {
            // A bare value is known only by its fields, which is weaker evidence than a name.
            _ if known.is_some() || !self.found.is_empty() => known,
            None if self.readable => Some("an empty file"),
            _ if self.is_kustomize_patch() => self.readable.then_some("a patch that names no kind"),
            _ => Some("in no format that Plumbline knows"),
        }
    }

    #[inline(never)]
    pub(super) fn explain_nothing(&mut self, first: &Option<Impression>, file_name: &str, registry: &Registry) {
        let place = Place::text(first.as_ref().map_or(Span::new(0, 0), |first| first.heading));
        let text = self.text.trim_start_matches('\u{feff}');
        let among = |texts: &[(&str, &'static str)]| {
            let known = texts.iter().find(|(start, _)| text.lines().take(4).any(|line| line.starts_with(start)));
            known.map(|&(_, what)| what)
        };
        let is_read_at_all = first.is_some() || self.readable;
        let (code, what) = match (self.format, first) {
            // What could not be read may be just what we look for, and an error has said why nothing was checked.
            (Some(_), _) if !self.readable || self.findings.errors() > 0 => return,
            (Some(FileFormat::PulumiYaml), Some(first)) => return self.explain_project(first, place),
            (Some(format), Some(first)) => (&codes::NOTHING_FOUND, describe(format, &first.kind)),
            _ if let Some(what) = foreign::by_name(file_name).filter(|_| is_read_at_all).or(among(&OTHER_TEXTS)) => {
                // Its syntax errors are not ours to report.
                self.findings = Findings::default();
                (&codes::NOTHING_FOUND, what.to_owned())
            }
            _ if let Some(what) = among(&PRINTOUTS) => {
                // Its syntax errors would only hide the cause.
                self.findings = Findings::default();
                (&codes::UNRECOGNISED, what.to_owned())
            }
            _ if !self.readable => return,
            (_, Some(Impression { foreign: Some(what), .. })) => (&codes::NOTHING_FOUND, (*what).to_owned()),
            (_, Some(first)) if first.is_empty_list => (&codes::NOTHING_FOUND, "an empty list".to_owned()),
            (_, Some(first)) => (&codes::UNRECOGNISED, first.description.to_string()),
            (_, None) => {
                self.findings.add(&codes::EMPTY, place, "the text is empty: it holds no document").help(HELP);
                return;
            }
        };
        let mut draft = self.findings.add(code, place, format_args!("found nothing to check: this seems to be {what}"));
        match self.skipped.first() {
            _ if self.format.is_none() && first.as_ref().is_some_and(|first| first.description.to_string() == what) => {
                draft.help(format_args!("{HELP} For a bare value, name its model."))
            }
            _ if self.format.is_none() => draft.help(HELP),
            Some(Skipped { origin, reason }) if origin.name.is_empty() => {
                draft.help(format_args!("It was left out: {reason}."))
            }
            Some(Skipped { origin, reason }) => {
                draft.help(format_args!("{} was left out: {reason}.", Quoted(&origin.name)))
            }
            None => {
                let names = type_names(registry, self.format);
                draft.help(format_args!("It holds none of these types: {}.", names.join(", ")))
            }
        };
    }

    fn explain_project(&mut self, project: &Impression, place: Place) {
        let (message, help) = if project.is_yaml_program {
            (
                "only the keys and references of this Pulumi program were checked, and no resource's inputs",
                "To check those, load each package's schema, which pulumi package get-schema prints.",
            )
        } else {
            (
                "found nothing to check: this seems to be a Pulumi project in another language than YAML",
                "Check what it deploys: pulumi preview --json | plumbline check -",
            )
        };
        self.findings.add(&codes::NOTHING_FOUND, place, message).help(help);
    }
}

/// Whether a text that cannot be read has the two keys that every manifest has.
fn looks_like_manifest(text: &str) -> bool {
    let has_key = |key: &str| {
        let is_key =
            |(at, _): (usize, &str)| text[at + key.len()..].trim_start_matches(['"', '\'', '”', ' ']).starts_with(':');
        text.match_indices(key).any(is_key)
    };
    has_key("apiVersion") && has_key("kind")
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

impl<'t> Description<'t> {
    fn of(document: &Value<'t>, syntax: Syntax) -> Self {
        if document.get("RequestId").is_some() {
            return Self::Known("a reply of an Alibaba Cloud API with no AckConfig");
        }
        if document.as_str().is_some() {
            return Self::Known("plain text");
        }
        let object = document.items().first().unwrap_or(document);
        let shown = if object.get(pulumi::SIGNATURE).is_some() { 0 } else { KEYS_SHOWN };
        let first_keys = object.entries().iter().take(shown).map(|entry| entry.key.clone()).collect();
        Self::Data { syntax, kind: document.kind(), first_keys }
    }
}

impl Display for Description<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let (syntax, kind, first_keys) = match self {
            Self::Known(words) => return out.write_str(words),
            Self::Data { syntax, kind, first_keys } => (syntax, kind, first_keys),
        };
        write!(out, "{} that holds {kind}", if *syntax == Syntax::Json { "JSON" } else { "YAML" })?;
        for (index, key) in first_keys.iter().enumerate() {
            write!(out, "{} {}", if index == 0 { ", with keys such as" } else { "," }, Quoted(key))?;
        }
        Ok(())
    }
}

/// The types that are checked, by the names that a file of this format has for them.
fn type_names(registry: &Registry, format: Option<FileFormat>) -> Vec<&str> {
    if !matches!(format, Some(FileFormat::Terraform | FileFormat::TerraformPlan | FileFormat::TerraformState)) {
        return registry.models.iter().map(|model| &*model.name).collect();
    }
    let occurrences = registry.models.iter().flat_map(|model| model.occurrences);
    occurrences.flat_map(|occurrence| occurrence.terraform).copied().collect()
}
