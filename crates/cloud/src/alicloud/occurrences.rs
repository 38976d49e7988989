//! Where other tools keep a node group's ACK settings.

use plumbline_convert::import::{FileFormat, Naming};
use plumbline_file::{Native, Occurrence, Recognition, Surroundings};
use plumbline_schema::shape::Schema;
use plumbline_syntax::tree::Value;

pub const NODE_GROUPS: Occurrence = Occurrence {
    pulumi: &["alicloud:emrv2/cluster:Cluster"],
    terraform: &["alicloud_emrv2_cluster"],
    path: &["nodeGroups", "ackConfig"],
    distinctive_fields: &["ackInstanceId", "limitCpu", "limitMemory", "requestCpu", "requestMemory"],
    native: Some(Native { format: FileFormat::Emr, naming: Naming::Other, recognise, reshape: |_| {} }),
    ..Occurrence::NOWHERE
};

fn recognise(object: &Value, _: Surroundings, _: &Schema) -> Recognition {
    match object.get("AckConfig") {
        // A node group that runs on plain machines has an empty one.
        Some(config) if config.is_zero() => Recognition::Unrelated,
        Some(_) => Recognition::At(&["AckConfig"]),
        None if object.get("AckInstanceId").is_some() => Recognition::At(&[]),
        None => Recognition::Stranger,
    }
}
