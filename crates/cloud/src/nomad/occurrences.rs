//! Where other tools keep allocations.

use plumbline_convert::import::{FileFormat, Naming};
use plumbline_file::{Native, Occurrence, Recognition, Surroundings};
use plumbline_schema::shape::Schema;
use plumbline_syntax::tree::Value;

pub const ALLOCATIONS: Occurrence = Occurrence {
    terraform: &["nomad_allocations"],
    path: &["allocations"],
    distinctive_fields: &["taskGroup", "clientStatus", "desiredStatus", "evalId", "followupEvalId"],
    native: Some(Native { format: FileFormat::Nomad, naming: Naming::Other, recognise, reshape }),
    ..Occurrence::NOWHERE
};

fn recognise(object: &Value, _: Surroundings, _: &Schema) -> Recognition {
    let has = |key| object.get(key).is_some();
    match has("ID") && (has("ClientStatus") || has("DesiredStatus") || has("EvalID") && has("TaskGroup")) {
        true => Recognition::At(&[]),
        false => Recognition::Stranger,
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
