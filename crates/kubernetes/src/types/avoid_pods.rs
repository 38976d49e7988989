//! What the annotation `scheduler.alpha.kubernetes.io/preferAvoidPods` holds.

use super::Time;
use crate::prelude::*;

/// Pods to keep off a node.
#[model(token = "kubernetes:core/v1:AvoidPods")]
pub struct AvoidPods {
    /// One entry for each controller.
    pub prefer_avoid_pods: Option<Vec<PreferAvoidPodsEntry>>,
}

/// One controller's pods.
#[model(token = "kubernetes:core/v1:PreferAvoidPodsEntry")]
pub struct PreferAvoidPodsEntry {
    /// Which pods.
    pub pod_signature: Option<PodSignature>,
    /// When the entry was added.
    pub eviction_time: Option<Time>,
    /// Why, in one word.
    pub reason: Option<String>,
    /// Why, for people.
    pub message: Option<String>,
}

/// Which pods.
#[model(token = "kubernetes:core/v1:PodSignature")]
pub struct PodSignature {
    /// Their controller.
    pub pod_controller: Option<PodController>,
}

/// An owner reference, of which the server checks only `controller`.
#[model(token = "kubernetes:core/v1:PodController")]
pub struct PodController {
    /// The owner's API, such as `apps/v1`.
    pub api_version: Option<String>,
    /// The owner's kind.
    pub kind: Option<String>,
    /// The owner's name.
    pub name: Option<String>,
    /// The owner's uid.
    pub uid: Option<String>,
    /// Must be true.
    pub controller: Option<bool>,
    /// Not used here.
    pub block_owner_deletion: Option<bool>,
}
