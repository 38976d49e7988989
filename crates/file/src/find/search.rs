//! Looks through a document of no fixed layout: an API's reply, a list of them, or a bare value.

use super::{Finder, Wanted};
use crate::packages::ModelRef;
use crate::{Identity, Model, Native, Occurrence, Recognition, Registry, Surroundings};
use plumbline_convert::import::{Conventions, FileFormat, Naming, Purpose};
use plumbline_syntax::Dialect;
use plumbline_syntax::problem::Findings;
use plumbline_syntax::text::Quoted;
use plumbline_syntax::tree::{Data, Entry, Path, Step, Value};

/// The dialect of the tool that a document, or its first item, comes from.
pub fn dialect_of(document: &Value, registry: &Registry) -> Dialect {
    let first_item = || document.get("items").unwrap_or(document).items().first();
    let in_list =
        || Surroundings { kind: document.str_at("kind"), api_version: document.str_at("apiVersion"), is_top: true };
    let is_manifest = |object, around| {
        !matches!(
            registry.manifests.identify(object, around, &Path::ROOT, &mut Findings::default()),
            Identity::Stranger
        )
    };
    if is_manifest(document, Surroundings::TOP) || first_item().is_some_and(|item| is_manifest(item, in_list())) {
        return Dialect::Kubectl;
    }
    Dialect::default()
}

/// An object that a provider knows for its own tool's.
struct Recognised {
    model: &'static Model,
    occurrence: &'static Occurrence,
    native: &'static Native,
    recognition: Recognition,
}

/// A model that finds its value in the object wins over one that only knows the object for its tool's.
fn recognise(object: &Value, around: Surroundings, registry: &Registry) -> Option<Recognised> {
    let mut unrelated = None;
    for (model, occurrence) in registry.occurrences() {
        let Some(native) = &occurrence.native else { continue };
        match (native.recognise)(object, around, model) {
            Recognition::Stranger => {}
            recognition @ Recognition::Unrelated => {
                unrelated.get_or_insert(Recognised { model, occurrence, native, recognition });
            }
            recognition => return Some(Recognised { model, occurrence, native, recognition }),
        }
    }
    unrelated
}

/// What a reply calls an object.
pub(super) fn name_of(object: &Value, path: &Path) -> String {
    let named = object.get("metadata").filter(|metadata| metadata.get("name").is_some()).unwrap_or(object);
    let name = ["name", "Name", "NodeGroupName"].iter().find_map(|key| named.get(key));
    let shown = name.filter(|name| !(name.secret || named.secret || object.secret || path.secret));
    shown.and_then(Value::as_str).unwrap_or("").to_owned()
}

impl<'t> Finder<'_, 't> {
    pub(super) fn search(&mut self, value: &mut Value<'t>, path: &Path, around: Surroundings) {
        let path = &path.hiding(value.secret);
        let seen_before = self.contents.seen();
        self.search_inside(value, path, around);
        let is_void = matches!(value.data, Data::Broken) || value.is_zero();
        if around.is_top && self.contents.seen() == seen_before && !is_void {
            self.omit_unknown(value, path, around);
        }
    }

    /// Lists a document, or an item of one, in which the search found nothing.
    fn omit_unknown(&mut self, value: &Value, path: &Path, around: Surroundings) {
        let known = recognise(value, around, self.registry);
        let reason = match (&known, value.str_at("kind")) {
            (Some(Recognised { recognition: Recognition::At(_), model, .. }), _) => format!("it has no {}", model.name),
            (_, kind) if !kind.is_empty() && !path.secret => format!("there is no model for the kind {}", Quoted(kind)),
            _ => "it is of no type that Plumbline knows".to_owned(),
        };
        let format = known.map_or(FileFormat::Value, |known| known.native.format);
        self.omit(value.span, path, format, &name_of(value, path), &reason);
    }

    fn search_inside(&mut self, value: &mut Value<'t>, path: &Path, around: Surroundings) {
        for (index, item) in value.items_mut().iter_mut().enumerate() {
            self.search(item, &path.index(index), around);
        }
        if !value.is_map()
            || self.manifest(value, path, around)
            || self.native(value, path, around)
            || self.bare(value, path, around.is_top)
        {
            return;
        }
        let (kind, api_version) = (value.str_at("kind").to_owned(), value.str_at("apiVersion").to_owned());
        let is_resource = around.is_top || matches!(path.step, Step::Key("properties"));
        for Entry { key, key_span, value, .. } in value.entries_mut() {
            let path = &path.key(key, *key_span);
            // One of our blocks, copied with its key, need not be complete.
            let is_block =
                is_resource && self.occurrence(|occurrence| occurrence.path.last() == Some(&&**key)).is_some();
            if is_block && value.is_map() && self.bare(value, path, true) {
                continue;
            }
            let is_top = around.is_top && key == "items" && value.is_list();
            let inner = Surroundings { kind: &kind, api_version: &api_version, is_top };
            self.search(value, path, inner);
        }
    }

    pub(super) fn holds_native(&self, object: &Value) -> bool {
        let around = Surroundings { is_top: false, ..Surroundings::TOP };
        let holds_value = |known: Recognised| matches!(known.recognition, Recognition::At(_));
        object.any(&|part| recognise(part, around, self.registry).is_some_and(holds_value))
    }

    /// Tells whether the object is a manifest.
    fn manifest(&mut self, object: &mut Value<'t>, path: &Path, around: Surroundings) -> bool {
        let catalogue = self.registry.manifests;
        let definitions = self.definitions.filter(|_| around.is_top).map(|all| all.beside(object.str_at("apiVersion")));
        let custom = definitions
            .filter(|definitions| !definitions.is_empty())
            .and_then(|definitions| catalogue.identify_custom(object, &definitions, path, self.findings));
        match custom.unwrap_or_else(|| catalogue.identify(object, around, path, self.findings)) {
            Identity::Stranger => return false,
            Identity::Model(model) => {
                let conventions = Conventions::new(FileFormat::Kubectl, Naming::Documented, Purpose::Record);
                let wanted = Wanted { model, conventions, name: &name_of(object, path) };
                self.follow(object, &[], path, &wanted);
            }
            Identity::Unchecked(reason) if around.is_top => {
                self.omit(object.span, path, FileFormat::Kubectl, &name_of(object, path), &reason);
            }
            Identity::Unchecked(_) => {}
        }
        self.contents.format.get_or_insert(FileFormat::Kubectl);
        true
    }

    /// Tells whether a provider knows the object.
    fn native(&mut self, object: &mut Value<'t>, path: &Path, around: Surroundings) -> bool {
        let Some(Recognised { model, occurrence, native, recognition }) = recognise(object, around, self.registry)
        else {
            return false;
        };
        self.contents.format.get_or_insert(native.format);
        let conventions = Conventions {
            reshape: native.reshape,
            ..occurrence.conventions(native.format, native.naming, Purpose::Record)
        };
        let wanted = Wanted { model: ModelRef::BuiltIn(model), conventions, name: &name_of(object, path) };
        match recognition {
            Recognition::At(steps) => self.follow(object, steps, path, &wanted),
            Recognition::Lookalike(reason) => self.skip(object, path, &wanted, reason),
            Recognition::Stranger | Recognition::Unrelated => {}
        }
        true
    }
}
