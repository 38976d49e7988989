//! A Node and its spec.

use super::{NodeStatus, ObjectMeta, Time};
use crate::node::pod_ranges;
use crate::prelude::*;
use plumbline_schema::formats::{LABEL_VALUE, QUALIFIED_NAME};

/// A machine on which Kubernetes runs pods.
#[model(token = "kubernetes:core/v1:Node")]
pub struct Node {
    /// The API that defines a Node: `v1`.
    #[field(ts = "\"v1\"", default = "v1", reason = "Node belongs to the core API, v1.")]
    pub api_version: Option<String>,
    /// The kind of object: `Node`.
    #[field(ts = "\"Node\"", default = "Node", reason = "This model is for Nodes.")]
    pub kind: Option<String>,
    /// The name, labels and annotations.
    #[field(primary, always_stored)]
    pub metadata: Option<ObjectMeta>,
    /// How the cluster should use this machine.
    #[field(primary, always_stored)]
    pub spec: Option<NodeSpec>,
    /// What the kubelet last reported.
    #[field(read_only, always_stored)]
    pub status: Option<NodeStatus>,
}

/// How the cluster should use a machine.
#[model(token = "kubernetes:core/v1:NodeSpec")]
pub struct NodeSpec {
    /// Marks that keep pods away unless they tolerate them.
    #[field(primary)]
    pub taints: Option<Vec<Taint>>,
    /// Keeps new pods off the node, as `kubectl cordon` does.
    pub unschedulable: Option<bool>,
    /// The address range of this node's pods, such as `10.244.1.0/24`. It can be set only once.
    #[field(name = "podCIDR", default_with = pod_ranges::default_single)]
    #[field(default_is = "the first of `podCIDRs`")]
    pub pod_cidr: Option<String>,
    /// The pods' address ranges: at most one IPv4 and one IPv6, starting with `podCIDR`.
    #[field(name = "podCIDRs", default_with = pod_ranges::default_list)]
    #[field(default_is = "a list of `podCIDR`")]
    pub pod_cidrs: Option<Vec<String>>,
    /// The cloud's id for the machine, such as `aws:///eu-west-1a/i-0abc`. It can be set only once.
    #[field(name = "providerID")]
    pub provider_id: Option<String>,
    /// An old id that nothing reads any more.
    #[field(name = "externalID", deprecated = "Remove it. providerID names the machine.")]
    pub external_id: Option<String>,
    /// A kubelet configuration from a feature that was removed. The server drops it.
    pub config_source: Option<NodeConfigSource>,
    /// Limits on preempting pods here. Newer than Kubernetes 1.34.
    #[field(newer_than_kotlin)]
    pub pod_preemption_policy: Option<NodePodPreemptionPolicy>,
}

/// Keeps pods off a node unless they tolerate it.
#[model(token = "kubernetes:core/v1:Taint", shorthand = "key=value:effect")]
pub struct Taint {
    /// The name a toleration must match, such as `example.com/gpu`.
    #[field(format = QUALIFIED_NAME, not_empty)]
    pub key: String,
    /// Narrows the match to tolerations with this value.
    #[field(format = LABEL_VALUE, primary)]
    pub value: Option<String>,
    /// What happens to a pod that does not tolerate the taint.
    #[field(not_empty)]
    pub effect: TaintEffect,
    /// When the taint was put on.
    #[field(read_only, keeps_zero)]
    pub time_added: Option<Time>,
}

/// What happens to a pod that does not tolerate a taint.
#[model]
pub enum TaintEffect {
    /// It is not placed here. Running pods stay.
    NoSchedule,
    /// It is placed here only if nowhere else fits.
    PreferNoSchedule,
    /// It is not placed here, and is evicted if it runs here.
    NoExecute,
}

/// Limits on preempting a node's pods.
#[model(token = "kubernetes:core/v1:NodePodPreemptionPolicy")]
pub struct NodePodPreemptionPolicy {
    /// Who asked that resizing a pod should not preempt others.
    pub disable_resize_preemption: Option<Vec<String>>,
}

/// Where a kubelet's configuration came from.
#[model(token = "kubernetes:core/v1:NodeConfigSource")]
pub struct NodeConfigSource {
    /// The ConfigMap that holds it.
    pub config_map: Option<ConfigMapNodeConfigSource>,
}

/// A kubelet configuration in a ConfigMap.
#[model(token = "kubernetes:core/v1:ConfigMapNodeConfigSource")]
pub struct ConfigMapNodeConfigSource {
    /// The ConfigMap's name.
    pub name: String,
    /// The ConfigMap's namespace.
    pub namespace: String,
    /// The key that holds the configuration.
    pub kubelet_config_key: String,
    /// The ConfigMap's uid.
    pub uid: Option<String>,
    /// The ConfigMap's revision.
    pub resource_version: Option<String>,
}
