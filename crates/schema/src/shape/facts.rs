//! What we know about a single field beyond its type, by who needs to know. `#[field(…)]` sets each by its name.

use super::Format;

/// What a value must be. Those on strings and numbers reach through lists and maps to the scalars inside.
#[derive(Clone)]
pub struct Constraints {
    /// The grammar of a string. `""` passes, unless the field is `not_empty`.
    pub format: Option<&'static Format>,
    /// The grammar of a map's keys.
    pub keys: Option<&'static Format>,
    pub not_empty: bool,
    pub min: Option<i64>,
    pub max: Option<i64>,
    /// What a number and its bounds count, such as `seconds`.
    pub unit: Option<&'static str>,
    pub min_items: Option<usize>,
    pub max_items: Option<usize>,
}

impl Constraints {
    pub const NONE: Self = Self {
        format: None,
        keys: None,
        not_empty: false,
        min: None,
        max: None,
        unit: None,
        min_items: None,
        max_items: None,
    };
}

/// How a form shows the field.
pub struct FormHints {
    /// It is shown even when it is absent.
    pub primary: bool,
    pub multiline: bool,
    /// An object's fields, or a list's items, stand among its siblings, with no box around them.
    pub inline: bool,
    /// Among fields that are gathered from inline objects, it comes last.
    pub late: bool,
    /// The name of a choice. Of the siblings that share it, only one may be set.
    pub one_of: Option<&'static str>,
    /// It applies only while a sibling has a value, as in `type=Resource`.
    pub when: Option<&'static str>,
    /// The keys of a map that each get a control, set or not, with spaces between.
    pub usual_keys: Option<&'static str>,
}

impl FormHints {
    pub const NONE: Self = Self {
        primary: false,
        multiline: false,
        inline: false,
        late: false,
        one_of: None,
        when: None,
        usual_keys: None,
    };
}

/// What the real system does with the field.
pub struct Storage {
    /// The system writes it, so it is no input.
    pub read_only: bool,
    /// A Go server stores this optional field even when it was never given.
    pub always_stored: bool,
    /// The system does not take its `false`, `0` or `{}` for absence.
    pub keeps_zero: bool,
    /// The system may drop it, or a part of it, before it validates, so only its types are sure to count.
    pub may_go_unjudged: bool,
    /// The sibling that may be set in its place. A form shows the two as one control.
    pub alternative: Option<&'static str>,
}

impl Storage {
    pub const NONE: Self =
        Self { read_only: false, always_stored: false, keeps_zero: false, may_go_unjudged: false, alternative: None };
}

/// How the field appears in Pulumi's and Terraform's code.
pub struct InTools {
    /// The name among a Pulumi resource's inputs, where it differs. See [`super::Field::input_name`].
    pub input: Option<&'static str>,
    /// The resource requires this field, which a lookup result or a manifest may lack.
    pub input_required: bool,
    /// What the provider sends for the field when a request leaves it out, as JSON, where `create` would fill in
    /// something else.
    pub provider_default: Option<&'static str>,
    /// The provider refuses `""`, which in a lookup result means that no choice is made.
    pub refuses_empty: bool,
    /// The name in Terraform, where it is not the input name in snake case.
    pub terraform: Option<&'static str>,
    /// Terraform requires the field, though Pulumi does not.
    pub terraform_required: bool,
    /// Only the beta build of the Terraform provider has the field.
    pub terraform_beta: bool,
    /// The field came after the last release of pulumi-kotlin.
    pub newer_than_kotlin: bool,
}

impl InTools {
    pub const NONE: Self = Self {
        input: None,
        input_required: false,
        provider_default: None,
        refuses_empty: false,
        terraform: None,
        terraform_required: false,
        terraform_beta: false,
        newer_than_kotlin: false,
    };
}
