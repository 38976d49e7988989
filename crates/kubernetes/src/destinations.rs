//! What a Node becomes in generated code. Terraform's provider has no resource for one.

use plumbline_convert::export::{Destination, Form};

pub static NODE: Destination = Destination {
    patch_token: Some("kubernetes:core/v1:NodePatch"),
    name_at: "/metadata/name",
    ..Destination::new(Form::Resource, "kubernetes:core/v1:Node")
};
