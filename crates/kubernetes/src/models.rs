//! The models that follow from a kind's row.

use crate::kind::Kind;
use crate::pulumi::{fit, respelt};
use crate::served::{Route, Served};
use plumbline_convert::export::{Destination, Form, Servers};
use plumbline_convert::import::Naming;
use plumbline_file::{Model, Occurrence};
use plumbline_schema::shape::{Decoding, Schema, Server};

/// The model of a manifest, which goes straight to the API server.
pub const fn manifest<K: Kind>(summary: &'static str) -> Model {
    model::<K>(K::MODEL, summary, const { &Served::of::<K>(Route::Direct) }, &[])
}

/// The model of the arguments of the Pulumi resources with these tokens.
pub const fn pulumi<K: Kind>(name: &'static str, summary: &'static str, resources: &'static [Occurrence]) -> Model {
    model::<K>(name, summary, const { &Served::of::<K>(Route::ThroughPulumi) }, resources)
}

/// The model of the arguments of the Pulumi resource that creates an object.
pub const fn pulumi_resource<K: Kind>() -> Model {
    pulumi::<K>(K::MODEL, "", const { &[in_pulumi(&[K::PULUMI_TOKENS[0]])] })
}

/// The same for the resource that changes one, which gives only a part of it.
pub const fn pulumi_patch<K: Kind>() -> Model {
    let resources = const { &[in_pulumi(&[K::PULUMI_TOKENS[1]])] };
    model::<K>(K::MODEL, "", const { &Served::of::<K>(Route::AsPatch) }, resources)
}

pub const fn in_pulumi(tokens: &'static [&'static str]) -> Occurrence {
    Occurrence { pulumi: tokens, pulumi_naming: Naming::Documented, ..Occurrence::NOWHERE }
}

const fn model<K: Kind>(
    name: &'static str,
    summary: &'static str,
    server: &'static dyn Server,
    occurrences: &'static [Occurrence],
) -> Model {
    let destination = const {
        &Destination {
            patch_token: Some(K::PULUMI_TOKENS[1]),
            name_at: "/metadata/name",
            adjust: if K::EMITS_DEFAULTS { |_, _, _| {} } else { fit::<K> },
            respelt: respelt(K::KIND),
            servers: if K::EMITS_DEFAULTS {
                None
            } else {
                Some(Servers {
                    whole: const { &Served::of::<K>(Route::ThroughPulumi) },
                    patch: const { &Served::of::<K>(Route::AsPatch) },
                })
            },
            ..Destination::new(Form::Resource, K::PULUMI_TOKENS[0])
        }
    };
    let schema = Schema::of::<K>(name, Decoding::Go, &[]).served_by(server);
    Model { schema, summary, aliases: &[], occurrences, destination: Some(destination) }
}
