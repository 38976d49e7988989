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

use crate::convert::packages::Packages;
use crate::problem::{Findings, Problem, Report};
use crate::syntax::{Dialect, Parsed, Progress, ReadOptions, Syntax, parse_any, settle};
use crate::text::search::cut;
use crate::text::{Lines, Range};
use crate::tree::{Path, Value, order};

/// The share of the time that goes to reading, for progress reports.
const READING: f64 = 0.6;
const SNIFFED_BYTES: usize = 1 << 16;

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
    sources: &'static [&'static Source],
    options: ExtractOptions<'i>,
    /// Problems of the file as a whole. Its `document` is the one being walked.
    findings: Findings,
    /// What settling the document found. Each moves to the found value that it lies in.
    unclaimed: Vec<Problem>,
    found: Vec<Found<'t>>,
    skipped: Vec<Skipped>,
    secrets: Vec<Range>,
    is_all_secret: bool,
    format: Option<Format>,
    /// That of the resource being walked.
    resource_type: Option<String>,
}

pub fn extract<'t>(text: &'t str, sources: &'static [&'static Source], options: ExtractOptions) -> Extraction<'t> {
    let (mut parsed, dialect, findings) = read(text, sources, options.progress.stage(0.0, READING));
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
            false => importer.document(document, parsed.syntax == Syntax::Json && dialect == Dialect::Kubectl),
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

/// Which YAML a text is in shows only once it is read, so this guesses, and reads again after a wrong guess.
fn read<'t>(text: &'t str, sources: &[&Source], progress: Progress) -> (Parsed<'t>, Dialect, Findings) {
    let head = &text[..text.floor_char_boundary(SNIFFED_BYTES)];
    let is_likely_manifest = cut(head, "apiVersion").is_some() && cut(head, "runtime:").is_none();
    let guessed = if is_likely_manifest { Dialect::Kubectl } else { Dialect::Pulumi };
    let (parsed, findings) = parse_any(text, ReadOptions { dialect: guessed, progress });
    let dialect = parsed.documents.iter().find_map(|document| search::dialect(document, sources)).unwrap_or_default();
    if dialect == guessed || parsed.syntax == Syntax::Json || parsed.is_hcl {
        return (parsed, dialect, findings);
    }
    drop(parsed);
    let (parsed, findings) = parse_any(text, ReadOptions { dialect, progress: Progress::default() });
    (parsed, dialect, findings)
}

impl<'t> Importer<'_, 't> {
    fn document(&mut self, document: &mut Value<'t>, refuses_repeats: bool) {
        let mut settling = Findings::default();
        settling.document = self.findings.document;
        settle(document, &Path::ROOT, self.text, refuses_repeats, &mut settling);
        self.unclaimed = settling.problems;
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
