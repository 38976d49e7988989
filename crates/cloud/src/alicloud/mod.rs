//! Alibaba Cloud's E-MapReduce on Kubernetes, as `@pulumi/alicloud` 3.108 declares it.

mod ack_config;
mod defaults;
pub mod destinations;
pub(crate) mod formats;
mod occurrences;
pub mod rules;

pub use ack_config::*;
use plumbline_file::Model;
use plumbline_schema::shape::{Decoding, Schema};

pub static ACK_CONFIG: Model = Model {
    schema: Schema::of::<AckConfig>("AckConfig", Decoding::Pulumi, &[rules::RULES]),
    summary: "How an Alibaba Cloud EMR node group runs on Kubernetes.",
    aliases: &["ClusterNodeGroupAckConfig"],
    occurrences: &[occurrences::NODE_GROUPS],
    destination: Some(&destinations::CLUSTER),
};
