//! A CustomResourceDefinition as input: the versions that it defines, and what is wrong with it.

mod lists;
mod structure;

use crate::prelude::*;
use plumbline_file::Model;
use plumbline_syntax::json;
use plumbline_syntax::tree::Entry;
use std::fmt::Display;

plumbline_syntax::codes! {
    /// The API server refuses a CustomResourceDefinition: its versions disagree, its schema is not structural, or a pattern
    /// does not parse.
    ///
    /// A structural schema gives each field a type, and keeps types and defaults out of `allOf`, `anyOf`, `oneOf` and `not`.
    ///
    /// ```yaml extract bad
    /// apiVersion: apiextensions.k8s.io/v1
    /// kind: CustomResourceDefinition
    /// metadata: { name: queues.example.com }
    /// spec:
    ///   group: example.com
    ///   scope: Namespaced
    ///   names: { kind: Queue, plural: queues }
    ///   versions:
    ///     - name: v1
    ///       served: true
    ///       storage: true
    ///       schema: { openAPIV3Schema: { type: object, properties: { topic: { maxLength: 20 } } } }
    /// ```
    ///
    /// ```yaml extract good
    /// apiVersion: apiextensions.k8s.io/v1
    /// kind: CustomResourceDefinition
    /// metadata: { name: queues.example.com }
    /// spec:
    ///   group: example.com
    ///   scope: Namespaced
    ///   names: { kind: Queue, plural: queues }
    ///   versions:
    ///     - name: v1
    ///       served: true
    ///       storage: true
    ///       schema: { openAPIV3Schema: { type: object, properties: { topic: { type: string, maxLength: 20 } } } }
    /// ```
    pub const DEFINITION = error("crd/definition");
}

/// One version of a custom kind, with all that its model needs.
pub struct Version {
    pub api_version: String,
    pub kind: String,
    pub is_served: bool,
    pub is_namespaced: bool,
    pub has_status: bool,
    /// The definition's own words, which may be empty.
    pub deprecation: Option<String>,
    /// The paths of the counts that the scale subresource reads, such as `.spec.replicas`.
    pub replicas: Vec<String>,
    pub schema: Json,
}

impl Version {
    /// The versions of an object, if it is a definition.
    pub fn all_of(object: &Value) -> Vec<Self> {
        let Some(spec) = object.get("spec").filter(|_| object.str_at("apiVersion") == "apiextensions.k8s.io/v1") else {
            return Vec::new();
        };
        let versions = spec.get("versions").map(Value::items).unwrap_or_default();
        versions.iter().filter_map(|version| Self::read(spec, version)).collect()
    }

    fn read(spec: &Value, version: &Value) -> Option<Self> {
        let flag = |key| version.get(key).and_then(Value::as_bool) == Some(true);
        let (group, kind, name) = (spec.str_at("group"), spec.get("names")?.str_at("kind"), version.str_at("name"));
        let paths =
            ["specReplicasPath", "statusReplicasPath"].map(|key| version.at("/subresources/scale")?.get(key)?.as_str());
        Some(Self {
            api_version: format!("{group}/{name}"),
            kind: kind.to_owned(),
            is_served: flag("served"),
            is_namespaced: spec.str_at("scope") != "Cluster",
            has_status: version.at("/subresources/status").is_some_and(Value::is_map),
            deprecation: flag("deprecated").then(|| version.str_at("deprecationWarning").to_owned()),
            replicas: paths.into_iter().flatten().map(str::to_owned).collect(),
            schema: version.at("/schema/openAPIV3Schema").map_or(Value::of(Data::Null), Value::to_json),
        })
        .filter(|_| !(group.is_empty() || kind.is_empty() || name.is_empty()))
    }

    /// Whether resources can be judged by it. One with a bad pattern or rule can, apart from those.
    pub fn is_structural(&self) -> bool {
        let mut findings = Findings::default();
        let scope = plumbline_schema::shape::Scope::new(&plumbline_syntax::tree::Path::ROOT, &self.schema);
        structure::validate(scope.cursor(), &mut findings);
        self.schema.is_map() && self.schema.is_certain() && findings.errors() == 0
    }

