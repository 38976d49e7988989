//! A whole file. It is parsed once, each of its documents gets its own model and YAML dialect, and one report,
//! completion, hover and fixes serve all of it.

mod as_model;
mod assist;
mod comments;
mod conversion;
mod foreign;
mod inspect;
mod judge;
mod nothing;
mod outline;
mod partial;
mod placeholders;
mod request;
mod resource;
mod results;
mod secrets;
mod template;
mod verdict;

pub use as_model::is_list;
pub use assist::Tokens;
pub(crate) use assist::complete;
pub use conversion::{Conversion, ConversionOptions};
pub use inspect::Inspection;
pub use outline::{Language, Outline, OutlineProblem, OutlineResource};
pub use partial::Partiality;
pub use placeholders::Placeholders;
pub use resource::{Expression, ResourceId, ResourceInspection};
pub use results::{Extraction, FileProblem, FileReport, Found, FoundValue, Provenance, Skipped};
pub use secrets::{GAP, Gap, GapReason, RedactOptions, Redaction, UncheckedPart};

use crate::definitions::{Definitions, Supplied};
use crate::find::{self, Contents, Finder, Sibling};
use crate::packages::Packages;
use crate::{Model, Registry};
use plumbline_edit::{Edited, apply_fix};
use plumbline_syntax::problem::{Findings, Problem, Report};
use plumbline_syntax::text::{Lines, Range};
use plumbline_syntax::tree::{Path, Value, pointer};
use plumbline_syntax::{Dialect, Parsed, Progress, ReadOptions, Syntax, normalise, parse, parse_any};
use secrets::Secrets;
use verdict::Verdict;

/// The share of a check's time that goes to parsing, for progress reports.
const PARSING: f64 = 0.65;

/// Where the documents of a file get their models from.
#[derive(Clone, Copy)]
pub enum Models<'m> {
    /// Each document, or each item of one that is a list, is a value of this model.
    One(&'m Model),
    /// Each document is recognised, and searched for values of these models and of the loaded packages.
    Recognised(&'m Registry),
}

#[derive(Clone, Copy, Default)]
pub struct CheckOptions<'o> {
    /// Leaves `value` out of each found, for callers that want only the verdicts.
    pub omit_values: bool,
    /// Under one model, lists each document or list item in `found`. Its problems stay the file's own.
    pub list_values: bool,
    pub progress: Progress<'o>,
    pub packages: Option<Packages<'o>>,
    /// The other files of a Terraform file's folder. Variables and locals are followed into them.
    pub siblings: &'o [Sibling],
    /// For a file that nobody named. If it is not ours or holds nothing to check, that is no problem.
    pub pass_over: bool,
}

/// Judging takes the documents apart, so those methods take the file. Clone it to ask again without parsing again.
#[derive(Clone)]
pub struct File<'t, 'm> {
    text: &'t str,
    name: &'m str,
    models: Models<'m>,
    /// As written: repeated keys are all there, and Pulumi's encodings are plain maps and strings.
    parsed: Parsed<'t>,
    /// What parsing found.
    findings: Findings,
    definitions: Definitions,
    partiality: Option<Partiality>,
    placeholders: Placeholders,
}

impl<'t, 'm> File<'t, 'm> {
    /// `name` is the file's name or path, or `""`. It settles what the text cannot, such as what an empty file is.
    pub fn open(text: &'t str, name: &'m str, models: Models<'m>, progress: Progress) -> Self {
        let dialect_of = |document: &Value| models.dialect_of(document);
        let reading =
            ReadOptions { file_name: name, progress: progress.stage(0.0, PARSING), ..models.reading(&dialect_of) };
        let (parsed, findings) = match models {
            Models::Recognised(_) => parse_any(text, reading),
            Models::One(_) => {
                let mut findings = Findings::default();
                (parse(text, reading, &mut findings), findings)
            }
        };
        let mut definitions = Definitions::default();
        if let Models::Recognised(registry) = models {
            let own = parsed.documents.iter().flat_map(|document| registry.manifests.definitions_in(document));
            own.for_each(|definition| definitions.add(definition));
        }
        Self {
            text,
            name,
            models,
            parsed,
            findings,
            definitions,
            partiality: None,
            placeholders: Placeholders::default(),
        }
    }

    /// Custom resources are judged by these definitions too, after those that the file has itself.
    pub fn with_definitions(mut self, supplied: Option<Supplied>) -> Self {
        self.definitions.supplied = supplied;
        self
    }

    /// Its Kubernetes objects are judged as parts, from which nothing is missing.
    pub fn with_partiality(self, partiality: Option<Partiality>) -> Self {
        Self { partiality, ..self }
    }

