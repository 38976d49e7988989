//! The named items of a list, such as a Pod's volumes, for the fields that refer to them.

use crate::prelude::*;
use plumbline_syntax::text::nearest;

const NAMES_LISTED: usize = 12;

pub struct Directory<'a> {
    /// What an item is called in a message.
    noun: &'static str,
    items: Map<&'a str, Cursor<'a>>,
    /// An item, or the list itself, of which the name cannot be told. Any reference may mean that one.
    nameless: Option<Cursor<'a>>,
}

impl<'a> Directory<'a> {
    pub fn new(noun: &'static str) -> Self {
        Self { noun, items: Map::new(), nameless: None }
    }

    /// Adds the items of a list. `steps` lead from an item to its name. An earlier item keeps its name.
    pub fn with(mut self, list: Cursor<'a>, steps: &[&str]) -> Self {
        if list.count().is_none() {
            self.nameless = Some(list);
        }
        for item in (0..list.visible()).map(|index| list.member(index)) {
            // A name that has been refused is still the one that its references mean.
            let name = steps.iter().fold(item.as_written(), |value, step| value?.get(step));
            match name.and_then(Value::as_str).filter(|name| !name.is_empty()) {
                Some(name) => drop(self.items.entry(name).or_insert(item)),
                None => self.nameless = Some(item),
            }
        }
        self
    }

    pub fn get(&self, name: &str) -> Option<Cursor<'a>> {
        self.items.get(name).copied()
    }

    pub fn surely_lacks(&self, name: &str) -> bool {
        self.nameless.is_none() && !self.items.contains_key(name)
    }

    /// The item that a field names. If there is none, that is reported.
    pub fn resolve(&self, reference: At<String>, findings: &mut Findings) -> Option<Cursor<'a>> {
        let name = reference.known()?;
        match (self.get(name), self.nameless) {
            (Some(item), _) => return Some(item),
            (None, Some(item)) => drop(follows_from(item, reference, "so this refers to nothing", findings)),
            (None, None) if findings.is_full() => findings.count_error(),
            (None, None) => self.report_missing(reference, name, findings),
        }
        None
    }

    fn report_missing(&self, reference: At<String>, name: &str, findings: &mut Findings) {
        let noun = self.noun;
        let is_public = |item: &Cursor| !item.as_written().is_some_and(Value::holds_secret) && !item.is_secret();
        let names = || self.items.iter().filter(|(_, item)| is_public(item)).map(|(name, _)| *name);
        let meant = nearest(name, &mut names()).filter(|_| !reference.is_secret());
        let hint = meant.map(|meant| format!("; did you mean {}?", reference.show(meant))).unwrap_or_default();
        let mut draft = findings.add(&NOT_FOUND, reference, format_args!("the Pod has no {noun} {reference}{hint}"));
        let listed: Vec<String> = names().take(NAMES_LISTED).map(|name| reference.show(name)).collect();
        match listed.is_empty() {
            true => draft.help(format_args!("Add the {noun} to the Pod, or remove this.")),
            false => draft.help(format_args!("Add the {noun}, or use one of: {}.", listed.join(", "))),
        };
        if let Some(meant) = meant {
            draft.fix_text(meant);
        }
    }
}