    pub fn model(&self) -> Model {
        crate::server::model(self)
    }

    /// A definition of this version alone, which [`Self::from_text`] reads.
    pub fn into_text(self) -> String {
        let object = |entries: Vec<(&'static str, Json)>| {
            Value::map(entries.into_iter().map(|(key, value)| Entry::new(key, value)).collect())
        };
        let (group, name) = self.api_version.rsplit_once('/').unwrap_or_default();
        let paths =
            ["specReplicasPath", "statusReplicasPath"].into_iter().zip(self.replicas.into_iter().map(Value::string));
        let status = if self.has_status { object(Vec::new()) } else { Value::of(Data::Null) };
        let version = object(vec![
            ("name", Value::string(name.to_owned())),
            ("deprecated", Value::bool(self.deprecation.is_some())),
            ("deprecationWarning", Value::string(self.deprecation.unwrap_or_default())),
            ("subresources", object(vec![("status", status), ("scale", object(paths.collect()))])),
            ("schema", object(vec![("openAPIV3Schema", self.schema)])),
        ]);
        json::compact(&object(vec![
            ("group", Value::string(group.to_owned())),
            ("names", object(vec![("kind", Value::string(self.kind))])),
            ("scope", Value::string(if self.is_namespaced { "Namespaced" } else { "Cluster" })),
            ("version", version),
        ]))
    }

    pub fn from_text(text: &str) -> Option<Self> {
        let spec = json::parse_strict(text)?;
        Self::read(&spec, spec.get("version")?)
    }
}

/// Reports what the server refuses in a definition, as far as that bears on checking its resources.
pub fn validate(definition: Cursor, findings: &mut Findings) {
    let spec = definition.field("spec");
    let (group, names, versions) = (spec.field("group"), spec.field("names"), spec.field("versions"));
    for field in [group, names.field("plural"), names.field("kind"), spec.field("scope"), versions] {
        require(field, findings);
    }
    if spec.field("scope").is_set() {
        plumbline_schema::check::check_choice(spec.field("scope"), &["Namespaced", "Cluster"], findings);
    }
    if text(group).is_some_and(|group| !group.contains('.')) {
        refuse(
            group,
            "a group must be a domain with a dot",
            "Use a domain of your own, such as example.com.",
            findings,
        );
    }
    let versions: Vec<Cursor> = (0..versions.visible()).map(|index| versions.member(index)).collect();
    let stored = versions.iter().filter(|version| version.field("storage").is_set()).count();
    if stored > 1 || (!versions.is_empty() && versions.iter().all(|version| version.field("storage").is_unset())) {
        let fault = format_args!("exactly one version must be stored, and {stored} are");
        refuse(spec.field("versions"), fault, "Set storage: true on one of them.", findings);
    }
    for (index, version) in versions.iter().enumerate() {
        let (name, schema) = (version.field("name"), version.field("schema").field("openAPIV3Schema"));
        require(name, findings);
        if text(name).is_some() && versions[..index].iter().any(|other| text(other.field("name")) == text(name)) {
            refuse(name, format_args!("the version {name} is defined twice"), "Remove one of the two.", findings);
        }
        require(schema.keeping_zero(), findings);
        structure::validate(schema, findings);
        if let Some(root) = schema.certain().map(Node::root) {
            structure::validate_contents(schema, &root, findings);
        }
    }
}

fn text(at: Cursor<'_>) -> Option<&str> {
    at.value()?.as_str().filter(|text| !text.is_empty())
}

fn require(field: Cursor, findings: &mut Findings) {
    if field.is_omitted() {
        findings.add(&codes::MISSING_FIELD, field, format_args!("{} is required", field.label())).help("Add it.");
    }
}

fn refuse(at: Cursor, fault: impl Display, help: &str, findings: &mut Findings) {
    let is_large = at.value().is_some_and(|value| value.is_map() || value.is_list());
    findings.add(&DEFINITION, if is_large { at.key_place() } else { at.place() }, fault).help(help);
}
