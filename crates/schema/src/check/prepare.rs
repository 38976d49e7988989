//! The third pass: a server drops and rewrites fields before it validates. Without a server there is nothing to do.

use super::{Checker, Stored};
use crate::shape::{Changes, Request, Scope};
use plumbline_syntax::problem::Findings;
use plumbline_syntax::text::Span;
use plumbline_syntax::tree::{Data, Path, Value};

/// The list items that the server drops. They stay in place until validation is over, so that a problem in a later
/// item has the index at which the user wrote it.
#[derive(Default)]
pub(super) struct DroppedItems(Vec<Vec<String>>);

impl DroppedItems {
    pub fn remove_from(self, object: &mut Value) {
        for steps in &self.0 {
            if let Some(item) = descend(object, steps) {
                item.data = Data::Broken;
            }
        }
        let mut lists: Vec<&[String]> = self.0.iter().filter_map(|steps| Some(steps.split_last()?.1)).collect();
        lists.dedup();
        for list in lists {
            if let Some(Value { data: Data::List(items), .. }) = descend(object, list) {
                items.retain(|item| !matches!(item.data, Data::Broken));
            }
        }
    }
}

impl Checker<'_> {
    pub(super) fn prepare(&mut self, object: &mut Value, path: &Path, stored: Option<Stored>) -> DroppedItems {
        let Some(server) = self.schema.server else { return DroppedItems::default() };
        let mut changes = Changes::default();
        self.ask_server(object, path, stored, |request, findings| server.prepare(request, &mut changes, findings));
        for (steps, value) in changes.fields {
            let Some((name, way)) = steps.split_last() else { continue };
            match (descend(object, way), value) {
                (Some(parent), Some(value)) => parent.set(name, Value { filled: true, span: Span::NONE, ..value }),
                (Some(parent), None) => drop(parent.remove(name)),
                (None, _) => {}
            }
        }
        for item in &changes.dropped_items {
            self.faults.mark_below(path, item);
        }
        DroppedItems(changes.dropped_items)
    }

    /// Runs `ask` on the request, unless the object is not even known to be one.
    pub(super) fn ask_server(
        &mut self,
        object: &Value,
        path: &Path,
        stored: Option<Stored>,
        ask: impl FnOnce(Request, &mut Findings),
    ) {
        if !object.is_map() {
            return;
        }
        let object = Scope::with_faults(path, object, &self.faults);
        let stored = stored.map(|stored| Scope::with_faults(&Path::ROOT, stored.value, stored.faults));
        ask(Request { object: object.cursor(), stored: stored.as_ref().map(Scope::cursor) }, self.findings);
    }
}

fn descend<'v, 't>(value: &'v mut Value<'t>, steps: &[String]) -> Option<&'v mut Value<'t>> {
    steps.iter().try_fold(value, |value, step| value.child_mut(step))
}
