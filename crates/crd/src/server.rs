//! What the API server does with a custom resource. Source: `customResourceStrategy` in apiextensions-apiserver.

use crate::definition::Version;
use crate::prelude::*;
use crate::{defaults, pulumi, table, validate};
use plumbline_file::Model;
use plumbline_kubernetes::Served;
use plumbline_kubernetes::encode::{encode_metadata, erase_servers_own};
use plumbline_kubernetes::metadata::{DROPPED_FIELD, finalizers};
use plumbline_schema::shape::{Changes, Checks, Decoding, Origin, Request, Schema, Server, ServerRef, ShapeRef};
use plumbline_syntax::tree::Entry;

struct CustomKind {
    /// What holds for any kind.
    served: Served,
    root: Node,
    deprecation: Option<String>,
    has_status: bool,
    /// The fields that the scale subresource reads, by their steps.
    replicas: Vec<Vec<String>>,
}

pub fn model(version: &Version) -> Model {
    let Version { api_version, kind, has_status, .. } = version;
    let root = Node::root(&version.schema);
    let loaded = table::shapes(&root, api_version, kind, *has_status);
    let server = CustomKind {
        served: Served::custom(api_version, kind, version.is_namespaced, *has_status),
        root,
        deprecation: version.deprecation.clone(),
        has_status: *has_status,
        replicas: version.replicas.iter().map(|path| path.split('.').skip(1).map(str::to_owned).collect()).collect(),
    };
    let schema = Schema {
        name: kind.clone().into(),
        root: ShapeRef::Loaded(0),
        origin: Origin::Resource,
        loaded,
        rules: &[],
        decoding: Decoding::Go,
        server: Some(ServerRef::Loaded(Box::new(server))),
    };
    Model { destination: Some(&pulumi::CUSTOM_RESOURCE), ..Model::new(schema) }
}

impl Server for CustomKind {
    fn type_name(&self) -> (&str, &str) {
        self.served.type_name()
    }

    fn checks(&self) -> Checks {
        Checks::Rules
    }

    fn receive<'t>(&self, object: &mut Value<'t>) -> Vec<Entry<'t>> {
        defaults::respell_integers(object, &self.root);
        self.served.receive(object)
    }

    fn default<'a>(&'a self, object: Cursor<'a>, changes: &mut Changes) {
        defaults::settle_nulls(object, &self.root, changes);
    }

    fn prepare(&self, request: Request, changes: &mut Changes, findings: &mut Findings) {
        self.served.prepare(request, changes, findings);
        // It is dropped before its types are looked at.
        if self.has_status && findings.errors() > 0 {
            findings.soften_within(&request.object.field("status").pointer(), &DROPPED_FIELD, &codes::UNKNOWN_FIELD);
        }
        // The rules of an update see the stored status.
        if let Some(status) =
            request.stored.and_then(|stored| stored.field("status").copy_unseen()).filter(|_| self.has_status)
        {
            changes.set(request.object.field("status"), status);
        }
    }

    fn validate<'a>(&'a self, request @ Request { object, stored }: Request<'a>, findings: &mut Findings) {
        self.served.validate(request, findings);
        finalizers::advise_domains(object.field("metadata").typed(), &codes::DEPRECATED, findings);
        if let Some(notice) = &self.deprecation {
            let (api_version, kind) = self.type_name();
            findings
                .add(
                    &codes::DEPRECATED,
                    object.field("apiVersion"),
                    format_args!("{kind} of {api_version} is deprecated"),
                )
                .help(if notice.is_empty() { "Move to a newer version of this API." } else { notice });
        }
        let stored = stored.and_then(Cursor::as_written);
        validate::resource(object, stored, &self.root, &self.replicas, findings);
    }

    fn encode(&self, schema: &Schema, object: &mut Value) {
        let (api_version, kind) = self.type_name();
        object.set("apiVersion", Value::string(api_version.to_owned()));
        object.set("kind", Value::string(kind.to_owned()));
        erase_servers_own(object);
        encode_resources(object, &self.root, schema);
    }

    fn patch<'t>(&self, before: Value<'t>, after: Value<'t>) -> Value<'t> {
        self.served.patch(before, after)
    }
}

/// All else is stored as it came.
fn encode_resources(value: &mut Value, node: &Node, schema: &Schema) {
    if let Some(item) = &node.items {
        value.items_mut().iter_mut().for_each(|value| encode_resources(value, item, schema));
    }
    for Entry { key, value, .. } in value.entries_mut() {
        match node.member(key) {
            _ if node.is_resource && key == "metadata" => encode_metadata(value, schema),
            Some(member) => encode_resources(value, member, schema),
            None => {}
        }
    }
}
