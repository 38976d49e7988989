//! A checked value as a resource's arguments, and as code.
//!
//! `lower` turns the value into a tree of arguments by the table, and reports what the target cannot hold.
//! Each language then only spells that tree, in `declare`, and lays out the file around the declarations, in `file`.

mod arg;
mod destination;
mod kotlin;
mod lower;
mod names;
mod program;
mod pulumi_yaml;
mod resource;
mod terraform;
mod typescript;
mod writer;

pub use destination::{Destination, Form, Servers};
pub use lower::to_args;
pub use program::Program;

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
}

impl Target {
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "kotlin" => Some(Self::Kotlin),
            "typescript" => Some(Self::TypeScript),
            "pulumi-yaml" => Some(Self::PulumiYaml),
            "terraform" => Some(Self::Terraform),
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
}

impl EmitOptions {
    fn chosen_name(&self) -> Option<&str> {
        self.name.as_deref().filter(|name| !name.is_empty())
    }
}

/// Generated code, with the problems of the value and those of the target.
#[wire]
pub struct Emitted {
    /// A whole file. It is empty if any problem is an error.
    pub code: String,
    pub problems: Vec<Problem>,
}
