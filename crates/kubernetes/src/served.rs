//! What the API server does with an object of any kind, around the steps of that kind's row.

use crate::kind::{Kind, a_kind};
use crate::metadata::name::NameRules;
use crate::prelude::*;
use crate::types::ObjectMeta;
use crate::{encode, merge_patch, metadata, other_versions, pulumi, sops, type_meta};
use plumbline_schema::check::check_format;
use plumbline_schema::formats::DNS_LABEL;
use plumbline_schema::shape::{Checks, Request, Schema, Server, Text};
use plumbline_syntax::tree::Entry;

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

/// How an object reaches the server.
#[derive(PartialEq)]
pub enum Route {
    Direct,
    /// Pulumi makes up a name where there is none, and does not send the status.
    ThroughPulumi,
    /// Pulumi sends a part of the object, and the rest is on the server.
    AsPatch,
}

/// A [`Kind`] as data, so that the code below stands once and not once for each kind.
pub struct Served {
    route: Route,
    api_version: Text,
    kind: Text,
    is_namespaced: bool,
    report_retired: type_meta::ReportRetired,
    checks: Checks,
    name: NameRules,
    name_in_update: NameRules,
    keeps_status: bool,
    /// Whether the status is a field like any other, which an update changes too.
    status_is_ordinary: bool,
    finalizers_need_domain: bool,
    receive: fn(&mut Value),
    convert: fn(&mut Value),
    default: fn(Cursor, &mut Changes),
    prepare: fn(Request, &mut Changes, &mut Findings),
    validate: fn(Request, &mut Findings),
    store: fn(&mut Value),
}

impl Served {
    pub const fn of<K: Kind>(route: Route) -> Self {
        Self {
            route,
            api_version: Text::Borrowed(K::API_VERSION),
            kind: Text::Borrowed(K::KIND),
            is_namespaced: K::IS_NAMESPACED,
            report_retired: K::REPORT_RETIRED,
            checks: K::CHECKS,
            name: K::NAME,
            name_in_update: K::NAME_IN_UPDATE,
            keeps_status: K::KEEPS_STATUS,
            status_is_ordinary: false,
            finalizers_need_domain: K::FINALIZERS_NEED_DOMAIN,
            receive: K::receive,
            convert: K::convert,
            default: |object, changes| K::default(object.typed(), changes),
            prepare: |Request { object, stored }, changes, findings| {
                K::prepare(object.typed(), changes, findings);
                if let Some(stored) = stored {
                    K::prepare_update(stored.typed(), object.typed(), changes);
                }
            },
            validate: |Request { object, stored }, findings| {
                K::validate(object.typed(), findings);
                match stored {
                    Some(stored) => K::validate_update(stored.typed(), object.typed(), findings),
                    None => K::validate_create(object.typed(), findings),
                }
            },
            store: K::store,
        }
    }

    /// What holds for a custom resource before its schema is looked at.
    pub fn custom(api_version: &str, kind: &str, is_namespaced: bool, has_status: bool) -> Self {
        Self {
            route: Route::Direct,
            api_version: api_version.to_owned().into(),
            kind: kind.to_owned().into(),
            is_namespaced,
            report_retired: |_, _, _, _| false,
            checks: Checks::Rules,
            name: NameRules::subdomains("Set metadata.name."),
            name_in_update: NameRules::subdomains("Set metadata.name."),
            keeps_status: !has_status,
            status_is_ordinary: !has_status,
            finalizers_need_domain: false,
            convert: |_| {},
            receive: |_| {},
            default: |_, _| {},
            prepare: |_, _, _| {},
            validate: |_, _| {},
            store: |_| {},
        }
    }

    /// What becomes of an object's metadata that depends on its kind or its other fields.
    pub fn prepare_metadata(&self, request: Request, changes: &mut Changes, findings: &mut Findings) {
        metadata::field_managers::check(request, findings);
        if !self.is_namespaced {
            let help = format_args!("Remove it: {} belongs to the whole cluster.", a_kind(&self.kind));
            metadata::drop_field(metadata_of(request.object).namespace().cursor(), help, changes, findings);
        }
    }

    /// What is asked of an object's metadata that depends on its kind.
    pub fn validate_metadata(&self, metadata: At<ObjectMeta>, stored: Option<Cursor>, findings: &mut Findings) {
        metadata::name::validate(metadata, if stored.is_some() { &self.name_in_update } else { &self.name }, findings);
        let namespace = metadata.namespace();
        if self.is_namespaced && namespace.is_set() {
            check_format(namespace.cursor(), DNS_LABEL, findings);
        }
        if self.finalizers_need_domain {
            metadata::finalizers::require_domains(metadata, findings);
        }
    }
}

impl Server for Served {
    fn type_name(&self) -> (&str, &str) {
        (&self.api_version, &self.kind)
    }

    fn checks(&self) -> Checks {
        self.checks
    }

    fn receive<'t>(&self, object: &mut Value<'t>) -> Vec<Entry<'t>> {
        if self.route == Route::AsPatch {
            mark_incomplete(object);
        }
        if self.route != Route::Direct {
            pulumi::restore_keys(object, pulumi::respelt(&self.kind));
        }
        let set_aside = sops::set_aside(object);
        (self.receive)(object);
        set_aside
    }

    fn default<'a>(&'a self, object: Cursor<'a>, changes: &mut Changes) {
        (self.default)(object, changes);
    }

    fn prepare(&self, request @ Request { object, stored }: Request, changes: &mut Changes, findings: &mut Findings) {
        let metadata = metadata_of(object);
        metadata::owners::drop_repeats(metadata, changes, findings);
        self.prepare_metadata(request, changes, findings);
        (self.prepare)(request, changes, findings);
        other_versions::drop_field(*metadata.cluster_name(), changes, findings);
        if self.route != Route::Direct {
            warn_of_status(object, findings);
        }
        // An update keeps the stored ones, whatever it says.
        if stored.is_some() || !self.keeps_status || self.status_is_ordinary {
            if !self.status_is_ordinary {
                changes.remove(object.field("status"));
            }
            changes.remove(metadata.generation().cursor());
        }
    }

    fn validate(&self, request @ Request { object, stored }: Request, findings: &mut Findings) {
        let metadata = metadata_of(object);
        metadata::validate(metadata, findings);
        self.validate_metadata(metadata, stored, findings);
        if self.route == Route::Direct {
            metadata::name::require(metadata, &self.kind, &self.name, findings);
        }
        if let Some(stored) = stored {
            metadata::update::validate(metadata_of(stored), metadata, &self.kind, findings);
        }
        (self.validate)(request, findings);
        // Last, since the fix for an old version is offered only where nothing else must change.
        type_meta::validate(object, &self.api_version, &self.kind, self.report_retired, findings);
    }

    fn encode(&self, schema: &Schema, object: &mut Value) {
        object.set("apiVersion", Value::string(self.api_version.clone()));
        encode::encode(schema, object);
        if !self.keeps_status {
            object.remove("status");
        }
        (self.store)(object);
    }

    fn patch<'t>(&self, mut before: Value<'t>, mut after: Value<'t>) -> Value<'t> {
        for object in [&mut before, &mut after] {
            sops::set_aside(object);
            (self.receive)(object);
            (self.convert)(object);
        }
        merge_patch::merge_patch(before, after)
    }
}

/// Nothing is known to be absent from a patch, nor from any list or map in it.
fn mark_incomplete(value: &mut Value) {
    value.incomplete |= value.is_map() || value.is_list();
    value.for_each_member(&mut mark_incomplete);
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
