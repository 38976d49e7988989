//! A custom resource as Pulumi takes it.

use crate::prelude::*;
use plumbline_convert::export::{Destination, Form};

/// The SDK has one resource for all custom kinds.
pub static CUSTOM_RESOURCE: Destination = Destination {
    patch_token: Some("kubernetes:apiextensions:CustomResourcePatch"),
    is_untyped: true,
    name_at: "/metadata/name",
    adjust: |object, _, _| {
        // Only these two say what the object is.
        for entry in object.entries_mut().iter_mut().filter(|entry| matches!(&*entry.key, "apiVersion" | "kind")) {
            entry.value.filled = false;
        }
        leave_defaults_to_server(object);
    },
    ..Destination::new(Form::Resource, "kubernetes:apiextensions:CustomResource")
};

/// A program that states a default owns that field.
fn leave_defaults_to_server(value: &mut Value) {
    if let Data::Map(entries) = &mut value.data {
        entries.retain(|entry| !entry.value.filled);
    }
    value.for_each_member(&mut leave_defaults_to_server);
}
