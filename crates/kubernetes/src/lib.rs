//! A Kubernetes Node, judged as kube-apiserver 1.34 judges it with strict field validation.

mod defaults;
pub mod destinations;
mod embedded;
mod formats;
mod merge_patch;
mod resources;
pub mod rules;
pub mod sources;
mod stored;
pub mod types;
mod update;

pub use merge_patch::merge_patch;
pub use stored::stored;
pub use update::check_update;

use plumbline_file::{Input, Model, Outcome, Server};
use plumbline_schema::shape::{Decoding, Schema};
use plumbline_syntax::{problem::Refusal, tree::Value};
use rules::{common, create, pulumi, server};
use types::Node;

/// A Node as it is sent to the API server.

pub static NODE: Model = Model {
    schema: Schema::of::<Node>("Node", Decoding::Go, &[common::RULES, create::RULES, server::RULES]),
    sources: &[&sources::KUBECTL],
    destination: Some(&destinations::NODE),
    server: Some(Server {
        stored,
        merge_patch,
        update: &NODE_UPDATE,
        check_update: |before, after, findings| check_update(before.typed(), after.typed(), findings),
    }),
};

/// A Node as it is given to Pulumi.

pub static NODE_ARGS: Model = Model {
    schema: Schema::of::<Node>("NodeArgs", Decoding::Go, &[common::RULES, create::RULES, pulumi::RULES]),
    sources: &[&sources::PULUMI],
    destination: Some(&destinations::NODE),
    server: None,
};

/// A Node that replaces a stored one.
pub static NODE_UPDATE: Model = Model::new(Schema::of::<Node>("Node", Decoding::Go, &[common::RULES, server::RULES]));

/// Short for `NODE.dry_run`.
pub fn dry_run(node: Input) -> Outcome<Value> {
    NODE.dry_run(node)
}

/// Short for `NODE.patch`.
pub fn patch<'t>(before: Input<'t>, after: Input<'t>) -> Result<Value<'t>, Refusal> {
    NODE.patch(before, after)
}

/// What a file of types or rules needs.
mod prelude {
    pub use plumbline_schema::shape::{At, Fill, Flaw, Format, Map, model};
    pub use plumbline_syntax::problem::{Code, Findings};
    pub use plumbline_syntax::tree::{Json, Patch, Value};
}
