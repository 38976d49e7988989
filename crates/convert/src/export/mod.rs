//! A checked value as a resource's arguments, and as code.
//!
//! `lower` turns the value into a tree of arguments by the table, and reports what the target cannot hold.
//! Each language then only spells that tree.

mod arg;
mod destination;
mod kotlin;
mod lower;
mod names;
mod program;
mod pulumi_yaml;
mod terraform;
mod typescript;
mod writer;

pub use destination::{Destination, Form};
pub use lower::to_args;
pub use program::write;

use plumbline_macros::wire;
use plumbline_syntax::problem::{Code, Problem};

/// The target has no resource for this model.
pub const NO_RESOURCE: Code = Code::error("export/no-resource");
/// The target cannot hold a value, such as a 19-digit time in a Kotlin `Int`.
pub const CANNOT_HOLD: Code = Code::error("export/cannot-hold");
/// The resource requires a field that the model lets stay unset.
pub const REQUIRED: Code = Code::error("export/required");
/// The code is written, but one value in it needs a look.
pub const CHECK_BY_HAND: Code = Code::warning("export/check-by-hand");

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
    /// Change an object that already exists, and create none: a `NodePatch` in place of a `Node`.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub patch: Option<bool>,
}

/// Generated code, with the problems of the value and those of the target.
#[wire]
pub struct Emitted {
    /// A whole file. It is empty if any problem is an error.
    pub code: String,
    pub problems: Vec<Problem>,
}
