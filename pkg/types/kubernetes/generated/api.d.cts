import { models as smallModels } from "../../generated/models.cjs";
import type { ModelValues, Source } from "../../generated/types.cjs";
import { type FileOptions, type OpenedFile as SmallOpenedFile } from "../../file.cjs";
import { type Extractor } from "../../package/program.cjs";
import type * as typed from "../../typed.cjs";
import type * as args from "../args.cjs";
import { type AnyKindModel, type FindKind, type ObjectModel } from "../object-model.cjs";
import type * as types from "../types.cjs";
export * from "../../api.cjs";
export type { AnyKindModel, ObjectModel };
export { type Crds, type CustomModel, loadCrds } from "../crds.cjs";
export { rules } from "../rules.cjs";
export type { APIService, APIServiceCondition, APIServiceSpec, APIServiceStatus, AWSElasticBlockStoreVolumeSource, AdmissionClientConfig, AdmissionServiceReference, Affinity, AggregationRule, AllocatedDeviceStatus, AllocationResult, AppArmorProfile, AuditAnnotation, AzureDiskVolumeSource, AzureFilePersistentVolumeSource, AzureFileVolumeSource, Binding, CELDeviceSelector, CSIDriver, CSIDriverSpec, CSINode, CSINodeDriver, CSINodeSpec, CSIPersistentVolumeSource, CSIStorageCapacity, CSIVolumeSource, Capabilities, CapacityRequestPolicy, CapacityRequestPolicyRange, CapacityRequirements, CephFSPersistentVolumeSource, CephFSVolumeSource, CertificateSigningRequest, CertificateSigningRequestCondition, CertificateSigningRequestSpec, CertificateSigningRequestStatus, CinderPersistentVolumeSource, CinderVolumeSource, ClientIPConfig, ClusterTrustBundleProjection, ComponentCondition, ComponentStatus, Condition, ConfigMapEnvSource, ConfigMapKeySelector, ConfigMapProjection, ConfigMapVolumeSource, Container, ContainerExtendedResourceRequest, ContainerPort, ContainerResizePolicy, ContainerResourceMetricSource, ContainerResourceMetricStatus, ContainerRestartRule, ContainerRestartRuleOnExitCodes, ContainerState, ContainerStateRunning, ContainerStateTerminated, ContainerStateWaiting, ContainerStatus, ContainerUser, ControllerRevision, ConversionClientConfig, ConversionServiceReference, CoreEvent, CoreEventSeries, Counter, CounterSet, CronJobSpec, CronJobStatus, CrossVersionObjectReference, CrossVersionObjectReferenceV1, CustomResourceColumnDefinition, CustomResourceConversion, CustomResourceDefinition, CustomResourceDefinitionCondition, CustomResourceDefinitionNames, CustomResourceDefinitionSpec, CustomResourceDefinitionStatus, CustomResourceDefinitionVersion, CustomResourceSubresourceScale, CustomResourceSubresources, CustomResourceValidation, DaemonSetCondition, DaemonSetSpec, DaemonSetStatus, DaemonSetUpdateStrategy, DeploymentCondition, DeploymentSpec, DeploymentStatus, DeploymentStrategy, Device, DeviceAllocationConfiguration, DeviceAllocationResult, DeviceAttribute, DeviceCapacity, DeviceClaim, DeviceClaimConfiguration, DeviceClass, DeviceClassConfiguration, DeviceClassSpec, DeviceConstraint, DeviceCounterConsumption, DeviceRequest, DeviceRequestAllocationResult, DeviceSelector, DeviceSubRequest, DeviceTaint, DeviceToleration, DownwardAPIProjection, DownwardAPIVolumeFile, DownwardAPIVolumeSource, EmbeddedPersistentVolumeClaim, EmptyDirVolumeSource, Endpoint, EndpointAddress, EndpointConditions, EndpointHints, EndpointPort, EndpointSlice, EndpointSlicePort, EndpointSubset, Endpoints, EnvFromSource, EnvVar, EnvVarSource, EphemeralContainer, EphemeralVolumeSource, Event, EventSeries, EventSource, ExactDeviceRequest, ExecAction, ExemptPriorityLevelConfiguration, ExpressionWarning, ExternalDocumentation, ExternalMetricSource, ExternalMetricStatus, FCVolumeSource, FieldSelectorAttributes, FieldSelectorRequirement, FileKeySelector, FlexPersistentVolumeSource, FlexVolumeSource, FlockerVolumeSource, FlowDistinguisherMethod, FlowSchema, FlowSchemaCondition, FlowSchemaSpec, FlowSchemaStatus, FlowSubject, ForNode, ForZone, GCEPersistentDiskVolumeSource, GRPCAction, GitRepoVolumeSource, GlusterfsPersistentVolumeSource, GlusterfsVolumeSource, GroupSubject, HPAScalingPolicy, HPAScalingRules, HTTPGetAction, HTTPHeader, HTTPIngressPath, HTTPIngressRuleValue, HorizontalPodAutoscalerBehavior, HorizontalPodAutoscalerCondition, HorizontalPodAutoscalerSpec, HorizontalPodAutoscalerSpecV1, HorizontalPodAutoscalerStatus, HorizontalPodAutoscalerStatusV1, HostAlias, HostIP, HostPathVolumeSource, IPAddress, IPAddressSpec, IPBlock, ISCSIPersistentVolumeSource, ISCSIVolumeSource, ImageVolumeSource, IngressBackend, IngressClassParametersReference, IngressClassSpec, IngressLoadBalancerIngress, IngressLoadBalancerStatus, IngressPortStatus, IngressRule, IngressServiceBackend, IngressSpec, IngressStatus, IngressTLS, JSONSchemaProps, JobCondition, JobSpec, JobStatus, JobTemplateSpec, KeyToPath, LabelSelector, LabelSelectorAttributes, LabelSelectorRequirement, Lease, LeaseSpec, Lifecycle, LifecycleHandler, LimitRangeItem, LimitRangeSpec, LimitResponse, LimitedPriorityLevelConfiguration, LinuxContainerUser, LoadBalancerIngress, LoadBalancerStatus, LocalObjectReference, LocalSubjectAccessReview, LocalVolumeSource, MatchCondition, MatchResources, MetricIdentifier, MetricSpec, MetricStatus, MetricTarget, MetricValueStatus, ModifyVolumeStatus, MutatingWebhook, MutatingWebhookConfiguration, NFSVolumeSource, NamedRuleWithOperations, NamespaceCondition, NamespaceSpec, NamespaceStatus, NetworkDeviceData, NetworkPolicyEgressRule, NetworkPolicyIngressRule, NetworkPolicyPeer, NetworkPolicyPort, NetworkPolicySpec, NodeAffinity, NodeSelector, NodeSelectorRequirement, NodeSelectorTerm, NonResourceAttributes, NonResourcePolicyRule, NonResourceRule, ObjectFieldSelector, ObjectMetricSource, ObjectMetricStatus, ObjectReference, OpaqueDeviceConfiguration, Overhead, ParamKind, ParamRef, ParentReference, PersistentVolumeClaimCondition, PersistentVolumeClaimSpec, PersistentVolumeClaimStatus, PersistentVolumeClaimTemplate, PersistentVolumeClaimVolumeSource, PersistentVolumeSpec, PersistentVolumeStatus, PhotonPersistentDiskVolumeSource, PodAffinity, PodAffinityTerm, PodAntiAffinity, PodCertificateProjection, PodCondition, PodDNSConfig, PodDNSConfigOption, PodDisruptionBudgetSpec, PodDisruptionBudgetStatus, PodExtendedResourceClaimStatus, PodFailurePolicy, PodFailurePolicyOnExitCodesRequirement, PodFailurePolicyOnPodConditionsPattern, PodFailurePolicyRule, PodIP, PodOS, PodReadinessGate, PodResourceClaim, PodResourceClaimStatus, PodSchedulingGate, PodSecurityContext, PodSpec, PodStatus, PodTemplate, PodTemplateSpec, PodsMetricSource, PodsMetricStatus, PolicyRule, PolicyRulesWithSubjects, PortStatus, PortworxVolumeSource, PreferredSchedulingTerm, PriorityLevelConfiguration, PriorityLevelConfigurationCondition, PriorityLevelConfigurationReference, PriorityLevelConfigurationSpec, PriorityLevelConfigurationStatus, Probe, ProjectedVolumeSource, QueuingConfiguration, QuobyteVolumeSource, RBDPersistentVolumeSource, RBDVolumeSource, ReplicaSetCondition, ReplicaSetSpec, ReplicaSetStatus, ReplicationControllerCondition, ReplicationControllerSpec, ReplicationControllerStatus, ResourceAttributes, ResourceClaim, ResourceClaimConsumerReference, ResourceClaimSpec, ResourceClaimStatus, ResourceClaimTemplate, ResourceClaimTemplateSpec, ResourceClaimUse, ResourceFieldSelector, ResourceHealth, ResourceMetricSource, ResourceMetricStatus, ResourcePolicyRule, ResourcePool, ResourceQuotaSpec, ResourceQuotaStatus, ResourceRequirements, ResourceRule, ResourceSlice, ResourceSliceSpec, ResourceStatus, RoleRef, RollingUpdateDaemonSet, RollingUpdateDeployment, RollingUpdateStatefulSetStrategy, RuleWithOperations, RuntimeClass, SELinuxOptions, ScaleIOPersistentVolumeSource, ScaleIOVolumeSource, Scheduling, ScopeSelector, ScopedResourceSelectorRequirement, SeccompProfile, SecretEnvSource, SecretKeySelector, SecretProjection, SecretReference, SecretVolumeSource, SecurityContext, SelectableField, SelfSubjectAccessReview, SelfSubjectAccessReviewSpec, SelfSubjectReview, SelfSubjectReviewStatus, SelfSubjectRulesReview, SelfSubjectRulesReviewSpec, ServiceAccountSubject, ServiceAccountTokenProjection, ServiceBackendPort, ServiceCIDR, ServiceCIDRSpec, ServiceCIDRStatus, ServicePort, ServiceReference, ServiceSpec, ServiceStatus, SessionAffinityConfig, SleepAction, StatefulSetCondition, StatefulSetOrdinals, StatefulSetPersistentVolumeClaimRetentionPolicy, StatefulSetSpec, StatefulSetStatus, StatefulSetUpdateStrategy, StorageOSPersistentVolumeSource, StorageOSVolumeSource, Subject, SubjectAccessReview, SubjectAccessReviewSpec, SubjectAccessReviewStatus, SubjectRulesReviewStatus, SuccessPolicy, SuccessPolicyRule, Sysctl, TCPSocketAction, TemplateFieldManager, TemplateMeta, TemplateOwner, TokenRequest, TokenReview, TokenReviewSpec, TokenReviewStatus, Toleration, TopologySelectorLabelRequirement, TopologySelectorTerm, TopologySpreadConstraint, TypeChecking, TypedLocalObjectReference, TypedObjectReference, UncountedTerminatedPods, UserInfo, UserSubject, ValidatingAdmissionPolicy, ValidatingAdmissionPolicyBinding, ValidatingAdmissionPolicyBindingSpec, ValidatingAdmissionPolicySpec, ValidatingAdmissionPolicyStatus, ValidatingWebhook, ValidatingWebhookConfiguration, Validation, ValidationRule, Volume, VolumeAttachment, VolumeAttachmentSource, VolumeAttachmentSpec, VolumeAttachmentStatus, VolumeAttributesClass, VolumeDevice, VolumeError, VolumeMount, VolumeMountStatus, VolumeNodeAffinity, VolumeNodeResources, VolumeProjection, VolumeResourceRequirements, VsphereVirtualDiskVolumeSource, WebhookConversion, WeightedPodAffinityTerm, WindowsSecurityContextOptions, KindValues } from "../types.cjs";
export type ClusterRole = types.ClusterRole;
/** A set of permissions that can be granted in any namespace, or in the whole cluster. */
export declare const ClusterRole: ObjectModel<ClusterRole, args.ClusterRoleArgs>;
export type ClusterRoleBinding = types.ClusterRoleBinding;
/** Grants a ClusterRole's permissions in the whole cluster. */
export declare const ClusterRoleBinding: ObjectModel<ClusterRoleBinding, args.ClusterRoleBindingArgs>;
export type ConfigMap = types.ConfigMap;
/** Settings that Pods can read as files or as variables. */
export declare const ConfigMap: ObjectModel<ConfigMap, args.ConfigMapArgs>;
export type CronJob = types.CronJob;
/** Makes a Job at each time of a schedule. */
export declare const CronJob: ObjectModel<CronJob, args.CronJobArgs>;
export type DaemonSet = types.DaemonSet;
/** Runs one Pod on each node that its template fits. */
export declare const DaemonSet: ObjectModel<DaemonSet, args.DaemonSetArgs>;
export type Deployment = types.Deployment;
/** Keeps a number of equal Pods running, and replaces them step by step when their template changes. */
export declare const Deployment: ObjectModel<Deployment, args.DeploymentArgs>;
export type HorizontalPodAutoscaler = types.HorizontalPodAutoscaler;
/** Raises and lowers a workload's replicas to keep its metrics near their targets. */
export declare const HorizontalPodAutoscaler: ObjectModel<HorizontalPodAutoscaler, args.HorizontalPodAutoscalerArgs>;
export type HorizontalPodAutoscalerV1 = types.HorizontalPodAutoscalerV1;
/** Raises and lowers a workload's replicas by their use of CPU. `autoscaling/v2` has other metrics too. */
export declare const HorizontalPodAutoscalerV1: ObjectModel<HorizontalPodAutoscalerV1, args.HorizontalPodAutoscalerV1Args>;
export type Ingress = types.Ingress;
/** Routes HTTP requests from outside the cluster to Services, by host and path. */
export declare const Ingress: ObjectModel<Ingress, args.IngressArgs>;
export type IngressClass = types.IngressClass;
/** Names a controller that Ingresses can ask for. */
export declare const IngressClass: ObjectModel<IngressClass, args.IngressClassArgs>;
export type Job = types.Job;
/** Runs Pods until enough of them have finished well. */
export declare const Job: ObjectModel<Job, args.JobArgs>;
export type LimitRange = types.LimitRange;
/** Bounds and defaults for the resources of each container, Pod or claim in a namespace. */
export declare const LimitRange: ObjectModel<LimitRange, args.LimitRangeArgs>;
export type Namespace = types.Namespace;
/** A part of the cluster with names, permissions and quotas of its own. */
export declare const Namespace: ObjectModel<Namespace, args.NamespaceArgs>;
export type NetworkPolicy = types.NetworkPolicy;
/** Limits the connections of some Pods to those that it lists. */
export declare const NetworkPolicy: ObjectModel<NetworkPolicy, args.NetworkPolicyArgs>;
export type PersistentVolume = types.PersistentVolume;
/** A piece of storage in the cluster, which one claim can bind to. */
export declare const PersistentVolume: ObjectModel<PersistentVolume, args.PersistentVolumeArgs>;
export type PersistentVolumeClaim = types.PersistentVolumeClaim;
/** A request for storage that outlasts the Pods that use it. */
export declare const PersistentVolumeClaim: ObjectModel<PersistentVolumeClaim, args.PersistentVolumeClaimArgs>;
export type Pod = types.Pod;
/** One or more containers that run together on a node. */
export declare const Pod: ObjectModel<Pod, args.PodArgs>;
export type PodDisruptionBudget = types.PodDisruptionBudget;
/** Limits how many of some Pods may be evicted at once, as when a node is drained. */
export declare const PodDisruptionBudget: ObjectModel<PodDisruptionBudget, args.PodDisruptionBudgetArgs>;
export type PriorityClass = types.PriorityClass;
/** A rank that Pods take by name. Those of a higher rank are scheduled first, and may displace others. */
export declare const PriorityClass: ObjectModel<PriorityClass, args.PriorityClassArgs>;
export type ReplicaSet = types.ReplicaSet;
/** Keeps a number of equal Pods running. A Deployment makes one for each version of its template. */
export declare const ReplicaSet: ObjectModel<ReplicaSet, args.ReplicaSetArgs>;
export type ReplicationController = types.ReplicationController;
/** Keeps a number of equal Pods running. It is the forerunner of ReplicaSet and Deployment. */
export declare const ReplicationController: ObjectModel<ReplicationController, args.ReplicationControllerArgs>;
export type ResourceQuota = types.ResourceQuota;
/** The most that all objects of a namespace may use together. */
export declare const ResourceQuota: ObjectModel<ResourceQuota, args.ResourceQuotaArgs>;
export type Role = types.Role;
/** A set of permissions within one namespace. */
export declare const Role: ObjectModel<Role, args.RoleArgs>;
export type RoleBinding = types.RoleBinding;
/** Grants a role's permissions within one namespace. */
export declare const RoleBinding: ObjectModel<RoleBinding, args.RoleBindingArgs>;
export type Secret = types.Secret;
/** Passwords, keys and the like, which Pods can read as files or as variables. */
export declare const Secret: ObjectModel<Secret, args.SecretArgs>;
export type Service = types.Service;
/** Gives a set of Pods one name and address that stay the same. */
export declare const Service: ObjectModel<Service, args.ServiceArgs>;
export type ServiceAccount = types.ServiceAccount;
/** An identity under which Pods call the API server. */
export declare const ServiceAccount: ObjectModel<ServiceAccount, args.ServiceAccountArgs>;
export type StatefulSet = types.StatefulSet;
/** Keeps numbered Pods running, each with a lasting name and storage of its own. */
export declare const StatefulSet: ObjectModel<StatefulSet, args.StatefulSetArgs>;
export type StorageClass = types.StorageClass;
/** A sort of storage that claims can name, and the driver that makes its volumes. */
export declare const StorageClass: ObjectModel<StorageClass, args.StorageClassArgs>;
declare const ruled: {
    readonly ClusterRole: ObjectModel<types.ClusterRole, args.ClusterRoleArgs>;
    readonly ClusterRoleBinding: ObjectModel<types.ClusterRoleBinding, args.ClusterRoleBindingArgs>;
    readonly ConfigMap: ObjectModel<types.ConfigMap, args.ConfigMapArgs>;
    readonly CronJob: ObjectModel<types.CronJob, args.CronJobArgs>;
    readonly DaemonSet: ObjectModel<types.DaemonSet, args.DaemonSetArgs>;
    readonly Deployment: ObjectModel<types.Deployment, args.DeploymentArgs>;
    readonly HorizontalPodAutoscaler: ObjectModel<types.HorizontalPodAutoscaler, args.HorizontalPodAutoscalerArgs>;
    readonly HorizontalPodAutoscalerV1: ObjectModel<types.HorizontalPodAutoscalerV1, args.HorizontalPodAutoscalerV1Args>;
    readonly Ingress: ObjectModel<types.Ingress, args.IngressArgs>;
    readonly IngressClass: ObjectModel<types.IngressClass, args.IngressClassArgs>;
    readonly Job: ObjectModel<types.Job, args.JobArgs>;
    readonly LimitRange: ObjectModel<types.LimitRange, args.LimitRangeArgs>;
    readonly Namespace: ObjectModel<types.Namespace, args.NamespaceArgs>;
    readonly NetworkPolicy: ObjectModel<types.NetworkPolicy, args.NetworkPolicyArgs>;
    readonly PersistentVolume: ObjectModel<types.PersistentVolume, args.PersistentVolumeArgs>;
    readonly PersistentVolumeClaim: ObjectModel<types.PersistentVolumeClaim, args.PersistentVolumeClaimArgs>;
    readonly Pod: ObjectModel<types.Pod, args.PodArgs>;
    readonly PodDisruptionBudget: ObjectModel<types.PodDisruptionBudget, args.PodDisruptionBudgetArgs>;
    readonly PriorityClass: ObjectModel<types.PriorityClass, args.PriorityClassArgs>;
    readonly ReplicaSet: ObjectModel<types.ReplicaSet, args.ReplicaSetArgs>;
    readonly ReplicationController: ObjectModel<types.ReplicationController, args.ReplicationControllerArgs>;
    readonly ResourceQuota: ObjectModel<types.ResourceQuota, args.ResourceQuotaArgs>;
    readonly Role: ObjectModel<types.Role, args.RoleArgs>;
    readonly RoleBinding: ObjectModel<types.RoleBinding, args.RoleBindingArgs>;
    readonly Secret: ObjectModel<types.Secret, args.SecretArgs>;
    readonly Service: ObjectModel<types.Service, args.ServiceArgs>;
    readonly ServiceAccount: ObjectModel<types.ServiceAccount, args.ServiceAccountArgs>;
    readonly StatefulSet: ObjectModel<types.StatefulSet, args.StatefulSetArgs>;
    readonly StorageClass: ObjectModel<types.StorageClass, args.StorageClassArgs>;
};
export declare const models: typeof smallModels & typeof ruled;
/** The model of each kind that kube-apiserver 1.34 serves by default. */
export declare const kinds: readonly AnyKindModel[];
/** The model of any kind that kube-apiserver 1.34 serves by default. */
export declare const kind: FindKind;
/** The value of each model that a file may hold, by the model's name. */
export interface FoundValues extends ModelValues {
    APIService: types.APIService;
    Binding: types.Binding;
    CSIDriver: types.CSIDriver;
    CSINode: types.CSINode;
    CSIStorageCapacity: types.CSIStorageCapacity;
    CertificateSigningRequest: types.CertificateSigningRequest;
    ClusterRole: types.ClusterRole;
    ClusterRoleBinding: types.ClusterRoleBinding;
    ComponentStatus: types.ComponentStatus;
    ConfigMap: types.ConfigMap;
    ControllerRevision: types.ControllerRevision;
    CoreEvent: types.CoreEvent;
    CronJob: types.CronJob;
    CustomResourceDefinition: types.CustomResourceDefinition;
    DaemonSet: types.DaemonSet;
    Deployment: types.Deployment;
    DeviceClass: types.DeviceClass;
    EndpointSlice: types.EndpointSlice;
    Endpoints: types.Endpoints;
    Event: types.Event;
    FlowSchema: types.FlowSchema;
    HorizontalPodAutoscaler: types.HorizontalPodAutoscaler;
    HorizontalPodAutoscalerV1: types.HorizontalPodAutoscalerV1;
    IPAddress: types.IPAddress;
    Ingress: types.Ingress;
    IngressClass: types.IngressClass;
    Job: types.Job;
    Lease: types.Lease;
    LimitRange: types.LimitRange;
    LocalSubjectAccessReview: types.LocalSubjectAccessReview;
    MutatingWebhookConfiguration: types.MutatingWebhookConfiguration;
    Namespace: types.Namespace;
    NetworkPolicy: types.NetworkPolicy;
    PersistentVolume: types.PersistentVolume;
    PersistentVolumeClaim: types.PersistentVolumeClaim;
    Pod: types.Pod;
    PodDisruptionBudget: types.PodDisruptionBudget;
    PodTemplate: types.PodTemplate;
    PriorityClass: types.PriorityClass;
    PriorityLevelConfiguration: types.PriorityLevelConfiguration;
    ReplicaSet: types.ReplicaSet;
    ReplicationController: types.ReplicationController;
    ResourceClaim: types.ResourceClaim;
    ResourceClaimTemplate: types.ResourceClaimTemplate;
    ResourceQuota: types.ResourceQuota;
    ResourceSlice: types.ResourceSlice;
    Role: types.Role;
    RoleBinding: types.RoleBinding;
    RuntimeClass: types.RuntimeClass;
    Secret: types.Secret;
    SelfSubjectAccessReview: types.SelfSubjectAccessReview;
    SelfSubjectReview: types.SelfSubjectReview;
    SelfSubjectRulesReview: types.SelfSubjectRulesReview;
    Service: types.Service;
    ServiceAccount: types.ServiceAccount;
    ServiceCIDR: types.ServiceCIDR;
    StatefulSet: types.StatefulSet;
    StorageClass: types.StorageClass;
    SubjectAccessReview: types.SubjectAccessReview;
    TokenReview: types.TokenReview;
    ValidatingAdmissionPolicy: types.ValidatingAdmissionPolicy;
    ValidatingAdmissionPolicyBinding: types.ValidatingAdmissionPolicyBinding;
    ValidatingWebhookConfiguration: types.ValidatingWebhookConfiguration;
    VolumeAttachment: types.VolumeAttachment;
    VolumeAttributesClass: types.VolumeAttributesClass;
}
export type OpenedFile = SmallOpenedFile<FoundValues>;
export type TypedExtraction = typed.TypedExtraction<FoundValues>;
export type TypedFileReport = typed.TypedFileReport<FoundValues>;
export type TypedFound = typed.TypedFound<FoundValues>;
export type TypedFoundValue = typed.TypedFoundValue<FoundValues>;
/** Finds and checks every value of the built-in types, and of those of `packages` and `crds`, in a whole file. */
export declare const extract: Extractor<FoundValues>;
/** Opens a text, or a file's bytes. It is parsed when a member first needs it, and holds nothing that must be freed. */
export declare const openFile: (text: Source, options?: FileOptions) => OpenedFile;
