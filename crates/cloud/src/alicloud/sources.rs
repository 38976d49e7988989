//! Where other tools keep a node group's ACK settings.

use super::ACK_CONFIG;
use plumbline_file::import::{Format, Holder, Native, Sighting, Source, Spelling};
use plumbline_syntax::tree::Value;

pub static NODE_GROUPS: Source = Source {
    pulumi: &["alicloud:emrv2/cluster:Cluster"],
    terraform: &["alicloud_emrv2_cluster"],
    path: &["nodeGroups", "ackConfig"],
    telltales: &["ackInstanceId", "limitCpu", "limitMemory", "requestCpu", "requestMemory"],
    native: Some(Native { format: Format::Emr, spelling: Spelling::Other, sight, reshape: |_| {} }),
    ..Source::of(&ACK_CONFIG)
};

fn sight(object: &Value, _: Holder) -> Sighting {
    match object.get("AckConfig") {
        // A node group that runs on plain machines has an empty one.
        Some(config) if config.is_zero() => Sighting::Unrelated,
        Some(_) => Sighting::At(&["AckConfig"]),
        None if object.get("AckInstanceId").is_some() => Sighting::At(&[]),
        None => Sighting::Nothing,
    }
}
