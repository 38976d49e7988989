//! The `ackConfig` of an EMR cluster's node group.

use super::defaults;
use super::formats::{AFFINITY, CLUSTER_ID, PATH, VOLUME_NAME, VOLUME_TYPE};
use crate::prelude::*;
use plumbline_schema::formats::{ANNOTATION_KEY, DNS_LABEL, LABEL_VALUE, QUALIFIED_NAME};

/// How an EMR node group runs as pods on an ACK Kubernetes cluster.
#[model(token = "alicloud:emrv2/ClusterNodeGroupAckConfig:ClusterNodeGroupAckConfig")]
pub struct AckConfig {
    /// The ID of the ACK cluster.
    #[field(not_empty, format = CLUSTER_ID)]
    pub ack_instance_id: String,
    /// The Kubernetes namespace for the pods.
    #[field(not_empty, format = DNS_LABEL)]
    pub namespace: String,
    /// The most CPU that a pod may use.
    #[field(primary, min = 0, unit = "cores")]
    pub limit_cpu: f64,
    /// The most memory that a pod may use.
    #[field(primary, min = 0, unit = "GiB")]
    pub limit_memory: f64,
    /// The CPU reserved for each pod.
    #[field(primary, min = 0, unit = "cores", default_with = defaults::request_cpu, input_required)]
    #[field(default_is = "`limitCpu`")]
    pub request_cpu: f64,
    /// The memory reserved for each pod.
    #[field(primary, min = 0, unit = "GiB", default_with = defaults::request_memory, input_required)]
    #[field(default_is = "`limitMemory`")]
    pub request_memory: f64,
    /// Labels that a node must have to run the pods.
    pub node_selectors: Option<Vec<AckNodeSelector>>,
    /// The node taints that the pods put up with.
    #[field(primary)]
    pub tolerations: Option<Vec<AckToleration>>,
    /// Labels for the pods.
    pub custom_labels: Option<Vec<AckLabel>>,
    /// Annotations for the pods.
    pub custom_annotations: Option<Vec<AckAnnotation>>,
    /// Disks that each pod claims.
    pub pvcs: Option<Vec<AckPvc>>,
    /// Paths on the node that the pods may mount.
    pub volumes: Option<Vec<AckVolume>>,
    /// Where volumes and claims appear in a pod.
    pub volume_mounts: Option<Vec<AckVolumeMount>>,
    /// Commands to run before a pod starts its work.
    #[field(multiline, terraform = "pre_start_command")]
    pub pre_start_commands: Option<Vec<String>>,
    /// The inside of a Kubernetes `nodeAffinity`, as YAML text.
    #[field(multiline, format = AFFINITY)]
    pub node_affinity: Option<String>,
    /// The inside of a Kubernetes `podAffinity`, as YAML text.
    #[field(multiline, format = AFFINITY)]
    pub pod_affinity: Option<String>,
    /// The inside of a Kubernetes `podAntiAffinity`, as YAML text.
    #[field(multiline, format = AFFINITY)]
    pub pod_anti_affinity: Option<String>,
}

/// A label that a node must have.
#[model(
    token = "alicloud:emrv2/ClusterNodeGroupAckConfigNodeSelector:ClusterNodeGroupAckConfigNodeSelector",
    shorthand = "key=value"
)]
pub struct AckNodeSelector {
    /// The key, such as `example.com/team`.
    #[field(not_empty, format = QUALIFIED_NAME)]
    pub key: String,
    /// The value, which may be empty.
    #[field(primary, format = LABEL_VALUE)]
    pub value: Option<String>,
}

/// A label for the pods.
#[model(
    token = "alicloud:emrv2/ClusterNodeGroupAckConfigCustomLabel:ClusterNodeGroupAckConfigCustomLabel",
    shorthand = "key=value"
)]
pub struct AckLabel {
    /// The key, such as `example.com/team`.
    #[field(not_empty, format = QUALIFIED_NAME)]
    pub key: String,
    /// The value, which may be empty.
    #[field(primary, format = LABEL_VALUE)]
    pub value: Option<String>,
}

/// An annotation for the pods.
#[model(
    token = "alicloud:emrv2/ClusterNodeGroupAckConfigCustomAnnotation:ClusterNodeGroupAckConfigCustomAnnotation",
    shorthand = "key=value"
)]
pub struct AckAnnotation {
    /// The key, such as `example.com/team`.
    #[field(not_empty, format = ANNOTATION_KEY)]
    pub key: String,
    /// Any text.
    #[field(primary, multiline)]
    pub value: Option<String>,
}

/// Lets the pods run on nodes with a matching taint.
#[model(
    token = "alicloud:emrv2/ClusterNodeGroupAckConfigToleration:ClusterNodeGroupAckConfigToleration",
    shorthand = "key=value:effect"
)]
pub struct AckToleration {
    /// The taint's key. With `Exists`, leave it out to match every taint.
    #[field(primary, format = QUALIFIED_NAME)]
    pub key: Option<String>,
    /// How the taint's value is compared.
    #[field(primary, default = "Equal", reason = "Kubernetes reads no operator as Equal.")]
    pub operator: Option<TolerationOperator>,
    /// The taint's value.
    #[field(primary)]
    pub value: Option<String>,
    /// The taint's effect. Leave it out to match all three.
    #[field(primary)]
    pub effect: Option<TolerationEffect>,
}

/// How a taint's value is compared.
#[model]
pub enum TolerationOperator {
    Unset,
    /// The values are the same.
    Equal,
    /// Any value matches.
    Exists,
    /// Less than. Needs a feature gate.
    Lt,
    /// Greater than. Needs a feature gate.
    Gt,
}

/// The effect of the taints that a toleration matches.
#[model]
pub enum TolerationEffect {
    Unset,
    NoSchedule,
    PreferNoSchedule,
    NoExecute,
}

/// A disk that each pod claims.
#[model(token = "alicloud:emrv2/ClusterNodeGroupAckConfigPvc:ClusterNodeGroupAckConfigPvc")]
pub struct AckPvc {
    /// The name by which a mount refers to it.
    #[field(format = VOLUME_NAME)]
    pub name: String,
    /// An absolute path.
    #[field(format = PATH)]
    pub path: String,
    /// The Kubernetes storage class, such as `alicloud-disk-essd`.
    pub data_disk_storage_class: String,
    /// The disk's size.
    #[field(min = 1, unit = "GiB", ts = "number")]
    pub data_disk_size: i64,
}

/// A path on the node.
#[model(token = "alicloud:emrv2/ClusterNodeGroupAckConfigVolume:ClusterNodeGroupAckConfigVolume")]
pub struct AckVolume {
    /// The name by which a mount refers to it.
    #[field(format = VOLUME_NAME)]
    pub name: String,
    /// An absolute path.
    #[field(format = PATH)]
    pub path: String,
    /// A Kubernetes `hostPath` type, such as `DirectoryOrCreate`. It may be empty.
    #[field(format = VOLUME_TYPE)]
    pub r#type: String,
}

/// Where a volume or claim appears in a pod.
#[model(
    token = "alicloud:emrv2/ClusterNodeGroupAckConfigVolumeMount:ClusterNodeGroupAckConfigVolumeMount",
    shorthand = "name:path"
)]
pub struct AckVolumeMount {
    /// The name of one of `volumes` or `pvcs`.
    pub name: String,
    /// An absolute path.
    #[field(format = PATH)]
    pub path: String,
}
