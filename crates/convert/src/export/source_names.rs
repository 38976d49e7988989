//! What a file calls a value and the variables in it, so that code written from that value can keep the names.

use super::Target;
use super::names::is_identifier;

/// The names that Terraform keeps for the arguments of a module.
const RESERVED_IN_TERRAFORM: [&str; 8] =
    ["count", "depends_on", "for_each", "lifecycle", "locals", "providers", "source", "version"];

/// What a file calls a value, and the variables that the value reads.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Deserialize, tsify::Tsify))]
pub struct SourceNames {
    /// The name of the resource that holds it.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub resource: Option<String>,
    /// The name of the Pulumi project.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub project: Option<String>,
    pub variables: Vec<Variable>,
    /// The pointers of the unknowns that the file does not have: defaults that depend on a variable.
    pub unwritten: Vec<String>,
}

/// A Terraform variable or a Pulumi setting, where a value reads it.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Deserialize, tsify::Tsify))]
pub struct Variable {
    /// The place of the unknown that stands for it in the value.
    pub pointer: String,
    pub name: String,
    /// Whether it is declared as sensitive or secret.
    pub secret: bool,
}

impl Variable {
    /// Whether every language that has variables could spell the name.
    pub fn is_name(text: &str) -> bool {
        !text.starts_with('-') && is_identifier(&text.replace('-', "_"))
    }

    /// `is_resource` tells whether a resource of the program has a name.
    pub(super) fn can_keep_name(&self, target: Target, is_resource: impl Fn(&str) -> bool) -> bool {
        let is_taken = match target {
            Target::Terraform => RESERVED_IN_TERRAFORM.contains(&&*self.name),
            Target::PulumiYaml => self.name == "pulumi" || is_resource(&self.name),
            Target::Kotlin | Target::TypeScript | Target::Python => false,
        };
        Self::is_name(&self.name) && !is_taken
    }
}
