//! The structs that Rust callers get agree with the table that was derived from them.

use crate::generate::creatable;
use crate::support::for_seeds;
use plumbline::providers::{alicloud, gcp, kubernetes, nomad};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

fn round_trip<T: Serialize + DeserializeOwned>(json: &Value) -> Value {
    serde_json::to_value(serde_json::from_value::<T>(json.clone()).unwrap()).unwrap()
}

#[test]
fn a_created_value_survives_its_struct() {
    for_seeds("structs", 300, |random| {
        let (model, init) = creatable(random);
        let created = model.create(init.into()).unwrap();
        let json = serde_json::to_value(&created).unwrap();
        let again = match &*model.name {
            "Node" | "NodeArgs" => round_trip::<kubernetes::types::Node>(&json),
            "AckConfig" => round_trip::<alicloud::AckConfig>(&json),
            "InstanceScheduling" => round_trip::<gcp::InstanceScheduling>(&json),
            "InstanceGroupManager" => round_trip::<gcp::InstanceGroupManager>(&json),
            "RegionInstanceGroupManager" => round_trip::<gcp::RegionInstanceGroupManager>(&json),
            "Allocation" => round_trip::<nomad::Allocation>(&json),
            other => panic!("{other} has no struct here"),
        };
        assert_eq!(plumbline::syntax::json::parse_strict(&again.to_string()), Some(created));
    });
}
