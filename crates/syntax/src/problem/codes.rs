//! The codes that belong to no one provider. A code's doc comment is its entry in the rule reference.

use super::Severity;

/// A kind of problem. Its name is a promise to users and never changes.
#[derive(Clone, Copy, Debug)]
pub struct Code {
    pub name: &'static str,
    pub severity: Severity,
}

impl Code {
    /// For what the real system refuses, or what cannot work.
    pub const fn error(name: &'static str) -> Self {
        Self { name, severity: Severity::Error }
    }

    /// For anything less sure.
    pub const fn warning(name: &'static str) -> Self {
        Self { name, severity: Severity::Warning }
    }
}

/// The text holds no document.
pub const EMPTY: Code = Code::error("input/empty");
/// The call needs one document, and the text holds several.
pub const SEVERAL_DOCUMENTS: Code = Code::error("input/several-documents");
/// The bytes are neither UTF-8 nor UTF-16 with a byte order mark.
pub const ENCODING: Code = Code::error("input/encoding");
/// A value that JSON cannot hold: a cycle, a function, NaN, a getter that throws.
pub const UNREADABLE: Code = Code::error("input/unreadable");
/// An argument of the call is not what the call takes.
pub const ARGUMENT: Code = Code::error("input/argument");

/// The text is not well-formed JSON.
pub const JSON_SYNTAX: Code = Code::error("syntax/json");
/// The text is not well-formed YAML.
pub const YAML_SYNTAX: Code = Code::error("syntax/yaml");
/// The text is not well-formed HCL, the language of `.tf` files.
pub const HCL_SYNTAX: Code = Code::error("syntax/hcl");
/// A key is repeated in JSON that goes to a reader which refuses that.
pub const REPEATED_KEY_REFUSED: Code = Code::error("syntax/repeated-key");
/// A key is repeated, and all but its last value are lost.
pub const REPEATED_KEY: Code = Code::warning("syntax/repeated-key");
/// Unquoted YAML that readers take in different ways, such as `010`, or `on` as a key.
pub const AMBIGUOUS: Code = Code::warning("syntax/ambiguous");
/// Text follows a YAML `...`, and kubectl does not read it.
pub const IGNORED_TEXT: Code = Code::warning("syntax/ignored-text");

/// The code is in a Markdown fence. It is checked all the same.
pub const FENCE: Code = Code::error("paste/fence");
/// YAML is indented as a whole, with tabs, with a `---` among its lines, or but for its first line. It is checked all the same.
pub const INDENTED: Code = Code::error("paste/indented");
/// Non-breaking spaces stand outside strings. Only a warning where YAML takes them for the end of a value.
pub const ODD_SPACE: Code = Code::error("paste/non-breaking-space");
/// Curly quotes stand around a string. Only a warning where YAML takes them for part of it.
pub const CURLY_QUOTES: Code = Code::error("paste/curly-quotes");

/// The file is another tool's, but holds none of the types that `extract` knows.
pub const NOTHING_FOUND: Code = Code::warning("extract/nothing-found");
/// The file is in none of the formats that `extract` reads.
pub const UNRECOGNISED: Code = Code::error("extract/unrecognised");
/// Terraform source or a Pulumi program sets two arguments that exclude each other, one of them to 0.
pub const BOTH_SET: Code = Code::error("extract/both-set");

/// A value has another type than its field. Nothing is coerced.
pub const WRONG_TYPE: Code = Code::error("value/wrong-type");
/// A Pulumi program gives a number or a boolean for text. Pulumi YAML lets it pass, but a provider may not.
pub const CONVERTED: Code = Code::warning("value/not-text");
/// A required field is absent or null.
pub const MISSING_FIELD: Code = Code::error("value/missing-field");
/// The type has no field of this name.
pub const UNKNOWN_FIELD: Code = Code::error("value/unknown-field");
/// Most keys are another tool's, so the document is a case for `extract`.
pub const FOREIGN: Code = Code::error("value/foreign-document");
/// A value is none of those that its field allows.
pub const NOT_A_CHOICE: Code = Code::error("value/not-a-choice");
/// A value is an allowed one in another letter case, where the real system's answer is not established.
pub const LETTER_CASE: Code = Code::warning("value/letter-case");
/// A number lies outside its field's range.
pub const OUT_OF_RANGE: Code = Code::error("value/out-of-range");
/// A string or list that must hold something is empty.
pub const EMPTY_VALUE: Code = Code::error("value/empty");
/// A list has more items than its field takes.
pub const TOO_MANY_ITEMS: Code = Code::error("value/too-many-items");
/// A JavaScript `number` above 2^53 may have been rounded before it arrived.
pub const ROUNDED: Code = Code::warning("value/maybe-rounded");
/// A field, choice or resource that should no longer be used.
pub const DEPRECATED: Code = Code::warning("value/deprecated");

/// The input is past a limit on its size.
pub const TOO_LARGE: Code = Code::error("limit/size");
/// Lists and maps are nested too deeply.
pub const TOO_DEEP: Code = Code::error("limit/depth");
/// YAML aliases copy too many values.
pub const TOO_MANY_ALIASES: Code = Code::error("limit/aliases");
/// A number has too many characters.
pub const NUMBER_TOO_LONG: Code = Code::error("limit/number");
/// There are more problems than one report shows.
pub const TOO_MANY_PROBLEMS: Code = Code::warning("limit/problems");
