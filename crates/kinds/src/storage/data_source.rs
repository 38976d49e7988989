//! What a new volume is filled from. A claim has an old field for that and a new one, and the server keeps them equal.

use crate::formats::{DNS_LABEL, DNS_SUBDOMAIN};
use crate::prelude::*;
use plumbline_schema::shape::Scope;
use plumbline_syntax::tree::Path;

/// The old field's type is the new one's without `namespace`, so both are read as the new one.
type Source<'a> = At<'a, TypedObjectReference>;

/// Each of the two fields, unless it is absent or dropped.
#[derive(Clone, Copy)]
pub struct Sources<'a> {
    old: Option<Source<'a>>,
    new: Option<Source<'a>>,
}

impl<'a> Sources<'a> {
    pub fn written(spec: At<'a, PersistentVolumeClaimSpec>) -> Self {
        let present = |field: Cursor<'a>| (!field.is_absent()).then(|| field.typed());
        Self { old: present(spec.data_source().cursor()), new: present(spec.data_source_ref().cursor()) }
    }

    /// Those that the server keeps of a claim, with a warning of each other one. It drops none where the `stored`
    /// claim has a source.
    pub fn kept(spec: At<'a, PersistentVolumeClaimSpec>, stored: Option<Self>, findings: &mut Findings) -> Self {
        let mut sources = Self::written(spec);
        if stored.and_then(Self::either).is_some() {
            return sources;
        }
        if let Some(source) = sources.new.take_if(|source| source.namespace().is_set()) {
            let help = "A namespace needs the feature CrossNamespaceVolumeDataSource, which is off by default.";
            drop_field(source.cursor(), help, &mut Changes::default(), findings);
        }
        if let Some(source) = sources.old.take_if(|source| sources.new.is_none() && is_foreign(*source)) {
            let help = "It takes a PersistentVolumeClaim, or a VolumeSnapshot with the apiGroup snapshot.storage.k8s.io. \
                Name any other kind in dataSourceRef.";
            drop_field(source.cursor(), help, &mut Changes::default(), findings);
        }
        sources
    }

    fn either(self) -> Option<Source<'a>> {
        self.new.or(self.old)
    }

    pub fn validate(self, findings: &mut Findings) {
        for (source, twin) in [(self.old, self.new), (self.new, self.old)] {
            source.into_iter().for_each(|source| validate_source(source, twin, findings));
        }
        let Some((old, new)) = self.old.zip(self.new) else { return };
        if new.namespace().is_set() {
            forbid_at(old.cursor(), &"when dataSourceRef has a namespace", findings)
                .related(new.namespace(), "set here");
        } else if let Some(change) = difference(new, old).filter(|change| change.label() != "namespace")
            && ![old, new].iter().any(|source| follows_from(source.cursor(), change, "so the two differ", findings))
        {
            findings
                .add(&INVALID, change, "dataSource and dataSourceRef name different objects")
                .related(new.key_place(), "the other one")
                .help("Keep only one of the two. The server copies it to the other.");
        }
    }

    pub fn validate_update(self, stored: Self, spec: At<'a, PersistentVolumeClaimSpec>, findings: &mut Findings) {
        let change = match (stored.either(), self.either()) {
            (Some(old), Some(new)) => difference(old, new),
            (None, Some(new)) => Some(new.cursor()).filter(|new| new.is_given()),
            (Some(old), None) => Some(spec.cursor().field(old.label())).filter(|_| old.is_given()),
            (None, None) => None,
        };
        if let Some(change) = change {
            findings
                .add(&IMMUTABLE, change, "the source of a claim's data cannot be changed")
                .help("Keep the stored value, or make a new claim.");
        }
    }
}

/// Whether it surely names something that the old field never took.
fn is_foreign(source: Source) -> bool {
    let named = source.api_group().or_zero().zip(source.kind().or_zero());
    named.is_some_and(|named| {
        !matches!(named, ("", "PersistentVolumeClaim") | ("snapshot.storage.k8s.io", "VolumeSnapshot"))
    })
}

/// The `twin` is the other of the two fields.
fn validate_source<'a>(source: Source<'a>, twin: Option<Source<'a>>, findings: &mut Findings) {
    let (group, kind) = (source.api_group(), source.kind());
    for field in [kind, source.name()] {
        let mut draft = require(field, format_args!("in {}", source.label()), findings);
        if let Some(same) = twin.map(|twin| twin.cursor().field(field.label())) {
            draft.related(same, "it must equal this");
        }
    }
    if group.is_unset() && kind.is_set() && kind.known() != Some("PersistentVolumeClaim") {
        findings
            .add(&INVALID, kind, format_args!("a source of the kind {kind} needs an apiGroup"))
            .help("Only a PersistentVolumeClaim has none. That of a VolumeSnapshot is snapshot.storage.k8s.io.");
    }
    for (field, format) in [(group, DNS_SUBDOMAIN), (source.namespace(), DNS_LABEL)] {
        if field.is_set() {
            check_format(field.cursor(), format, findings);
        }
    }
}

/// Drops what the server drops of a new claim, and copies a field that stands alone to the other.
pub fn store(spec: &mut Value) {
    let scope = Scope::new(&Path::ROOT, spec);
    let Sources { old, new } = Sources::kept(scope.cursor().typed(), None, &mut Findings::default());
    let [old, new] = [old.or(new), new.or(old)].map(|source| source.and_then(|source| source.copy_unseen()));
    for (name, source) in [("dataSource", old), ("dataSourceRef", new)] {
        match source {
            Some(source) => spec.set(name, source),
            None => drop(spec.remove(name)),
        }
    }
    if let Some(old) = spec.get_mut("dataSource") {
        old.remove("namespace");
    }
}
