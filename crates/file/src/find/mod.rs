//! Finds the values of our models in one document of another tool's file. It judges none of them.
//!
//! One module here knows the layout of each family of formats, and hands what it meets to [`Finder::follow`]. What is
//! particular to a provider comes from its models' [`Occurrence`]s.

mod bare;
mod context;
mod follow;
mod inventory;
mod pulumi;
mod search;
mod terraform;

pub use pulumi::{is_program, is_project};
pub use search::dialect_of;
pub use terraform::{KINDS as BLOCK_KINDS, Sibling, given_by_siblings, sensitive_variables};

use crate::definitions::Definitions;
use crate::packages::{ModelRef, Packages};
use crate::{Model, Occurrence, Registry, Surroundings};
use context::Context;
use plumbline_convert::import::{Conventions, FileFormat};
use plumbline_syntax::problem::Findings;
use plumbline_syntax::text::Span;
use plumbline_syntax::tree::{Path, Value};
use std::ops::Range;
use std::rc::Rc;

/// What one document holds.
#[derive(Default)]
pub struct Contents<'t> {
    pub format: Option<FileFormat>,
    pub parts: Vec<Part<'t>>,
    /// What was seen and cannot be judged, each with the reason.
    pub omitted: Vec<(Site, String)>,
}

impl Contents<'_> {
    /// How many things were taken or listed so far.
    fn seen(&self) -> usize {
        self.parts.len() + self.omitted.len()
    }
}

/// A value of one model, as the file has it.
pub struct Part<'t> {
    pub model: ModelRef,
    pub conventions: Conventions,
    pub site: Site,
    pub written: Value<'t>,
    /// The earlier parts that lie inside this one. What they report is not said again.
    pub inner_parts: Range<usize>,
}

/// Where something lies in its document.
pub struct Site {
    pub format: FileFormat,
    /// What the file calls it.
    pub name: String,
    pub resource_type: Option<String>,
    pub pointer: String,
    pub span: Span,
    pub key_span: Span,
    /// Whether it lies inside a secret.
    pub secret: bool,
    pub context: Rc<Context>,
}

/// What a walk is after.
struct Wanted<'q> {
    model: ModelRef,
    conventions: Conventions,
    name: &'q str,
}

pub struct Finder<'f, 't> {
    registry: &'f Registry,
    packages: Option<Packages<'f>>,
    /// The last part of the file's path, or `""`.
    file_name: &'f str,
    /// What the document was read from, or `""` if no fix is wanted.
    text: &'f str,
    siblings: &'f [Sibling],
    definitions: Option<&'f Definitions>,
    /// For faults of the layout itself, which lie in no part.
    findings: &'f mut Findings,
    contents: Contents<'t>,
    /// Those of the resource being walked.
    resource_type: Option<String>,
    context: Rc<Context>,
}

impl<'f, 't> Finder<'f, 't> {
    pub fn new(registry: &'f Registry, packages: Option<Packages<'f>>, findings: &'f mut Findings) -> Self {
        Self {
            registry,
            packages,
            file_name: "",
            text: "",
            siblings: &[],
            definitions: None,
            findings,
            contents: Contents::default(),
            resource_type: None,
            context: Rc::default(),
        }
    }

    pub fn in_file(self, path: &'f str) -> Self {
        Self { file_name: base_name(path), ..self }
    }

    pub fn in_text(self, text: &'f str) -> Self {
        Self { text, ..self }
    }

    pub fn among(self, siblings: &'f [Sibling]) -> Self {
        Self { siblings, ..self }
    }

    pub fn knowing(self, definitions: &'f Definitions) -> Self {
        Self { definitions: Some(definitions), ..self }
    }

    /// Takes a normalised document of JSON or YAML apart.
    pub fn in_data(mut self, mut document: Value<'t>) -> Contents<'t> {
        if let Some(format) = pulumi::format_in(self.file_name, &document) {
            self.pulumi_file(&mut document, format);
        } else if self.terraform_json(&mut document) || self.terraform_record(&mut document) {
            self.list_other_resources(&document);
        } else {
            self.search(&mut document, &Path::ROOT, Surroundings::TOP);
        }
        self.contents
    }

    /// Takes the body of a `.tf` file apart.
    #[inline(never)]
    pub fn in_terraform_source(mut self, mut body: Value<'t>) -> Contents<'t> {
        self.terraform_source(&mut body);
        self.list_other_resources(&body);
        self.contents
    }

    /// The first built-in model with an occurrence that `test` holds for.
    fn occurrence(&self, test: impl Fn(&Occurrence) -> bool) -> Option<(&'static Model, &'static Occurrence)> {
        self.registry.occurrences().find(|(_, occurrence)| test(occurrence))
    }

    fn site(&self, span: Span, path: &Path, format: FileFormat, name: &str) -> Site {
        let (name, resource_type) = (name.to_owned(), self.resource_type.clone());
        Site {
            format,
            name,
            resource_type,
            pointer: path.pointer(),
            span,
            key_span: path.key_span,
            secret: path.secret,
            context: self.context.clone(),
        }
    }

    fn omit(&mut self, span: Span, path: &Path, format: FileFormat, name: &str, reason: &str) {
        self.contents.omitted.push((self.site(span, path, format, name), reason.to_owned()));
    }
}

/// The last part of a path, as Unix or Windows writes it.
pub fn base_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}
