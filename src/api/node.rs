//! The operations that only a Node has.

use super::{Input, Options, Outcome};
use crate::problem::{Findings, Place, Refusal, codes};
use crate::providers::kubernetes::{self, NODE};
use crate::tree::{Data, Value};

/// The verdict on creating a Node, and the Node as the server would store it, less what the server invents.
pub fn dry_run(node: Input) -> Outcome<Value> {
    let (report, value) = NODE.judge(node, Options::default());
    Outcome { value: report.valid.then(|| kubernetes::stored(value)), report }
}

/// The JSON merge patch for `kubectl patch --type merge`. The Nodes need not be valid.
pub fn patch<'t>(before: Input<'t>, after: Input<'t>) -> Result<Value<'t>, Refusal> {
    let (before, after, mut findings) = (before.readable()?, after.readable()?, Findings::default());
    refuse_all_but_objects(&before, "before", &mut findings);
    refuse_all_but_objects(&after, "after", &mut findings);
    let patch = kubernetes::merge_patch(before, after);
    if patch.any(&|value| matches!(value.data, Data::Unknown(_))) {
        findings
            .add(&codes::ARGUMENT, Place::ROOT, "the change holds an unknown, which kubectl cannot send")
            .help("Give its value.");
    }
    findings.finish(None).admit(patch)
}

pub(super) fn refuse_all_but_objects(node: &Value, name: &str, findings: &mut Findings) {
    if !node.is_map() {
        findings
            .add(&codes::ARGUMENT, Place::ROOT, format_args!("{name} must be an object, but is {}", node.kind()))
            .help("Give it as a value. parse reads one from text.");
    }
}
