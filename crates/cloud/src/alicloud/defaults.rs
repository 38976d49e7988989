//! Defaults that depend on other fields.

use super::AckConfig;
use crate::prelude::*;

const AS_LIMIT: &str = "An absent request takes its limit, as in Kubernetes.";

pub fn request_cpu(config: At<AckConfig>) -> Fill {
    Fill::copy_of(*config.limit_cpu(), AS_LIMIT)
}

pub fn request_memory(config: At<AckConfig>) -> Fill {
    Fill::copy_of(*config.limit_memory(), AS_LIMIT)
}
