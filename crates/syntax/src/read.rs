//! Reads a text as JSON, YAML or HCL, whichever it is.

use super::{Dialect, hcl, json, normalise, paste, yaml};
use crate::limits;
use crate::problem::{Findings, Place, codes};
use crate::text::Span;
use crate::tree::{Path, Value};
use plumbline_macros::wire;

#[wire]
#[derive(Copy)]
pub enum Syntax {
    Json,
    Yaml,
}

/// Hears how far a long job has come, as a fraction from 0 to 1.
#[derive(Clone, Copy, Default)]
pub struct Progress<'p> {
    listener: Option<&'p dyn Fn(f64)>,
    from: f64,
    to: f64,
}

impl<'p> Progress<'p> {
    pub fn new(listener: &'p dyn Fn(f64)) -> Self {
        Self { listener: Some(listener), from: 0.0, to: 1.0 }
    }

    /// The progress of one stage, which takes up the whole job from `from` to `to`.
    pub fn stage(self, from: f64, to: f64) -> Self {
        Self { from, to, ..self }
    }

    pub fn report(self, done: usize, total: usize) {
        if let Some(listener) = self.listener {
            listener(self.from + (self.to - self.from) * done as f64 / total.max(1) as f64);
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct ReadOptions<'p> {
    pub dialect: Dialect,
    /// Gives each document a dialect of its own, by what it holds, in place of `dialect`.
    pub dialect_of: Option<&'p dyn Fn(&Value) -> Dialect>,
    /// The name of the file, or `""`. Its ending settles what the text leaves open.
    pub file_name: &'p str,
    pub progress: Progress<'p>,
}

impl ReadOptions<'_> {
    pub fn dialect_for(&self, document: &Value) -> Dialect {
        self.dialect_of.map_or(self.dialect, |choose| choose(document))
    }
}

#[derive(Clone)]
pub struct Parsed<'t> {
    pub syntax: Syntax,
    /// Whether the text is Terraform source. `syntax` then says nothing.
    pub is_hcl: bool,
    /// Without the empty ones. What could not be read is `Broken` or `incomplete`.
    pub documents: Vec<Value<'t>>,
    /// Whether the text is free of syntax errors.
    pub readable: bool,
}

impl Parsed<'_> {
    /// What problems of the document at `index` carry as their `document`.
    pub fn number(&self, index: usize) -> Option<u32> {
        (self.documents.len() > 1).then_some(index as u32)
    }
}

/// The documents exactly as written: repeated keys are all there, and Pulumi's encodings are plain maps and strings.
/// Terraform source is refused.
pub fn parse<'t>(text: &'t str, options: ReadOptions, findings: &mut Findings) -> Parsed<'t> {
    let (parsed, own) = parse_any(text, options);
    let Some(body) = parsed.documents.first().filter(|_| parsed.is_hcl) else {
        findings.absorb(own);
        return parsed;
    };
    findings
        .add(&codes::FOREIGN, Place::heading(Span::NONE, body), "this is Terraform source, not JSON or YAML")
        .help("Check the whole file without naming a model.");
    Parsed { documents: Vec::new(), readable: false, ..parsed }
}

/// Like [`parse`], but Terraform source is read too.
pub fn parse_any<'t>(text: &'t str, options: ReadOptions) -> (Parsed<'t>, Findings) {
    let mut findings = Findings::default();
    if text.len() > limits::TEXT_BYTES {
        findings.past_limit(&codes::TOO_LARGE, Place::ROOT, "MiB of text", limits::TEXT_BYTES >> 20);
    } else if is_misread_utf16(text) {
        findings
            .add(&codes::ENCODING, Place::ROOT, "this is UTF-16, as PowerShell's > writes it, but was read as UTF-8")
            .help("Save the file as UTF-8. UTF-16 is read only from bytes that start with a byte order mark.");
    } else {
        return paste::parse(text, options);
    }
    (Parsed { syntax: Syntax::Yaml, is_hcl: false, documents: Vec::new(), readable: false }, findings)
}

/// In UTF-16 every other byte of ASCII text is zero. The mark before it has become up to two replacement characters.
fn is_misread_utf16(text: &str) -> bool {
    let start = text.as_bytes().get(..12).unwrap_or(text.as_bytes());
    start.windows(3).any(|bytes| matches!(bytes, [0, 1..=0x7F, 0]))
}

/// Parses with no regard for what pasting may have done. `findings` must be new.
pub(super) fn parse_as_written<'t>(text: &'t str, options: ReadOptions, findings: &mut Findings) -> Parsed<'t> {
    let is_named = |ending| options.file_name.ends_with(ending);
    let is_hcl = is_named(".tf") || is_named(".tfvars") || hcl::is_meant(text);
    let (syntax, documents) = if is_hcl {
        (Syntax::Yaml, vec![hcl::parse(text, options.progress, findings)])
    } else if is_named(".json") && json::opens_with_bracket(text) {
        (Syntax::Json, json::parse(text, options.progress, findings))
    } else if json::is_meant(text) {
        parse_bracketed(text, options, findings)
    } else {
        (Syntax::Yaml, yaml::parse(text, options, findings))
    };
    findings.document = None;
    if documents.len() < 2 {
        findings.problems.iter_mut().for_each(|problem| problem.document = None);
    }
    Parsed { syntax, is_hcl, documents, readable: findings.errors() == 0 }
}

/// Reads JSON, unless it is YAML in flow style, such as `{"kind": Node}`. A comma too many or too few, or a comment
/// of JavaScript's kind, is a slip in JSON, though YAML may take it too. Only those faults have a fix. Curly quotes are
/// no sign of YAML either, though it would take them for text, and nor is a quoted key with no colon, which it would
/// take for a null.
fn parse_bracketed<'t>(text: &'t str, options: ReadOptions, findings: &mut Findings) -> (Syntax, Vec<Value<'t>>) {
    let documents = json::parse(text, options.progress, findings);
    let Some(first) = findings.problems.first() else { return (Syntax::Json, documents) };
    let is_typographic = text.as_bytes().get(first.span.start as usize).is_some_and(|byte| !byte.is_ascii());
    let after = text.get(first.span.end as usize..).unwrap_or_default().trim_start();
    let is_lone_key = first.span.of(text).starts_with('"') && after.starts_with([',', '}']);
    let is_yaml = json::has_document_marker(text);
    if is_yaml || (first.code == codes::JSON_SYNTAX.name && first.fix.is_none() && !is_typographic && !is_lone_key) {
        let mut as_yaml = Findings::default();
        let documents = yaml::parse(text, ReadOptions { progress: Progress::default(), ..options }, &mut as_yaml);
        if is_yaml || as_yaml.errors() == 0 {
            *findings = as_yaml;
            return (Syntax::Yaml, documents);
        }
    }
    (Syntax::Json, documents)
}

/// The documents as the checks take them: parsed, then [normalised](normalise).
pub fn read<'t>(text: &'t str, options: ReadOptions, findings: &mut Findings) -> Parsed<'t> {
    let mut parsed = parse(text, options, findings);
    for index in 0..parsed.documents.len() {
        let refuses_repeats =
            parsed.syntax == Syntax::Json && options.dialect_for(&parsed.documents[index]) == Dialect::Kubectl;
        findings.document = parsed.number(index);
        normalise(&mut parsed.documents[index], &Path::ROOT, text, refuses_repeats, findings);
    }
    findings.document = None;
    parsed
}
