//! The operations of a model that an API server stores.

use super::{Options, Outcome};
use crate::{Input, Model};
use plumbline_schema::shape::Cursor;
use plumbline_syntax::problem::{Findings, Place, Refusal, codes};
use plumbline_syntax::tree::{Data, Value};

pub struct Server {
    pub stored: fn(Value) -> Value,
    pub merge_patch: for<'t> fn(Value<'t>, Value<'t>) -> Value<'t>,
    pub update: &'static Model,
    pub check_update: for<'a> fn(Cursor<'a>, Cursor<'a>, &mut Findings),
}

impl Model {
    /// The verdict on creating an object, and the object as the server would store it, less what the server invents.
    pub fn dry_run<'t>(&self, node: Input<'t>) -> Outcome<Value<'t>> {
        let (report, value) = self.judge(node, Options::default());
        Outcome { value: self.server.as_ref().filter(|_| report.valid).map(|server| (server.stored)(value)), report }
    }

    /// The JSON merge patch for `kubectl patch --type merge`. The Nodes need not be valid.
    pub fn patch<'t>(&self, before: Input<'t>, after: Input<'t>) -> Result<Value<'t>, Refusal> {
        let (before, after, mut findings) = (before.readable()?, after.readable()?, Findings::default());
        refuse_all_but_objects(&before, "before", &mut findings);
        refuse_all_but_objects(&after, "after", &mut findings);
        let patch = self.server.as_ref().map_or(Value::map(Vec::new()), |server| (server.merge_patch)(before, after));
        if patch.any(&|value| matches!(value.data, Data::Unknown(_))) {
            findings
                .add(&codes::ARGUMENT, Place::ROOT, "the change holds an unknown, which kubectl cannot send")
                .help("Give its value.");
        }
        findings.finish(None).admit(patch)
    }
}

pub(super) fn refuse_all_but_objects(node: &Value, name: &str, findings: &mut Findings) {
    if !node.is_map() {
        findings
            .add(&codes::ARGUMENT, Place::ROOT, format_args!("{name} must be an object, but is {}", node.kind()))
            .help("Give it as a value. parse reads one from text.");
    }
}
