//! Alibaba Cloud's E-MapReduce on Kubernetes, as `@pulumi/alicloud` 3.108 declares it.

mod ack_config;
mod defaults;
pub mod destinations;
pub(crate) mod formats;
pub mod rules;
pub mod sources;

pub use ack_config::*;
use plumbline_file::Model;
use plumbline_schema::shape::{Decoding, Schema};

pub static ACK_CONFIG: Model = Model {
    schema: Schema::of::<AckConfig>("AckConfig", Decoding::Pulumi, &[rules::RULES]),
    sources: &[&sources::NODE_GROUPS],
    destination: Some(&destinations::CLUSTER),
    server: None,
};
