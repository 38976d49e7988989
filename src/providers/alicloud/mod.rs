//! Alibaba Cloud's E-MapReduce on Kubernetes, as `@pulumi/alicloud` 3.108 declares it.

mod ack_config;
mod defaults;
pub mod destinations;
mod formats;
pub mod rules;
pub mod sources;

use crate::shape::{Decoding, Model};
pub use ack_config::*;

pub static ACK_CONFIG: Model = Model::of::<AckConfig>("AckConfig", Decoding::Pulumi, &[rules::RULES]);
