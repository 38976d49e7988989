//! Finds the values of our types in another tool's file, brings each into its documented shape, and checks it.
//!
//! One file here walks each family of formats and hands what it meets to [`Importer::reach`]. What is particular to
//! a provider comes from its [`Source`].

mod bare;
mod dropped;
mod fixes;
mod found;
mod guess;
mod judge;
mod packaged;
mod partial;
mod pulumi;
mod respell;
mod search;
mod secrets;
mod source;
mod terraform;

pub use found::{Extraction, Found, Provenance, Skipped};
pub use source::{Format, Holder, Native, Sighting, Source, Spelling};

use crate::Registry;
use crate::packages::Packages;
use plumbline_syntax::problem::{Findings, Problem, Report};
use plumbline_syntax::text::{Lines, Range};
use plumbline_syntax::tree::{Path, Value, order};
use plumbline_syntax::{Dialect, Progress, ReadOptions, Syntax, normalise, parse_any};

/// The share of the time that goes to reading, for progress reports.
const READING: f64 = 0.6;

#[derive(Clone, Copy, Default)]
pub struct ExtractOptions<'o> {
    /// Leaves `value` out of each found, for callers that want only the verdicts.
    pub omit_values: bool,
    pub progress: Progress<'o>,
    pub packages: Option<Packages<'o>>,
}

struct Importer<'i, 't> {
    text: &'t str,
    lines: &'i Lines<'t>,
    sources: &'i [&'static Source],
    options: ExtractOptions<'i>,
    /// Problems of the file as a whole. Its `document` is the one being walked.
    findings: Findings,
    /// What normalising the document found. Each moves to the found value that it lies in.
    unclaimed: Vec<Problem>,
    found: Vec<Found<'t>>,
    skipped: Vec<Skipped>,
    secrets: Vec<Range>,
    is_all_secret: bool,
    format: Option<Format>,
    /// That of the resource being walked.
    resource_type: Option<String>,
}

pub fn extract<'t>(text: &'t str, registry: &Registry, options: ExtractOptions) -> Extraction<'t> {
    let sources: &Vec<_> = &registry.models.iter().flat_map(|model| model.sources).copied().collect();
    let dialect_of = |document: &Value| search::dialect(document, sources).unwrap_or_default();
    let progress = options.progress.stage(0.0, READING);
    let (mut parsed, findings) =
        parse_any(text, ReadOptions { dialect_of: Some(&dialect_of), progress, ..ReadOptions::default() });
    let lines = Lines::new(text);
    let mut importer = Importer {
        text,
        lines: &lines,
        sources,
        options: ExtractOptions { progress: options.progress.stage(READING, 1.0), ..options },
        findings,
        unclaimed: Vec::new(),
        found: Vec::new(),
        skipped: Vec::new(),
        secrets: Vec::new(),
        is_all_secret: false,
        format: None,
        resource_type: None,
    };
    importer.note_secrets(&parsed);
    for index in 0..parsed.documents.len() {
        importer.findings.document = parsed.number(index);
        importer.resource_type = None;
        let document = &mut parsed.documents[index];
        match parsed.is_hcl {
            true => importer.terraform_source(document),
            false => {
                let refuses = parsed.syntax == Syntax::Json && dialect_of(document) == Dialect::Kubectl;
                importer.document(document, refuses)
            }
        }
    }
    importer.findings.document = None;
    if importer.found.is_empty() {
        importer.explain_nothing(&parsed);
    }
    importer.finish_secrets(parsed.readable);
    options.progress.report(1, 1);
    let Importer { mut found, findings, skipped, secrets, format, .. } = importer;
    order::sort(&mut found, &|left, right| left.origin.range.start.offset.cmp(&right.origin.range.start.offset));
    let Report { problems, unchecked, .. } = findings.finish(Some(&lines));
    Extraction { format, found, skipped, unchecked, problems, secrets }
}

impl<'t> Importer<'_, 't> {
    fn document(&mut self, document: &mut Value<'t>, refuses_repeats: bool) {
        let mut normalising = Findings::default();
        normalising.document = self.findings.document;
        normalise(document, &Path::ROOT, self.text, refuses_repeats, &mut normalising);
        self.unclaimed = normalising.problems;
        if let Some(format) = pulumi::format_of(document) {
            self.format = Some(format);
            if format == Format::PulumiYaml {
                self.invocations(document, &Path::ROOT);
            }
            pulumi::walk(document, format, &mut |resource| self.resource(resource));
        } else if !self.terraform_record(document) {
            self.search(document, &Path::ROOT, Holder::TOP);
        }
        for problem in std::mem::take(&mut self.unclaimed) {
            self.findings.adopt(problem);
        }
    }
}
