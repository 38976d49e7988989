//! Namespace. Source: `ValidateNamespace` and the strategy for namespaces in Kubernetes.

use crate::formats::{LABEL_NAMES, LABEL_VALUE, QUALIFIED_NAME};
use crate::prelude::*;
use plumbline_kubernetes::metadata::finalizers::require_domain;
use plumbline_syntax::tree::Data;
use std::collections::BTreeSet;

/// The server gives every namespace its name as this label, so that a selector can choose it.
const NAME_LABEL: &str = "kubernetes.io/metadata.name";
/// The finalizer that deletes a namespace's objects.
const OWN_FINALIZER: &str = "kubernetes";

impl Kind for Namespace {
    const NAME: NameRules = LABEL_NAMES;

    fn prepare(namespace: At<Self>, changes: &mut Changes, findings: &mut Findings) {
        let (name, label) = (namespace.metadata().name(), namespace.metadata().labels().get(NAME_LABEL));
        if name.is_set() && difference(name, label).is_some() {
            drop_field(label.cursor(), "It always sets this label to the namespace's name.", changes, findings);
        }
    }

    fn validate(namespace: At<Self>, findings: &mut Findings) {
        let (name, labels) = (namespace.metadata().name(), namespace.metadata().labels());
        if labels.value().is_some() && name.known().is_some_and(|name| !LABEL_VALUE.accepts(name)) {
            follows_from(name.cursor(), labels.get(NAME_LABEL), "the name also becomes a label", findings);
        }
    }

    fn validate_create(namespace: At<Self>, findings: &mut Findings) {
        for finalizer in namespace.spec().finalizers().items() {
            if finalizer.is_absent() {
                findings.add(&REQUIRED, finalizer, "a finalizer needs a name").help("Name it, or remove it.");
            } else if check_format(finalizer.cursor(), QUALIFIED_NAME, findings) {
                require_domain(finalizer, findings);
            }
        }
    }

    fn validate_update<'a>(stored: At<'a, Self>, namespace: At<'a, Self>, findings: &mut Findings) {
        let names = |finalizers: At<'a, Vec<String>>| {
            finalizers.certain()?;
            Some(finalizers.items().filter_map(At::known).chain([OWN_FINALIZER]).collect::<BTreeSet<_>>())
        };
        let (old, new) = (stored.spec().finalizers(), namespace.spec().finalizers());
        let before = if old.is_absent() { Some([OWN_FINALIZER].into()) } else { names(old) };
        if before.zip(names(new)).is_some_and(|(before, after)| before != after) {
            findings
                .add(&NO_EFFECT, new.key_place(), "an update leaves spec.finalizers as they are stored")
                .help("Change them through the namespace's finalize subresource.");
        }
    }

    fn store(namespace: &mut Value) {
        if let Some(metadata) = namespace.get_mut("metadata")
            && let Some(name) = metadata.get("name").cloned()
            && let Some(labels) = member_or(metadata, "labels", Value::map(Vec::new())).filter(|labels| labels.is_map())
        {
            labels.set(NAME_LABEL, name);
        }
        let spec = namespace.get_mut("spec").filter(|spec| spec.is_map());
        if let Some(Value { data: Data::List(finalizers), .. }) =
            spec.and_then(|spec| member_or(spec, "finalizers", Value::list(Vec::new())))
            && !finalizers.iter().any(|finalizer| finalizer.as_str() == Some(OWN_FINALIZER))
        {
            finalizers.push(Value::string(OWN_FINALIZER));
        }
    }
}

fn member_or<'v, 't>(object: &'v mut Value<'t>, key: &str, empty: Value<'t>) -> Option<&'v mut Value<'t>> {
    if object.get(key).is_none() {
        object.set(key, empty);
    }
    object.get_mut(key)
}
