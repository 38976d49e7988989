//! The third pass: a server drops and rewrites fields before it validates. Without a server there is nothing to do.

use super::{Checker, Defaults, Stored};
use crate::shape::{Changes, Request, Scope, Server};
use plumbline_syntax::problem::Findings;
use plumbline_syntax::text::Span;
use plumbline_syntax::tree::{Data, Json, Path, Value};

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
        let mut changes = Changes::default();
        self.ask_server(object, path, stored, |server, request, findings| {
            server.prepare(request, &mut changes, findings)
        });
        change_fields(object, changes.fields);
        for item in changes.dropped_items.iter().chain(&changes.passed_over) {
            self.faults.mark_below(path, item);
        }
        DroppedItems(changes.dropped_items)
    }

    /// The server's own defaults: the table's, and then those that only it can give.
    pub(super) fn default_as_server(&mut self, object: &mut Value, path: &Path) {
        if self.schema.server.is_none() {
            return;
        }
        self.default(object, path, Defaults::Server);
        let mut changes = Changes::default();
        self.ask_server(object, path, None, |server, request, _| server.default(request.object, &mut changes));
        change_fields(object, changes.fields);
    }

    /// Runs `ask` on the request, if there is a server and the object is known to be one.
    pub(super) fn ask_server(
        &mut self,
        object: &Value,
        path: &Path,
        stored: Option<Stored>,
        ask: impl for<'a> FnOnce(&'a dyn Server, Request<'a>, &mut Findings),
    ) {
        let Some(server) = self.schema.server().filter(|_| object.is_map()) else { return };
        let object = Scope::with_faults(path, object, &self.faults);
        let stored = stored.map(|stored| Scope::with_faults(&Path::ROOT, stored.value, stored.faults));
        ask(server, Request { object: object.cursor(), stored: stored.as_ref().map(Scope::cursor) }, self.findings);
    }
}

fn change_fields(object: &mut Value, fields: Vec<(Vec<String>, Option<Json>)>) {
    for (steps, value) in fields {
        if let Some(value) = value {
            set_below(object, steps, value);
        } else if let Some((name, way)) = steps.split_last()
            && let Some(parent) = descend(object, way)
        {
            parent.remove(name);
        }
    }
}

fn set_below(mut place: &mut Value, steps: Vec<String>, value: Json) {
    let filled = |value: Json| Value { filled: true, span: Span::NONE, ..value };
    for step in steps {
        if place.is_null() {
            *place = filled(Value::map(Vec::new()));
        }
        let Some(child) = place.child_or_null(step) else { return };
        place = child;
    }
    *place = filled(value);
}

fn descend<'v, 't>(value: &'v mut Value<'t>, steps: &[String]) -> Option<&'v mut Value<'t>> {
    steps.iter().try_fold(value, |value, step| value.child_mut(step))
}
