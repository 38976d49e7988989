//! All that judging a file finds, and the forms in which callers get it.

use super::partial::Partiality;
use super::results::{Extraction, FileProblem, FileReport, Found, FoundValue, Skipped};
use super::secrets::{Screen, Secrets};
use plumbline_convert::import::FileFormat;
use plumbline_schema::check::Applied;
use plumbline_syntax::problem::{Findings, Problem, Report, Unchecked, codes};
use plumbline_syntax::text::{Lines, Range};
use plumbline_syntax::{Parsed, Syntax};

pub(super) struct Verdict<'t> {
    pub text: &'t str,
    pub lines: Lines<'t>,
    pub syntax: Syntax,
    pub readable: bool,
    pub documents: u32,
    /// Whether a model has judged anything.
    pub checked: bool,
    pub format: Option<FileFormat>,
    pub partiality: Option<Partiality>,
    /// What the file seems to be, if it was passed over.
    pub passed_over: Option<String>,
    /// The problems that lie in no found value. Its `document` is the one being judged.
    pub findings: Findings,
    pub found: Vec<Found<'t>>,
    pub skipped: Vec<Skipped>,
    pub secrets: Secrets,
    /// Under one model: what defaulting fills in, with the index of its document.
    pub defaults: Vec<(usize, Applied)>,
}

impl<'t> Verdict<'t> {
    pub fn new(text: &'t str, parsed: &Parsed, findings: Findings, secrets: Secrets) -> Self {
        Self {
            text,
            lines: Lines::new(text),
            syntax: parsed.syntax,
            readable: parsed.readable,
            documents: parsed.documents.len() as u32,
            checked: false,
            format: None,
            partiality: None,
            passed_over: None,
            findings,
            found: Vec::new(),
            skipped: Vec::new(),
            secrets,
            defaults: Vec::new(),
        }
    }

    /// The report on what lies in no found value, and the ranges that must not be shown. Every problem is screened
    /// here, so none leaves by another way.
    fn finish(&mut self) -> (Report, Vec<Range>) {
        let screen = Screen::new(&self.secrets, self.text, &self.lines);
        // The limit on problems holds for the file and its values together.
        let mut in_found: Vec<_> = self.found.iter_mut().map(|found| &mut found.problems).collect();
        let mut report = std::mem::take(&mut self.findings).finish_with_parts(&mut in_found, Some(&self.lines));
        report.problems.iter_mut().chain(in_found.into_iter().flatten()).for_each(|problem| screen.apply(problem));
        (report, screen.ranges)
    }

    pub fn into_extraction(mut self) -> Extraction<'t> {
        let (Report { problems, mut unchecked, .. }, secrets) = self.finish();
        unchecked.extend(self.skipped.iter().map(place_of));
        Extraction { format: self.format, found: self.found, skipped: self.skipped, unchecked, problems, secrets }
    }

    pub fn into_file_report(mut self) -> FileReport<'t> {
        let (Report { mut valid, problems, mut unchecked }, secrets) = self.finish();
        let mut problems: Vec<_> = problems.into_iter().map(|problem| FileProblem { problem, found: None }).collect();
        let mut found = Vec::with_capacity(self.found.len());
        for (index, one) in (0..).zip(self.found) {
            valid &= one.valid;
            problems.extend(one.problems.into_iter().map(|problem| FileProblem { problem, found: Some(index) }));
            unchecked.extend(one.unchecked);
            let Found { model, checks, origin, valid, dropped, value, .. } = one;
            found.push(FoundValue { model, checks, origin, valid, dropped, value });
        }
        problems.sort_by_cached_key(|one| rank(&one.problem));
        let Self { format, syntax, readable, documents, skipped, .. } = self;
        FileReport {
            valid,
            checked: self.checked || !found.is_empty(),
            problems,
            unchecked,
            format,
            passed_over: self.passed_over,
            syntax,
            readable,
            documents,
            found,
            skipped,
            secrets,
            secret_fields: self.secrets.take_plain(),
        }
    }

    /// A report whose pointers all start at their document, as an editor wants them.
    pub fn into_report(mut self) -> Report {
        let (mut report, _) = self.finish();
        report.unchecked.extend(self.skipped.iter().map(place_of));
        for mut found in self.found {
            found.start_at_document();
            report.valid &= found.valid;
            report.problems.append(&mut found.problems);
            report.unchecked.append(&mut found.unchecked);
        }
        report.problems.sort_by_cached_key(rank);
        report
    }
}

/// File order, with the notice that more problems follow at the end.
pub(super) fn rank(problem: &Problem) -> u32 {
    if problem.code == codes::TOO_MANY_PROBLEMS.name { u32::MAX } else { problem.span.start }
}

fn place_of(Skipped { origin, .. }: &Skipped) -> Unchecked {
    Unchecked { pointer: origin.pointer.clone(), document: origin.document, reason: None }
}
