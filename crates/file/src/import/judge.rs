//! What happens to each value once a walk has come near it.

use super::respell::Respeller;
use super::{Format, Found, Importer, Provenance, Skipped, Source, Spelling, dropped, fixes, partial};
use crate::Model;
use plumbline_schema::check::{Checker, remove_placeholders};
use plumbline_schema::shape::{Origin, snake_case};
use plumbline_syntax::hcl;
use plumbline_syntax::problem::{Findings, Place, codes};
use plumbline_syntax::text::{Quoted, Span, TextEdit, nearest, same_words};
use plumbline_syntax::tree::{Data, Entry, Path, Value};

const FOUND_PER_PROGRESS_REPORT: usize = 128;

/// What a file is for, which decides how it is judged.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    /// A tool wrote down what exists. What it omits is the zero value, and what we do not know is dropped.
    Record,
    /// A tool will read it. What it omits takes its default, and only that tool's own spelling will do.
    Request,
    /// A bare value. What it omits takes its default.
    Value,
}

/// How to read what a walk has met.
#[derive(Clone, Copy)]
pub(super) struct Job<'j> {
    pub model: &'j Model,
    pub format: Format,
    pub spelling: Spelling,
    pub purpose: Purpose,
    pub name: &'j str,
    /// See [`Source::stays_list`].
    pub stays_list: &'static str,
    /// See [`Source::exclusive`].
    pub exclusive: &'static [&'static str],
    /// Keys at the top that belong to the tool and not to the value.
    pub reserved: &'static [&'static str],
    pub reshape: Option<fn(&mut Value)>,
}

impl<'j> Job<'j> {
    pub fn new(source: &Source, format: Format, spelling: Spelling, purpose: Purpose, name: &'j str) -> Self {
        let Source { model, stays_list, exclusive, .. } = *source;
        Self { model, format, spelling, purpose, name, stays_list, exclusive, reserved: &[], reshape: None }
    }
}

