//! Deployment, StatefulSet, DaemonSet, ReplicaSet, ReplicationController.

pub mod daemon_set;
pub mod deployment;
mod replicas;
pub mod stateful_set;
mod workload;

use crate::prelude::*;

pub const MANUALS: &[&[Manual]] = &[];
