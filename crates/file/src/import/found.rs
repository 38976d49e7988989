//! What `extract` returns.

use super::Format;
use plumbline_macros::wire;
use plumbline_schema::shape::Text;
use plumbline_syntax::problem::{Problem, Unchecked};
use plumbline_syntax::text::Range;
use plumbline_syntax::tree::Value;

/// What a file holds.
#[wire]
pub struct Extraction<'t> {
    /// Absent where the file is in no format that is known.
    pub format: Option<Format>,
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

/// Where in a file a value lies.
#[wire]
pub struct Provenance {
    pub format: Format,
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
}

#[wire]
pub struct Skipped {
    pub origin: Provenance,
    pub reason: String,
}
