//! Where other tools keep allocations.

use super::ALLOCATION;
use plumbline_file::import::{Format, Holder, Native, Sighting, Source, Spelling};
use plumbline_syntax::tree::Value;

pub static ALLOCATIONS: Source = Source {
    terraform: &["nomad_allocations"],
    path: &["allocations"],
    telltales: &["taskGroup", "clientStatus", "desiredStatus", "evalId", "followupEvalId"],
    native: Some(Native { format: Format::Nomad, spelling: Spelling::Other, sight, reshape }),
    ..Source::of(&ALLOCATION)
};

fn sight(object: &Value, _: Holder) -> Sighting {
    let has = |key| object.get(key).is_some();
    match has("ID") && (has("ClientStatus") || has("DesiredStatus") || has("EvalID") && has("TaskGroup")) {
        true => Sighting::At(&[]),
        false => Sighting::Nothing,
    }
}

/// One allocation, unlike an item of the list, has its whole job inside.
fn reshape(allocation: &mut Value) {
    for (from, to) in [("/Job/Type", "JobType"), ("/Job/Version", "JobVersion")] {
        if allocation.get(to).is_none() {
            allocation.lift(from, to);
        }
    }
}
