//! What a plan will do to each resource.

use plumbline_syntax::text::Span;
use plumbline_syntax::tree::{Data, Entry, Value};
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Plan<'p> {
    /// The `change` of each resource, by its address.
    changes: BTreeMap<String, &'p Value<'p>>,
    /// The `expressions` of each resource in the source, by its address without indices.
    configured: BTreeMap<String, &'p Value<'p>>,
}

impl<'p> Plan<'p> {
    /// Takes the plan's `resource_changes` and `configuration`. A state has neither.
    pub fn new(changes: Option<&'p Value<'p>>, configuration: Option<&'p Value<'p>>) -> Self {
        let mut plan = Self::default();
        for resource in changes.map_or(&[][..], Value::items).iter().filter(|change| change.get("deposed").is_none()) {
            if let Some(change) = resource.get("change") {
                plan.changes.insert(resource.str_at("address").to_owned(), change);
            }
        }
        plan.add_module(configuration.and_then(|configuration| configuration.get("root_module")), "");
        plan
    }

    fn add_module(&mut self, module: Option<&'p Value<'p>>, prefix: &str) {
        let Some(module) = module else { return };
        for resource in module.get("resources").map_or(&[][..], Value::items) {
            if let Some(expressions) = resource.get("expressions") {
                self.configured.insert(format!("{prefix}{}", resource.str_at("address")), expressions);
            }
        }
        for call in module.get("module_calls").map_or(&[][..], Value::entries) {
            self.add_module(call.value.get("module"), &format!("{prefix}module.{}.", call.key));
        }
    }

    pub fn change(&self, address: &str) -> Option<&'p Value<'p>> {
        self.changes.get(address).copied()
    }

    /// Whether the provider will send the resource to its API.
    pub fn sends(&self, address: &str) -> bool {
        self.does("create", address) || self.does("update", address)
    }

    fn does(&self, action: &str, address: &str) -> bool {
        let actions = self.change(address).and_then(|change| change.get("actions"));
        actions.is_some_and(|actions| actions.items().iter().any(|planned| planned.as_str() == Some(action)))
    }

    /// The arguments among `values` that an update carries over from the state.
    pub fn unchanged(&self, address: &str, values: &Value) -> Vec<Span> {
        let before = self.change(address).and_then(|change| change.get("before"));
        let Some(before) = before.filter(|_| self.does("update", address)) else { return Vec::new() };
        let kept = values.entries().iter().filter(|entry| before.get(&entry.key) == Some(&entry.value));
        kept.map(|entry| entry.value.span).collect()
    }

    /// A new resource's block shows as unknown what the source leaves out and the API will report. The provider sends
    /// nothing or zero for that, so here it is absent.
    pub fn forget_unset(&self, address: &str, values: &mut Value) {
        let Some(expressions) = self.configured.get(&without_indices(address)).filter(|_| self.does("create", address))
        else {
            return;
        };
        for Entry { key, value: blocks, .. } in values.entries_mut() {
            // Several blocks may be a set, whose order is not that of the source.
            if let Some([configured]) = expressions.get(key).map(Value::items)
                && let [Value { data: Data::Map(arguments), .. }] = blocks.items_mut()
            {
                arguments.retain(|argument| {
                    !matches!(argument.value.data, Data::Unknown(_)) || configured.get(&argument.key).is_some()
                });
            }
        }
    }
}

/// `module.a["x"].b.c[0]` as the source calls it: `module.a.b.c`.
fn without_indices(address: &str) -> String {
    let after_index = |piece| str::rsplit_once(piece, ']').map_or("", |(_, rest)| rest);
    let mut pieces = address.split('[');
    pieces.next().into_iter().chain(pieces.map(after_index)).collect()
}
