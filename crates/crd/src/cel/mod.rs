//! `x-kubernetes-validations`: rules in the Common Expression Language.

use crate::node::Node;
use plumbline_schema::shape::Cursor;
use plumbline_syntax::problem::{Findings, Manual};
use plumbline_syntax::tree::Value;

pub const MANUALS: &[Manual] = &[];

/// One rule. It is parsed when it is first used.
pub struct Rule {}

impl Rule {
    pub fn read(_rule: &Value) -> Self {
        Self {}
    }
}

/// The work that the rules of one object may still do.
#[derive(Default)]
pub struct Budget {}

/// A value to which the rules of one schema apply.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub node: &'a Node,
    /// Known and not null, with its defaults. What it holds may be unknown or secret.
    pub at: Cursor<'a>,
    /// In an update, the stored value that it replaces, if the two can be matched.
    pub old: Option<&'a Value<'a>>,
    /// The update leaves it as it was, so the server only warns of a failed rule that does not read `oldSelf`.
    pub is_unchanged: bool,
}

/// Runs the rules of the subject's own schema, and not those of its members.
pub fn validate(_subject: Subject, _budget: &mut Budget, _findings: &mut Findings) {}

/// Reports what is wrong with one item of `x-kubernetes-validations` in a definition. `node` is the schema that has it.
pub fn check_rule(_rule: Cursor, _node: &Node, _findings: &mut Findings) {}
