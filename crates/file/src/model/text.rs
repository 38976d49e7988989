//! Operations on JSON or YAML text.

use super::{Options, Outcome};
use crate::Model;
use plumbline_schema::check::{Checker, remove_placeholders};
use plumbline_schema::shape::Schema;
use plumbline_syntax::problem::{Findings, Place, Report, codes};
use plumbline_syntax::text::{Lines, Span};
use plumbline_syntax::tree::{Path, Value};
use plumbline_syntax::{Parsed, Progress, ReadOptions, read};

/// The share of a check's time that goes to reading, for progress reports.
const READING: f64 = 0.7;
const VALUES_PER_PROGRESS_REPORT: usize = 128;

/// Whether a document is a list of values, as kubectl prints one, and not a value itself.
pub fn is_list(document: &Value, model: &Schema) -> bool {
    document.get("items").is_some_and(Value::is_list)
        && matches!(document.str_at("kind"), "" | "List" | "NodeList")
        && model.root_shape().field("items").is_none()
}

impl Model {
    pub fn check(&self, text: &str, options: Options) -> Report {
        self.check_with_progress(text, options, Progress::default())
    }

    pub fn check_with_progress(&self, text: &str, options: Options, progress: Progress) -> Report {
        let mut findings = Findings::default();
        let mut parsed = self.read(text, progress.stage(0.0, READING), &mut findings);
        refuse_empty(&parsed, &mut findings);
        let mut checker = Checker::new(self, text, options.defaults, &mut findings);
        check_documents(&mut checker, &mut parsed, progress.stage(READING, 1.0));
        progress.report(1, 1);
        findings.finish(Some(&Lines::new(text)))
    }

    /// Checks one document, and gives its value if it is valid.
    pub fn parse<'t>(&self, text: &'t str, options: Options) -> Outcome<Value<'t>> {
        let mut findings = Findings::default();
        let mut parsed = self.read(text, Progress::default(), &mut findings);
        refuse_empty(&parsed, &mut findings);
        let list = parsed.documents.first().filter(|first| is_list(first, self));
        if let Some(extra) = list.or(parsed.documents.get(1)) {
            let what = if list.is_some() { "a list" } else { "several documents" };
            findings
                .add(
                    &codes::SEVERAL_DOCUMENTS,
                    Place::heading(Span::NONE, extra),
                    format_args!("the text holds {what}, and parse takes one value"),
                )
                .help("Use check for the verdict on all of them, or extract for their values.");
        } else if let Some(document) = parsed.documents.first_mut() {
            Checker::new(self, text, options.defaults, &mut findings).root(document, &Path::ROOT);
            remove_placeholders(document, true);
        }
        let report = findings.finish(Some(&Lines::new(text)));
        Outcome { value: parsed.documents.pop().filter(|_| report.valid), report }
    }

    /// Reads a text the way this model's real system does.
    pub fn read<'t>(&self, text: &'t str, progress: Progress, findings: &mut Findings) -> Parsed<'t> {
        read(text, ReadOptions { dialect: self.dialect(), dialect_of: None, progress }, findings)
    }
}

fn refuse_empty(parsed: &Parsed, findings: &mut Findings) {
    if parsed.documents.is_empty() && parsed.readable {
        findings
            .add(&codes::EMPTY, Place::ROOT, "the text is empty: it holds no document")
            .help("Give a value in JSON or YAML.");
    }
}

/// Checks each document, or each item of one that is a list.
pub(super) fn check_documents(checker: &mut Checker, parsed: &mut Parsed, progress: Progress) {
    let mut count = 0usize;
    for index in 0..parsed.documents.len() {
        checker.findings.document = parsed.number(index);
        let document = &mut parsed.documents[index];
        let (is_list, items) = (is_list(document, checker.schema), Path::at("/items").hiding(document.secret));
        let values = match is_list {
            true => document.get_mut("items").map(Value::items_mut).unwrap_or_default(),
            false => std::slice::from_mut(document),
        };
        for (position, value) in values.iter_mut().enumerate() {
            checker.root(value, &if is_list { items.index(position) } else { Path::ROOT });
            count += 1;
            if count.is_multiple_of(VALUES_PER_PROGRESS_REPORT) {
                progress.report(value.span.end as usize, checker.text.len());
            }
        }
    }
    checker.findings.document = None;
}
