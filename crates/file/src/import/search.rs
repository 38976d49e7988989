//! Looks through a document of no fixed layout: an API's reply, a list of them, or a bare value.

use super::judge::{Job, Purpose};
use super::{Holder, Importer, Native, Sighting, Source};
use plumbline_syntax::Dialect;
use plumbline_syntax::tree::{Entry, Path, Step, Value};

/// The dialect of the tool that a document, or its first item, comes from.
pub(super) fn dialect(document: &Value, sources: &[&Source]) -> Option<Dialect> {
    let first = document.get("items").unwrap_or(document).items().first();
    let holder = Holder { kind: document.str_at("kind"), is_top: true };
    let sighted = sight(document, Holder::TOP, sources).or_else(|| sight(first?, holder, sources));
    sighted.map(|(source, ..)| source.model.dialect())
}

fn sight<'s>(object: &Value, holder: Holder, sources: &[&'s Source]) -> Option<(&'s Source, &'s Native, Sighting)> {
    for source in sources {
        if let Some(native) = &source.native
            && let sighting = (native.sight)(object, holder)
            && sighting != Sighting::Nothing
        {
            return Some((source, native, sighting));
        }
    }
    None
}

/// What a reply calls an object.
pub(super) fn name_of(object: &Value, path: &Path) -> String {
    let holder = object.get("metadata").filter(|metadata| metadata.get("name").is_some()).unwrap_or(object);
    let name = ["name", "Name", "NodeGroupName"].iter().find_map(|key| holder.get(key));
    let shown = name.filter(|name| !(name.secret || holder.secret || object.secret || path.secret));
    shown.and_then(Value::as_str).unwrap_or("").to_owned()
}

impl<'t> Importer<'_, 't> {
    pub(super) fn search(&mut self, value: &mut Value<'t>, path: &Path, holder: Holder) {
        let path = &path.hiding(value.secret);
        for (index, item) in value.items_mut().iter_mut().enumerate() {
            self.search(item, &path.index(index), holder);
        }
        if !value.is_map() || self.native(value, path, holder) || self.bare(value, path, holder.is_top) {
            return;
        }
        let kind = value.str_at("kind").to_owned();
        let is_resource = holder.is_top || matches!(path.step, Step::Key("properties"));
        for Entry { key, key_span, value, .. } in value.entries_mut() {
            let path = &path.key(key, *key_span);
            // One of our blocks, copied with its key, need not be complete.
            let is_block = is_resource && self.sources.iter().any(|source| source.path.last() == Some(&&**key));
            if is_block && value.is_map() && self.bare(value, path, true) {
                continue;
            }
            let inner = Holder { kind: &kind, is_top: holder.is_top && key == "items" && value.is_list() };
            self.search(value, path, inner);
        }
    }

    pub(super) fn holds_native(&self, object: &Value) -> bool {
        let holder = Holder { kind: "", is_top: false };
        object.any(&|part| matches!(sight(part, holder, self.sources), Some((.., Sighting::At(_)))))
    }

    /// Tells whether a provider knows the object.
    fn native(&mut self, object: &mut Value<'t>, path: &Path, holder: Holder) -> bool {
        let Some((source, native, sighting)) = sight(object, holder, self.sources) else { return false };
        self.format.get_or_insert(native.format);
        let name = &name_of(object, path);
        let job = Job::new(source, native.format, native.spelling, Purpose::Record, name);
        match sighting {
            Sighting::At(steps) => self.reach(object, steps, path, &Job { reshape: Some(native.reshape), ..job }),
            Sighting::Lookalike(reason) => self.skip(object, path, &job, reason),
            Sighting::Nothing | Sighting::Unrelated => {}
        }
        true
    }
}
