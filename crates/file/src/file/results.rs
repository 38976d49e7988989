//! What callers are told of a whole file.

use plumbline_convert::import::FileFormat;
use plumbline_macros::wire;
use plumbline_schema::shape::{Checks, Text};
use plumbline_syntax::Syntax;
use plumbline_syntax::problem::{Problem, Report, Unchecked};
use plumbline_syntax::text::Range;
use plumbline_syntax::tree::Value;

/// The verdict on a whole file, and what it holds.
#[wire]
pub struct FileReport<'t> {
    /// True when there is no error anywhere. Warnings do not count.
    pub valid: bool,
    /// False where the file holds nothing that a model judged. Such a file is not known to be valid.
    pub checked: bool,
    /// In file order. Ranges and fixes fit the file.
    pub problems: Vec<FileProblem>,
    /// The unknowns inside what was judged. What was not judged at all is in `skipped`.
    pub unchecked: Vec<Unchecked>,
    /// Absent under one model, and where the file is in no format that is known.
    pub format: Option<FileFormat>,
    /// With the option `passOver`: what the file seems to be, if it is not meant for Plumbline. It then has no problem.
    pub passed_over: Option<String>,
    pub syntax: Syntax,
    /// False while the text has a syntax error.
    pub readable: bool,
    /// How many documents the text holds.
    pub documents: u32,
    /// The values that were recognised, in file order. Under one model it is empty, unless `values: true` asks for it.
    #[tsify(type = "FoundValue[]")]
    pub found: Vec<FoundValue<'t>>,
    /// What was seen but could not be judged.
    pub skipped: Vec<Skipped>,
    /// The parts of the file that hold secrets, and must not be shown. One range may cover the whole file.
    pub secrets: Vec<Range>,
    /// The plain values in secret fields and in a Kubernetes Secret, and the copies that aliases make of any secret.
    pub secret_fields: Vec<SecretPointer>,
}

impl FileReport<'_> {
    /// For a file that could not even be taken as text, with the report that says why.
    pub fn unread(report: Report) -> Self {
        Self {
            valid: false,
            checked: false,
            problems: report.problems.into_iter().map(|problem| FileProblem { problem, found: None }).collect(),
            unchecked: Vec::new(),
            format: None,
            passed_over: None,
            syntax: Syntax::Yaml,
            readable: false,
            documents: 0,
            found: Vec::new(),
            skipped: Vec::new(),
            secrets: Vec::new(),
            secret_fields: Vec::new(),
        }
    }
}

#[wire]
pub struct FileProblem {
    #[serde(flatten)]
    pub problem: Problem,
    /// The index in `found` of the value that it lies in. Its pointers then lead into that value.
    pub found: Option<u32>,
}

/// One value in a file.
#[wire]
pub struct FoundValue<'t> {
    /// The name of a built-in model, or the token of a loaded one.
    #[tsify(type = "ModelName | (string & {})")]
    pub model: Text,
    /// How deeply it was checked, if it is a Kubernetes object.
    pub checks: Option<Checks>,
    pub origin: Provenance,
    /// True when it has no error.
    pub valid: bool,
    /// What the file has and the type lacks, as pointers from `origin.pointer` on.
    pub dropped: Vec<String>,
    /// In the documented shape, valid or not. Absent only with the option `values: false`.
    #[tsify(optional, type = "Json")]
    pub value: Option<Value<'t>>,
}

#[wire]
pub struct SecretPointer {
    /// RFC 6901, from the start of the document.
    pub pointer: String,
    /// From 0, where the text holds several documents.
    pub document: Option<u32>,
}

/// What a file holds, with a report on each value.
#[wire]
pub struct Extraction<'t> {
    /// Absent where the file is in no format that is known.
    pub format: Option<FileFormat>,
    /// In file order.
    #[tsify(type = "Found[]")]
    pub found: Vec<Found<'t>>,
    /// What was seen but could not be judged, such as an unknown block, or a resource whose package is not loaded.
    pub skipped: Vec<Skipped>,
    /// The same places, as a report lists them.
    pub unchecked: Vec<Unchecked>,
    /// The problems that lie in no found value, such as syntax errors.
    pub problems: Vec<Problem>,
    /// The parts of the file that hold secrets, and must not be shown. One range may cover the whole file.
    pub secrets: Vec<Range>,
}

/// One value in a file, and the report on it. Pointers lead into `value`; ranges and fixes fit the file.
#[wire]
pub struct Found<'t> {
    /// The name of a built-in model, or the token of a loaded one.
    #[tsify(type = "ModelName | (string & {})")]
    pub model: Text,
    /// How deeply it was checked, if it is a Kubernetes object.
    pub checks: Option<Checks>,
    pub origin: Provenance,
    /// True when there is no error. Warnings do not count.
    pub valid: bool,
    pub problems: Vec<Problem>,
    pub unchecked: Vec<Unchecked>,
    /// What the file has and the type lacks, as pointers from `origin.pointer` on.
    pub dropped: Vec<String>,
    /// In the documented shape, valid or not. Absent only with the option `values: false`.
    #[tsify(optional, type = "Json")]
    pub value: Option<Value<'t>>,
}

impl Found<'_> {
    /// Makes its pointers start at its document.
    pub(super) fn start_at_document(&mut self) {
        let pointers = self.problems.iter_mut().flat_map(|problem| {
            problem.related.iter_mut().map(|related| &mut related.pointer).chain([&mut problem.pointer])
        });
        for pointer in pointers.chain(self.unchecked.iter_mut().map(|place| &mut place.pointer)) {
            pointer.insert_str(0, &self.origin.pointer);
        }
    }
}

/// Where in a file a value lies.
#[wire]
pub struct Provenance {
    pub format: FileFormat,
    /// What the file calls it, such as a resource's address. It may be empty.
    pub name: String,
    /// The type of the Pulumi or Terraform resource that it lies in, as the file spells it.
    #[serde(rename = "type")]
    pub resource_type: Option<String>,
    /// RFC 6901, in the file's own structure.
    pub pointer: String,
    /// From 0, where the text holds several documents.
    pub document: Option<u32>,
    pub range: Range,
    /// Beside the `value` of a lookup result: its fields that are zero only because the file leaves them out.
    pub unset: Option<Vec<String>>,
}

#[wire]
pub struct Skipped {
    pub origin: Provenance,
    pub reason: String,
}