impl<'t> Importer<'_, 't> {
    /// Follows `steps` from `value`, through any lists, and judges what lies at their end.
    pub(super) fn reach(&mut self, value: &mut Value<'t>, steps: &[&str], path: &Path, job: &Job) {
        let path = &path.hiding(value.secret);
        if let Some(content) = hcl::dynamic_content(value) {
            self.findings.leave_unchecked(path.pointer());
            return self.reach(content, steps, path, job);
        }
        if partial::is_partial(value) && !steps.is_empty() {
            self.findings.leave_unchecked(path.pointer());
        }
        match (&mut value.data, steps) {
            (Data::Null | Data::Broken, _) => {}
            (Data::Unknown(_), _) => self.skip(value, path, job, "its value is not known yet"),
            // Terraform records even a single block as a list.
            (Data::List(items), _) if !steps.is_empty() || job.spelling == Spelling::Terraform => {
                for (index, item) in items.iter_mut().enumerate() {
                    self.reach(item, steps, &path.index(index), job);
                }
            }
            (_, []) => self.judge(value, path, job),
            (_, [step, rest @ ..]) => {
                let wanted = if job.spelling == Spelling::Terraform { snake_case(step) } else { (*step).to_owned() };
                let mut earlier = None;
                for Entry { key, key_span, value, .. } in value.entries_mut() {
                    let path = &path.key(key, *key_span);
                    if job.purpose == Purpose::Request && !self.admits(key, &wanted, value, path, job.format) {
                        continue;
                    }
                    if job.purpose == Purpose::Request || same_words(key, step) {
                        if rest.is_empty()
                            && !hcl::is_dynamic(value)
                            && let Some(first) = earlier.replace(*key_span)
                        {
                            self.findings
                                .add(
                                    &codes::TOO_MANY_ITEMS,
                                    Place::key(path),
                                    format_args!("only one {wanted} block is allowed"),
                                )
                                .related(first, "the first is here")
                                .help("Merge the two.");
                        }
                        self.reach(value, rest, path, job);
                    }
                }
            }
        }
    }

    /// Whether a request's entry is the one on our way. One that the tool would refuse is reported, and still followed.
    pub(super) fn admits(&mut self, key: &str, wanted: &str, value: &Value, path: &Path, format: Format) -> bool {
        if key != wanted {
            if path.secret || nearest(key, &mut [wanted].into_iter()).is_none() {
                return false;
            }
            let message = format_args!("there is no argument {}; did you mean {wanted}?", Quoted(key));
            self.findings
                .add(&codes::UNKNOWN_FIELD, Place::key(path), message)
                .help(format_args!("Rename it to {wanted}."))
                .fix_edits("Rename it", vec![TextEdit::new(path.key_span, wanted)]);
        } else if format == Format::Terraform && !hcl::is_block(value) {
            super::respell::not_a_block(&mut self.findings, Place::key(path), wanted, value);
        }
        true
    }

    pub(super) fn skip(&mut self, value: &Value, path: &Path, job: &Job, reason: &str) {
        self.leave_out(value.span.or(path.key_span), path, job.format, job.name, reason);
    }

    pub(super) fn leave_out(&mut self, span: Span, path: &Path, format: Format, name: &str, reason: &str) {
        let origin = self.provenance(span, path, format, name);
        self.findings.leave_unchecked(path.pointer());
        self.skipped.push(Skipped { origin, reason: reason.to_owned() });
    }

    fn provenance(&self, span: Span, path: &Path, format: Format, name: &str) -> Provenance {
        Provenance {
            format,
            name: name.to_owned(),
            resource_type: self.resource_type.clone(),
            pointer: path.pointer(),
            document: self.findings.document,
            range: self.lines.range(span).unwrap_or_default(),
        }
    }

    fn judge(&mut self, written: &mut Value<'t>, path: &Path, job: &Job) {
        let (span, heading) = (written.span, Place::heading(path.key_span, written));
        let origin = self.provenance(span, path, job.format, job.name);
        let root = Path { key_span: path.key_span, secret: path.secret, ..Path::ROOT };
        let mut findings = Findings::default();
        findings.document = self.findings.document;
        if written.incomplete {
            findings.leave_unchecked(String::new());
        }
        let is_verbatim = job.spelling == Spelling::Documented;
        let mut value = match is_verbatim {
            true => written.take(),
            false => Respeller { job, text: self.text, findings: &mut findings }.root(written, &root),
        };
        value.secret |= path.secret;
        let dropped = if is_verbatim { Vec::new() } else { dropped::pointers(written, &value) };
        let mut checker = Checker::new(job.model, self.text, job.purpose != Purpose::Record, &mut findings);
        checker.converts_to_text = job.format == Format::PulumiYaml && job.model.origin != Origin::BuiltIn;
        checker.root(&mut value, &root);
        for pointer in &checker.secrets {
            match value.at(pointer) {
                Some(secret) if job.format == Format::PulumiYaml => self.hide(secret),
                // A state or a preview repeats its inputs elsewhere.
                _ => self.hide_all(),
            }
        }
        let translator = fixes::Translator { job, text: self.text, written, value: &value, base: &origin.pointer };
        for problem in &mut findings.problems {
            problem.span = if problem.span.is_none() { heading } else { problem.span };
            translator.translate(problem);
        }
        if matches!(job.format, Format::Terraform | Format::PulumiYaml) {
            partial::make_unknown(&mut value, &root, &mut findings);
        }
        self.claim(&origin.pointer, &mut findings);
        let report = findings.finish(Some(self.lines));
        let value = (!self.options.omit_values).then(|| {
            remove_placeholders(&mut value, true);
            value
        });
        self.found.push(Found {
            model: job.model.name.clone(),
            origin,
            valid: report.valid,
            problems: report.problems,
            unchecked: report.unchecked,
            dropped,
            value,
        });
        if self.found.len().is_multiple_of(FOUND_PER_PROGRESS_REPORT) {
            self.options.progress.report(span.end as usize, self.text.len());
        }
    }

    /// Moves the problems of normalising that lie under `base` to the value that was found there.
    fn claim(&mut self, base: &str, findings: &mut Findings) {
        let mut index = 0;
        while let Some(problem) = self.unclaimed.get(index) {
            if problem.pointer.strip_prefix(base).is_none_or(|rest| !rest.starts_with('/')) {
                index += 1;
                continue;
            }
            let mut problem = self.unclaimed.remove(index);
            problem.pointer = problem.pointer[base.len()..].to_owned();
            for related in &mut problem.related {
                related.pointer = related.pointer.get(base.len()..).unwrap_or("").to_owned();
            }
            findings.adopt(problem);
        }
    }
}