    /// The file must have been opened with the text that [`Placeholders::mask`] left.
    pub fn with_placeholders(self, placeholders: Placeholders) -> Self {
        Self { placeholders, ..self }
    }

    /// One report on the whole file. A value that omits a field with a default is not at fault.
    pub fn check(self, options: CheckOptions) -> FileReport<'t> {
        self.judge_with_secrets(options).into_file_report()
    }

    /// The same verdict, with a report for each value that was found.
    pub fn extract(self, options: CheckOptions) -> Extraction<'t> {
        self.judge_with_secrets(options).into_extraction()
    }

    /// The report of [`Model::check`], which has no use for the places of secrets. Only a problem could give one
    /// away, so a clean text is not searched for any.
    pub(crate) fn report(self, model: &Model, defaults: bool, progress: Progress) -> Report {
        let (text, name, models) = (self.text, self.name, self.models);
        let options = CheckOptions { progress, ..CheckOptions::default() };
        let report = self.judge(defaults, options, Secrets::default()).into_report();
        if report.problems.is_empty() || !secrets::may_be_in(text, model) {
            return report;
        }
        let mut file = File::open(text, name, models, Progress::default());
        let secrets = file.mark_secrets(None);
        file.judge(defaults, CheckOptions::default(), secrets).into_report()
    }

    /// The text with the fix of one of its problems applied, if that has one.
    pub fn fix(&self, problem: &Problem) -> Option<Edited> {
        Some(apply_fix(self.text, problem.fix.as_ref()?, problem.document.unwrap_or(0) as usize))
    }

    /// The range of the value at a pointer, or else of its nearest parent that is there.
    pub fn locate(&self, path: &str, document: usize) -> Option<Range> {
        let document = self.normalised(document)?;
        let mut value = &document;
        for step in pointer::steps(path) {
            let Some(child) = value.child(&step) else { break };
            value = child;
        }
        Lines::new(self.text).range(value.span)
    }

    fn judge_with_secrets(mut self, options: CheckOptions) -> Verdict<'t> {
        let secrets = self.mark_secrets(options.packages);
        self.judge(true, options, secrets)
    }

    fn judge(self, defaults: bool, options: CheckOptions, secrets: Secrets) -> Verdict<'t> {
        let Self { text, name, models, mut parsed, findings, definitions, partiality, placeholders } = self;
        placeholders.make_unknown(&mut parsed.documents);
        let options = CheckOptions { progress: options.progress.stage(PARSING, 1.0), ..options };
        let mut verdict = Verdict { partiality, ..Verdict::new(text, &parsed, findings, secrets) };
        match models {
            Models::One(model) => verdict.judge_as(model, parsed, defaults, options),
            Models::Recognised(registry) => verdict.find_and_judge(registry, &definitions, name, parsed, options),
        }
        let in_values = verdict.found.iter_mut().flat_map(|found| &mut found.problems);
        in_values.chain(&mut verdict.findings.problems).for_each(|problem| placeholders.protect(problem));
        options.progress.report(1, 1);
        verdict
    }

    /// A copy of one document, as the checks take it.
    fn normalised(&self, index: usize) -> Option<Value<'t>> {
        let mut document = self.parsed.documents.get(index)?.clone();
        if !self.parsed.is_hcl {
            normalise(&mut document, &Path::ROOT, self.text, false, &mut Findings::default());
        }
        Some(document)
    }
}

impl Models<'_> {
    fn dialect_of(self, document: &Value) -> Dialect {
        match self {
            Self::One(model) => model.dialect(),
            Self::Recognised(registry) => find::dialect_of(document, registry),
        }
    }

    fn reading<'r>(self, dialect_of: &'r dyn Fn(&Value) -> Dialect) -> ReadOptions<'r> {
        match self {
            Self::One(model) => ReadOptions { dialect: model.dialect(), ..ReadOptions::default() },
            Self::Recognised(_) => ReadOptions { dialect_of: Some(dialect_of), ..ReadOptions::default() },
        }
    }
}

/// Normalises a document as its own tool reads it. kubectl passes JSON on as it is, to a server that
/// refuses a repeated key.
fn normalise_for(
    dialect_of: &dyn Fn(&Value) -> Dialect,
    syntax: Syntax,
    document: &mut Value,
    text: &str,
    findings: &mut Findings,
) {
    let refuses_repeats = syntax == Syntax::Json && dialect_of(document) == Dialect::Kubectl;
    normalise(document, &Path::ROOT, text, refuses_repeats, findings);
}

fn contents_of<'t>(finder: Finder<'_, 't>, document: Value<'t>, is_hcl: bool) -> Contents<'t> {
    if is_hcl { finder.in_terraform_source(document) } else { finder.in_data(document) }
}
