//! What the kubelet reports. The server checks little of it beyond its types.

use super::{NodeConfigSource, Quantity, Time};
use crate::node::resources;
use crate::prelude::*;

/// What the kubelet last reported.
#[model(token = "kubernetes:core/v1:NodeStatus")]
pub struct NodeStatus {
    /// All of each resource that the machine has, such as `cpu`, `memory` and `pods`.
    pub capacity: Option<Map<String, Quantity>>,
    /// How much of each resource pods may use.
    #[field(default_with = resources::default_allocatable)]
    #[field(default_is = "`capacity`")]
    pub allocatable: Option<Map<String, Quantity>>,
    /// Health checks, such as `Ready` and `DiskPressure`.
    pub conditions: Option<Vec<NodeCondition>>,
    /// Where the machine can be reached.
    pub addresses: Option<Vec<NodeAddress>>,
    /// The machine's system and versions.
    #[field(always_stored)]
    pub node_info: Option<NodeSystemInfo>,
    /// Where the machine's daemons listen.
    #[field(always_stored)]
    pub daemon_endpoints: Option<NodeDaemonEndpoints>,
    /// The container images on the machine.
    pub images: Option<Vec<ContainerImage>>,
    /// The volumes that are mounted.
    pub volumes_in_use: Option<Vec<String>>,
    /// The volumes that are attached.
    pub volumes_attached: Option<Vec<AttachedVolume>>,
    /// The ways in which the container runtime can run a pod.
    pub runtime_handlers: Option<Vec<NodeRuntimeHandler>>,
    /// What the container runtime supports.
    #[field(keeps_zero)]
    pub features: Option<NodeFeatures>,
    /// The feature gates that the node supports. Newer than Kubernetes 1.34.
    pub declared_features: Option<Vec<String>>,
    /// `Pending`, `Running` or `Terminated`. Nothing sets it any more.
    pub phase: Option<String>,
    /// The state of a configuration feature that was removed. The server drops it.
    pub config: Option<NodeConfigStatus>,
}

/// One health check.
#[model(token = "kubernetes:core/v1:NodeCondition")]
pub struct NodeCondition {
    /// What is checked, such as `Ready`.
    pub r#type: String,
    /// `True`, `False` or `Unknown`.
    pub status: String,
    /// When it was last reported.
    #[field(always_stored)]
    pub last_heartbeat_time: Option<Time>,
    /// When the status last changed.
    #[field(always_stored)]
    pub last_transition_time: Option<Time>,
    /// Why, in one word.
    pub reason: Option<String>,
    /// Why, for people.
    pub message: Option<String>,
}

/// One address of the machine.
#[model(token = "kubernetes:core/v1:NodeAddress")]
pub struct NodeAddress {
    /// Such as `InternalIP`, `ExternalIP` or `Hostname`.
    pub r#type: String,
    /// The IP address or name.
    pub address: String,
}

/// The machine's system and versions.
#[model(token = "kubernetes:core/v1:NodeSystemInfo")]
pub struct NodeSystemInfo {
    /// The operating system's id for the machine.
    #[field(name = "machineID")]
    pub machine_id: String,
    /// The firmware's id for the machine.
    #[field(name = "systemUUID")]
    pub system_uuid: String,
    /// Changes at every start.
    #[field(name = "bootID")]
    pub boot_id: String,
    /// The kernel's version.
    pub kernel_version: String,
    /// The distribution and its release.
    pub os_image: String,
    /// The container runtime and its version.
    pub container_runtime_version: String,
    /// The kubelet's version.
    pub kubelet_version: String,
    /// The version of kube-proxy, often empty.
    pub kube_proxy_version: String,
    /// Such as `linux`.
    pub operating_system: String,
    /// Such as `amd64`.
    pub architecture: String,
    /// The machine's swap space.
    #[field(keeps_zero)]
    pub swap: Option<NodeSwapStatus>,
    /// Whether the kubelet runs in a user namespace. Newer than Kubernetes 1.34.
    pub running_in_user_namespace: Option<bool>,
}

/// The machine's swap space.
#[model(token = "kubernetes:core/v1:NodeSwapStatus")]
pub struct NodeSwapStatus {
    /// Its size.
    #[field(unit = "bytes")]
    pub capacity: Option<i64>,
}

/// Where the machine's daemons listen.
#[model(token = "kubernetes:core/v1:NodeDaemonEndpoints")]
pub struct NodeDaemonEndpoints {
    /// Where the kubelet listens.
    #[field(always_stored)]
    pub kubelet_endpoint: Option<DaemonEndpoint>,
}

/// Where a daemon listens.
#[model(token = "kubernetes:core/v1:DaemonEndpoint")]
pub struct DaemonEndpoint {
    /// The port. The field's name has a capital P.
    #[field(name = "Port")]
    pub port: i32,
}

/// A container image on the machine.
#[model(token = "kubernetes:core/v1:ContainerImage")]
pub struct ContainerImage {
    /// Its tags and digests.
    #[field(always_stored)]
    pub names: Option<Vec<String>>,
    /// Its size.
    #[field(unit = "bytes")]
    pub size_bytes: Option<i64>,
}

/// A volume that is attached.
#[model(token = "kubernetes:core/v1:AttachedVolume")]
pub struct AttachedVolume {
    /// The volume's name.
    pub name: String,
    /// The device that it appears as.
    pub device_path: String,
}

/// One way in which the container runtime can run a pod.
#[model(token = "kubernetes:core/v1:NodeRuntimeHandler")]
pub struct NodeRuntimeHandler {
    /// The handler's name. The default one's is empty.
    #[field(always_stored)]
    pub name: Option<String>,
    /// What the handler supports.
    #[field(keeps_zero)]
    pub features: Option<NodeRuntimeHandlerFeatures>,
}

/// What the handler supports.
#[model(token = "kubernetes:core/v1:NodeRuntimeHandlerFeatures")]
pub struct NodeRuntimeHandlerFeatures {
    /// Whether a read-only mount can cover the mounts below it.
    #[field(keeps_zero)]
    pub recursive_read_only_mounts: Option<bool>,
    /// Whether a pod can have its own user namespace.
    #[field(keeps_zero)]
    pub user_namespaces: Option<bool>,
}

/// What the container runtime supports.
#[model(token = "kubernetes:core/v1:NodeFeatures")]
pub struct NodeFeatures {
    /// Whether a pod can choose how its groups are worked out.
    #[field(keeps_zero)]
    pub supplemental_groups_policy: Option<bool>,
}

/// The state of a kubelet's configuration.
#[model(token = "kubernetes:core/v1:NodeConfigStatus")]
pub struct NodeConfigStatus {
    /// The configuration in use.
    pub active: Option<NodeConfigSource>,
    /// The configuration that should be in use.
    pub assigned: Option<NodeConfigSource>,
    /// The configuration to fall back on.
    pub last_known_good: Option<NodeConfigSource>,
    /// Why the assigned one is not in use.
    pub error: Option<String>,
}
