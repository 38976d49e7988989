//! One row for each kind, and the models that follow from it.

use crate::prelude::*;
use crate::types::ObjectMeta;
use crate::{encode, merge_patch, metadata, type_meta};
use plumbline_convert::export::{Destination, Form};
use plumbline_convert::import::Naming;
use plumbline_file::{Model, Occurrence};
use plumbline_schema::shape::{Decoding, Request, Schema, Server, Shaped};
use std::marker::PhantomData;

codes! {
    /// `status` is set on an object that goes through Pulumi, which never sends it.
    ///
    /// Source: the constructors of `@pulumi/kubernetes`.
    ///
    /// ```yaml NodeArgs bad
    /// status: { capacity: { cpu: "4" } }
    /// ```
    ///
    /// ```yaml NodeArgs good
    /// spec: { unschedulable: true }
    /// ```
    const STATUS_READ_ONLY = warning("kubernetes/status-read-only");
}

/// All that is particular to one kind. Its shape, with its defaults, is the struct that implements this.
pub trait Kind: Shaped + Sized + 'static {
    /// The group and the version, as a manifest writes them.
    const API_VERSION: &'static str;
    const KIND: &'static str;
    /// The Pulumi resources that create such an object, and that change one.
    const PULUMI_TOKENS: [&'static str; 2];
    const IS_NAMESPACED: bool;
    const NAME: metadata::name::NameRules;

    /// Says what the server drops or rewrites before it validates.
    fn prepare(object: At<Self>, changes: &mut Changes, findings: &mut Findings);
    fn validate(object: At<Self>, findings: &mut Findings);
    /// What the server asks of an object that replaces the `stored` one, beyond what it asks of any.
    fn validate_update<'a>(stored: At<'a, Self>, object: At<'a, Self>, findings: &mut Findings);
}

/// The model of a manifest, which goes straight to the API server.
pub const fn manifest_model<K: Kind>(summary: &'static str) -> Model {
    let server = const { &Served::<K> { route: Route::Direct, kind: PhantomData } };
    model::<K>(K::KIND, summary, server, &[])
}

/// The model of a Pulumi resource's arguments.
pub const fn pulumi_model<K: Kind>(name: &'static str, summary: &'static str) -> Model {
    let server = const { &Served::<K> { route: Route::ThroughPulumi, kind: PhantomData } };
    let resources =
        const { &[Occurrence { pulumi: &K::PULUMI_TOKENS, pulumi_naming: Naming::Documented, ..Occurrence::NOWHERE }] };
    model::<K>(name, summary, server, resources)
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
            ..Destination::new(Form::Resource, K::PULUMI_TOKENS[0])
        }
    };
    let schema = Schema::of::<K>(name, Decoding::Go, &[]).served_by(server);
    Model { schema, summary, aliases: &[], occurrences, destination: Some(destination) }
}

#[derive(PartialEq)]
enum Route {
    Direct,
    /// Pulumi makes up a name where there is none, and does not send the status.
    ThroughPulumi,
}

struct Served<K> {
    route: Route,
    kind: PhantomData<fn() -> K>,
}

impl<K: Kind> Server for Served<K> {
    fn type_name(&self) -> (&str, &str) {
        (K::API_VERSION, K::KIND)
    }

    fn prepare(&self, Request { object, stored }: Request, changes: &mut Changes, findings: &mut Findings) {
        metadata::owners::drop_repeats(metadata_of(object), changes, findings);
        prepare_metadata::<K>(object, changes, findings);
        K::prepare(object.typed(), changes, findings);
        if self.route == Route::ThroughPulumi {
            warn_of_status(object, findings);
        }
        // An update keeps the stored ones, whatever it says.
        if stored.is_some() {
            changes.remove(object.field("status"));
            changes.remove(metadata_of(object).generation().cursor());
        }
    }

    fn validate(&self, Request { object, stored }: Request, findings: &mut Findings) {
        type_meta::validate(object, K::API_VERSION, K::KIND, findings);
        metadata::validate(metadata_of(object), findings);
        validate_metadata::<K>(object, findings);
        K::validate(object.typed(), findings);
        if self.route == Route::Direct {
            metadata::name::require(metadata_of(object), K::KIND, &K::NAME, findings);
        }
        if let Some(stored) = stored {
            metadata::update::validate(metadata_of(stored), metadata_of(object), K::KIND, findings);
            K::validate_update(stored.typed(), object.typed(), findings);
        }
    }

    fn encode(&self, schema: &Schema, object: &mut Value) {
        object.set("apiVersion", Value::string(K::API_VERSION));
        encode::encode(schema, object);
    }

    fn patch<'t>(&self, before: Value<'t>, after: Value<'t>) -> Value<'t> {
        merge_patch::merge_patch(before, after)
    }
}

/// What becomes of an object's metadata that depends on its kind or its other fields.
pub fn prepare_metadata<K: Kind>(object: Cursor, changes: &mut Changes, findings: &mut Findings) {
    metadata::field_managers::check(object, findings);
    if !K::IS_NAMESPACED {
        let help = format_args!("Remove it: a {} belongs to the whole cluster.", K::KIND);
        metadata::drop_field(metadata_of(object).namespace().cursor(), help, changes, findings);
    }
}

/// What is asked of an object's metadata that depends on its kind.
pub fn validate_metadata<K: Kind>(object: Cursor, findings: &mut Findings) {
    let metadata = metadata_of(object);
    metadata::name::validate(metadata, &K::NAME, findings);
    // Kinds outside the core API may have finalizers without a domain.
    if !K::API_VERSION.contains('/') {
        metadata::finalizers::require_domains(metadata, findings);
    }
}

pub fn warn_of_status(object: Cursor, findings: &mut Findings) {
    let status = object.field("status");
    if status.value().is_some() {
        findings
            .add(&STATUS_READ_ONLY, status.key_place(), "status is read-only: Pulumi does not send it")
            .help("Remove it. The cluster reports the status.")
            .fix_remove("Remove status");
    }
}

pub fn metadata_of(object: Cursor) -> At<ObjectMeta> {
    object.field("metadata").typed()
}
