//! Judges each value that is found in a file by its own model.

use super::nothing::Impression;
use super::partial::Partiality;
use super::request::unset_fields;
use super::results::{Found, Provenance, SecretPointer, Skipped};
use super::verdict::Verdict;
use super::{CheckOptions, contents_of, normalise_for};
use crate::definitions::Definitions;
use crate::find::{self, Finder, Part, Site};
use crate::{Registry, program};
use plumbline_convert::import::{
    FileFormat, FixTranslator, Naming, Purpose, Respeller, dropped_pointers, note_provider_defaults, partial,
};
use plumbline_schema::check::{Checker, SecretField, Settings};
use plumbline_schema::shape::{Checks, Faults, Origin, Sending};
use plumbline_syntax::problem::{Findings, Place, Problem};
use plumbline_syntax::text::Span;
use plumbline_syntax::tree::order::gather;
use plumbline_syntax::tree::{Path, Value, pointer};
use plumbline_syntax::{Parsed, Progress};
use std::collections::BTreeMap;

const VALUES_PER_PROGRESS_REPORT: usize = 128;

impl<'t> Verdict<'t> {
    pub(super) fn find_and_judge(
        &mut self,
        registry: &Registry,
        definitions: &Definitions,
        file_name: &str,
        parsed: Parsed<'t>,
        options: CheckOptions,
    ) {
        let impression = Impression::of(&parsed);
        let is_numbered = parsed.documents.len() > 1;
        self.found.reserve(parsed.documents.len());
        for (index, mut document) in (0..).zip(parsed.documents) {
            self.findings.document = is_numbered.then_some(index);
            let mut normalising = Findings::in_document(self.findings.document);
            if !parsed.is_hcl {
                let dialect_of = |document: &Value| find::dialect_of(document, registry);
                normalise_for(&dialect_of, parsed.syntax, &mut document, self.text, &mut normalising);
            }
            if !parsed.is_hcl && find::is_program(file_name, &document) {
                program::check(&document, self.text, find::is_project(file_name), options.packages, &mut self.findings);
            }
            // A patch may name any kind, where its kustomization gives it a target.
            let mut unheard = Findings::default();
            let findings = if self.is_kustomize_patch() { &mut unheard } else { &mut self.findings };
            let finder = Finder::new(registry, options.packages, findings).in_file(file_name).among(options.siblings);
            let contents = contents_of(finder.in_text(self.text).knowing(definitions), document, parsed.is_hcl);
            self.format = self.format.or(contents.format);
            for (site, reason) in contents.omitted {
                self.skipped.push(Skipped { origin: self.provenance(&site), reason });
            }
            let mut handed = self.hand_to_parts(normalising.problems, &contents.parts).into_iter();
            let first = self.found.len();
            for part in contents.parts {
                let findings = handed.next().unwrap_or_default();
                let (span, inner) = (part.site.span, part.inner_parts.clone());
                let mut found = self.judge_part(part, findings, options.omit_values);
                let said = || self.found[first..][inner.clone()].iter().flat_map(|part| &part.problems);
                found.problems.retain(|problem| !said().any(|earlier| earlier.span == problem.span));
                self.found.push(found);
                self.report_progress(self.found.len(), span, options.progress);
            }
        }
        self.findings.document = None;
        let start_of = |found: &Found| found.origin.range.start.offset;
        if !self.found.is_sorted_by_key(start_of) {
            self.found.sort_by_cached_key(start_of);
        }
        self.skipped.sort_by_cached_key(|skipped| skipped.origin.range.start.offset);
        let is_template = !parsed.is_hcl && self.set_template_aside();
        if options.pass_over || self.is_kustomize_patch() {
            self.pass_over_if_foreign(&impression, file_name, is_template);
        } else if self.found.is_empty() && !is_template {
            self.explain_nothing(&impression, file_name, registry);
        }
    }

    pub(super) fn is_kustomize_patch(&self) -> bool {
        self.partiality == Some(Partiality::KustomizePatch)
    }

    /// Gives each part the problems of normalising that lie in it, if there are any. The others are the file's.
    fn hand_to_parts(&mut self, problems: Vec<Problem>, parts: &[Part]) -> Vec<Vec<Problem>> {
        if problems.is_empty() {
            return Vec::new();
        }
        let mut handed = vec![Vec::new(); parts.len()];
        let by_pointer: BTreeMap<&str, usize> =
            gather(parts.iter().enumerate().rev().map(|(index, part)| (&*part.site.pointer, index)));
        for mut problem in problems {
            let Some((base, &index)) =
                pointer::ancestors(&problem.pointer).find_map(|outer| by_pointer.get_key_value(outer))
            else {
                self.findings.adopt(problem);
                continue;
            };
            for pointer in problem.related.iter_mut().map(|related| &mut related.pointer).chain([&mut problem.pointer])
            {
                *pointer = pointer.get(base.len()..).unwrap_or_default().to_owned();
            }
            handed[index].push(problem);
        }
        handed
    }

