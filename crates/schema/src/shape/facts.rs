//! What we know about a single field beyond what a Pulumi schema says.

use plumbline_syntax::problem::Code;
use plumbline_syntax::text::nearest;
use std::fmt::Display;

/// Set with `#[field(…)]`. Facts about strings and numbers reach through lists and maps to the scalars inside.
#[derive(Clone, Copy)]
pub struct Facts {
    /// The grammar of a string. `""` passes, unless the field is `not_empty`.
    pub format: Option<&'static Format>,
    /// The grammar of a map's keys.
    pub keys: Option<&'static Format>,
    pub not_empty: bool,
    pub min: Option<i64>,
    pub max: Option<i64>,
    pub min_items: Option<u8>,
    pub max_items: Option<u8>,
    /// What a number counts, such as `seconds`.
    pub unit: Option<&'static str>,

    /// A form shows the field even when it is absent.
    pub primary: bool,
    /// The real system writes the field, so it is no input.
    pub read_only: bool,
    pub multiline: bool,
    /// The sibling that may be set in this field's place. A form shows the two as one control.
    pub alternative: Option<&'static str>,

    /// A Go server stores this optional field even when it was never given.
    pub always_stored: bool,
    /// The real system does not take this field's `false`, `0` or `{}` for absence.
    pub keeps_zero: bool,

    /// The name among a Pulumi resource's inputs, where it differs. See [`super::Field::input_name`].
    pub input: Option<&'static str>,
    /// The resource requires this field of a lookup result.
    pub input_required: bool,
    /// The name in Terraform, where it is not the input name in snake case.
    pub terraform: Option<&'static str>,
    /// Only the beta build of the Terraform provider has the field.
    pub terraform_beta: bool,
    /// The field came after the last release of pulumi-kotlin.
    pub newer_than_kotlin: bool,
}

impl Facts {
    pub const NONE: Self = Self {
        format: None,
        keys: None,
        not_empty: false,
        min: None,
        max: None,
        min_items: None,
        max_items: None,
        unit: None,
        primary: false,
        read_only: false,
        multiline: false,
        alternative: None,
        always_stored: false,
        keeps_zero: false,
        input: None,
        input_required: false,
        terraform: None,
        terraform_beta: false,
        newer_than_kotlin: false,
    };
}

/// The grammar of a scalar.
pub struct Format {
    pub code: Code,
    /// Completes `"x" is not …`, such as `a valid label key`.
    pub noun: &'static str,
    /// What to write, in plain words.
    pub help: &'static str,
    pub check: fn(&str) -> Result<(), Flaw>,
    /// Whether a JSON number is read as its text.
    pub takes_numbers: bool,
}

impl Format {
    pub const fn new(code: Code, noun: &'static str, help: &'static str, check: fn(&str) -> Result<(), Flaw>) -> Self {
        Self { code, noun, help, check, takes_numbers: false }
    }

    pub fn accepts(&self, text: &str) -> bool {
        (self.check)(text).is_ok()
    }
}

/// Why a text does not fit a format.
#[derive(Debug)]
pub struct Flaw {
    /// A clause, such as `it has a space`.
    pub reason: String,
    /// What was probably meant. It is offered only if it fits the format.
    pub meant: Option<String>,
}

impl Flaw {
    pub fn new(reason: impl Display) -> Self {
        Self::because(&reason)
    }

    #[inline(never)]
    fn because(reason: &dyn Display) -> Self {
        Self { reason: reason.to_string(), meant: None }
    }

    /// Refuses a text that is none of `words`, and guesses which was meant.
    pub fn unless_among(text: &str, words: &[&str], reason: &str) -> Result<(), Self> {
        if words.contains(&text) {
            return Ok(());
        }
        Err(Self { meant: nearest(text, &mut words.iter().copied()).map(str::to_owned), ..Self::new(reason) })
    }

    pub fn meaning(self, meant: String) -> Self {
        Self { meant: Some(meant), ..self }
    }
}
