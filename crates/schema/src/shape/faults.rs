//! The places in one value that a pass has found fault with. Later passes and rules do not reason from them, so that
//! one cause gives one problem.

use plumbline_syntax::tree::{Path, Step};
use std::collections::BTreeMap;

/// A tree beside the value's own, with a branch only where a fault lies. For a healthy value it is empty.
#[derive(Clone, Debug, Default)]
pub struct Faults {
    is_here: bool,
    within: BTreeMap<String, Faults>,
}

impl Faults {
    /// The place need not hold a value: a required field that is absent is a fault too.
    pub fn mark(&mut self, path: &Path) {
        self.branch(path).is_here = true;
    }

    /// Marks the place that `steps` lead to from `path`.
    pub fn mark_below(&mut self, path: &Path, steps: &[String]) {
        let end = steps.iter().fold(self.branch(path), |faults, step| faults.within.entry(step.clone()).or_default());
        end.is_here = true;
    }

    #[inline]
    pub fn is_marked(&self, path: &Path) -> bool {
        !self.is_empty() && self.at(path).is_some_and(Self::is_here)
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        !self.is_here && self.within.is_empty()
    }

    /// The faults at `path` and inside it, if there are any.
    pub(crate) fn at(&self, path: &Path) -> Option<&Self> {
        if self.is_empty() {
            return None;
        }
        path.parent.map_or(Some(self), |parent| self.at(parent)?.child(path.step))
    }

    /// Inlined, so that a cursor need not put its step in memory for a call that a healthy value never makes.
    #[inline(always)]
    pub(super) fn child(&self, step: Step) -> Option<&Self> {
        match step {
            Step::Key(key) | Step::Root(key) => self.within(key),
            Step::Index(index) => self.item(index),
        }
    }

    #[inline(never)]
    fn item(&self, index: usize) -> Option<&Self> {
        self.within(&index.to_string())
    }

    #[inline(never)]
    pub(crate) fn within(&self, key: &str) -> Option<&Self> {
        self.within.get(key)
    }

    /// The keys and indexes under which a fault lies.
    pub(crate) fn keys(&self) -> impl Iterator<Item = &String> {
        self.within.keys()
    }

    pub(crate) fn is_here(&self) -> bool {
        self.is_here
    }

    fn branch(&mut self, path: &Path) -> &mut Self {
        match path.parent {
            Some(parent) => self.branch(parent).within.entry(step_name(path.step)).or_default(),
            None => self,
        }
    }
}

pub(super) fn step_name(step: Step) -> String {
    match step {
        Step::Key(key) | Step::Root(key) => key.to_owned(),
        Step::Index(index) => index.to_string(),
    }
}
