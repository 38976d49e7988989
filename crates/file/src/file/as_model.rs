//! Judges every document of a file as a value of one model.

use super::request::unset_fields;
use super::results::{Found, Provenance};
use super::secrets::{self, Screen, Secrets};
use super::verdict::Verdict;
use super::{CheckOptions, File, Models, normalise_for};
use crate::{Model, Outcome};
use plumbline_convert::import::FileFormat;
use plumbline_schema::check::{Checker, Settings};
use plumbline_schema::shape::Schema;
use plumbline_syntax::problem::{Findings, Place, codes};
use plumbline_syntax::text::{Lines, Span};
use plumbline_syntax::tree::{Path, Value};
use plumbline_syntax::{Parsed, Progress};

/// Whether a document is a list of values, as kubectl prints one, and not a value itself.
pub fn is_list(document: &Value, schema: &Schema) -> bool {
    // The kind of a typed list is that of its items with `List` after it.
    let kind = document.str_at("kind");
    let is_list_kind = kind.is_empty()
        || kind.strip_suffix("List").is_some_and(|item| item.is_empty() || item == schema.root_shape().name);
    is_list_kind && document.get("items").is_some_and(Value::is_list) && schema.root_shape().field("items").is_none()
}

impl<'t> Verdict<'t> {
    pub(super) fn judge_as(&mut self, model: &Model, mut parsed: Parsed<'t>, defaults: bool, options: CheckOptions) {
        refuse_empty(&parsed, &mut self.findings);
        // A listed value may go on to be code, which would then state each default.
        let defaults = defaults && !(options.list_values && model.leaves_defaults_to_server());
        let settings = Settings { text: self.text, defaults, ..Settings::default() };
        let mut judged = 0;
        for index in 0..parsed.documents.len() {
            self.findings.document = parsed.number(index);
            let document = &mut parsed.documents[index];
            normalise_for(&|_| model.dialect(), parsed.syntax, document, self.text, &mut self.findings);
            let (is_list, items) = (is_list(document, model), Path::at("/items").hiding(document.secret));
            let values = if is_list { document.items_at("items") } else { std::slice::from_mut(document) };
            for (position, value) in values.iter_mut().enumerate() {
                let path = if is_list { items.index(position) } else { Path::ROOT };
                if let Some(partiality) = self.partiality.filter(|_| model.server().is_some()) {
                    partiality.apply(value);
                }
                let earlier_errors = self.findings.errors();
                let mut checker = Checker::new(model, settings, &mut self.findings);
                if options.list_values {
                    checker.check_and_keep(value, &path);
                } else {
                    checker.check(value, &path);
                }
                let Checker { applied, secrets, .. } = checker;
                self.defaults.extend(applied.into_iter().map(|applied| (index, applied)));
                secrets.into_iter().for_each(|field| self.note_secret_field("", field));
                judged += 1;
                self.report_progress(judged, value.span, options.progress);
                if options.list_values {
                    self.list_value(model, value.take(), &path, self.findings.errors() == earlier_errors);
                }
            }
        }
        self.findings.document = None;
        self.checked = judged > 0;
    }

    fn list_value(&mut self, model: &Model, value: Value<'t>, path: &Path, valid: bool) {
        let origin = Provenance {
            format: FileFormat::Value,
            name: String::new(),
            resource_type: None,
            pointer: path.pointer(),
            document: self.findings.document,
            range: self.lines.range(value.span).unwrap_or_default(),
            unset: unset_fields(&value, model.root_shape()),
        };
        self.found.push(Found {
            model: model.name.clone(),
            checks: model.server().map(|server| server.checks()),
            origin,
            valid,
            problems: Vec::new(),
            unchecked: Vec::new(),
            dropped: Vec::new(),
            value: Some(Value { secret: value.secret || path.secret, ..value }),
        });
    }
}

impl<'t> File<'t, '_> {
    /// Checks a text that should be one value of `model`, and gives the value if it is valid.
    pub(crate) fn only_value(text: &'t str, model: &Model, defaults: bool) -> Outcome<Value<'t>> {
        let open = || File::open(text, "", Models::One(model), Progress::default());
        let outcome = open().value_of(model, defaults, &Secrets::default());
        // Only a problem or an alias could give a secret away, so a clean text is not searched for any.
        if (outcome.report.problems.is_empty() && !text.contains('*')) || !secrets::may_be_in(text, model) {
            return outcome;
        }
        let mut file = open();
        let secrets = file.mark_secrets(None);
        file.value_of(model, defaults, &secrets)
    }

    fn value_of(self, model: &Model, defaults: bool, secrets: &Secrets) -> Outcome<Value<'t>> {
        let File { text, mut parsed, mut findings, .. } = self;
        refuse_empty(&parsed, &mut findings);
        if let [document] = &mut parsed.documents[..] {
            normalise_for(&|_| model.dialect(), parsed.syntax, document, text, &mut findings);
        }
        match &mut parsed.documents[..] {
            [] => {}
            [list, ..] if is_list(list, model) => refuse_several(list, "a list", &mut findings),
            [_, second, ..] => refuse_several(second, "several documents", &mut findings),
            [value] => {
                let settings = Settings { text, defaults, ..Settings::default() };
                Checker::new(model, settings, &mut findings).check_and_keep(value, &Path::ROOT);
            }
        }
        let lines = Lines::new(text);
        let (mut report, screen) = (findings.finish(Some(&lines)), Screen::new(secrets, text, &lines));
        report.problems.iter_mut().for_each(|problem| screen.apply(problem));
        Outcome { value: parsed.documents.pop().filter(|_| report.valid), report }
    }
}

fn refuse_several(extra: &Value, what: &str, findings: &mut Findings) {
    let message = format_args!("the text holds {what}, and parse takes one value");
    findings
        .add(&codes::SEVERAL_DOCUMENTS, Place::heading(Span::NONE, extra), message)
        .help("Give one value at a time. check takes them all.");
}

fn refuse_empty(parsed: &Parsed, findings: &mut Findings) {
    if parsed.documents.is_empty() && parsed.readable {
        findings
            .add(&codes::EMPTY, Place::ROOT, "the text is empty: it holds no document")
            .help("Give a value in JSON or YAML.");
    }
}