    #[inline(never)]
    fn judge_part(&mut self, mut part: Part<'t>, earlier: Vec<Problem>, omit_value: bool) -> Found<'t> {
        let heading = Place::heading(part.site.key_span, &part.written);
        let (mut findings, mut faults) = (Findings::in_document(self.findings.document), Faults::default());
        if part.written.incomplete {
            findings.leave_unchecked(String::new());
        }
        let mut value = part.documented_value(self.text, &mut findings, &mut faults);
        if let Some(partiality) = self.partiality.filter(|_| part.model.server().is_some()) {
            partiality.apply(&mut value);
        }
        let (Part { model, conventions, site, written, .. }, root) = (&part, &part.root_path());
        let is_respelt = conventions.naming != Naming::Documented;
        let dropped = if is_respelt { dropped_pointers(written, &value) } else { Vec::new() };

        let settings = Settings {
            text: self.text,
            defaults: conventions.purpose != Purpose::Record && !model.leaves_defaults_to_server(),
            converts_to_text: conventions.format == FileFormat::PulumiYaml && model.origin != Origin::BuiltIn,
            sending: conventions.is_sent.then_some(Sending { unchanged: &site.context.unchanged }),
            is_patch: model
                .destination
                .zip(site.resource_type.as_ref())
                .is_some_and(|(to, token)| to.is_patch_type(token)),
        };
        let mut checker = Checker::new(model, settings, &mut findings).knowing(faults);
        if omit_value && !is_respelt {
            checker.check(&mut value, root);
        } else {
            checker.check_and_keep(&mut value, root);
        }
        let Checker { secrets, faults, .. } = checker;
        part.check_beside(&value, &faults, settings.sending, &mut findings);
        for field in secrets {
            // A state or a preview repeats its inputs elsewhere.
            self.secrets.is_everywhere |= !matches!(conventions.format, FileFormat::PulumiYaml | FileFormat::Kubectl);
            self.note_secret_field(&site.pointer, field);
        }

        let translator =
            FixTranslator { schema: model, conventions, text: self.text, written, value: &value, base: &site.pointer };
        for problem in &mut findings.problems {
            problem.span = if problem.span.is_none() { heading } else { problem.span };
            translator.translate(problem);
            note_provider_defaults(problem, model, conventions, &value);
            site.context.note_references(problem);
        }
        if matches!(conventions.format, FileFormat::Terraform | FileFormat::PulumiYaml) {
            partial::make_unknown(&mut value, root, &mut findings);
        }
        // Their fixes are in the file's terms already.
        earlier.into_iter().for_each(|problem| findings.adopt(problem));
        let report = findings.finish_as_part(&mut self.findings, Some(&self.lines));
        let value = (!omit_value).then(|| part.with_open_variables(settings).unwrap_or(value));
        let unset = value.as_ref().and_then(|value| unset_fields(value, model.root_shape()));
        Found {
            model: model.name.clone(),
            checks: model
                .server()
                .map(|server| if self.is_kustomize_patch() { Checks::Shape } else { server.checks() }),
            origin: Provenance { unset, ..self.provenance(site) },
            valid: report.valid,
            problems: report.problems,
            unchecked: report.unchecked,
            dropped,
            value,
        }
    }

    fn provenance(&self, site: &Site) -> Provenance {
        Provenance {
            format: site.format,
            name: site.name.clone(),
            resource_type: site.resource_type.clone(),
            pointer: site.pointer.clone(),
            unset: None,
            document: self.findings.document,
            range: self.lines.range(site.span).unwrap_or_default(),
        }
    }

    /// `base` is the pointer of the value that holds the field.
    pub(super) fn note_secret_field(&mut self, base: &str, SecretField { pointer, span }: SecretField) {
        self.secrets.add(span);
        self.secrets
            .plain
            .push(SecretPointer { pointer: format!("{base}{pointer}"), document: self.findings.document });
    }

    /// `span` is that of the last of the `judged` values.
    pub(super) fn report_progress(&self, judged: usize, span: Span, progress: Progress) {
        if judged.is_multiple_of(VALUES_PER_PROGRESS_REPORT) {
            progress.report(span.end as usize, self.text.len());
        }
    }
}

impl<'t> Part<'t> {
    /// Pointers in a found value start at that value.
    pub(super) fn root_path(&self) -> Path<'static> {
        Path { key_span: self.site.key_span, secret: self.site.secret, ..Path::ROOT }
    }

    /// The value in the documented shape. One that the file has in that shape is moved out, and not copied.
    pub(super) fn documented_value(&mut self, text: &str, findings: &mut Findings, faults: &mut Faults) -> Value<'t> {
        let value = match self.conventions.naming {
            Naming::Documented => self.written.take(),
            _ => Respeller { schema: &self.model, conventions: &self.conventions, text, findings, faults }
                .root(&self.written, &self.root_path()),
        };
        Value { secret: value.secret || self.site.secret, ..value }
    }
}
