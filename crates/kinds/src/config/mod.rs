//! ConfigMap, Secret, Namespace, ServiceAccount, ResourceQuota, LimitRange.

mod config_map;
mod data;
pub mod limit_range;
mod namespace;
mod quota;
mod resource_names;
mod secret;
mod secret_types;
mod service_account;

use crate::prelude::*;

pub const MANUALS: &[&[Manual]] = &[];
