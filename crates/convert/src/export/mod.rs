//! A checked value as a resource's arguments, and as code.
//!
//! `lower` turns the value into a tree of arguments by the table, and reports what the target cannot hold.
//! Each language then only spells that tree, in `declare` or `part`, and lays out the file around the declarations, in `file`.

mod arg;
mod destination;
mod kotlin;
mod lower;
mod names;
mod program;
mod pulumi_yaml;
mod python;
mod python_names;
mod resource;
mod source_names;
mod terraform;
mod typescript;
mod writer;

pub use destination::{Destination, Form, Servers};
pub use lower::to_args;
pub use program::Program;
pub use source_names::{SourceNames, Variable};

use plumbline_macros::wire;
use plumbline_syntax::problem::Problem;

plumbline_syntax::codes! {
    /// The target has no resource for this model.
    pub const NO_RESOURCE = error("export/no-resource");

    /// The target cannot hold a value, such as a 19-digit time in a Kotlin `Int`.
    ///
    /// ```yaml Allocation bad kotlin
    /// id: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4
    /// jobId: shop
    /// taskGroup: web
    /// createTime: 1718000000000000000
    /// ```
    ///
    /// ```yaml Allocation good kotlin
    /// id: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4
    /// jobId: shop
    /// taskGroup: web
    /// ```
    pub const CANNOT_HOLD = error("export/cannot-hold");

    /// The resource requires a field that the model lets stay unset.
    ///
    /// ```yaml InstanceGroupManager bad terraform
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// updatePolicies: [{ type: PROACTIVE }]
    /// ```
    ///
    /// ```yaml InstanceGroupManager good terraform
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// updatePolicies: [{ type: PROACTIVE, minimalAction: REPLACE }]
    /// ```
    pub const REQUIRED = error("export/required");

    /// The code is written, but one value in it needs a look.
    ///
    /// ```yaml InstanceScheduling bad terraform
    /// nodeAffinities: [{ key: team, operator: IN, values: ["Zoe\u0308"] }]
    /// ```
    ///
    /// ```yaml InstanceScheduling good terraform
    /// nodeAffinities: [{ key: team, operator: IN, values: ["Zo\u00eb"] }]
    /// ```
    pub const CHECK_BY_HAND = warning("export/check-by-hand");
}

/// A language that `emit` writes.
#[wire]
#[derive(Copy)]
pub enum Target {
    Kotlin,
    #[serde(rename = "typescript")]
    TypeScript,
    #[serde(rename = "pulumi-yaml")]
    PulumiYaml,
    Terraform,
    Python,
}

impl Target {
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "kotlin" => Some(Self::Kotlin),
            "typescript" => Some(Self::TypeScript),
            "pulumi-yaml" => Some(Self::PulumiYaml),
            "terraform" => Some(Self::Terraform),
            "python" => Some(Self::Python),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Default)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Deserialize, tsify::Tsify))]
pub struct EmitOptions {
    /// The resource's name in the program. By default, the value's own name, or `example`.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub name: Option<String>,
    /// Change an object that already exists, and create none. The model's provider must have a resource for that.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub patch: Option<bool>,
    /// Write only the value's own block or arguments, to paste into a resource of your own.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub part: Option<bool>,
    /// The names to keep from the file that the value was found in, as `openFile(text).conversion()` gives them.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub source: Option<SourceNames>,
}

impl EmitOptions {
    fn chosen_name(&self) -> Option<&str> {
        self.name.as_deref().filter(|name| !name.is_empty())
    }
}

/// Generated code, with the problems of the value and those of the target.
#[wire]
pub struct Emitted {
    /// A whole file, or the `part` that was asked for. It is empty if any problem is an error.
    pub code: String,
    pub problems: Vec<Problem>,
}
